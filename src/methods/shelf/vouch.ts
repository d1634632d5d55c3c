import type { PageElement } from '../../page/tree.ts';
import { type Card, readCards } from './cards.ts';
import { Hint } from './hints.ts';
import { areAlike, isClassed, kindOf, slotOf } from './likeness.ts';
import { hasPhoto, isComplete, isLinkedTwice, MAX_CARD_TOKENS, type Region, type Regions, topOf } from './region.ts';
import type { Token } from './tokens.ts';

const MAX_STAND_IN = 40;
const DATE = /\d[/.-]\d\d?[/.-]\d/;
const PHONE = /^[(+0][\d ().-]{8,}$/;

/** The text that a region has where a card of its list has the price. */
function textForPrice(
  { headers, reading }: Regions,
  region: Region,
  example: Card,
  titleSlot: number,
): Token | undefined {
  const slot = example.price && slotOf(example.price.first.element, example.region);
  return region.tokens.find(({ text, element }) => {
    if (text === '' || text.length > MAX_STAND_IN || element === region.name?.element) return false;
    if (
      headers.over(element) === 'price' ||
      (slot !== undefined && isClassed(slot) && slot !== titleSlot && slotOf(element, region) === slot)
    )
      return true;
    return (reading.hints.of(element) | reading.hints.of(element.parent ?? element)) & Hint.price;
  });
}

/** Whether a region is a card like the example. Where the card has its price, a story has a date and a header a label. */
function isMember(regions: Regions, region: Region, example: Card): boolean {
  if (!example.title || !areAlike(region, example.region)) return false;
  if (hasPhoto(region) && isLinkedTwice(example.region) && !isLinkedTwice(region)) return false;
  const { tokens, names } = region;
  const titleSlot = slotOf(example.title.element, example.region);
  if (
    tokens.length > example.region.tokens.length + 4 ||
    !names.some(({ element }) => slotOf(element, region) === titleSlot)
  )
    return false;
  const standIn = textForPrice(regions, region, example, titleSlot);
  if (standIn)
    return !DATE.test(standIn.text) && !PHONE.test(standIn.text) && !regions.reading.terms.attributeOf(standIn.text);
  return (
    isComplete(region) &&
    kindOf(topOf(region)) === kindOf(topOf(example.region)) &&
    tokens.some(({ href }) => href) &&
    !tokens.some(({ text }) => DATE.test(text))
  );
}

/** The siblings of kept cards that look like them, but show no price, or words that are not in the term list. */
export function unpricedMembers(regions: Regions, kept: readonly Card[], all: readonly Card[]): Card[] {
  const { stream } = regions.reading;
  const examples = new Map<PageElement, Card>();
  for (const card of kept) {
    const { parent } = topOf(card.region);
    if (parent && card.region.elements.length === 1) examples.set(parent, card);
  }
  const taken = new Set(all.flatMap(({ region: { elements } }) => (elements.length > 1 ? elements : [])));
  const isFree = (part: PageElement) =>
    !regions.prices.isIn(part) && !taken.has(part) && stream.size(part) <= MAX_CARD_TOKENS;
  return [...examples].flatMap(([parent, example]) => {
    const siblings = stream.partsOf(parent).filter((part) => part.tag === topOf(example.region).tag && isFree(part));
    return readCards(
      regions,
      siblings.map((part) => regions.of(part)).filter((region) => isMember(regions, region, example)),
    );
  });
}
