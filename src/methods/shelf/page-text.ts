import { GAP } from '../../language/numbers.ts';
import { contains, type PageElement } from '../../page/tree.ts';
import type { Stream, Token } from './tokens.ts';

/** The words on one side of an amount. */
export interface Side {
  /** In the amount's own text. */
  near: string;
  /** In the text next to that, which may be its label or may be something else. */
  beside: string;
  /** Whether that is the sentence that the amount's element is set into, as in `Save <b>$5</b>`. */
  isSentence: boolean;
}

/** The longest text that is taken for a label. */
export const MAX_LABEL = 48;

/** All of a page's text as one string, so that one search finds its amounts even where elements split them. */
export class PageText {
  readonly text: string;
  /** The text tokens, whose places the methods below take and give. */
  readonly tokens: readonly Token[];
  private readonly stream: Stream;
  private readonly offsets: number[] = [];

  constructor(stream: Stream) {
    this.stream = stream;
    this.tokens = stream.tokens.filter(({ kind }) => kind === 'text');
    let text = '';
    for (const token of this.tokens) {
      text += token.startsLine ? '\n' : GAP;
      this.offsets.push(text.length);
      text += token.text;
    }
    this.text = text;
  }

  /** The place of the token that holds a character. */
  placeOf(offset: number): number {
    let [low, high] = [0, this.offsets.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.offsets[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The text before (-1) or after (1) an amount that lies in `box`, no further than the offsets `from` and `to`. */
  sideOf(box: PageElement, place: number, direction: 1 | -1, from: number, to: number): Side {
    const token = this.tokens[place] as Token;
    const neighbour = this.tokens[place + direction];
    const own = this.slice(place, from, to);
    const near = direction > 0 ? own.trim() : own;
    // Words that run on to the next amount are its label: "$24 Save $6".
    const isCutShort = direction > 0 && to < (this.offsets[place] as number) + token.text.length;
    if (isCutShort && !near.startsWith('/')) return { near: '', beside: '', isSentence: false };
    if (!neighbour) return { near, beside: '', isSentence: false };
    const beside = this.slice(place + direction, from, to).trim();
    if (direction > 0 && to <= (this.offsets[place + 1] as number) + neighbour.text.length && !beside.startsWith('/')) {
      return { near, beside: '', isSentence: false };
    }
    const [earlier, later] = direction > 0 ? [token, neighbour] : [neighbour, token];
    if (
      !later.startsLine &&
      later.index === earlier.index + 1 &&
      neighbour.element !== box &&
      contains(neighbour.element, box)
    ) {
      return { near, beside, isSentence: true };
    }
    const isPair = () => this.stream.size(this.stream.around(earlier, later)) <= this.stream.size(box) + 2;
    const isOtherLink = neighbour.href !== undefined && neighbour.link !== token.link;
    // In "Delivery: [icon] $5" the label is the picture's.
    const isLabel =
      later.index === earlier.index + 1 &&
      beside.length <= MAX_LABEL &&
      !isOtherLink &&
      (!later.startsLine || beside.endsWith(':') || isPair());
    return { near, beside: isLabel ? beside : '', isSentence: false };
  }

  private slice(place: number, from: number, to: number): string {
    const start = this.offsets[place] as number;
    return this.text.slice(Math.max(start, from), Math.min(start + (this.tokens[place] as Token).text.length, to));
  }
}
