import type { PageElement } from '../../page/tree.ts';
import { type Card, readCards } from './cards.ts';
import { areAlike } from './likeness.ts';
import { hasStrongName, MAX_CARD_TOKENS, type Region, type Regions } from './region.ts';
import { slotOf } from './titles.ts';

const MAX_STAND_IN = 40;

/** The siblings of a list's cards that look like them and show some unknown words, such as "Call us", for a price. */
export function unpricedMembers(regions: Regions, cards: readonly Card[]): Card[] {
  const { stream } = regions.reading;
  const examples = new Map<PageElement | null, Card>();
  for (const card of cards)
    if (card.region.elements.length === 1) examples.set(card.region.elements[0]?.parent ?? null, card);
  const members: Region[] = [];
  for (const [parent, { region: example, price, title }] of examples) {
    if (!parent || !price || !title) continue;
    for (const sibling of stream.partsOf(parent)) {
      if (regions.prices.isIn(sibling) || stream.size(sibling) > MAX_CARD_TOKENS) continue;
      const region = regions.of(sibling);
      if (!hasStrongName(region) || !areAlike(region, example)) continue;
      const slot = slotOf(price.first.element, example);
      const standsIn = region.tokens.some(({ text, element }) => {
        const isOwnText = text !== '' && text.length <= MAX_STAND_IN && element !== region.name?.element;
        const isPlace =
          regions.headers.over(element) === 'price' || (slot.includes('.') && slotOf(element, region) === slot);
        return isOwnText && isPlace && element.tag !== 'th';
      });
      if (standsIn) members.push(region);
    }
  }
  return readCards(regions, members);
}
