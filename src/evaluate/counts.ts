import { MAIN_FIELDS, type MainField } from '../corpus/corpus.ts';
import { FIELD_NAMES } from '../methods/method.ts';

/** The confidence at which a product counts as sure. */
export const CONFIDENT = 0.9;

export const givenCount = <Field extends string>(field: Field) => `gave_${field}` as const;

const TALLIES = ['labelled', 'given', 'right'] as const;

export const mainCount = (field: MainField, tally: (typeof TALLIES)[number]) => `main_${field}_${tally}` as const;

/**
 * Of those found, `unresolved` have an XPath that leads nowhere, `described` came with fields, and `gave_…` with that
 * one. Of the correct ones, each field's name counts those that have it right, `priced` came with an amount, and
 * `mispriced` with a wrong one. For predictions that are matched by text, `correct` counts the matches.
 */
const LIST_COUNTS = [
  'products',
  'found',
  'correct',
  'records',
  'unresolved',
  'described',
  ...FIELD_NAMES.map(givenCount),
  ...FIELD_NAMES,
  'priced',
  'mispriced',
  // Correct ones where both sides name a currency.
  'currencies',
  'wrong_currencies',
  // Correct ones whose availability is labelled, and those of them that have it right.
  'stock_labelled',
  'availability',
] as const;

/** Kept for listed products, and with `main_` in front for main ones. `sold_out` counts labels. */
const DETAIL_COUNTS = [
  'sold_out',
  'sold_out_found',
  'sold_out_correct',
  'gave_confidence',
  'confident',
  'confident_records',
] as const;

export const COUNT_NAMES = [
  ...LIST_COUNTS,
  ...DETAIL_COUNTS,
  // On the pages of a corpus that has main.csv.
  ...(['products', 'found', 'records', ...DETAIL_COUNTS] as const).map((name) => `main_${name}` as const),
  ...MAIN_FIELDS.flatMap((field) => TALLIES.map((tally) => mainCount(field, tally))),
  // On any page. The other pages are those known to have no main product.
  'gave_main',
  'gave_availability',
  'other_pages',
  'other_pages_with_main',
] as const;

export type Counts = Record<(typeof COUNT_NAMES)[number], number>;

const ZERO = Object.fromEntries(COUNT_NAMES.map((name) => [name, 0])) as Counts;

/** Its keys are in the order of `COUNT_NAMES`. */
export const noCounts = (): Counts => ({ ...ZERO });

export type SiteCounts = Pick<Counts, 'products' | 'found' | 'correct' | 'records'>;

/** A fraction from 0 to 1. Nothing out of nothing scores zero instead of vanishing. */
export type Rate = (counts: SiteCounts) => number;

export const ratio = (part: number, whole: number) => (whole === 0 ? 0 : part / whole);

export const precision: Rate = ({ correct, found }) => ratio(correct, found);
export const recall: Rate = ({ correct, products }) => ratio(correct, products);
export const f1: Rate = ({ correct, found, products }) => ratio(2 * correct, found + products);
export const recordF1: Rate = ({ records, found, products }) => ratio(2 * records, found + products);

export function sumCounts(sites: readonly SiteCounts[]): SiteCounts {
  const total = { products: 0, found: 0, correct: 0, records: 0 };
  for (const site of sites) {
    total.products += site.products;
    total.found += site.found;
    total.correct += site.correct;
    total.records += site.records;
  }
  return total;
}

export const micro = (rate: Rate) => (sites: readonly SiteCounts[]) => rate(sumCounts(sites));

/** The mean over the sites that have products. */
export const macro = (rate: Rate) => (sites: readonly SiteCounts[]) => {
  let [sum, shops] = [0, 0];
  for (const site of sites) {
    if (site.products === 0) continue;
    sum += rate(site);
    shops++;
  }
  return ratio(sum, shops);
};

/** What is tested, tuned for and swept. */
export interface Metric {
  name: string;
  label: string;
  /** The successes that it rests on: regions or records in lists, or the records of main products. */
  counts: 'correct' | 'records' | 'main';
  onSite: Rate;
  overall(sites: readonly SiteCounts[]): number;
}

export const METRICS = {
  f1: { name: 'f1', label: 'F1', counts: 'correct', onSite: f1, overall: micro(f1) },
  'macro-f1': { name: 'macro-f1', label: 'macro F1', counts: 'correct', onSite: f1, overall: macro(f1) },
  'record-f1': { name: 'record-f1', label: 'record F1', counts: 'records', onSite: recordF1, overall: micro(recordF1) },
  'macro-record-f1': {
    name: 'macro-record-f1',
    label: 'macro record F1',
    counts: 'records',
    onSite: recordF1,
    overall: macro(recordF1),
  },
  'main-f1': { name: 'main-f1', label: 'main product F1', counts: 'main', onSite: recordF1, overall: micro(recordF1) },
} as const satisfies Record<string, Metric>;

export type MetricName = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];

export const metricNamed = (name: MetricName | undefined): Metric | undefined => name && METRICS[name];
