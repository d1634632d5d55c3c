import { groupBy } from '../../support/collections.ts';
import { anyOf, termsOf, wordPattern } from './lexicon.ts';

/**
 * What a title measures: the name of a `unit` or a `standard` in the lexicon. Besides those, `pack` is how many are sold
 * together, `part` is a book's volume, `size` a garment's, and `modules` the number in a kit of memory.
 */
export type Dimension = string;

export interface Quantity {
  readonly dimension: Dimension;
  /** In the dimension's base unit. */
  readonly value: number;
  /** The number as written, which another title may give without its unit. */
  readonly written: string;
}

/** Stands where an amount was taken out. */
export const AMOUNT_MARK = '¤';

const UNITS = new Map(termsOf('unit').map(({ text, name, group }) => [text, [name, Number(group)] as const]));

const START = String.raw`(?<![\p{L}\d]|\d[.,])`;
const END = String.raw`(?![\p{L}\d])`;
const NUMBER = String.raw`\d{1,6}(?:[.,]\d{1,3})?`;
const COUNT = String.raw`\d{1,3}`;
const CONTAINER = anyOf('container');
const CONTENTS = `${NUMBER} ?(?:ml|cl|l|g|kg)`;
const pattern = (source: string) => new RegExp(`${START}(?:${source})${END}`, 'gu');

const MEASURE = pattern(`(?:(?<!(?:^| )${COUNT} )${anyOf('holder')} )?(${NUMBER})([ -]?)(${anyOf('unit')})(?!/s)`);
const PACK = pattern(
  `${anyOf('pack', COUNT)}(?: ${CONTAINER})?|(?:${anyOf('packOfContainers')} )?${COUNT} ?${CONTAINER}`,
);
const TIMES = pattern(String.raw`(\d\d?) ?x ?(${CONTENTS})|(${CONTENTS}) ?x ?(\d\d?)(?: ${CONTAINER})?`);
const MODULES = pattern(String.raw`(\d) ?x ?(${COUNT}) ?g[bo]`);
const PART = pattern(anyOf('volume', `(?:${COUNT}|(?<= )i{1,3})`));
const SIZE = pattern(`${anyOf('size')}:? ?(x{0,3}[sl]|m|[2-5]xl|nb)`);
const GARMENT_SIZES = 'nb xxxs xxs xs s m l xl xxl xxxl 2xl 3xl 4xl 5xl'.split(' ');
const STANDARDS = [...groupBy(termsOf('standard'), ({ name }) => name)].map(
  ([name, terms]) =>
    [name, new RegExp(String.raw`(?<![a-z\d-])${anyOf(terms, String.raw`\d\d?(?:\.\d)?`)}(?![a-z\d%])`, 'g')] as const,
);
const IS_MEMORY = wordPattern('memory');
const STORES_DATA = new RegExp(String.raw`${wordPattern('storesData').source}|\dgb\b`);
const WEIGHS_GRAMS = wordPattern('soldByTheGram');

const firstNumber = (text: string) => Number(/\d+(?:\.\d)?/.exec(text)?.[0]);

/** `10.000` and `10,000` are ten thousand, except in units so large that they can only be fractions. */
function numberOf(written: string, factor: number): number {
  const isGrouped = /^[1-9]\d*[.,]\d{3}$/.test(written) && factor <= 1;
  return Number(isGrouped ? written.replace(/[.,]/, '') : written.replace(',', '.'));
}

/** Spells out the short ways of writing amounts. */
function expand(text: string): string {
  return text
    .replace(/(?<![\d.])(\d{1,2})(?:gb?)? ?[/+] ?(32|64|128|256|512)(?: ?(?:gb?|go|гб))?(?![\p{L}\d])/gu, '$1gb $2gb')
    .replace(/(?<![\p{L}\d.])(\d{1,2}) ?[/+] ?([12] ?tb)/gu, '$1gb $2')
    .replace(/(?<![\p{L}\d])(\d)(kg|m)(\d)(?![\p{L}\d])/gu, '$1.$3$2')
    .replace(/(?<![\p{L}\d.-])(\d{1,2}(?:[.,]\d\d?)?)(?:"|''|”|′′)/gu, (all, number, place, whole: string) =>
      // After an odd number of quotation marks, this one closes a quotation.
      whole.slice(0, place).split(/(?<!\d)"|“/).length % 2 === 0 ? all : `${number}inch `,
    );
}

/** Whether what looks like a measure is a piece of a name, as in `5G`, `7 in 1`, `Xperia 1 V` and `MTP-1374L`. */
function isName(written: string, gap: string, unit: string, before: string, after: string): boolean {
  if (unit.length === 1 && /[a-z]-$|[a-z]\d+[a-z]?\/$/.test(before)) return true;
  if (unit === 'g') return /^[2-5]$/.test(written) && !WEIGHS_GRAMS.test(before + after);
  if (unit === 'v' || unit === 'h') return (gap !== '' && /^(?:\d|10)$/.test(written)) || /^\d{4}/.test(written);
  if (unit === 'in') return /^[ -]?\d(?!\d)/.test(after) || (gap !== '' && /^ \d/.test(after));
  if (unit === 'hp') return !/^\d([.,]\d)?$/.test(written);
  return (unit === 'to' || unit === 'go') && gap !== '' && written.length > 3;
}

/** Takes the amounts and the versions of standards out of a normalised title. */
export function takeAmounts(title: string): { amounts: Quantity[]; rest: string } {
  const amounts: Quantity[] = [];
  const take = (dimension: Dimension, value: number, written = '') => {
    if (dimension !== 'pack' || value > 1) amounts.push({ dimension, value: Number(value.toPrecision(6)), written });
    return ` ${AMOUNT_MARK} `;
  };
  const storesData = STORES_DATA.test(title);
  const measured = expand(title)
    .replace(MODULES, (all, count, size) =>
      IS_MEMORY.test(title) ? `${take('modules', Number(count))}${count * size}gb` : all,
    )
    .replace(TIMES, (all, count, each, eachFirst, countLast) =>
      storesData ? all : `${each ?? eachFirst}${take('pack', Number(count ?? countLast))}`,
    )
    .replace(MEASURE, (all, written: string, gap: string, unit: string, place: number, whole: string) => {
      if (isName(written, gap, unit, whole.slice(0, place), whole.slice(place + all.length))) return all;
      const [dimension, factor] = UNITS.get(unit === 'g' && storesData ? 'gb' : unit) as [Dimension, number];
      const number = numberOf(written, factor);
      const value = unit === 'mb' && number % 1024 === 0 ? number / 1024 : number * factor;
      // Shops write both 1024GB and 1000GB for 1TB.
      return take(dimension, dimension === 'data' && value % 1024 === 0 ? (value / 1024) * 1000 : value, written);
    })
    // A pack that gives no number is a twin pack.
    .replace(PACK, (all) => take('pack', firstNumber(all) || 2))
    .replace(PART, (all) => {
      const number = /\d/.test(all) ? firstNumber(all) : all.length - all.search(/i+$/);
      return take('part', number, String(number));
    })
    .replace(SIZE, (_, size) => take('size', GARMENT_SIZES.indexOf(size), size));
  const rest = STANDARDS.reduce(
    (text, [name, standard]) => text.replace(standard, (all) => take(name, firstNumber(all))),
    measured,
  );
  return { amounts, rest };
}
