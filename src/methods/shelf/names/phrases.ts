import { attribute, contains, type PageElement } from '../../../page/tree.ts';
import { Hint, LABEL_TEXT, MANY, SEVERAL, type Token } from '../../../page/view/index.ts';
import { isWordy } from '../amounts/mention.ts';
import type { Prices } from '../amounts/prices.ts';
import type { Reading } from '../steps.ts';

/** Texts that read as one, though markup divides them: `The <b>Java</b> Book`. */
export interface Phrase {
  readonly text: string;
  readonly first: Token;
  readonly last: Token;
  /** Its longest piece, by which it is counted. */
  readonly key: string;
  /** The smallest element that holds it. */
  readonly element: PageElement;
}

const BADGES = ['badge', 'inStock', 'soldOut', 'preorder'];
const HEADINGS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6']);

export const isHeading = ({ tag }: PageElement) => tag.length === 2 && HEADINGS.has(tag);

const hasClass = ({ element }: Token) => attribute(element, 'class') !== undefined;

function continues({ stream, markup }: Reading, prices: Prices, previous: Token, next: Token): boolean {
  if (next.kind !== 'text' || previous.link !== next.link || prices.at(next) || prices.at(previous)) return false;
  if (next.startsLine && previous.element !== next.element) return false;
  const box = stream.around(previous, next);
  const isTitleBox = (isHeading(box) || (markup.hints(box) & Hint.name) !== 0) && !prices.isIn(box);
  if (next.startsLine) return isTitleBox || (box.tag === 'a' && !prices.isIn(box));
  const before = markup.hints(previous.element);
  if (isTitleBox)
    return !(before & Hint.brand && (markup.hints(next.element) & (Hint.name | Hint.brand)) === Hint.name);
  if (box !== previous.element && box !== next.element) {
    return box.tag === 'a' && stream.size(box) <= SEVERAL && !hasClass(previous) && !hasClass(next);
  }
  // A named or bold start with plain text after it is a title and its details, unless a link holds both.
  const isBoldTitle = /^(?:b|strong)$/.test(previous.element.tag) && previous.text.split(' ').length > 2;
  return next.link !== null || previous.element === box || !(before & Hint.name || isBoldTitle);
}

/** "New" or "Opens in a new window", in an element of its own at either end of a title. */
function isBadge(reading: Reading, piece: Token, pieces: readonly Token[]): boolean {
  if (pieces.some((other) => other !== piece && contains(piece.element, other.element))) return false;
  const hints = reading.markup.hints(piece.element);
  if (hints & (Hint.spoken | Hint.hidden)) return true;
  const isAtEnd = piece === pieces[0] || piece === pieces.at(-1);
  if (!isAtEnd || piece.text.length > LABEL_TEXT || hints & (Hint.name | Hint.brand)) return false;
  if (hints & (Hint.badge | Hint.aside)) return true;
  const [meaning, more] = reading.wording(piece.text).terms;
  return !more && meaning?.some((kind) => BADGES.includes(kind)) === true && hasClass(piece);
}

export function needsSpace(previous: Token, piece: Token): boolean {
  const areSiblings = !contains(previous.element, piece.element) && !contains(piece.element, previous.element);
  return piece.followsSpace || piece.startsLine || areSiblings || piece.index > previous.index + 1;
}

/** The phrase that starts at a text. There is none at a text that is only a price. */
export function phraseAt(reading: Reading, prices: Prices, start: Token): Phrase | undefined {
  const { stream } = reading;
  const mention = prices.at(start);
  if (mention && !isWordy(mention) && start.text.length <= LABEL_TEXT) return undefined;
  let last = start;
  for (let next = stream.tokens[last.index + 1]; next; next = stream.tokens[last.index + 1]) {
    if (next.index - start.index >= MANY || !continues(reading, prices, last, next)) break;
    last = next;
  }
  if (last === start) return { text: start.text, first: start, last, key: start.text, element: start.element };

  const pieces = stream.tokens.slice(start.index, last.index + 1);
  const [first, ...rest] = pieces.filter((piece) => !isBadge(reading, piece, pieces));
  if (!first) return undefined;
  let [text, key, previous] = [first.text, first.text, first];
  for (const piece of rest) {
    text += needsSpace(previous, piece) ? ` ${piece.text}` : piece.text;
    if (piece.text.length > key.length) key = piece.text;
    previous = piece;
  }
  return { text, first, last, key, element: stream.around(first, previous) };
}
