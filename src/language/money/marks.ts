import { cached } from '../../support/collections.ts';
import { mix } from '../../support/hash.ts';
import type { TermList } from '../term-list.ts';
import { GAP } from './numbers.ts';

/** A currency mark in a text. One in lower case matches in any case, and one with a capital only as written. */
export interface Mark {
  /** The codes that it may stand for, the likeliest first. */
  currencies: readonly string[];
  written: string;
  start: number;
  end: number;
  /** What lies between it and its number: nothing, a space, a `GAP` or a line break. */
  space: string;
}

// JavaScript's \b knows only ASCII. Scripts without spaces need no boundary.
const LETTER = /[a-zà-öø-ɏα-ωа-яёіїєḀ-ỿא-תء-ي]/i;

export const isLetter = (character = '') => LETTER.test(character);
export const isEdge = (character = '\n') => character === GAP || character === '\n';

const casesOf = (character: string) => [character, character.toUpperCase()];
const outline = (first: number, last: number, length: number) => mix(mix(first, last), length);

const spaceAt = (text: string, place: number) => {
  const character = text[place] ?? '';
  return character === ' ' || isEdge(character) ? character : '';
};

/** The currency marks of a term list, found by the character next to a number. */
export class Marks {
  private readonly currencies = new Map<string, string[]>();
  /** The lengths of the marks that start, and that end, with each character, longest first. */
  private readonly byFirst = new Map<string, number[]>();
  private readonly byLast = new Map<string, number[]>();

  /** The outlines of the marks in either case, which spare most texts a look-up. */
  private readonly outlines = new Set<number>();

  constructor(currencies: Required<TermList>['currencies']) {
    const index = (lengths: Map<string, number[]>, character: string, length: number) => {
      for (const key of casesOf(character)) {
        const known = cached(lengths, key, () => []);
        if (known.includes(length)) continue;
        known.push(length);
        known.sort((a, b) => b - a);
      }
    };
    for (const [code, marks = []] of Object.entries(currencies)) {
      for (const mark of marks) {
        cached(this.currencies, mark, () => []).push(code);
        index(this.byFirst, mark.charAt(0), mark.length);
        index(this.byLast, mark.slice(-1), mark.length);
        for (const first of casesOf(mark.charAt(0)))
          for (const last of casesOf(mark.slice(-1)))
            this.outlines.add(outline(first.charCodeAt(0), last.charCodeAt(0), mark.length));
      }
    }
  }

  /** The mark before the number at `place`, if it starts at `from` or later. */
  before(text: string, place: number, from: number): Mark | undefined {
    const space = spaceAt(text, place - 1);
    const end = place - space.length;
    for (const length of this.byLast.get(text[end - 1] ?? '') ?? []) {
      const start = end - length;
      const mark = start < from ? undefined : this.markAt(text, start, end, space);
      if (!mark || mark.written === ':-' || (isLetter(text[start]) && isLetter(text[start - 1]))) continue;
      // The last word of another element is not this number's mark.
      const isApart = space === '\n' || (space === GAP && isLetter(text[end - 1]));
      if (!isApart || isEdge(text[start - 1]) || text[start - 2] === ':') return mark;
    }
    return undefined;
  }

  /** The mark after the number that ends at `place`. */
  after(text: string, place: number): Mark | undefined {
    const space = spaceAt(text, place);
    const start = place + space.length;
    for (const length of this.byFirst.get(text[start] ?? '') ?? []) {
      const end = start + length;
      const mark = end > text.length ? undefined : this.markAt(text, start, end, space);
      if (!mark || (isLetter(text[end - 1]) && isLetter(text[end]))) continue;
      // Nor is the first word of the next, as in "12|Đồng hồ".
      if (space === '\n' ? isEdge(text[end]) : space !== GAP || length < 4 || text[end] !== ' ') return mark;
    }
    return undefined;
  }

  private markAt(text: string, start: number, end: number, space: string): Mark | undefined {
    if (!this.outlines.has(outline(text.charCodeAt(start), text.charCodeAt(end - 1), end - start))) return undefined;
    const written = text.slice(start, end);
    const [exact, anyCase] = [this.currencies.get(written), this.currencies.get(written.toLowerCase())];
    const currencies =
      exact && anyCase && exact !== anyCase ? [...new Set([...exact, ...anyCase])] : (exact ?? anyCase);
    return currencies && { currencies, written, start, end, space };
  }
}
