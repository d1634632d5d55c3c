import { isElement, type PageElement } from '../../page/tree.ts';
import type { Card } from './cards.ts';
import { Hint } from './hints.ts';
import { kindOf } from './likeness.ts';
import { STRONG_NAME } from './names.ts';
import { hasPhoto, isLinkedTwice, most, type Regions } from './region.ts';

const MAX_LINKS = 12;
const LONG_LIST = 8;

const isCalledPrice = ({ price }: Card) => price !== undefined && (price.named || (price.hints & Hint.price) !== 0);
const isClean = ({ price }: Card) => price?.value && !price.guessed && price.doubt < 2;

export function hasWord({ reading }: Regions, { region }: Card, kind: 'buy' | 'remove'): boolean {
  return region.tokens.some(
    ({ text }) => text !== '' && text.length < 30 && reading.meaningsOf(text)[0]?.includes(kind),
  );
}

/** A menu or a whole box: it names many different pages. */
function isMenu({ region }: Card): boolean {
  return (
    region.names.length > MAX_LINKS &&
    new Set(region.names.map(({ first }) => first.href)).size > MAX_LINKS &&
    !isLinkedTwice(region)
  );
}

/** The share of a list's look-alike siblings that have a price. Few headlines do, and nearly all products. */
function pricedShare({ reading }: Regions, cards: readonly Card[]): number {
  const tops = cards.map(({ region }) => region.elements[0] as PageElement);
  const kinds = new Set(tops.map(kindOf));
  let siblings = 0;
  for (const parent of new Set(tops.map((top) => top.parent))) {
    siblings +=
      parent?.children.filter((child) => isElement(child) && reading.stream.size(child) > 1 && kinds.has(kindOf(child)))
        .length ?? 0;
  }
  return cards.length / siblings;
}

/** Why a list of look-alikes is not one of products, if it is not. */
export function faultOfList(regions: Regions, cards: readonly Card[]): string | undefined {
  const has = (test: (card: Card) => unknown) => most(cards, test);
  if (!has(({ title }) => title)) return 'most of its list have no name';
  if (has(isMenu)) return 'its list is a menu: each entry names many pages';
  const pictured = has(({ region }) => hasPhoto(region));
  const linked = has(({ title, region }) => title?.first.href ?? region.photos[0]?.href);
  const titled = has(({ title }) => title && title.score >= STRONG_NAME);
  const called = has(isCalledPrice);
  const sells = () => most(cards.slice(0, 20), (card) => hasWord(regions, card, 'buy'));
  const varied = new Set(cards.map(({ title }) => title?.text)).size > 1;
  if (!varied && !(pictured && titled && has(isClean))) return 'its whole list has one name';

  if (cards.filter(isClean).length * 3 < cards.length) {
    if (has(({ price }) => price?.value === null)) {
      const isShop =
        (called && (pictured || titled)) ||
        (has(({ region }) => isLinkedTwice(region)) && pricedShare(regions, cards) > 0.5);
      return isShop ? undefined : 'its list has only stand-ins, and no other sign of selling';
    }
    if (!called && pricedShare(regions, cards) <= 0.5) return 'few of its like mention money';
    const isShop =
      (pictured && (linked || called)) ||
      (linked && called) ||
      sells() ||
      (linked && !has(({ price }) => price?.guessed));
    return isShop ? undefined : 'its amounts may not be prices, and nothing else shows that it sells';
  }
  if (pictured || (linked && titled) || sells()) return undefined;
  const isTable = has(
    ({ title }) => title && /^(?:name|code|description)$/.test(regions.headers.over(title.element) ?? ''),
  );
  const isLong = cards.length >= LONG_LIST && has(({ title }) => title?.text.includes(' '));
  return isTable || (called && (titled || isLong)) || (isLong && titled)
    ? undefined
    : 'its list has no pictures, links or price header';
}

/** Whether a card with no look-alike is so plainly a product's that it needs none. */
export function standsAlone(regions: Regions, card: Card): boolean {
  const { region, title } = card;
  const isPlain = isLinkedTwice(region) && isClean(card) && region.tokens.length <= 40 && title?.element.tag !== 'h1';
  return Boolean(isPlain) && (isCalledPrice(card) || hasWord(regions, card, 'buy'));
}
