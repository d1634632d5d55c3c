import { type Candidate, FIELD_NAMES } from '../methods/method.ts';
import { compareFields } from './fields.ts';
import type { Matcher } from './match.ts';

/**
 * Of the correct regions, `described` came with fields, each field's name counts those that have it right, `priced`
 * came with an amount, and `mispriced` with a wrong one.
 */
export const COUNT_NAMES = [
  'products',
  'found',
  'correct',
  'records',
  'described',
  ...FIELD_NAMES,
  'priced',
  'mispriced',
] as const;

export type Counts = Record<(typeof COUNT_NAMES)[number], number>;

const ZERO = Object.fromEntries(COUNT_NAMES.map((name) => [name, 0])) as Counts;

export const noCounts = (products = 0): Counts => ({ ...ZERO, products });

export function countPage(matcher: Matcher, candidates: readonly Candidate[]): Counts {
  const { page, labels } = matcher.labelled;
  const counts = noCounts(labels.length);
  matcher.matchAll(candidates, ({ fields }, outcome) => {
    if (outcome !== 'ignored') counts.found++;
    if (typeof outcome === 'string') return;
    counts.correct++;
    if (!fields) return;
    counts.described++;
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
export type Metric = (counts: SiteCounts) => number;

export const ratio = (part: number, whole: number) => (whole === 0 ? 0 : part / whole);

export const precision: Metric = ({ correct, found }) => ratio(correct, found);
export const recall: Metric = ({ correct, products }) => ratio(correct, products);
export const f1: Metric = ({ correct, found, products }) => ratio(2 * correct, found + products);
export const recordF1: Metric = ({ records, found, products }) => ratio(2 * records, found + products);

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

export const micro = (metric: Metric) => (sites: readonly SiteCounts[]) => metric(pooled(sites));

/** The mean over the sites that have products. */
export const macro = (metric: Metric) => (sites: readonly SiteCounts[]) => {
  let [sum, shops] = [0, 0];
  for (const site of sites) {
    if (site.products === 0) continue;
    sum += metric(site);
    shops++;
  }
  return ratio(sum, shops);
};
