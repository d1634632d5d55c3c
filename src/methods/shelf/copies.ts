import type { PageElement } from '../../page/tree.ts';
import type { Card } from './cards.ts';
import { Hint } from './hints.ts';
import { isLinkedTwice, type Regions } from './region.ts';
import { hasTwoLinks, hasWord } from './signs.ts';

const NEAR = 2;
const FAR = 5;

/** The hints of a card's wrappers, inside it and up to `reach` levels outside. */
function outerHints({ reading }: Regions, { region: { tokens, elements } }: Card, reach: number): number {
  const [first, last, top] = [tokens[0], tokens.at(-1), elements[0] as PageElement];
  let outer = top.parent;
  for (let level = 0; outer && outer.tag !== 'body' && level < reach; level++) outer = outer.parent;
  return reading.hints.between(
    first && last && elements.length === 1 ? reading.stream.around(first, last) : top,
    outer,
  );
}

function suspicion(regions: Regions, card: Card): string | undefined {
  const hints = outerHints(regions, card, NEAR);
  if (hints & Hint.clone) return "a carousel's clone";
  // A card may carry the class of the pop-up that it opens.
  if (isLinkedTwice(card.region) && hasTwoLinks(card)) return undefined;
  const isUnlinked = card.region.tokens.every(({ href }) => href === undefined);
  return hints & Hint.popup || (hints & Hint.hidden && isUnlinked) ? 'a pop-up copy of a card' : undefined;
}

/** Why each card only repeats a product that is offered elsewhere, for those that do. */
export function findCopies(regions: Regions, cards: readonly Card[]): Map<Card, string> {
  const suspicions = cards.map((card) => suspicion(regions, card));
  const originals = new Set(cards.filter((_, place) => !suspicions[place]).map(({ title }) => title?.text));
  const copies = new Map<Card, string>();
  for (const [place, card] of cards.entries()) {
    const reason = suspicions[place];
    if (reason && originals.has(card.title?.text)) copies.set(card, reason);
    else if (outerHints(regions, card, FAR) & Hint.cart && hasWord(regions, card, 'remove'))
      copies.set(card, 'a row of the cart');
  }
  return copies;
}
