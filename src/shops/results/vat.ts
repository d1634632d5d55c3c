import { findAmounts } from '../../language/money.ts';
import type { Terms, WordKind } from '../../language/terms.ts';
import type { Listing, Price } from '../offer.ts';

export type Vat = Pick<Listing, 'vat_extra' | 'vat_percent' | 'vat_included'>;

const RATE = /(\d{1,2}(?:[.,]\d+)?) ?%/g;

export const NO_VAT: Vat = { vat_extra: false, vat_percent: null, vat_included: false };

export const speaksOfTax = (line: string, terms: Terms) =>
  terms.mentioned(line).some((name) => name === 'tax' || name === 'vatExtra');

/** Whether some words say that tax comes on top or is included. */
function taxIn(words: string, terms: Terms): WordKind | undefined {
  const mentioned = terms.mentioned(words);
  if (mentioned.includes('vatExtra')) return 'withoutTax';
  if (!mentioned.includes('tax')) return undefined;
  const said = terms
    .read(words)
    .flat()
    .find((kind) => kind === 'withTax' || kind === 'withoutTax');
  const [, added] = words.split('+');
  return (
    said ??
    (added && terms.mentioned(added.replace(RATE, '').trim().split(' ', 2).join(' ')).includes('tax')
      ? 'withoutTax'
      : undefined)
  );
}

/** The percentage that has a word for the tax beside it. */
function rateIn(words: string, terms: Terms): number | null {
  const isTax = (side: string[]) => terms.mentioned(side.join(' ')).includes('tax');
  const [, rate] =
    [...words.matchAll(RATE)].find(
      ({ index, 0: written }) =>
        isTax(words.slice(0, index).trim().split(' ').slice(-1)) ||
        isTax(
          words
            .slice(index + written.length)
            .trim()
            .split(' ', 1),
        ),
    ) ?? [];
  return rate === undefined ? null : Number(rate.replace(',', '.'));
}

/**
 * What some lines say of VAT on a price; undefined if nothing. Words about another amount, such as "Ex VAT: £100" under a
 * price of £120, show that the price holds the tax.
 */
export function vatIn(
  lines: readonly string[],
  { price, old_price }: Pick<Price, 'price' | 'old_price'>,
  terms: Terms,
): Vat | undefined {
  const shownTimes = (value: number) =>
    lines.flatMap((line) => findAmounts(line, terms)).filter((other) => other.value === value).length;
  let isIncluded = false;
  for (const line of lines.filter((text) => speaksOfTax(text, terms))) {
    const amounts = findAmounts(line, terms).filter(({ currency }) => currency);
    // The words before the first amount and after each, with the amount that they speak of.
    for (let place = 0; place <= amounts.length; place++) {
      const words = line.slice(amounts[place - 1]?.end, amounts[place]?.start);
      const meant = (/: ?$/.test(words) ? amounts[place] : amounts[place - 1]) ?? amounts[place];
      const said = taxIn(words, terms);
      // An untaxed product shows the same amount twice.
      const isSecond = meant && meant === amounts[place] && shownTimes(meant.value) > 1;
      const isOwn = !meant || ((meant.value === price || meant.value === old_price) && !isSecond);
      if (said === 'withoutTax' && isOwn) return { ...NO_VAT, vat_extra: true, vat_percent: rateIn(words, terms) };
      isIncluded ||= said !== undefined && (said === 'withTax') === isOwn;
    }
  }
  return isIncluded ? { ...NO_VAT, vat_included: true } : undefined;
}
