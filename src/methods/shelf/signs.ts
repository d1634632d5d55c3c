import type { WordKind } from '../../language/terms.ts';
import { attribute, oncePer, type PageElement } from '../../page/tree.ts';
import type { Card } from './cards.ts';
import { Doubt } from './labels.ts';
import { kindOf } from './likeness.ts';
import { isCalledPrice } from './mention.ts';
import { captionOf } from './pictures.ts';
import { countUnknown } from './reading.ts';
import { most, type Regions, topOf } from './region.ts';
import type { Stream } from './tokens.ts';

const MAX_COMMAND = 30;

export const isCalled = ({ price }: Card) => price !== undefined && isCalledPrice(price);

/** Whether a card has an amount that is surely money, and stands apart from other words. */
export const isClear = ({ price }: Card) =>
  price?.value && price.kind !== 'guess' && !price.wordy && (price.doubt < Doubt.real || isCalledPrice(price));

/** Whether a card's only amount is part of its title, as a headline's or a banner's is. */
export const isPricedInTitle = ({ region: { mentions }, title }: Card) =>
  mentions.length > 0 && mentions.every(({ first, lead }) => first === title?.first && lead === undefined);

/** Whether the title is not in the picture's link. One link around a picture and some text is as often a banner. */
export const hasTwoLinks = ({ region: { photos }, title }: Card) =>
  photos.length > 0 && photos[0]?.token.link !== title?.first.link;

/** Whether a card has a button or a label that starts with a term of some kind. */
export function hasWord({ reading }: Regions, { region }: Card, kind: WordKind): boolean {
  const says = (words = '') => {
    const meanings = words !== '' && words.length < MAX_COMMAND ? reading.meaningsOf(words) : [];
    return meanings[0]?.includes(kind) && countUnknown(meanings) < 2;
  };
  if (region.tokens.some((token) => says(token.kind === 'text' ? token.text : captionOf(token.element)))) return true;
  return region.elements.some(({ index, end }) =>
    reading.page.elements
      .slice(index, end + 1)
      .some((input) => input.tag === 'input' && says(attribute(input, 'alt') ?? attribute(input, 'value'))),
  );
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
export function pricedShare({ reading }: Regions, cards: readonly Card[]): number {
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
