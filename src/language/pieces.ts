import { mix } from '../support/hash.ts';
import { SPACED, UNSPACED } from './fold.ts';

/** What a character is to a term. Each `unspaced` character and each `sign` is a piece of its own. */
export const Kind = { gap: 1, letter: 2, unspaced: 3, sign: 4, digit: 5 } as const;

const PATTERNS = [
  [Kind.letter, new RegExp(`[${SPACED}]`)],
  [Kind.unspaced, new RegExp(`[${UNSPACED}]`)],
  [Kind.sign, /[/+%=]/],
  [Kind.digit, /\d/],
] as const;
const [NUMBER, STAR, COMMA, POINT, SOFT_HYPHEN] = [0x23, 0x2a, 0x2c, 0x2e, 0xad];

// Both are filled in as characters are met.
const kinds = new Uint8Array(2 ** 16);
const lowers = new Uint16Array(2 ** 16);

function learn(code: number): number {
  // Only its place in a word makes a sigma final, and a Turkish İ would leave its dot behind.
  const lower = String.fromCharCode(code).toLowerCase().replace('ς', 'σ').charAt(0);
  lowers[code] = lower.charCodeAt(0);
  kinds[code] = PATTERNS.find(([, pattern]) => pattern.test(lower))?.[0] ?? Kind.gap;
  return kinds[code];
}

const kindOf = (code: number) => kinds[code] || learn(code);

/** A character's code in lower case. */
export const lowerCode = (code: number) => kindOf(code) && (lowers[code] as number);

/**
 * One text at a time, cut into its words in lower case, the signs `/ + % =`, and `#` for each number. A page has
 * thousands of texts, so a piece is a range of character codes and no string.
 */
export class Pieces {
  count = 0;
  readonly kinds: number[] = [];
  /** As `hashOf` would give them. */
  readonly hashes: number[] = [];
  private readonly codes: number[] = [];
  private readonly starts = [0];

  /** In a term, `#` stands for a number and a stem keeps its `*`. */
  cut(text: string, isTerm = false): this {
    const { codes } = this;
    const { length } = text;
    let count = 0;
    let size = 0;
    for (let at = 0; at < length; ) {
      const first = text.charCodeAt(at++);
      const kind = isTerm && first === NUMBER ? Kind.sign : kindOf(first);
      if (kind === Kind.gap) continue;
      const lead = kind === Kind.digit ? NUMBER : lowerCode(first);
      let hash = mix(1, lead);
      codes[size++] = lead;
      for (; at < length; at++) {
        const code = text.charCodeAt(at);
        if (code === SOFT_HYPHEN) continue;
        if (kind === Kind.letter && kindOf(code) === Kind.letter) {
          hash = mix(hash, lowers[code] as number);
          codes[size++] = lowers[code] as number;
        } else if (kind !== Kind.digit || !(code === COMMA || code === POINT || kindOf(code) === Kind.digit)) break;
      }
      if (isTerm && kind === Kind.letter && text.charCodeAt(at) === STAR) codes[size++] = STAR;
      this.kinds[count] = kind;
      this.hashes[count] = hash;
      this.starts[++count] = size;
    }
    this.count = count;
    return this;
  }

  length(place: number): number {
    return (this.starts[place + 1] as number) - (this.starts[place] as number);
  }

  /** The code of a piece's character, or 0 past its end. */
  codeAt(place: number, offset: number): number {
    return offset < this.length(place) ? (this.codes[(this.starts[place] as number) + offset] as number) : 0;
  }

  startsWith(place: number, word: string): boolean {
    for (let offset = 0; offset < word.length; offset++)
      if (this.codeAt(place, offset) !== word.charCodeAt(offset)) return false;
    return true;
  }

  word(place: number): string {
    return String.fromCharCode(...this.codes.slice(this.starts[place], this.starts[place + 1]));
  }
}
