import { mix } from '../support/hash.ts';
import { codeAt } from '../support/text.ts';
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
  /** Of a term's pieces: whether a `*` follows. */
  readonly isStem: boolean[] = [];
  private readonly starts = [0];
  private readonly codes: number[] = [];
  /** Of each piece up to each of its characters. */
  private readonly hashes: number[] = [];

  /** In a term, `#` stands for a number. */
  cut(text: string, isTerm = false): this {
    const { codes, hashes } = this;
    const { length } = text;
    let count = 0;
    let size = 0;
    for (let at = 0; at < length; ) {
      const first = codeAt(text, at++);
      const kind = isTerm && first === NUMBER ? Kind.sign : kindOf(first);
      if (kind === Kind.gap) continue;
      const lead = kind === Kind.digit ? NUMBER : lowerCode(first);
      let hash = mix(1, lead);
      codes[size] = lead;
      hashes[size++] = hash;
      for (; at < length; at++) {
        const code = codeAt(text, at);
        if (code === SOFT_HYPHEN) continue;
        if (kind === Kind.letter && kindOf(code) === Kind.letter) {
          hash = mix(hash, lowers[code] as number);
          codes[size] = lowers[code] as number;
          hashes[size++] = hash;
        } else if (kind !== Kind.digit || !(code === COMMA || code === POINT || kindOf(code) === Kind.digit)) break;
      }
      if (isTerm) this.isStem[count] = at < length && codeAt(text, at) === STAR;
      this.kinds[count] = kind;
      this.starts[++count] = size;
    }
    this.count = count;
    return this;
  }

  length(place: number): number {
    return (this.starts[place + 1] as number) - (this.starts[place] as number);
  }

  /** Of a piece's first `length` characters. */
  hash(place: number, length: number): number {
    return this.hashes[(this.starts[place] as number) + length - 1] as number;
  }

  /** `word` is no longer than the piece. */
  startsWith(place: number, word: string): boolean {
    const start = this.starts[place] as number;
    for (let offset = 0; offset < word.length; offset++)
      if (this.codes[start + offset] !== word.charCodeAt(offset)) return false;
    return true;
  }

  word(place: number): string {
    let word = '';
    for (let at = this.starts[place] as number; at < (this.starts[place + 1] as number); at++)
      word += String.fromCharCode(this.codes[at] as number);
    return word;
  }
}
