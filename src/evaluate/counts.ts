import { FIELD_NAMES } from '../methods/method.ts';
import type { Prediction } from './contender.ts';
import { compareFields } from './fields.ts';
import type { Matcher } from './match.ts';

export const givenCount = <Field extends string>(field: Field) => `gave_${field}` as const;

const GIVEN_COUNTS = FIELD_NAMES.map((field) => [field, givenCount(field)] as const);

/**
 * Of those found, `unresolved` have an XPath that leads nowhere, `described` came with fields, and `gave_…` with that
 * one. Of the correct ones, each field's name counts those that have it right, `priced` came with an amount, and
 * `mispriced` with a wrong one. For predictions that are matched by text, `correct` counts the matches.
 */
export const COUNT_NAMES = [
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
] as const;

export type Counts = Record<(typeof COUNT_NAMES)[number], number>;

const ZERO = Object.fromEntries(COUNT_NAMES.map((name) => [name, 0])) as Counts;

export const noCounts = (products = 0): Counts => ({ ...ZERO, products });

export function countPage(matcher: Matcher, candidates: readonly Prediction[]): Counts {
  const { page, labels } = matcher.labelled;
  const counts = noCounts(labels.length);
  matcher.matchAll(candidates, ({ fields }, outcome) => {
    if (outcome === 'ignored') return;
    counts.found++;
    if (outcome === 'unresolved') counts.unresolved++;
    if (typeof outcome !== 'string') counts.correct++;
    if (!fields) return;
    counts.described++;
    for (const [field, count] of GIVEN_COUNTS) if (fields[field] != null) counts[count]++;
    if (typeof outcome === 'string') return;
    const right = compareFields(page, fields, outcome.fields);
    for (const name of FIELD_NAMES) if (right[name]) counts[name]++;
    if (right.title && right.price) counts.records++;
    if (fields.price == null) return;
    counts.priced++;
    if (!right.price) counts.mispriced++;
  });
  return counts;
}

export type SiteCounts = Pick<Counts, 'products' | 'found' | 'correct' | 'records'>;

/** A fraction from 0 to 1. Nothing out of nothing scores zero instead of vanishing. */
export type Rate = (counts: SiteCounts) => number;

export const ratio = (part: number, whole: number) => (whole === 0 ? 0 : part / whole);

export const precision: Rate = ({ correct, found }) => ratio(correct, found);
export const recall: Rate = ({ correct, products }) => ratio(correct, products);
export const f1: Rate = ({ correct, found, products }) => ratio(2 * correct, found + products);
export const recordF1: Rate = ({ records, found, products }) => ratio(2 * records, found + products);

export function pooled(sites: readonly SiteCounts[]): SiteCounts {
  const total = { products: 0, found: 0, correct: 0, records: 0 };
  for (const site of sites) {
    total.products += site.products;
    total.found += site.found;
    total.correct += site.correct;
    total.records += site.records;
  }
  return total;
}

export const micro = (rate: Rate) => (sites: readonly SiteCounts[]) => rate(pooled(sites));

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
  /** The count of successes that it rests on. */
  counts: 'correct' | 'records';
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
} as const satisfies Record<string, Metric>;

export type MetricName = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];
