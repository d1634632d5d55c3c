import type { PageElement } from '../../page/tree.ts';
import { Hint } from './hints.ts';
import type { Label } from './labels.ts';
import type { Reading } from './reading.ts';
import type { Token } from './tokens.ts';

/** A place where a page states a price, or says that it has none to state. */
export interface Mention extends Label {
  /** Null for a stand-in. */
  value: number | null;
  currencies: readonly string[];
  first: Token;
  last: Token;
  /** Of the elements that hold this mention and little else. */
  hints: number;
  /** A `guess` is a number that only its form marks as money. */
  kind: 'amount' | 'range' | 'guess' | 'standIn' | 'soldOut';
}

const MAX_LEVELS = 6;
const MAX_PRICE_BOX = 6;
const LINK_REACH = 12;

/** Whether a page's words or markup call a mention a price. */
export const isCalledPrice = ({ named, hints }: Mention) => named || (hints & Hint.price) !== 0;

/** The hints of the elements around some tokens. A box that holds other amounts too says only that these are prices. */
export function hintsAround({ stream, hints }: Reading, box: PageElement, first: Token, last: Token): number {
  let all = (hints.between(first.element, box) | hints.between(last.element, box)) & Hint.struck;
  let element: PageElement | null = box;
  for (let level = 0; element && level < MAX_LEVELS; level++, element = element.parent) {
    const others = stream.size(element) - (last.index - first.index + 1);
    if (others > MAX_PRICE_BOX && element !== box) break;
    const other = stream.tokens[stream.start(element) < first.index ? first.index - 1 : last.index + 1];
    const isOwn = element === box || others === 0 || (others === 1 && !/\d(?![\d ]{0,3}%)/.test(other?.text ?? ''));
    all |= hints.of(element) & (isOwn ? ~0 : Hint.price);
  }
  return all;
}

/** Whether a token is in a link of a few words that leads where nothing near it does, as a menu's entries are. */
export function isOwnLink({ stream }: Reading, { link, href, index }: Token, size: number): boolean {
  if (!link || href === undefined || stream.size(link) > size) return false;
  const nearby = stream.tokens.slice(Math.max(index - LINK_REACH, 0), index + LINK_REACH);
  return !nearby.some(
    (other) => other.href === href && other.link !== link && other.text !== stream.tokens[index]?.text,
  );
}
