import { type Card, readCards } from './cards.ts';
import { Doubt } from './labels.ts';
import { narrowings } from './lists.ts';
import { isCalledPrice } from './mention.ts';
import { STRONG_NAME } from './name-score.ts';
import { hasStrongName, isComplete, isLinkedTwice, type Region, type Regions } from './region.ts';
import { hasTwoLinks, hasWord, isCalled, isClear } from './signs.ts';

const MAX_TOKENS = 60;

/** Whether a sibling of a list's cards that is not like them, such as a featured product, is one all the same. */
export function isOddMember({ region, price }: Card): boolean {
  const isOffer =
    price !== undefined && price.doubt < Doubt.real && !price.wordy && (price.value !== null || price.named);
  const links = new Set(region.names.filter(({ score }) => score >= STRONG_NAME).map(({ first }) => first.href));
  return (
    isOffer && hasStrongName(region) && region.tokens.length <= MAX_TOKENS && (links.size < 3 || isLinkedTwice(region))
  );
}

/** A picture that is no link will do, beside a linked title and a price that the page calls one. */
const isPricedCard = (region: Region) =>
  isComplete(region) &&
  region.name?.first.href !== undefined &&
  region.tokens.length <= 12 &&
  region.mentions.some(isCalledPrice);

/** The smallest part of a region that has a clear price, and a picture and a title that link to one page. */
function plainCardIn(regions: Regions, outer: Region): Card | undefined {
  if (outer.mentions.every(({ value }) => value === null)) return undefined;
  const least = Math.max(STRONG_NAME + 1.5, outer.tokens.length > MAX_TOKENS ? 0 : (outer.name?.score ?? 0) - 1.5);
  return [...narrowings(regions, outer), outer]
    .filter((region) => region.tokens.length <= MAX_TOKENS && (isLinkedTwice(region) || isPricedCard(region)))
    .flatMap((region) => readCards(regions, [region]))
    .find((card) => {
      const { title, price } = card;
      return (
        title && title.score >= least && isClear(card) && (price?.first.href ?? title.first.href) === title.first.href
      );
    });
}

/** The product in a card with no look-alike, if that is so plainly one that it needs none. */
export function loneCard(regions: Regions, { region }: Card): Card | undefined {
  const card = plainCardIn(regions, region);
  return card && (isCalled(card) || hasTwoLinks(card) || hasWord(regions, card, 'buy')) ? card : undefined;
}
