import { randomLcg } from 'd3-random';
import { quantileSorted, sampleWithReplacement } from 'simple-statistics';
import { METRICS, type Metric, type SiteCounts } from './counts.ts';

export const RESAMPLES = 10_000;
/** With fewer, a percentile interval is little more than the best and worst site. */
export const MIN_SITES = 5;
/** Up to this many differing sites, trying every swap costs about as much as sampling. */
const MAX_EXACT_SITES = 14;
const TOLERANCE = 1e-12;

export interface Interval {
  low: number;
  high: number;
}

export function hasEnoughSites(sites: readonly SiteCounts[]): boolean {
  return sites.filter(({ products }) => products > 0).length >= MIN_SITES;
}

/** 95% percentile intervals of several statistics. Whole sites are resampled, since a site's pages share a template. */
export function bootstrap<Site>(
  sites: Site[],
  statistics: readonly ((sample: Site[]) => number)[],
  seed: number,
): Interval[] {
  const random = randomLcg(seed);
  const draws = statistics.map((): number[] => []);
  for (let round = 0; round < RESAMPLES; round++) {
    const sample = sampleWithReplacement(sites, sites.length, random);
    for (const [i, statistic] of statistics.entries()) draws[i]?.push(statistic(sample));
  }
  return draws
    .map((values) => values.sort((a, b) => a - b))
    .map((sorted) => ({ low: quantileSorted(sorted, 0.025), high: quantileSorted(sorted, 0.975) }));
}

export type SitePair = readonly [SiteCounts, SiteCounts];

/** The first method's score less the second's. */
export function difference(pairs: readonly SitePair[], { overall }: Metric): number {
  return overall(pairs.map(([a]) => a)) - overall(pairs.map(([, b]) => b));
}

/**
 * The two-sided p-value of a paired randomisation test: how often swapping the methods' results site by site gives a
 * gap at least as wide as the one seen. Ties count, so a method against itself gives 1.
 */
export function randomisationTest(pairs: readonly SitePair[], seed: number, metric: Metric = METRICS.f1): number {
  const successes = metric.counts === 'correct' ? 'correct' : 'records';
  const isSame = ([a, b]: SitePair) => a.found === b.found && a[successes] === b[successes];
  const same = pairs.filter(isSame);
  const differing = pairs.filter((pair) => !isSame(pair));
  const observed = Math.abs(difference(pairs, metric));
  const isAsWide = (swaps: (site: number) => boolean) => {
    const swapped = differing.map(([a, b], site): SitePair => (swaps(site) ? [b, a] : [a, b]));
    return Math.abs(difference(same.concat(swapped), metric)) >= observed - TOLERANCE;
  };
  let asWide = 0;
  if (differing.length <= MAX_EXACT_SITES) {
    const ways = 2 ** differing.length;
    for (let mask = 0; mask < ways; mask++) if (isAsWide((site) => ((mask >> site) & 1) === 1)) asWide++;
    return asWide / ways;
  }
  const random = randomLcg(seed);
  for (let round = 0; round < RESAMPLES; round++) if (isAsWide(() => random() < 0.5)) asWide++;
  // The arrangement that was seen is one of the sample, so p is never 0.
  return (asWide + 1) / (RESAMPLES + 1);
}

/** Holm's step-down correction. The result is in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let floor = 0;
  [...pValues.entries()]
    .sort(([, a], [, b]) => a - b)
    .forEach(([index, p], rank) => {
      floor = Math.max(floor, Math.min(1, p * (pValues.length - rank)));
      adjusted[index] = floor;
    });
  return adjusted;
}

/** On the sites that have products. */
export function winsTiesLosses(pairs: readonly SitePair[], { onSite }: Metric = METRICS.f1) {
  const gaps = pairs.filter(([a]) => a.products > 0).map(([a, b]) => onSite(a) - onSite(b));
  const wins = gaps.filter((gap) => gap > TOLERANCE).length;
  const losses = gaps.filter((gap) => gap < -TOLERANCE).length;
  return { wins, ties: gaps.length - wins - losses, losses };
}
