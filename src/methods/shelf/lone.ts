import { type Card, readCards } from './cards.ts';
import { hasWord, isCalled, isClear } from './filter.ts';
import { narrowings } from './lists.ts';
import { STRONG_NAME } from './name-score.ts';
import { hasStrongName, isLinkedTwice, type Region, type Regions } from './region.ts';

const MAX_TOKENS = 60;

/** Whether a sibling of a list's cards that is not like them, such as a featured product, is one all the same. */
export function isOddMember({ region, price }: Card): boolean {
  const isOffer = price !== undefined && price.doubt < 2 && (price.value !== null || price.named);
  return isOffer && hasStrongName(region) && region.tokens.length <= MAX_TOKENS;
}

/** The smallest part of a region that has a clear price, and a picture and a title that link to one page. */
function plainCardIn(regions: Regions, outer: Region): Card | undefined {
  if (outer.mentions.every(({ value }) => value === null)) return undefined;
  const least = Math.max(STRONG_NAME + 1.5, outer.tokens.length > MAX_TOKENS ? 0 : (outer.name?.score ?? 0) - 1.5);
  return [...narrowings(regions, outer), outer]
    .filter((region) => region.tokens.length <= MAX_TOKENS && isLinkedTwice(region))
    .flatMap((region) => readCards(regions, [region]))
    .find((card) => {
      const { title, price } = card;
      return (
        title && title.score >= least && isClear(card) && (price?.first.href ?? title.first.href) === title.first.href
      );
    });
}

/** For each card with no look-alike, the product in it, if that is so plainly one that it needs none. */
export function loneCards(regions: Regions, cards: readonly Card[], hasLists: boolean): (Card | undefined)[] {
  const plain = cards.map(({ region }) => plainCardIn(regions, region));
  const isShopPage = hasLists || plain.filter(Boolean).length > 1;
  // One link around a picture and some text is as often a banner.
  const hasTwoLinks = ({ region, title }: Card) => region.photos[0]?.token.link !== title?.first.link;
  const sells = (card: Card) => isCalled(card) || hasWord(regions, card, 'buy') || (isShopPage && hasTwoLinks(card));
  return plain.map((card) => (card && sells(card) ? card : undefined));
}
