import type { Card } from './cards.ts';
import { Hint } from './hints.ts';
import { STRONG_NAME } from './name-score.ts';
import { hasPhoto, isLinkedTwice, most, type Regions, topOf } from './region.ts';
import { hasTwoLinks, hasWord, isCalled, isClear, isPricedInTitle, pricedShare } from './signs.ts';

const MAX_LINKS = 12;
const MAX_SHORT_NAME = 20;
const LONG_LIST = 8;
const MIN_PRICED_SHARE = 0.6;
/** How many of a list's cards are searched for words and hints. */
const SAMPLE = 9;
/** A share's or a coin's change since yesterday. */
const TICKER = /^\(?[+−▲▼-] ?\d+[.,]\d+ ?%/;
const CATEGORY_PAGE = /\/(?:c|cat|category|categories|collections?|danh-muc|product-category)\/[^/?]+\/?$/i;

/** The hints of the elements from a card's title out to the second above the card. */
const hintsOf = ({ reading }: Regions, { region, title }: Card, outside: boolean) => {
  const { parent } = topOf(region);
  return title ? reading.hints.between(title.element, outside ? (parent?.parent?.parent ?? null) : parent) : 0;
};
const isTile = ({ region, title, old }: Card) =>
  title && title.text.length <= MAX_SHORT_NAME && region.tokens.length <= 5 && !old;

/** Lists that have names and amounts but no products, each with its test for one member. */
const OTHER_LISTS: readonly [string, (card: Card, regions: Regions) => unknown][] = [
  ['most of its list have no name', ({ title }) => !title],
  [
    'its list is a menu: each entry names many pages',
    ({ region }) =>
      region.names.length > MAX_LINKS &&
      new Set(region.names.map(({ first }) => first.href)).size > MAX_LINKS &&
      !isLinkedTwice(region),
  ],
  [
    'its list shows market rates',
    ({ region: { tokens }, old }) => !old && tokens.length < 9 && tokens.some(({ text }) => TICKER.test(text)),
  ],
  [
    "its list is one product's sizes or colours",
    (card, regions) =>
      isTile(card) &&
      !hasTwoLinks(card) &&
      !hasWord(regions, card, 'buy') &&
      hintsOf(regions, card, true) & Hint.option,
  ],
  [
    'its list is of categories, each with its lowest price',
    (card) => isTile(card) && CATEGORY_PAGE.test(card.title?.first.href ?? ''),
  ],
  [
    'its list is of jobs, posts or search results',
    (card, regions) => !card.old && hasWord(regions, card, 'notProduct') && !hasWord(regions, card, 'buy'),
  ],
];

/** What most cards of a list show. */
function signsOf(regions: Regions, cards: readonly Card[]) {
  const sample = cards.slice(0, SAMPLE);
  return {
    pictured: most(cards, ({ region }) => hasPhoto(region)),
    linked: most(cards, ({ title, region }) => title?.first.href ?? region.photos[0]?.href),
    titled: most(cards, ({ title }) => title && title.score >= STRONG_NAME),
    called: most(cards, isCalled),
    long: cards.length >= LONG_LIST && most(cards, ({ title }) => title && title.text.length > 5),
    tabled: most(
      sample,
      ({ title }) => title && /^(?:name|code|description)$/.test(regions.headers.over(title.element) ?? ''),
    ),
    catalogued:
      most(cards, ({ old }) => old) || (cards.length > 3 && most(cards, ({ title }) => title && title.score > 1.5)),
    detailed: () => most(sample, (card) => hasWord(regions, card, 'action')),
    sold: () => most(sample, (card) => hasWord(regions, card, 'buy')),
    markedProduct: () => most(sample, (card) => hintsOf(regions, card, false) & Hint.product),
  };
}

type Signs = ReturnType<typeof signsOf>;

function sellsWithClearPrices({
  pictured,
  linked,
  titled,
  called,
  long,
  catalogued,
  sold,
  markedProduct,
}: Signs): boolean {
  return pictured || (titled && (linked || called)) || long || catalogued || sold() || markedProduct();
}

function sellsWithStandIns(cards: readonly Card[], signs: Signs): boolean {
  const { pictured, linked, titled, called, long, sold, detailed, markedProduct } = signs;
  if (called) return pictured || titled;
  if (!pictured) return titled && linked && long;
  return titled && (most(cards, ({ region }) => isLinkedTwice(region)) || markedProduct() || sold() || detailed());
}

function sellsWithDoubtfulPrices(cards: readonly Card[], signs: Signs): boolean {
  const { pictured, linked, titled, called, long, sold, markedProduct } = signs;
  if (sold() || (pictured && markedProduct())) return true;
  if (most(cards, isPricedInTitle)) return false;
  if (called && (pictured || linked)) return true;
  if (!most(cards, ({ price }) => price?.kind === 'guess')) {
    return pictured || (linked && cards.length > 2) || (long && most(cards, ({ price }) => price?.lead));
  }
  // Counts and times are not round, as prices in đồng are.
  const areRound = most(cards, ({ price }) => (price?.value ?? 0) % 500 === 0);
  return areRound && (pictured ? linked || titled : long || (linked && titled));
}

/** Why a list of look-alikes is not one of products, if it is not. The less clear its prices, the more else it needs. */
export function faultOfList(regions: Regions, cards: readonly Card[]): string | undefined {
  const sample = cards.slice(0, SAMPLE);
  const other = OTHER_LISTS.find(([, test]) => most(sample, (card) => test(card, regions)));
  if (other) return other[0];
  const signs = signsOf(regions, cards);
  const areClear = cards.filter(isClear).length * 3 >= cards.length;
  const isVaried = cards.some(({ title }) => title?.text !== cards[0]?.title?.text);
  if (!isVaried && !(signs.pictured && signs.titled && areClear)) return 'its whole list has one name';
  if (signs.tabled && signs.called) return undefined;
  if (areClear) return sellsWithClearPrices(signs) ? undefined : 'its list has no pictures, links or price header';

  const mayBeProse = !signs.called || most(cards, ({ price }) => price?.wordy);
  if (mayBeProse && pricedShare(regions, cards) <= MIN_PRICED_SHARE) return 'few of its like mention a price';
  if (most(cards, ({ price }) => !price?.value)) {
    return sellsWithStandIns(cards, signs) ? undefined : 'its list has only stand-ins, and no other sign of selling';
  }
  return sellsWithDoubtfulPrices(cards, signs)
    ? undefined
    : 'its amounts may not be prices, and nothing else shows that it sells';
}
