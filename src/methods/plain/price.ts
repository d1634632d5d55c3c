// A small reader of its own, so that the control neither shares `shelf`'s mistakes nor moves when `shelf` does.

import { baselineTerms } from '../../language/baseline-terms.ts';
import currencies from './currencies.json' with { type: 'json' };

export interface PlainPrice {
  value: number;
  /** Null for a mark that several currencies share. */
  currency: string | null;
}

/** Gives the first amount with a currency mark in a text, or the low end of a range. */
export type PriceReader = (text: string) => PlainPrice | undefined;

type Marks = Map<string, string | null>;

/** Groups of three digits, or none, then any cents. Every repeat is bounded, so that time stays linear. */
const NUMBER = String.raw`(?<!\d)(?:\d{1,4}(?:(?:[.,] ?|[ '’])\d{3}){1,4}|\d{1,15})(?:[.,]\d{1,2})?(?!\d)`;
// Scripts without case have no spaces between words, so only a cased letter continues a word.
const LETTER = String.raw`[\p{Lu}\p{Ll}]`;
/** A wider range is a name and a price, as in "Phone 15 - 900.000đ". */
const MAX_RANGE_RATIO = 20;

function numberValue(written: string): number {
  const [, whole = '', cents = '0'] = /^(.*?)(?:[.,](\d{1,2}))?$/.exec(written) ?? [];
  return Number(`${whole.replace(/\D/g, '')}.${cents}`);
}

function readerOf(marks: Marks): PriceReader {
  const longestFirst = [...marks.keys()].sort((a, b) => b.length - a.length);
  const mark = longestFirst.map((text) => text.replace(/[$.]/g, '\\$&')).join('|');
  const insideWord = `(?<=${LETTER})${LETTER}`;
  const markFirst = `(?!${insideWord})(${mark}) ?(${NUMBER})`;
  const markLast = `(?<!${LETTER})(?:(${NUMBER}) ?[-–—~] ?)?(${NUMBER}) ?(${mark})(?!${insideWord})`;
  const price = new RegExp(`${markFirst}|${markLast}`, 'u');
  return (text) => {
    const match = /\d/.test(text) ? price.exec(text.replace(/\s+/g, ' ')) : null;
    if (!match) return undefined;
    const [, before, afterMark, rangeStart = '0', beforeMark, after] = match;
    const [low, value] = [numberValue(rangeStart), numberValue(afterMark ?? beforeMark ?? '')];
    const isRange = low <= value && low * MAX_RANGE_RATIO >= value;
    return { value: isRange ? low : value, currency: marks.get(before ?? after ?? '') ?? null };
  };
}

/** The thesis's marks, in lower case, in capitals and with a capital first. */
function thesisMarks(): Marks {
  const cases = (mark: string) => [mark, mark.toUpperCase(), mark.charAt(0).toUpperCase() + mark.slice(1)];
  return new Map(
    Object.entries(baselineTerms.list.currencies).flatMap(([code, marks = []]) =>
      marks.flatMap(cases).map((mark) => [mark, code] as const),
    ),
  );
}

function allMarks(): Marks {
  const codes = currencies.codes.split(' ').map((code) => [code, code] as const);
  return new Map([...codes, ...Object.entries(currencies.marks), ...thesisMarks()]);
}

const readers = new Map<boolean, PriceReader>();

export function priceReader(anyCurrency: boolean): PriceReader {
  if (!readers.has(anyCurrency)) readers.set(anyCurrency, readerOf(anyCurrency ? allMarks() : thesisMarks()));
  return readers.get(anyCurrency) as PriceReader;
}
