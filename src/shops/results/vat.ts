import { findAmounts } from '../../language/money.ts';
import { fold, type Terms } from '../../language/terms.ts';
import type { Listing, Price } from '../offer.ts';

export type Vat = Pick<Listing, 'vat_extra' | 'vat_percent' | 'vat_included'>;

const TAX = '(?:vat|gtgt|gst|mwst|iva|tva|tax|thue)';
const RATE = String.raw`(\d{1,2}(?:[.,]\d+)?) ?%`;
const ADDED = new RegExp(
  String.raw`(?:\+|\b(?:plus|cong|chua (?:co|gom|bao gom|tinh)|zzgl\.?|excl?\.?)) ?(?:${RATE} ?)?${TAX}\b`,
);
const INCLUDED = new RegExp(
  String.raw`\b(?:da (?:co|gom|bao gom|tinh)|in[ck](?:l|luding|ludes)?\.?) ?(?:${RATE} ?)?${TAX}\b|\b(?:full vat|vat included)\b`,
);
const STATED_RATE = new RegExp(`${RATE} ?${TAX}|${TAX}[ (:]*${RATE}`);

export const NO_VAT: Vat = { vat_extra: false, vat_percent: null, vat_included: false };

/**
 * What some lines say of VAT on a price; undefined if nothing. A line with another amount, such as "Ex VAT: £100" under
 * a price of £120, speaks of that one.
 */
export function vatIn(
  lines: readonly string[],
  { price, old_price }: Pick<Price, 'price' | 'old_price'>,
  terms: Terms,
): Vat | undefined {
  const isAboutPrice = (line: string) => {
    const amounts = findAmounts(line, terms).filter(({ currencies }) => currencies.length > 0);
    const mark = fold(line).search(/\+|\b(ex|plus|chua|zzgl)/);
    // "Ex VAT: £100" and "£100 ex VAT".
    const meant =
      amounts.find(({ start }) => /^[^:]{0,16}: ?$/.test(line.slice(mark, start))) ??
      amounts.findLast(({ start }) => start < mark);
    return !meant || meant.value === price || meant.value === old_price;
  };
  const extra = lines.find(
    (line) => (ADDED.test(fold(line)) || terms.mentions(line, 'vatExtra')) && isAboutPrice(line),
  );
  if (extra === undefined)
    return lines.some((line) => INCLUDED.test(fold(line))) ? { ...NO_VAT, vat_included: true } : undefined;
  const [, before, after] = STATED_RATE.exec(fold(extra)) ?? [];
  const rate = before ?? after;
  return { ...NO_VAT, vat_extra: true, vat_percent: rate === undefined ? null : Number(rate.replace(',', '.')) };
}
