import { fold } from './fold.ts';
import { asciiDigits, GAP, NUMBER, numberValue } from './numbers.ts';
import { builtInTerms, type Terms } from './terms.ts';

/** A number in a text, with what makes it money. */
export interface Amount {
  value: number;
  /** The codes that its mark may stand for, the likeliest first. None for a number with no mark. */
  currencies: readonly string[];
  /** Whether a word such as "triệu" scaled it. */
  scaled: boolean;
  /** Its place in the text, marks included. */
  start: number;
  end: number;
}

interface Mark {
  currencies: readonly string[];
  start: number;
  end: number;
  /** What lies between it and its number. */
  space: string;
}

const NO_MARK: readonly string[] = [];
const WITHOUT_CENTS = new Set(['VND', 'JPY', 'KRW', 'IDR']);
const WITH_THOUSANDTHS = new Set(['KWD', 'BHD', 'OMR', 'JOD', 'TND']);
const SPACE = `[ ${GAP}\\n]?`;
const CASED_LETTER = /[a-zà-öø-ɏа-яёіїєḀ-ỿ]/i;
const NO_CENTS = new RegExp(`${GAP}?[.,]${GAP}?[-–—]{1,2}(?!\\d)`, 'y');
const LOOSE_CENTS = new RegExp(`[${GAP}\\n]?(\\d\\d)(?=$|[${GAP}\\n]| ?[€*])`, 'y');
const FRACTION_TAIL = /\d{1,3}(?![\d.,])/y;

const isLetter = (character = '') => CASED_LETTER.test(character);
const isEdge = (character = '\n') => character === GAP || character === '\n';
const distance = (space: string) => ['', ' ', GAP, '\n'].indexOf(space);

/** A pattern for any of the terms, the longest first. */
export function anyOf(terms: Iterable<string>): string {
  const longestFirst = [...terms].sort((a, b) => b.length - a.length);
  return longestFirst.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|') || '(?!)';
}

function matchAt(pattern: RegExp, text: string, place: number): RegExpExecArray | null {
  pattern.lastIndex = place;
  return pattern.exec(text);
}

/** Finds the amounts in a text, by the marks and multipliers of one term list. */
class MoneyReader {
  private readonly marks = new Map<string, string[]>();
  private readonly factors = new Map<string, number>();
  private readonly numbers = new RegExp(`(?<!\\d)(?:${NUMBER})`, 'g');
  private readonly nextNumber = new RegExp(`(${SPACE})(${NUMBER})`, 'y');
  private readonly markBehind: RegExp;
  private readonly markAhead: RegExp;
  private readonly multiplier: RegExp;

  constructor({ list }: Terms) {
    for (const [code, marks = []] of Object.entries(list.currencies)) {
      for (const mark of marks) this.marks.set(mark, [...(this.marks.get(mark) ?? []), code]);
    }
    for (const [word, factor] of Object.entries(list.multipliers)) {
      this.factors.set(word.toLowerCase().normalize(), factor).set(fold(word), factor);
    }
    const marks = anyOf(this.marks.keys());
    this.markBehind = new RegExp(`(?<=(${marks})(${SPACE}))`, 'iy');
    this.markAhead = new RegExp(`(${SPACE})(${marks})`, 'iy');
    this.multiplier = new RegExp(`[ ${GAP}]?(${anyOf(this.factors.keys())})`, 'iy');
  }

  find(text: string, areCents: (place: number) => boolean): Amount[] {
    const amounts: Amount[] = [];
    let taken = 0;
    for (let match = matchAt(this.numbers, text, 0); match; ) {
      const amount = this.amountAt(text, match[0], match.index, taken, areCents);
      if (amount) amounts.push(amount);
      taken = amount?.end ?? match.index + match[0].length;
      match = matchAt(this.numbers, text, taken);
    }
    return amounts;
  }

  private amountAt(text: string, digits: string, from: number, taken: number, areCents: (place: number) => boolean) {
    const isOnlyCents =
      /^\d\d$/.test(digits) && /^[^\p{L}\d][.,]$/u.test(text.slice(Math.max(from - 2, 0), from).padStart(2));
    const start = isOnlyCents ? from - 1 : from;
    const before = this.markBefore(text, start, taken);
    if (!before && isLetter(text[start - 1])) return undefined;

    let end = from + digits.length;
    const scaled = this.scale(text, digits, end);
    end = scaled?.end ?? end + (matchAt(NO_CENTS, text, end)?.[0].length ?? 0);
    let cents = 0;
    const takeCents = (mark: Mark | undefined) => {
      if (!mark || scaled || cents > 0 || WITHOUT_CENTS.has(mark.currencies[0] as string)) return;
      const loose = /\D\d\d?$/.test(digits) ? null : matchAt(LOOSE_CENTS, text, end);
      if (!loose || (loose[0] !== loose[1] && !areCents(end + 1))) return;
      cents = Number(loose[1]) / 100;
      end += loose[0].length;
    };
    // Cents in an element of their own: "$24|95", "24|95|€" or "24|€|95".
    takeCents(before ?? (isEdge(text[end]) ? this.markAfter(text, end + 3) : undefined));
    const after = this.ownMarkAfter(text, end, before);
    if (after) end = after.end;
    if (!before) takeCents(after);

    const mark = before && after && after.currencies.length < before.currencies.length ? after : (before ?? after);
    const currencies = mark?.currencies ?? NO_MARK;
    const plain = numberValue(isOnlyCents ? `0.${digits}` : digits, WITH_THOUSANDTHS.has(currencies[0] as string));
    const value = Math.round((scaled?.value ?? plain + cents) * 1000) / 1000;
    // One letter is also how models and sizes are named: "R5", "3D".
    const isModel =
      mark && mark.end - mark.start === 1 && /[a-z]/i.test(text[mark.start] as string) && digits.length < 4;
    return { value, currencies: isModel ? NO_MARK : currencies, scaled: !!scaled, start: before?.start ?? start, end };
  }

  /** Reads "1,5 triệu", "1tr2" and "1 tỷ 150 triệu". */
  private scale(text: string, digits: string, place: number, limit = Infinity): { value: number; end: number } | null {
    const word = matchAt(this.multiplier, text, place);
    const factor = this.factors.get(word?.[1]?.toLowerCase() ?? '');
    if (!word || factor === undefined || factor >= limit) return null;
    const end = place + word[0].length;
    if (isLetter(text[end]) && !this.markAfter(text, end)) return null;
    const value = numberValue(digits) * factor;
    const [next = '', space = '', tail = ''] = matchAt(this.nextNumber, text, end) ?? [];
    if (next === '' || isEdge(space)) return { value, end };
    const rest = this.scale(text, tail, end + next.length, factor);
    if (rest) return { value: value + rest.value, end: rest.end };
    const isFraction = matchAt(FRACTION_TAIL, text, end + space.length) && (!space || isEdge(text[end + next.length]));
    return isFraction ? { value: value + Number(`0.${tail}`) * factor, end: end + next.length } : { value, end };
  }

  private currenciesOf(written: string): readonly string[] | undefined {
    return this.marks.get(written) ?? this.marks.get(written.toLowerCase());
  }

  private markBefore(text: string, place: number, taken: number): Mark | undefined {
    const [, written = '', space = ''] = matchAt(this.markBehind, text, place) ?? [];
    const currencies = written === '' || written === ':-' ? undefined : this.currenciesOf(written);
    const start = place - space.length - written.length;
    if (!currencies || start < taken) return undefined;
    if (isLetter(written[0]) && isLetter(text[start - 1])) return undefined;
    // The last word of another element is not this number's mark.
    if (
      (space === '\n' || (space === GAP && isLetter(written[0]))) &&
      !/^$|[\n:]|^.?\p{Cc}$/u.test(text.slice(Math.max(start - 2, 0), start))
    )
      return undefined;
    return { currencies, start, end: start + written.length, space };
  }

  private markAfter(text: string, place: number): Mark | undefined {
    const [whole = '', space = '', written = ''] = matchAt(this.markAhead, text, place) ?? [];
    const currencies = written === '' ? undefined : this.currenciesOf(written);
    const end = place + whole.length;
    if (!currencies || (isLetter(written.at(-1)) && isLetter(text[end]))) return undefined;
    // Nor is the first word of the next, as in "12|Đồng hồ".
    if (space === '\n' ? !isEdge(text[end]) : space === GAP && written.length > 3 && text[end] === ' ')
      return undefined;
    return { currencies, start: end - written.length, end, space };
  }

  /** A mark between two numbers belongs to the nearer, or else to the second if that has no other. */
  private ownMarkAfter(text: string, place: number, before: Mark | undefined): Mark | undefined {
    const mark = this.markAfter(text, place);
    const next = mark && matchAt(this.nextNumber, text, mark.end);
    if (!mark || !next) return mark;
    const lead = distance(mark.space) - distance(next[1] as string);
    if (lead !== 0) return lead < 0 ? mark : undefined;
    if (before) return undefined;
    const isCents = matchAt(LOOSE_CENTS, text, mark.end) && mark.currencies[0] === 'EUR';
    const follows =
      /^(?:đ|₫|vn[dđ])$/i.test(text.slice(mark.start, mark.end)) && !/^\d+[.,]\d{3}/.test(next[2] as string);
    return isCents || follows || this.markAfter(text, mark.end + next[0].length) ? mark : undefined;
  }
}

const readers = new WeakMap<Terms, MoneyReader>();

/**
 * Every number in a text whose white space is single, with its currency mark and multiplier if it has them.
 * `areCents` says whether the two digits at a place, in an element of their own, continue the number before them.
 */
export function findAmounts(text: string, terms: Terms, areCents: (place: number) => boolean = () => true): Amount[] {
  const reader = readers.get(terms) ?? new MoneyReader(terms);
  readers.set(terms, reader);
  return reader.find(asciiDigits(text), areCents);
}

/** The first amount of money in a plain text, such as "Giá: 1.250.000 VNĐ" or "1tr2". A range gives its low end. */
export function parseMoney(text: string, terms = builtInTerms): { value: number; currency: string | null } | undefined {
  if (!/\p{Nd}/u.test(text)) return undefined;
  const line = text.replace(/\s+/g, ' ').normalize();
  const amounts = findAmounts(line, terms);
  const place = amounts.findIndex(({ currencies, scaled }) => currencies.length > 0 || scaled);
  const [low, amount] = [amounts[place - 1], amounts[place]];
  if (!amount) return undefined;
  return { value: (low && lowEnd(line, low, amount, terms)) ?? amount.value, currency: amount.currencies[0] ?? null };
}

/** If two neighbouring amounts are a range, the value of the first, which may borrow a multiplier: "2 - 4 triệu". */
export function lowEnd(text: string, low: Amount, high: Amount, terms: Terms): number | undefined {
  if (high.start - low.end > 8) return undefined;
  const between = text.slice(low.end, high.start).replaceAll(GAP, ' ').trim();
  const [meaning, more] = terms.read(between);
  if (!/^[-–—~～〜]$/.test(between) && (more || !meaning?.includes('range'))) return undefined;
  const unscaled =
    high.scaled && !low.scaled ? Number.parseFloat(text.slice(high.start).replace(',', '.')) : high.value;
  const value = low.value < unscaled ? Math.round(((low.value * high.value) / unscaled) * 1000) / 1000 : low.value;
  // "iPhone 15 - 20.000.000đ" is a name and a price.
  const isPlausible =
    low.currencies.length > 0 || low.scaled || (value * 20 >= high.value && !isNamed(text, low, terms));
  return value <= high.value && isPlausible ? value : undefined;
}

function isNamed(text: string, { start }: Amount, terms: Terms): boolean {
  const word = /\p{L}+ $/u.exec(text.slice(Math.max(start - 12, 0), start))?.[0];
  return word !== undefined && terms.read(word)[0]?.length === 0;
}
