import type { Wording, WordKind } from '../../../language/terms.ts';
import { answerOf, decideWhether, type Weights } from '../../../learn/choice/decide.ts';
import { type Availability, bestOffer } from '../../../page/structured/index.ts';
import { attribute } from '../../../page/tree.ts';
import { captionOf, FEW, Hint, SEVERAL, SHORT_TEXT, signsOfNames, type Token } from '../../../page/view/index.ts';
import { most, sampleOf } from '../../../support/collections.ts';
import type { Entry } from '../features/list.ts';
import { STOCK, type StockSigns } from '../features/stock.ts';
import type { Card } from '../lists/card.ts';
import type { Name } from '../names/names.ts';
import type { Reading } from '../steps.ts';

const NONE_LEFT = /(?:^|\D)0(?![\d.,])/;
const STATES = ['soldOut', 'inStock', 'preorder'] as const;

/** A text without a label such as "Availability:". */
function valueIn(reading: Reading, text: string): string {
  const colon = text.indexOf(':');
  return colon > 0 && reading.attributeOf(text.slice(0, colon)) === 'stock' ? text.slice(colon + 1) : text;
}

/** What a short text says of stock. "0 in stock" is sold out. */
function stateIn(reading: Reading, whole: string): WordKind | undefined {
  if (whole === '') return undefined;
  const text = valueIn(reading, whole);
  const { terms, unknown } = reading.wording(text.length <= SHORT_TEXT * 2 ? text : '');
  if (unknown === terms.length) return undefined;
  const state =
    unknown <= 2 || terms[0]?.includes('soldOut')
      ? STATES.find((kind) => terms.some((meaning) => meaning.includes(kind)))
      : undefined;
  return state === 'inStock' && NONE_LEFT.test(text) ? 'soldOut' : state;
}

const isLoose = ({ terms, unknown }: Wording) => unknown > 0 && !terms[0]?.includes('soldOut');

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
  const soldOut: Token[] = [];
  let inStock = false;
  let preorder = false;
  for (const token of card.region.tokens) {
    if (title && token.index >= title.first.index && token.index <= title.last.index) continue;
    const { kind, element, text } = token;
    const file = kind === 'picture' ? attribute(element, 'src')?.slice(-SHORT_TEXT) : undefined;
    const isBadge =
      file !== undefined &&
      /\.(?:gif|png|svg)$/.test(file) &&
      signsOfNames(file.replace(/^.*\/|\d/g, '')).hints & Hint.soldOut;
    const state = isBadge
      ? 'soldOut'
      : stateIn(reading, kind === 'text' ? text : (captionOf(element)?.slice(0, SHORT_TEXT) ?? ''));
    if (!state) continue;
    // A theme hides its badges, but a line with a label is a tooltip's, and holds.
    const isHidden = card.hintsFrom(token) & ~(title ? card.hintsFrom(title.first) : 0) & Hint.hidden;
    if (isHidden && valueIn(reading, text) === text) continue;
    if (state === 'soldOut') soldOut.push(token);
    inStock ||= state === 'inStock';
    preorder ||= state === 'preorder';
  }
  return {
    soldOut,
    inStock,
    preorder,
    card,
    hints: title ? card.hintsFrom(title.first) : 0,
    stated,
    isLoose: soldOut.length > 0 && soldOut.every(({ text }) => isLoose(reading.wording(valueIn(reading, text)))),
    isTemplate: soldOut.length > 0 && soldOut.every((token) => isBesideBadge(reading, token)),
    isOnEveryCard: false,
    hasPrice,
  };
}

/** Null where nothing shows it. The question is put only where something speaks for "sold out". */
export function decideStock(signs: StockSigns, canBuy: boolean, weights: Weights) {
  const { soldOut, hints, stated, preorder, inStock } = signs;
  const isDoubted = soldOut.length > 0 || hints & Hint.soldOut || stated === 'out_of_stock';
  const decision = isDoubted ? decideWhether(STOCK.evidence(signs), weights) : undefined;
  let availability: Availability | null = inStock || canBuy || stated ? 'in_stock' : null;
  if ((preorder || stated === 'preorder') && !inStock) availability = 'preorder';
  if (decision && answerOf(decision)) availability = 'out_of_stock';
  return { decision, availability: availability as Availability | null };
}

export function decideStocks(cards: readonly Entry[], weights: Weights) {
  const all = cards.map(({ card, title, price }) =>
    stockSignsOf(card, title, Boolean(price?.value), card.item && bestOffer(card.item)?.availability),
  );
  const isOnEveryCard =
    cards.length >= FEW &&
    all.every(({ soldOut, card }) => soldOut.some(({ text }) => card.regions.reading.wording(text).terms.length === 1));
  const canBuy = most(sampleOf(cards, SEVERAL), ({ card }) => card.says('buy'));
  return all.map((signs) => decideStock(isOnEveryCard ? { ...signs, isOnEveryCard } : signs, canBuy, weights));
}
