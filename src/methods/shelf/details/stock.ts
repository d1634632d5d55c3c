import type { WordKind } from '../../../language/terms.ts';
import type { Availability } from '../../../page/structured/index.ts';
import { attribute } from '../../../page/tree.ts';
import { captionOf, Hint, LABEL_TEXT, SHORT_TEXT, signsOfNames, type Token } from '../../../page/view/index.ts';
import { cached } from '../../../support/collections.ts';
import type { StockSigns } from '../features/stock.ts';
import type { Card } from '../lists/card.ts';
import type { Name } from '../names/names.ts';
import type { Reading } from '../steps.ts';

const NONE_LEFT = /(?:^|\D)0(?![\d.,])/;
const STATES = ['soldOut', 'inStock', 'preorder'] as const;

/** What a short text says of stock. "0 in stock" is sold out. */
function stateIn(reading: Reading, text: string): WordKind | undefined {
  const { terms, unknown } = reading.wording(text.length <= LABEL_TEXT ? text : '');
  const state = unknown <= 2 ? STATES.find((kind) => terms.some((meaning) => meaning.includes(kind))) : undefined;
  return state === 'inStock' && NONE_LEFT.test(text) ? 'soldOut' : state;
}

/** A theme writes all its badges side by side, and lets its style sheet show one. */
function isBesideBadge(reading: Reading, { index, element }: Token): boolean {
  return [index - 1, index + 1].some((place) => {
    const other = reading.stream.tokens[place];
    const kinds = other?.element.parent === element.parent ? reading.kindsOfButton(other.text) : [];
    return kinds.includes('salePrice') || kinds.includes('inStock');
  });
}

/** Reads the words, pictures and buttons by which a card shows its stock. `title` is left out: it may hold any word. */
export function stockSignsOf(
  card: Card,
  title: Pick<Name, 'first' | 'last'> | undefined,
  hasPrice: boolean,
  stated: Availability | undefined,
): StockSigns {
  const { reading } = card.regions;
  const states = new Map<WordKind | undefined, Token[]>();
  for (const token of card.region.tokens) {
    if (title && token.index >= title.first.index && token.index <= title.last.index) continue;
    const { kind, element, text } = token;
    const isBadge =
      kind === 'picture' &&
      signsOfNames(attribute(element, 'src')?.slice(-SHORT_TEXT).split('/').at(-1)?.replace(/\d/g, '') ?? '').hints &
        Hint.soldOut;
    const state = isBadge
      ? 'soldOut'
      : stateIn(reading, kind === 'text' ? text : (captionOf(element)?.slice(0, SHORT_TEXT) ?? ''));
    if (state && !(card.hintsFrom(token) & ~(title ? card.hintsFrom(title.first) : 0) & Hint.hidden))
      cached(states, state, () => []).push(token);
  }
  const soldOut = states.get('soldOut') ?? [];
  return {
    soldOut,
    inStock: states.has('inStock'),
    preorder: states.has('preorder'),
    buttons: card.controls('buy'),
    hints: title ? card.hintsFrom(title.first) : 0,
    hintsAt: ({ element }) => reading.markup.between(element, element.parent?.parent?.parent ?? null),
    stated,
    isLoose: soldOut.length > 0 && soldOut.every(({ text }) => reading.wording(text).unknown > 0),
    isTemplate: soldOut.length > 0 && soldOut.every((token) => isBesideBadge(reading, token)),
    isOnEveryCard: false,
    hasPrice,
  };
}

/** Null where nothing shows it. */
export function availabilityOf(signs: StockSigns, isSoldOut: boolean): Availability | null {
  if (isSoldOut) return 'out_of_stock';
  if (signs.preorder || signs.stated === 'preorder') return signs.inStock ? 'in_stock' : 'preorder';
  return signs.inStock || signs.buttons.length > 0 || signs.stated ? 'in_stock' : null;
}
