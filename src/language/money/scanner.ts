import { oncePer } from '../../support/collections.ts';
import { endOf } from '../../support/text.ts';
import { fold } from '../fold.ts';
import type { Terms } from '../terms.ts';
import { CURRENCIES } from './currencies.ts';
import { type CurrencyMark, CurrencyMarks, isEdge, isLetter } from './marks.ts';
import { GAP, NUMBER, numberValue } from './numbers.ts';

/** A number with what is written around it. Its value depends on its currency, which the whole page decides. */
export interface Figure {
  digits: string;
  /** Cents that stand apart from the digits. */
  cents: number;
  /** The value that a word such as "triệu" gives it. */
  scaled: number | undefined;
  mark: CurrencyMark | undefined;
  start: number;
  end: number;
}

/**
 * Says whether the two digits at a place, in an element of their own, are the cents of the number before them:
 * `surely` where the markup says so, `likely` where it allows it.
 */
export type CentsTest = (place: number) => 'surely' | 'likely' | false;

const DIGIT = /\d/g;
// Not the end of a longer number, nor the minutes of a time.
const WHOLE_NUMBER = new RegExp(`(?<!\\d|\\d:)(?:${NUMBER})`, 'y');
const NEXT_NUMBER = new RegExp(`([ ${GAP}\\n]?)(${NUMBER})`, 'y');
const NO_CENTS = new RegExp(`${GAP}?[.,]${GAP}?[-–—]{1,2}(?!\\d)|${GAP}[-–](?=\\n)|/-`, 'y');
const LOOSE_CENTS = new RegExp(
  `(?:[${GAP}\\n]| |[.,] |${GAP}?[.,]\\n|\\n[.,][\\n${GAP}])?(\\d\\d)(?![\\d%]|${GAP}?[.,:]${GAP}?\\d)`,
  'y',
);
const ENDS_PRICE = new RegExp(`$|[${GAP}\\n]| ?[*/]`, 'y');

const distance = (space: string) => ['', ' ', GAP, '\n'].indexOf(space);
const hasCents = (mark?: CurrencyMark) => CURRENCIES.get(mark?.currencies[0] ?? '')?.decimals !== 0;

function matchAt(pattern: RegExp, text: string, place: number): RegExpExecArray | null {
  pattern.lastIndex = place;
  return pattern.exec(text);
}

/** The words that scale a number, and a pattern that finds one at a place. */
const multipliersOf = oncePer(({ money }: Terms) => {
  const factors = new Map<string, number>();
  for (const [word, factor] of Object.entries(money.multipliers)) {
    factors.set(word.toLowerCase().normalize(), factor);
    // Without its accent, "tỉ" is a graphics card.
    if (word.length > 2) factors.set(fold(word), factor);
  }
  const words = [...factors.keys()].sort((a, b) => b.length - a.length);
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return { factors, pattern: new RegExp(`[ ${GAP}]?(${escaped.join('|') || '(?!)'})`, 'iy') };
});

/** Finds the numbers in a text, with the marks and multipliers of one term list and of some home currencies. */
export class Scanner {
  readonly marks: CurrencyMarks;
  private readonly multipliers: ReturnType<typeof multipliersOf>;

  constructor(terms: Terms, homeCurrencies: readonly string[]) {
    this.marks = new CurrencyMarks(terms, homeCurrencies);
    this.multipliers = multipliersOf(terms);
  }

  scan(text: string, areCents: CentsTest): Figure[] {
    const figures: Figure[] = [];
    for (let taken = 0, from = 0; endOf(DIGIT, text, from) > 0; ) {
      const start = DIGIT.lastIndex - 1;
      const end = endOf(WHOLE_NUMBER, text, start);
      const figure = end > 0 ? this.figureAt(text, text.slice(start, end), start, taken, areCents) : undefined;
      if (figure) figures.push(figure);
      if (end > 0) taken = figure?.end ?? end;
      from = Math.max(taken, start + 1);
    }
    return figures;
  }

  private figureAt(text: string, number: string, from: number, taken: number, areCents: CentsTest): Figure | undefined {
    const point = text[from - 1];
    const isOnlyCents =
      number.length === 2 &&
      from > taken &&
      (point === '.' || point === ',') &&
      !isLetter(text[from - 2]) &&
      !/[\d.]/.test(text[from - 2] ?? '') &&
      !this.marks.before(text, from, taken);
    const digits = isOnlyCents ? `0.${number}` : number;
    const start = isOnlyCents ? from - 1 : from;
    const before = this.marks.before(text, start, taken);
    // Turkish puts a percentage's sign first.
    if (text[start - 1] === '%' && !/\d/.test(text[start - 2] ?? '')) return undefined;
    // Part of a model's name: "A52", or "DH55PJ", though DH is a mark.
    const followsLetter = isLetter(text[start - 1]);
    if (followsLetter && !before) return undefined;
    let end = from + number.length;
    const scaled = this.scale(text, digits, end);
    if (followsLetter && !scaled && isLetter(text[end])) return undefined;
    end = scaled?.end ?? (endOf(NO_CENTS, text, end) || end);

    // Cents apart from their number, before or after the mark: "$24|95", "24, 95 €", "24€95".
    const takesCents = !scaled && (digits.length < 3 || !/\D\d\d?$/.test(digits));
    const inner = takesCents ? this.looseCents(text, end, before, areCents) : undefined;
    end = inner?.end ?? end;
    const after = this.ownMarkAfter(text, end, before, areCents);
    const outer = takesCents && after && !inner && !before && this.centsAfterMark(text, after, areCents);
    const loose = inner ?? (outer || undefined);
    end = outer ? outer.end : (after?.end ?? end);
    const mark = before && after && after.currencies.length < before.currencies.length ? after : (before ?? after);
    return { digits, cents: loose?.value ?? 0, scaled: scaled?.value, mark, start: before?.start ?? start, end };
  }

  private looseCents(text: string, place: number, before: CurrencyMark | undefined, areCents: CentsTest) {
    const match = matchAt(LOOSE_CENTS, text, place);
    if (!match || match[0][0] === ' ') return undefined;
    const [written, digits] = match;
    const end = place + written.length;
    const after = this.marks.after(text, end);
    const mark = before ?? after;
    if (!hasCents(mark) || !(after || matchAt(ENDS_PRICE, text, end))) return undefined;
    const verdict = /^[.,] /.test(written)
      ? 'likely'
      : areCents(end - 2) || (written.includes(GAP) && /[.,]/.test(written) && 'likely');
    return verdict === 'surely' || (verdict && mark) ? { value: Number(digits) / 100, end } : undefined;
  }

  private centsAfterMark(text: string, mark: CurrencyMark, areCents: CentsTest) {
    const [written, digits] = matchAt(LOOSE_CENTS, text, mark.end) ?? [];
    const end = mark.end + (written?.length ?? 0);
    if (!written || !hasCents(mark) || !matchAt(ENDS_PRICE, text, end) || this.marks.after(text, end)) return undefined;
    const isJoined = isEdge(written[0]) ? areCents(end - 2) : !isLetter(mark.written[0]);
    return isJoined || written === digits ? { value: Number(digits) / 100, end } : undefined;
  }

  /** Reads "1,5 triệu", "1tr2" and "1 tỷ 150 triệu". */
  private scale(text: string, digits: string, place: number, limit = Infinity): { value: number; end: number } | null {
    const word = matchAt(this.multipliers.pattern, text, place);
    if (!word) return null;
    const factor = this.multipliers.factors.get((word[1] as string).toLowerCase());
    if (factor === undefined || factor >= limit || this.marks.isLocal(word[1] as string)) return null;
    const end = place + word[0].length;
    // The K of "KD" and "Kč" is no multiplier, though D is a mark too.
    const isInMark = (this.marks.after(text, place)?.end ?? 0) >= end;
    if (isInMark || (isLetter(text[end]) && !this.marks.after(text, end))) return null;
    const value = numberValue(digits) * factor;
    const [next = '', space = '', tail = ''] = matchAt(NEXT_NUMBER, text, end) ?? [];
    if (next === '' || isEdge(space)) return { value, end };
    const rest = this.scale(text, tail, end + next.length, factor);
    if (rest) return { value: value + rest.value, end: rest.end };
    // "1万2000円" counts its thousands out.
    if (!space && numberValue(tail) >= 1000 && numberValue(tail) < factor)
      return { value: value + numberValue(tail), end: end + next.length };
    const isFraction = /^\d{1,3}$/.test(tail) && (!space || isEdge(text[end + next.length]));
    return isFraction ? { value: value + Number(`0.${tail}`) * factor, end: end + next.length } : { value, end };
  }

  /** A mark between two numbers belongs to the nearer, or else to the second if that has no other. */
  private ownMarkAfter(
    text: string,
    place: number,
    before: CurrencyMark | undefined,
    areCents: CentsTest,
  ): CurrencyMark | undefined {
    const mark = this.marks.after(text, place);
    const next = mark && matchAt(NEXT_NUMBER, text, mark.end);
    if (!mark || !next) return mark;
    const lead = distance(mark.space) - distance(next[1] as string);
    const isBeforeCents = !before && this.centsAfterMark(text, mark, areCents) !== undefined;
    const isTight = mark.space === '' || (lead === 0 && mark.currencies[0] === 'EUR');
    if (lead < 0 || (isBeforeCents && (isTight || areCents(mark.end + (next[1] as string).length) === 'surely')))
      return mark;
    if (lead > 0 || before) return undefined;
    // In "120.000|₫|35" the second number is too small for a currency without cents.
    const isTooSmall = !hasCents(mark) && !/^\d+[., ]\d{3}/.test(next[2] as string);
    return isTooSmall || this.marks.after(text, mark.end + next[0].length) ? mark : undefined;
  }
}
