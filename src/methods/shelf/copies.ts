import type { PageElement } from '../../page/tree.ts';
import type { Card } from './cards.ts';
import { hasWord } from './filter.ts';
import { Hint } from './hints.ts';
import type { Regions } from './region.ts';

const REACH = 5;

/** The hints of a card's wrappers, inside and out. */
function outerHints({ reading }: Regions, { region }: Card, reach: number): number {
  const { stream, hints } = reading;
  const [first, last] = [region.tokens[0], region.tokens.at(-1)];
  const top = region.elements[0] as PageElement;
  let outer = top.parent;
  for (let level = 0; outer && outer.tag !== 'body' && level < reach; level++) outer = outer.parent;
  return hints.between(first && last && region.elements.length === 1 ? stream.around(first, last) : top, outer);
}

/** Why each card is only a copy of a product shown elsewhere, for those that are. */
export function findCopies(regions: Regions, cards: readonly Card[]): Map<Card, string> {
  const copies = new Map<Card, string>();
  const originals = new Set<string | undefined>();
  const suspects = cards.filter((card) => {
    const isSuspect = outerHints(regions, card, 2) & (Hint.clone | Hint.popup);
    if (!isSuspect) originals.add(card.title?.text);
    return isSuspect;
  });
  for (const card of suspects) {
    if (!originals.has(card.title?.text)) continue;
    copies.set(card, outerHints(regions, card, 2) & Hint.clone ? "a carousel's clone" : 'a pop-up copy of a card');
  }
  for (const card of cards) {
    if (outerHints(regions, card, REACH) & Hint.cart && hasWord(regions, card, 'remove'))
      copies.set(card, 'a row of the cart');
  }
  return copies;
}
