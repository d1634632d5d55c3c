import { asciiDigits, GAP } from '../../language/money.ts';
import { attribute } from '../tree.ts';
import type { Stream, Token } from './tokens.ts';

/** Some shops put each digit, or each group of three, in an element of its own. */
function continuesNumber(previous: Token, next: Token): boolean {
  if (previous.text.length > 2 + 1 || previous.element.parent !== next.element.parent) return false;
  const isPiece = next.followsSpace
    ? /^\d{3}(?:[.,]\d\d)?$/.test(next.text)
    : /^\d$/.test(next.text + previous.text.slice(1));
  return (
    isPiece && /^\d+$/.test(previous.text) && attribute(previous.element, 'class') === attribute(next.element, 'class')
  );
}

/** All of a page's text as one string, so that one search finds its amounts even where elements split them. */
export class JoinedText {
  readonly text: string;
  /** The text tokens, whose places the methods below take and give. */
  readonly tokens: readonly Token[];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private place = 0;

  constructor(stream: Stream) {
    this.tokens = stream.tokens.filter(({ kind }) => kind === 'text');
    let text = '';
    let previous: Token | undefined;
    for (const token of this.tokens) {
      if (token.startsLine || !previous) text += '\n';
      else if (!continuesNumber(previous, token)) text += GAP;
      else if (token.followsSpace) text += ' ';
      this.starts.push(text.length);
      text += asciiDigits(token.text);
      this.ends.push(text.length);
      previous = token;
    }
    this.text = text;
  }

  /** The place of the token that holds a character. */
  placeOf(offset: number): number {
    // A page's amounts are asked about in their order, so the last answer is near.
    const { starts } = this;
    while (this.place > 0 && (starts[this.place] as number) > offset) this.place--;
    while (this.place + 1 < starts.length && (starts[this.place + 1] as number) <= offset) this.place++;
    return this.place;
  }

  /** A token's text, no further than the offsets `from` and `to`. */
  slice(place: number, from: number, to: number): string {
    return this.text.slice(Math.max(this.starts[place] as number, from), Math.min(this.ends[place] as number, to));
  }
}
