import type { PageElement } from '../../page/tree.ts';
import { type Card, readCards } from './cards.ts';
import { kindOf, LIKE, likeness } from './likeness.ts';
import { hasPhoto, hasStrongName, MAX_CARD_TOKENS, type Region, type Regions } from './region.ts';
import { slotOf } from './titles.ts';

const MAX_STAND_IN = 40;
const DATE = /\d[/.-]\d\d?[/.-]\d/;
const PHONE = /^[(+0][\d ().-]{8,}$/;

/** Whether a region has a name where a card has its title, and no date or heading where the card has its price. */
function isMember(regions: Regions, region: Region, { region: example, title, price }: Card): boolean {
  const [top, exampleTop] = [region.elements[0], example.elements[0]] as [PageElement, PageElement];
  if (!title || !price || !region.name || top.tag !== exampleTop.tag || likeness(region, example) < LIKE) return false;
  const priceSlot = slotOf(price.first.element, example);
  const standIn = region.tokens.find(({ text, element }) => {
    if (text === '' || text.length > MAX_STAND_IN || element === region.name?.element) return false;
    return (
      regions.headers.over(element) === 'price' || (priceSlot.includes('.') && slotOf(element, region) === priceSlot)
    );
  });
  if (standIn)
    return (
      hasStrongName(region) && !DATE.test(standIn.text) && !PHONE.test(standIn.text) && standIn.element.tag !== 'th'
    );
  const titleSlot = slotOf(title.element, example);
  const isTitled = region.names.some(({ element }) => slotOf(element, region) === titleSlot);
  return (
    isTitled &&
    region.tokens.length <= example.tokens.length + 4 &&
    region.tokens.some(({ href }) => href) &&
    hasPhoto(region) &&
    hasStrongName(region) &&
    kindOf(top) === kindOf(exampleTop) &&
    !region.tokens.some(({ text }) => DATE.test(text))
  );
}

/** The siblings of a list's cards that look like them, but show no price, or words that are not in the term list. */
export function unpricedMembers(regions: Regions, cards: readonly Card[], taken: Set<PageElement>): Card[] {
  const { stream } = regions.reading;
  const examples = new Map<PageElement, Card>();
  for (const card of cards) {
    const [top, more] = card.region.elements;
    if (top?.parent && !more) examples.set(top.parent, card);
  }
  const members: Region[] = [];
  for (const [parent, example] of examples) {
    for (const sibling of stream.partsOf(parent)) {
      if (regions.prices.isIn(sibling) || taken.has(sibling) || stream.size(sibling) > MAX_CARD_TOKENS) continue;
      if (!isMember(regions, regions.of(sibling), example)) continue;
      taken.add(sibling);
      members.push(regions.of(sibling));
    }
  }
  return readCards(regions, members);
}
