import { type CorpusPage, currencyCode, MAIN_FIELDS, type MainField } from '../corpus/corpus.ts';
import type { Candidate, MainFields } from '../methods/method.ts';
import { metadataOf } from '../page/structured/metadata.ts';
import type { Page } from '../page/tree.ts';
import { amountsAgree, availabilitiesAgree, titlesAgree, wordsOf } from './fields.ts';

type Given = NonNullable<Candidate['fields']>;

export const isMain = ({ kept, fields }: Candidate) => kept && fields?.main === true;

const plainCode = (code: string) => code.normalize('NFKC').toLowerCase().replace(/\s/g, '');
const gtinDigits = (gtin: string) => gtin.replace(/[\s-]/g, '').padStart(14, '0');
const brandKey = (brand: string) => wordsOf(brand).join('');

/** Whether a label has a value for a field, which a method can then miss. */
export const isLabelled = (label: MainFields, field: MainField) =>
  field === 'sku' ? label.sku.length > 0 : label[field] !== null;

function agreement(given: Given, label: MainFields): Record<MainField, boolean> {
  const same = (key: (text: string) => string, a: string | null | undefined, b: string | null) =>
    key(a ?? '') === key(b ?? '');
  return {
    title: titlesAgree(given.title, label.title),
    price: amountsAgree(given.price, label.price),
    old_price: amountsAgree(given.old_price, label.old_price),
    currency: same(currencyCode, given.currency, label.currency),
    availability: availabilitiesAgree(given.availability, label.availability),
    sku: label.sku.some((code) => same(plainCode, given.sku, code)),
    brand: same(brandKey, given.brand, label.brand),
    gtin: same(gtinDigits, given.gtin, label.gtin),
  };
}

/** Whether a code stands whole in the page's address, given or canonical: `p123.html` has 123, and not 12. */
function isInAddress(page: Page, sku: string): boolean {
  const metadata = metadataOf(page);
  const escaped = plainCode(sku).replace(/[^\p{L}\p{N}]/gu, '.');
  const pattern = new RegExp(`(?<!\\d)${escaped}(?![\\p{L}\\d])`, 'iu');
  return [page.url, metadata.get('canonical'), metadata.get('og:url')].some(
    (address) => address && pattern.test(address.replace(/^(?:\w+:)?\/\/[^/]*/, '')),
  );
}

export interface MainVerdict {
  /** The fields that it answers, of those that main.csv has a column for. */
  answered: MainField[];
  /** Those of them that are right. */
  right: MainField[];
  /** Whether the title and the price are both right. No amount equals no amount. */
  isRecord: boolean;
}

/** Judges a main product field by field. Without a label, all that it gives is wrong. */
export function judgeMain(
  { folder }: CorpusPage,
  page: Page,
  given: Given,
  label: MainFields | undefined,
): MainVerdict {
  const isAnswered = (field: MainField) => {
    if (field === 'availability') return true;
    // Labels leave out an id that only the address has, though it is the right answer.
    if (field === 'sku' && given.sku && label?.sku.length === 0) return !isInAddress(page, given.sku);
    return given[field] != null && given[field] !== '';
  };
  const answered = MAIN_FIELDS.filter((field) => folder.mainFields?.includes(field) && isAnswered(field));
  if (!label) return { answered, right: [], isRecord: false };
  const agrees = agreement(given, label);
  return {
    answered,
    right: answered.filter((field) => isLabelled(label, field) && agrees[field]),
    isRecord: agrees.title && agrees.price,
  };
}
