import { oncePer, type PageElement } from '../../page/tree.ts';
import type { Card } from './cards.ts';
import { Hint } from './hints.ts';
import { kindOf } from './likeness.ts';
import { isCalledPrice } from './mention.ts';
import { STRONG_NAME } from './name-score.ts';
import { captionOf } from './pictures.ts';
import { hasPhoto, isLinkedTwice, most, type Regions, topOf } from './region.ts';
import type { Stream } from './tokens.ts';

const MAX_LINKS = 12;
const MAX_OPTION_NAME = 18;
const LONG_LIST = 8;
/** How many of a list's cards are searched for words. */
const SAMPLE = 20;
/** A share's or a coin's change since yesterday. */
const TICKER = /^\(?[+−▲▼-] ?\d+[.,]\d+ ?%/;

export const isCalled = ({ price }: Card) => price !== undefined && isCalledPrice(price);
export const isClear = ({ price }: Card) =>
  price?.value && price.kind !== 'guess' && !price.wordy && (price.doubt < 2 || isCalledPrice(price));

export function hasWord({ reading }: Regions, { region }: Card, kind: 'buy' | 'remove'): boolean {
  return region.tokens.some(({ text, kind: shown, element }) => {
    const words = shown === 'text' ? text : (captionOf(element) ?? '');
    return words !== '' && words.length < 30 && reading.meaningsOf(words)[0]?.includes(kind);
  });
}

/** A menu or a whole box: it names many different pages. */
function isMenu({ region }: Card): boolean {
  const { names } = region;
  return (
    names.length > MAX_LINKS && new Set(names.map(({ first }) => first.href)).size > MAX_LINKS && !isLinkedTwice(region)
  );
}

/** "128GB" or "Xanh" with its price, on a product's own page. */
function isOption({ reading }: Regions, { region, title }: Card): boolean {
  if (!title || title.text.length > MAX_OPTION_NAME || region.tokens.length > 5) return false;
  return (reading.hints.between(title.element, region.elements[0]?.parent?.parent?.parent ?? null) & Hint.option) !== 0;
}

/** How many children of each kind an element has. */
const kindsAmong = oncePer((stream: Stream) =>
  oncePer((parent: PageElement) => {
    const counts = new Map<number, number>();
    for (const kind of stream.partsOf(parent).map(kindOf)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return counts;
  }),
);

/** The share of a list's look-alike siblings that have a price. Few headlines do, and nearly all products. */
function pricedShare({ reading }: Regions, cards: readonly Card[]): number {
  if (most(cards, ({ region }) => region.elements.length > 1)) return 1;
  const counts = new Map<Map<number, number>, Set<number>>();
  for (const { region } of cards) {
    const siblings = kindsAmong(reading.stream)(topOf(region).parent ?? topOf(region));
    counts.set(siblings, (counts.get(siblings) ?? new Set<number>()).add(kindOf(topOf(region))));
  }
  let like = 0;
  for (const [siblings, kinds] of counts) for (const kind of kinds) like += siblings.get(kind) ?? 0;
  return cards.length / like;
}

/** What most cards of a list show. */
function signsOf(regions: Regions, cards: readonly Card[]) {
  const sample = cards.slice(0, SAMPLE);
  const { hints } = regions.reading;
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
    sold: () => most(sample, (card) => hasWord(regions, card, 'buy')),
    markedProduct: () =>
      most(
        sample,
        ({ title, region }) => title && hints.between(title.element, region.elements[0]?.parent ?? null) & Hint.product,
      ),
  };
}

/** Why a list of look-alikes is not one of products, if it is not. */
export function faultOfList(regions: Regions, cards: readonly Card[]): string | undefined {
  if (!most(cards, ({ title }) => title)) return 'most of its list have no name';
  if (most(cards, isMenu)) return 'its list is a menu: each entry names many pages';
  if (
    most(
      cards.slice(0, SAMPLE),
      ({ region }) => region.tokens.length < 9 && region.tokens.some(({ text }) => TICKER.test(text)),
    ) &&
    !cards.some(({ old }) => old)
  ) {
    return 'its list shows market rates';
  }
  if (most(cards.slice(0, SAMPLE), (card) => isOption(regions, card)))
    return "its list is one product's sizes or colours";
  const { pictured, linked, titled, called, long, tabled, sold, markedProduct } = signsOf(regions, cards);
  const clear = cards.filter(isClear).length * 3 >= cards.length;
  const isVaried = cards.some(({ title }) => title?.text !== cards[0]?.title?.text);
  if (!isVaried && !(pictured && titled && clear)) return 'its whole list has one name';
  if (tabled && called) return undefined;

  if (clear) {
    const isShop = pictured || (linked && titled) || long || (called && titled) || sold() || markedProduct();
    return isShop ? undefined : 'its list has no pictures, links or price header';
  }
  if ((!called || most(cards, ({ price }) => price?.wordy)) && pricedShare(regions, cards) <= 0.6)
    return 'few of its like mention a price';
  if (most(cards, ({ price }) => !price?.value)) {
    const isShop = called
      ? pictured || titled
      : pictured && titled && (most(cards, ({ region }) => isLinkedTwice(region)) || markedProduct() || sold());
    return isShop ? undefined : 'its list has only stand-ins, and no other sign of selling';
  }
  const isInTitle = most(cards, ({ price, title }) => price?.first === title?.first && price?.lead === undefined);
  const isOdd = most(cards, ({ price }) => price?.kind === 'guess' && (price.value ?? 0) % 500 !== 0);
  if (sold() || (called && !isInTitle && (pictured || linked)) || (markedProduct() && pictured)) return undefined;
  const isGuess = most(cards, ({ price }) => price?.kind === 'guess');
  const isShop = !isInTitle && !isOdd && (pictured ? linked || !isGuess : isGuess ? long : linked && cards.length > 2);
  return isShop ? undefined : 'its amounts may not be prices, and nothing else shows that it sells';
}
