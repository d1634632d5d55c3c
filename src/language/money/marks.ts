import { cached, oncePer } from '../../support/collections.ts';
import { mix, Sieve } from '../../support/hash.ts';
import { lowerCode } from '../pieces.ts';
import type { Terms } from '../terms.ts';
import { CURRENCIES } from './currencies.ts';
import { GAP } from './numbers.ts';

/** A currency mark in a text. One in lower case matches in any case, and one with a capital only as written. */
export interface CurrencyMark {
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

export const isLetter = (character = '') => character.charCodeAt(0) > 0x40 && LETTER.test(character);
export const isEdge = (character = '\n') => character === GAP || character === '\n';

const outline = (first: number, last: number, length: number) => mix(mix(first, last), length);

const NONE: readonly never[] = [];
/** 0 outside the text. Reading past a string's end would undo the engine's optimising of the reader. */
const lowerAt = (text: string, place: number) =>
  place >= 0 && place < text.length ? lowerCode(text.charCodeAt(place)) : 0;
const spaceAt = (text: string, place: number) => {
  const code = lowerAt(text, place);
  return code === 0x20 ? ' ' : code === 0x0a ? '\n' : code === 0x1f ? GAP : '';
};

interface Sense {
  currency: string;
  /** Whether the mark means that only where the currency is at home. */
  isLocal: boolean;
}

/** The currency marks of a term list, found by the character next to a number. */
const indexOf = oncePer(({ money }: Terms) => {
  const senses = new Map<string, Sense[]>();
  // The lengths of the marks that start, and that end, with each character, longest first.
  const [byFirst, byLast] = [new Map<number, number[]>(), new Map<number, number[]>()];
  // These spare most texts a look-up.
  const outlines = new Sieve();
  const add = (mark: string, sense: Sense) => {
    if (cached(senses, mark, () => []).push(sense) > 1) return;
    const [first, last] = [lowerAt(mark, 0), lowerAt(mark, mark.length - 1)];
    cached(byFirst, first, () => []).push(mark.length);
    cached(byLast, last, () => []).push(mark.length);
    outlines.add(outline(first, last, mark.length));
  };
  for (const [currency, marks = []] of Object.entries(money.currencies)) {
    for (const mark of marks) add(mark, { currency, isLocal: false });
    for (const mark of CURRENCIES.get(currency)?.homeMarks ?? []) add(mark, { currency, isLocal: true });
  }
  for (const lengths of [byFirst, byLast])
    for (const [code, all] of lengths)
      lengths.set(
        code,
        [...new Set(all)].sort((a, b) => b - a),
      );
  return { senses, byFirst, byLast, outlines };
});

/** Finds the currency marks of a term list and of some home currencies. */
export class CurrencyMarks {
  private readonly index: ReturnType<typeof indexOf>;
  private readonly homeCurrencies: readonly string[];
  private readonly known = new Map<string, readonly string[]>();

  constructor(terms: Terms, homeCurrencies: readonly string[]) {
    this.index = indexOf(terms);
    this.homeCurrencies = homeCurrencies;
  }

  /** Whether a text is a mark only here, as K is in Myanmar. */
  isLocal(written: string): boolean {
    return this.homeCurrencies.some((code) => CURRENCIES.get(code)?.homeMarks.includes(written));
  }

  /** The mark before the number at `place`, if it starts at `from` or later. */
  before(text: string, place: number, from: number): CurrencyMark | undefined {
    const space = spaceAt(text, place - 1);
    const end = place - space.length;
    for (const length of this.index.byLast.get(lowerAt(text, end - 1)) ?? NONE) {
      const start = end - length;
      const mark = start < from ? undefined : this.markAt(text, start, end, space, start);
      if (!mark || mark.written === ':-') continue;
      // The last word of another element is not this number's mark.
      const isApart = space === '\n' || (space === GAP && isLetter(text[end - 1]));
      if (!isApart || isEdge(text[start - 1]) || text[start - 2] === ':') return mark;
    }
    return undefined;
  }

  /** The mark after the number that ends at `place`. */
  after(text: string, place: number): CurrencyMark | undefined {
    const space = spaceAt(text, place);
    const start = place + space.length;
    for (const length of this.index.byFirst.get(lowerAt(text, start)) ?? NONE) {
      const end = start + length;
      const mark = end > text.length ? undefined : this.markAt(text, start, end, space, end);
      if (!mark) continue;
      // Nor is the first word of the next, as in "12|Đồng hồ".
      if (space === '\n' ? isEdge(text[end]) : space !== GAP || length < 4 || text[end] !== ' ') return mark;
    }
    return undefined;
  }

  /** `edge` is its end that is away from the number, which must not lie inside a word. */
  private markAt(text: string, start: number, end: number, space: string, edge: number): CurrencyMark | undefined {
    if (!this.index.outlines.mayHave(outline(lowerAt(text, start), lowerAt(text, end - 1), end - start)))
      return undefined;
    if (isLetter(text[edge - 1]) && isLetter(text[edge])) return undefined;
    const written = text.slice(start, end);
    const currencies = cached(this.known, written, this.currenciesOf);
    return currencies.length > 0 ? { currencies, written, start, end, space } : undefined;
  }

  private readonly currenciesOf = (written: string) => {
    const { senses } = this.index;
    const [exact, anyCase] = [senses.get(written), senses.get(written.toLowerCase())];
    if (!exact && !anyCase) return NONE;
    const holding = [...(exact ?? []), ...(anyCase ?? [])].filter(
      ({ currency, isLocal }) => !isLocal || this.homeCurrencies.includes(currency),
    );
    return [...new Set(holding.map(({ currency }) => currency))];
  };
}
