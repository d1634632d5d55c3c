import { cached, commonest } from '../support/collections.ts';
import { squash, withoutInvisibles } from '../support/text.ts';
import { Locale } from './money/locale.ts';
import { type CurrencyMark, isLetter } from './money/marks.ts';
import { asciiDigits, GAP, type Notation, numberValue } from './money/numbers.ts';
import { type CentsTest, type Figure, Scanner } from './money/scanner.ts';
import { builtInTerms, type Terms } from './terms.ts';

export { Locale } from './money/locale.ts';
export { asciiDigits, GAP } from './money/numbers.ts';
export type { CentsTest } from './money/scanner.ts';

/** A number in a text, with what makes it money. */
export interface Amount {
  /** Of a range, the low end. */
  value: number;
  /** Null for a number with no mark. */
  currency: string | null;
  /** Whether a word such as "triệu" scaled it. */
  scaled: boolean;
  isRange: boolean;
  /** Its place in the text, marks included. */
  start: number;
  end: number;
}

export interface AmountOptions {
  locale?: Locale;
  areCents?: CentsTest;
}

const NOWHERE = new Locale();
/** Their marks mean money on any page. */
const WORLD_CURRENCIES = ['USD', 'EUR', 'GBP'];
const HOME_CURRENCIES = 3;
const MAX_RANGE_WORD = 8;

const rounded = (value: number) => Math.round(value * 10_000) / 10_000;
const hasMoneyForm = ({ digits, cents, scaled }: Figure) => cents > 0 || scaled !== undefined || /\D|000$/.test(digits);
export const isMoney = ({ currency, scaled }: Amount) => currency !== null || scaled;

/** Gives each figure of a text its currency and value, by what the others show. */
function valued(text: string, all: Figure[], locale: Locale, scanner: Scanner): Amount[] {
  const hasPounds = locale.currencies[0] === 'GBP' || text.includes('£');
  const isPence = ({ mark, digits, start }: Figure) =>
    mark?.written === 'p' && mark.start > start && mark.space === '' && /^\d\d?(?:\.\d\d?)?$/.test(digits) && hasPounds;
  // One letter is also how models and sizes are named: "D3100", "3D", "1080p".
  const isModel = (figure: Figure, { written }: CurrencyMark) =>
    written.length === 1 &&
    /[a-z]/i.test(written) &&
    !scanner.marks.isLocal(written) &&
    (/p/i.test(written) ? !isPence(figure) : !hasMoneyForm(figure));
  const marked = all.filter((figure) => figure.mark && !isModel(figure, figure.mark));
  const marks = marked.map(({ mark }) => mark?.written ?? '');
  const usual = commonest([
    ...marks.filter((mark) => !isLetter(mark[0])),
    ...marks.filter((mark) => isLetter(mark[0])),
  ]);
  // Foreign letters are a mark if the number looks like money, or if they are the page's usual one: not so "6 Ft".
  const isSure = (figure: Figure, { written, currencies, space }: CurrencyMark) =>
    (written === usual && (figure.digits.length > 1 || space === ' ')) ||
    !/^[a-z.]+$/i.test(written) ||
    hasMoneyForm(figure) ||
    currencies.some((code) => locale.currencies.includes(code) || WORLD_CURRENCIES.includes(code));
  const sure = new Set(marked.filter((figure) => isSure(figure, figure.mark as CurrencyMark)));

  const meanings = new Set([...sure].map(({ mark }) => (mark as CurrencyMark).currencies));
  const named = [...meanings].filter(({ length }) => length === 1).flat();
  const decimalOf = (figures: Figure[]) =>
    commonest(figures.map(({ digits, scaled }) => (scaled ? undefined : /([.,])\d\d$/.exec(digits)?.[1])));
  const decimal = decimalOf([...sure]);
  const hasPoint = decimal ? decimal === '.' : [...sure].some(({ digits }) => digits.includes(','));
  const chosen = new Map<string, string>();
  const currencyOf = ({ written, currencies }: CurrencyMark) =>
    cached(chosen, written, () => locale.choose(currencies, named, hasPoint));
  // A page may write each of its currencies in that currency's own way.
  const notations = new Map<string, Notation>();
  const notationOf = (code: string): Notation => ({
    decimal: decimalOf([...sure].filter(({ mark }) => currencyOf(mark as CurrencyMark) === code)),
    hasDecimalPoint: () => locale.writesDecimalPoint,
  });
  return all.map((figure) => {
    const { digits, cents, scaled, mark, start, end } = figure;
    const currency = mark && sure.has(figure) ? currencyOf(mark) : null;
    const whole =
      scaled ??
      numberValue(
        digits,
        currency ?? locale.currencies[0],
        currency ? cached(notations, currency, notationOf) : undefined,
      );
    const value = currency && (mark?.written === '¢' || isPence(figure)) ? whole / 100 : whole + cents;
    return { value: rounded(value), currency, scaled: scaled !== undefined, isRange: false, start, end };
  });
}

function isNamed(text: string, { start }: Amount, terms: Terms): boolean {
  const before = text.slice(Math.max(start - 12, 0), start);
  return before.endsWith(' ') && isLetter(before.at(-2)) && terms.read(before).at(-1)?.length === 0;
}

/** Two neighbouring amounts as one range, if they are. The first may borrow a multiplier: "2 - 4 triệu". */
function rangeOf(text: string, low: Amount, high: Amount, terms: Terms): Amount | undefined {
  const isBare = !isMoney(low);
  if (high.start - low.end > MAX_RANGE_WORD || (isBare && !isMoney(high) && low.value < 1000)) return undefined;
  const between = text.slice(low.end, high.start);
  if (between.trim() === '' || between === GAP) return undefined;
  if (/^.?%/s.test(text.slice(high.end, high.end + 2))) return undefined;
  // A mark that comes first is written before both ends.
  if (isBare && (between.includes('\n') || !/\d/.test(text[high.start] as string))) return undefined;
  const word = between.replaceAll(GAP, ' ').trim();
  const [meaning, more] = /^[^\d\n]+$/.test(word) ? terms.read(word) : [];
  if (!/^[-–—~～〜]$/.test(word) && (more || !meaning?.includes('range'))) return undefined;
  const unscaled =
    high.scaled && !low.scaled ? Number.parseFloat(text.slice(high.start, high.end).replace(',', '.')) : high.value;
  const value = low.value < unscaled ? rounded((low.value * high.value) / unscaled) : low.value;
  // "iPhone 15 - 20.000.000đ" is a name and a price.
  if (value > high.value || (isBare && (value * 20 < high.value || isNamed(text, low, terms)))) return undefined;
  return { ...high, currency: low.currency ?? high.currency, value, isRange: true, start: low.start };
}

/** Every number in a text with single spaces and ASCII digits, with its currency and multiplier if it has them. */
export function findAmounts(text: string, terms: Terms, options: AmountOptions = {}): Amount[] {
  const { locale = NOWHERE, areCents = () => false } = options;
  const scanner = new Scanner(terms, locale.currencies.slice(0, HOME_CURRENCIES));
  const amounts: Amount[] = [];
  for (const amount of valued(text, scanner.scan(text, areCents), locale, scanner)) {
    const last = amounts.at(-1);
    const range = last && !last.isRange ? rangeOf(text, last, amount, terms) : undefined;
    if (range) amounts[amounts.length - 1] = range;
    else amounts.push(amount);
  }
  return amounts;
}

/** The first amount of money in a plain text, such as "Giá: 1.250.000 VNĐ" or "1tr2". A range gives its low end. */
export function parseMoney(text: string, terms = builtInTerms): { value: number; currency: string | null } | undefined {
  const line = asciiDigits(squash(withoutInvisibles(text).replace(/[\u200c\u200d]/g, '')));
  const amount = /\d/.test(line) ? findAmounts(line, terms).find(isMoney) : undefined;
  return amount && { value: amount.value, currency: amount.currency };
}
