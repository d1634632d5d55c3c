import { type CorpusPage, currencyCode, MAIN_FIELDS } from '../corpus/corpus.ts';
import { FIELD_NAMES } from '../methods/method.ts';
import { CONFIDENT, type Counts, givenCount, mainCount, noCounts } from './counts.ts';
import { availabilitiesAgree, compareFields } from './fields.ts';
import { isLabelled, isMain, judgeMain } from './main-product.ts';
import type { Matcher } from './match.ts';
import type { Prediction } from './system.ts';

const GIVEN_COUNTS = FIELD_NAMES.map((field) => [field, givenCount(field)] as const);

/** What a page's labels ask for, which is all that is counted where the page or the method fails. */
export function countLabels({ products, soldOut, main }: CorpusPage): Counts {
  const counts = noCounts();
  counts.products = products;
  counts.sold_out = soldOut;
  if (main === null) counts.other_pages = 1;
  if (!main) return counts;
  counts.main_products = 1;
  if (main.fields.availability === 'out_of_stock') counts.main_sold_out = 1;
  for (const field of MAIN_FIELDS) if (isLabelled(main.fields, field)) counts[mainCount(field, 'labelled')] = 1;
  return counts;
}

function countLists(counts: Counts, entry: CorpusPage, matcher: Matcher, candidates: readonly Prediction[]): void {
  matcher.matchAll(candidates, ({ fields }, outcome) => {
    if (outcome === 'ignored') return;
    const label = typeof outcome === 'string' ? undefined : outcome;
    counts.found++;
    if (outcome === 'unresolved') counts.unresolved++;
    if (label) counts.correct++;
    if (label?.availability) {
      counts.stock_labelled++;
      if (availabilitiesAgree(fields?.availability, label.availability)) counts.availability++;
    }
    if (!fields) return;
    counts.described++;
    for (const [field, count] of GIVEN_COUNTS) if (fields[field] != null) counts[count]++;
    if (fields.availability === 'out_of_stock' && (label ? label.availability : entry.folder.labelsStock)) {
      counts.sold_out_found++;
      if (label?.availability === 'out_of_stock') counts.sold_out_correct++;
    }
    const isConfident = (fields.confidence ?? 0) >= CONFIDENT;
    if (fields.confidence != null) counts.gave_confidence++;
    if (isConfident) counts.confident++;
    if (!label) return;
    const right = compareFields(matcher.labelled.page, fields, label.fields);
    for (const name of FIELD_NAMES) if (right[name]) counts[name]++;
    if (right.title && right.price) {
      counts.records++;
      if (isConfident) counts.confident_records++;
    }
    if (fields.price != null) {
      counts.priced++;
      if (!right.price) counts.mispriced++;
    }
    if (fields.currency && currencyCode(label.fields.currency)) {
      counts.currencies++;
      if (!right.currency) counts.wrong_currencies++;
    }
  });
}

function countMain(counts: Counts, entry: CorpusPage, matcher: Matcher, mains: readonly Prediction[]): void {
  counts.gave_main = mains.length;
  if (entry.main === null) counts.other_pages_with_main = 1;
  if (!entry.folder.mainFields) return;
  for (const [i, { fields = {} }] of mains.entries()) {
    // A page has one main product, so any after the first is false.
    const label = i === 0 ? entry.main?.fields : undefined;
    const { answered, right, isRecord } = judgeMain(entry, matcher.labelled.page, fields, label);
    const isConfident = (fields.confidence ?? 0) >= CONFIDENT;
    counts.main_found++;
    for (const field of answered) counts[mainCount(field, 'given')]++;
    for (const field of right) counts[mainCount(field, 'right')]++;
    if (isRecord) counts.main_records++;
    if (fields.confidence != null) counts.main_gave_confidence++;
    if (isConfident) counts.main_confident++;
    if (isConfident && isRecord) counts.main_confident_records++;
    if (fields.availability !== 'out_of_stock') continue;
    counts.main_sold_out_found++;
    if (label?.availability === 'out_of_stock') counts.main_sold_out_correct++;
  }
}

export function countPage(entry: CorpusPage, matcher: Matcher, candidates: readonly Prediction[]): Counts {
  const counts = countLabels(entry);
  if (candidates.some(({ kept, fields }) => kept && fields?.availability)) counts.gave_availability = 1;
  if (entry.folder.hasListLabels) countLists(counts, entry, matcher, candidates);
  const mains = candidates.filter(isMain);
  if (mains.length > 0) countMain(counts, entry, matcher, mains);
  return counts;
}
