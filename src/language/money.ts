import { fold } from './fold.ts';
import { isEdge, isLetter, type Mark, Marks } from './marks.ts';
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

/**
 * Says whether the two digits at a place, in an element of their own, are the cents of the number before them:
 * `surely` where the markup says so, `likely` where it allows it.
 */
export type CentsTest = (place: number) => 'surely' | 'likely' | false;

const NO_MARK: readonly string[] = [];
const WITHOUT_CENTS = new Set(['VND', 'JPY', 'KRW', 'IDR']);
const WITH_THOUSANDTHS = new Set(['KWD', 'BHD', 'OMR', 'JOD', 'TND']);
const NUMBERS = new RegExp(`(?<!\\d)(?:${NUMBER})`, 'g');
const NEXT_NUMBER = new RegExp(`([ ${GAP}\\n]?)(${NUMBER})`, 'y');
const NO_CENTS = new RegExp(`${GAP}?[.,]${GAP}?[-–—]{1,2}(?!\\d)|${GAP}[-–](?=\\n)`, 'y');
const LOOSE_CENTS = new RegExp(`[${GAP}\\n]?(\\d\\d)(?=$|[${GAP}\\n]| ?[€*])`, 'y');

const rounded = (value: number) => Math.round(value * 1000) / 1000;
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
  private readonly marks: Marks;
  private readonly factors = new Map<string, number>();
  private readonly multiplier: RegExp;

  constructor(terms: Terms) {
    this.marks = new Marks(terms);
    for (const [word, factor] of Object.entries(terms.list.multipliers)) {
      this.factors.set(word.toLowerCase().normalize(), factor).set(fold(word), factor);
    }
    this.multiplier = new RegExp(`[ ${GAP}]?(${anyOf(this.factors.keys())})`, 'iy');
  }

  find(text: string, areCents: CentsTest): Amount[] {
    const amounts: Amount[] = [];
    let taken = 0;
    for (let match = matchAt(NUMBERS, text, 0); match; match = matchAt(NUMBERS, text, taken)) {
      const amount = this.amountAt(text, match[0], match.index, taken, areCents);
      if (amount) amounts.push(amount);
      taken = amount?.end ?? match.index + match[0].length;
    }
    return amounts;
  }

  private amountAt(text: string, digits: string, from: number, taken: number, areCents: CentsTest): Amount | undefined {
    const point = text[from - 1];
    const isOnlyCents =
      digits.length === 2 &&
      (point === '.' || point === ',') &&
      !isLetter(text[from - 2]) &&
      !/[\d.]/.test(text[from - 2] ?? '');
    const start = isOnlyCents ? from - 1 : from;
    const before = this.marks.before(text, start, taken);
    let end = from + digits.length;
    const scaled = this.scale(text, digits, end);
    // Part of a model's name: "A52", or "DH55PJ", though DH is a mark.
    if (isLetter(text[start - 1]) && (!before || (!scaled && isLetter(text[end])))) return undefined;
    end = scaled?.end ?? end + (matchAt(NO_CENTS, text, end)?.[0].length ?? 0);

    // Cents in an element of their own, before or after the mark: "$24|95", "24|95|€", "24|€|95".
    const takesCents = !scaled && !/\D\d\d?$/.test(digits);
    const inner =
      takesCents && isEdge(text[end])
        ? looseCents(text, end, before ?? this.marks.after(text, end + 3), areCents)
        : undefined;
    end = inner?.end ?? end;
    const after = this.ownMarkAfter(text, end, before, areCents);
    const outer = takesCents && after && !inner && !before ? looseCents(text, after.end, after, areCents) : undefined;
    end = outer?.end ?? after?.end ?? end;

    const mark = before && after && after.currencies.length < before.currencies.length ? after : (before ?? after);
    const isMinor = mark !== undefined && isMinorUnit(mark, digits, text);
    const currencies = mark && (isMinor || !isModel(mark, digits)) ? mark.currencies : NO_MARK;
    const whole = numberValue(isOnlyCents ? `0.${digits}` : digits, WITH_THOUSANDTHS.has(currencies[0] as string));
    const value = scaled?.value ?? (isMinor ? whole / 100 : whole + ((inner ?? outer)?.value ?? 0));
    return { value: rounded(value), currencies, scaled: scaled !== null, start: before?.start ?? start, end };
  }

  /** Reads "1,5 triệu", "1tr2" and "1 tỷ 150 triệu". */
  private scale(text: string, digits: string, place: number, limit = Infinity): { value: number; end: number } | null {
    const word = matchAt(this.multiplier, text, place);
    const factor = this.factors.get(word?.[1]?.toLowerCase() ?? '');
    if (!word || factor === undefined || factor >= limit) return null;
    const end = place + word[0].length;
    if (isLetter(text[end]) && !this.marks.after(text, end)) return null;
    const value = numberValue(digits) * factor;
    const [next = '', space = '', tail = ''] = matchAt(NEXT_NUMBER, text, end) ?? [];
    if (next === '' || isEdge(space)) return { value, end };
    const rest = this.scale(text, tail, end + next.length, factor);
    if (rest) return { value: value + rest.value, end: rest.end };
    const isFraction = /^\d{1,3}$/.test(tail) && (!space || isEdge(text[end + next.length]));
    return isFraction ? { value: value + Number(`0.${tail}`) * factor, end: end + next.length } : { value, end };
  }

  /** A mark between two numbers belongs to the nearer, or else to the second if that has no other. */
  private ownMarkAfter(text: string, place: number, before: Mark | undefined, areCents: CentsTest): Mark | undefined {
    const mark = this.marks.after(text, place);
    const next = mark && matchAt(NEXT_NUMBER, text, mark.end);
    if (!mark || !next) return mark;
    const lead = distance(mark.space) - distance(next[1] as string);
    const hasCents = !before && mark.currencies[0] === 'EUR' && matchAt(LOOSE_CENTS, text, mark.end) !== null;
    if (lead < 0 || (hasCents && (lead === 0 || areCents(mark.end) === 'surely'))) return mark;
    if (lead > 0 || before) return undefined;
    // In "120.000|₫|35" the second number is too small to be in đồng.
    const isTooSmall = mark.currencies[0] === 'VND' && !/^\d+[.,]\d{3}/.test(next[2] as string);
    return isTooSmall || this.marks.after(text, mark.end + next[0].length) ? mark : undefined;
  }
}

/** One letter is also how models and sizes are named: "D3100", "3D", "1080p". */
const isModel = ({ written }: Mark, digits: string) =>
  written === 'p' || written === 'P' || (/^[a-z]$/i.test(written) && !/\D|000$/.test(digits));

/** "99¢", or "78p" near an amount in pounds. */
function isMinorUnit({ written, start, space }: Mark, digits: string, text: string): boolean {
  if (written !== 'p') return written === '¢';
  return space === '' && digits.length <= 2 && text.slice(Math.max(start - 500, 0), start + 500).includes('£');
}

function looseCents(text: string, place: number, mark: Mark | undefined, areCents: CentsTest) {
  const match = WITHOUT_CENTS.has(mark?.currencies[0] as string) ? null : matchAt(LOOSE_CENTS, text, place);
  if (!match) return undefined;
  const verdict = match[0] === match[1] ? 'likely' : areCents(place + 1);
  return verdict === 'surely' || (verdict && mark)
    ? { value: Number(match[1]) / 100, end: place + match[0].length }
    : undefined;
}

const readers = new WeakMap<Terms, MoneyReader>();

/** Every number in a text whose white space is single, with its currency mark and multiplier if it has them. */
export function findAmounts(text: string, terms: Terms, areCents: CentsTest = () => false): Amount[] {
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
  // A mark that comes first is written before both ends.
  if (high.start - low.end > 8 || (low.currencies.length === 0 && !/\d/.test(text[high.start] as string)))
    return undefined;
  const between = text.slice(low.end, high.start).replaceAll(GAP, ' ').trim();
  const isRangeWord = () => {
    const [meaning, more] = terms.read(between);
    return !more && meaning?.includes('range');
  };
  if (between === '' || !(/^[-–—~～〜]$/.test(between) || (!/[\d\n]/.test(between) && isRangeWord()))) return undefined;
  const unscaled =
    high.scaled && !low.scaled ? Number.parseFloat(text.slice(high.start, high.end).replace(',', '.')) : high.value;
  const value = low.value < unscaled ? rounded((low.value * high.value) / unscaled) : low.value;
  // "iPhone 15 - 20.000.000đ" is a name and a price.
  const isPlausible =
    low.currencies.length > 0 || low.scaled || (value * 20 >= high.value && !isNamed(text, low, terms));
  return value <= high.value && isPlausible ? value : undefined;
}

function isNamed(text: string, { start }: Amount, terms: Terms): boolean {
  const before = text.slice(Math.max(start - 12, 0), start);
  return before.endsWith(' ') && isLetter(before.at(-2)) && terms.read(before).at(-1)?.length === 0;
}
