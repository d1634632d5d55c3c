import { Hint, SEVERAL } from '../../../page/view/index.ts';
import { lazy } from '../../../support/collections.ts';
import { hasTwoLinks, isLinkedTwice, type Regions, topOf } from '../lists/region.ts';
import type { DecidedCard } from './lists.ts';

/** The hints of a card's wrappers, inside it and up to `levels` outside. */
function outerHints({ reading }: Regions, { card }: DecidedCard, levels: number): number {
  const { tokens, elements } = card.region;
  const [first, last] = [tokens[0], tokens.at(-1)];
  return card.hintsFrom(
    { element: first && last && elements.length === 1 ? reading.stream.around(first, last) : topOf(card.region) },
    levels,
  );
}

function suspicion(regions: Regions, decided: DecidedCard): string | undefined {
  const { region } = decided.card;
  const hints = outerHints(regions, decided, 2);
  if (hints & Hint.clone) return "a carousel's clone";
  // A card may carry the class of the pop-up that it opens.
  if (isLinkedTwice(region) && hasTwoLinks(region)) return undefined;
  const isUnlinked = region.tokens.every(({ href }) => href === undefined);
  return hints & Hint.popup || (hints & Hint.hidden && isUnlinked) ? 'a pop-up copy of a card' : undefined;
}

/** Faults each card that only repeats a product that is offered elsewhere. */
export function faultCopies(regions: Regions, cards: readonly DecidedCard[]): void {
  const suspicions = cards.map((card) => suspicion(regions, card));
  const originals = lazy(() => new Set(cards.filter((_, place) => !suspicions[place]).map(({ title }) => title?.text)));
  for (const [place, decided] of cards.entries()) {
    if (suspicions[place] && originals().has(decided.title?.text)) decided.fault = suspicions[place];
    else if (outerHints(regions, decided, SEVERAL) & Hint.cart && decided.card.says('remove'))
      decided.fault = 'a row of the cart';
  }
}
