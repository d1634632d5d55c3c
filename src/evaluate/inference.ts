import type { CorpusPage } from '../corpus/corpus.ts';
import { METRICS, type Metric, micro, precision, recall } from './counts.ts';
import type { Scores } from './score.ts';
import {
  bootstrap,
  difference,
  hasEnoughSites,
  holm,
  type Interval,
  randomisationTest,
  type SitePair,
  winsTiesLosses,
} from './statistics.ts';

export const SIGNIFICANCE = 0.05;

export type Measure = Pick<Metric, 'label' | 'counts' | 'overall'>;

export const MEASURES: readonly Measure[] = [
  { label: 'precision', counts: 'correct', overall: micro(precision) },
  { label: 'recall', counts: 'correct', overall: micro(recall) },
  ...Object.values(METRICS),
];

/** Fractions from 0 to 1. With too few sites there is no interval. */
export interface Estimate {
  value: number;
  interval?: Interval | undefined;
}

export interface Estimates {
  scores: Scores;
  /** Only those that mean something for the system. */
  measures: Map<Measure, Estimate>;
}

/** On all sites, unless others are given. */
export function estimate(scores: Scores, seed: number, among?: readonly (readonly CorpusPage[])[]): Estimates {
  const measures = MEASURES.filter(({ counts }) => scores.has(counts));
  const estimates = (['records', 'main'] as const).flatMap((of) => {
    const sites = scores.bySite(of, among);
    if (among && sites.length === 0) return [];
    const own = measures.filter(({ counts }) => (counts === 'main') === (of === 'main'));
    const intervals =
      own.length > 0 && hasEnoughSites(sites)
        ? bootstrap(
            sites,
            own.map(({ overall }) => overall),
            seed,
          )
        : [];
    return own.map((measure, i) => [measure, { value: measure.overall(sites), interval: intervals[i] }] as const);
  });
  return { scores, measures: new Map(estimates) };
}

export interface Contrast {
  method: Scores;
  against: Scores;
  question?: string;
}

export interface PairedTest extends ReturnType<typeof winsTiesLosses> {
  gap: Estimate;
  p: number;
  holm: number;
  verdict: 'better' | 'worse' | 'not shown to differ';
}

export interface TestedContrast extends Contrast {
  /** None where either side lacks the metric. */
  test?: PairedTest | undefined;
}

/** One family of paired tests, corrected together. */
export function testContrasts(contrasts: readonly Contrast[], metric: Metric, seed: number): TestedContrast[] {
  const testable = contrasts.filter(({ method, against }) => method.has(metric.counts) && against.has(metric.counts));
  const raw = testable.map(({ method, against }) => {
    const others = against.bySite(metric.counts);
    const pairs = method.bySite(metric.counts).map((site, i) => [site, others[i]] as SitePair);
    const gapOf = (sample: readonly SitePair[]) => difference(sample, metric);
    const [interval] = hasEnoughSites(others) ? bootstrap(pairs, [gapOf], seed) : [];
    return {
      gap: { value: gapOf(pairs), interval },
      p: randomisationTest(pairs, seed, metric),
      ...winsTiesLosses(pairs, metric),
    };
  });
  const corrected = holm(raw.map(({ p }) => p));
  const tests = raw.map((test, i): PairedTest => {
    const p = corrected[i] as number;
    const verdict = p >= SIGNIFICANCE ? 'not shown to differ' : test.gap.value > 0 ? 'better' : 'worse';
    return { ...test, holm: p, verdict };
  });
  return contrasts.map((contrast) => ({ ...contrast, test: tests[testable.indexOf(contrast)] }));
}
