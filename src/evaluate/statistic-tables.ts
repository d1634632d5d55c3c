import type { Table } from '../report/table.ts';
import { f1, macro, micro, precision, recall, recordF1 } from './counts.ts';
import type { Scores } from './score.ts';
import { markedName } from './signature.ts';
import {
  bootstrap,
  f1Difference,
  hasEnoughSites,
  holm,
  type Interval,
  MIN_SITES,
  RESAMPLES,
  randomisationTest,
  type SitePair,
  winsTiesLosses,
} from './statistics.ts';
import { hasRecords, percent, percentColumn, plainColumns } from './tables.ts';

const SIGNIFICANCE = 0.05;
const TOO_FEW = `Too few sites for an interval: it needs at least ${MIN_SITES} that have products.`;

const MEASURES = {
  precision: micro(precision),
  recall: micro(recall),
  F1: micro(f1),
  'macro F1': macro(f1),
  'record F1': micro(recordF1),
};

type Measure = keyof typeof MEASURES;

export interface Estimates {
  scores: Scores;
  /** In percent. */
  measures: Record<Measure, { value: number; interval?: Interval }>;
}

const inPercent = (interval: Interval | undefined) =>
  interval && { low: percent(interval.low), high: percent(interval.high) };
const formatInterval = (interval: Interval | undefined) =>
  interval && `[${interval.low.toFixed(1)}, ${interval.high.toFixed(1)}]`;

export function estimate(scores: Scores, seed: number): Estimates {
  const sites = scores.bySite();
  const intervals = hasEnoughSites(sites) ? bootstrap(sites, Object.values(MEASURES), seed) : [];
  const measures = Object.entries(MEASURES).map(([name, measure], i) => [
    name,
    { value: percent(measure(sites)), interval: inPercent(intervals[i]) },
  ]);
  return { scores, measures: Object.fromEntries(measures) };
}

export function intervalTable(all: readonly Estimates[], seed: number): Table {
  const applies = (name: string, { scores }: Estimates) => name !== 'record F1' || hasRecords(scores);
  const names = Object.keys(MEASURES).filter((name) => all.some((estimates) => applies(name, estimates)));
  return {
    title: '95% intervals, in percent',
    columns: plainColumns('method', ...names),
    rows: all.map((estimates) => {
      const cells = Object.entries(estimates.measures)
        .filter(([name]) => applies(name, estimates))
        .map(([name, { value, interval }]) => [name, `${value.toFixed(1)} ${formatInterval(interval) ?? ''}`.trim()]);
      return { method: markedName(estimates.scores), ...Object.fromEntries(cells) };
    }),
    notes: [
      all[0]?.measures.F1.interval
        ? `Percentile bootstrap over sites: ${RESAMPLES.toLocaleString('en')} resamples, seed ${seed}.`
        : TOO_FEW,
    ],
  };
}

export interface Contrast {
  method: Scores;
  against: Scores;
  question?: string;
}

/** One family of paired tests, corrected together. */
export function contrastTable(title: string, contrasts: readonly Contrast[], seed: number): Table {
  const tested = contrasts.map(({ method, against, question }) => {
    const others = against.bySite();
    const pairs = method.bySite().map((site, i) => [site, others[i]] as SitePair);
    const [interval] = hasEnoughSites(others) ? bootstrap(pairs, [f1Difference], seed) : [];
    return {
      question,
      method: markedName(method),
      against: markedName(against),
      difference: percent(f1Difference(pairs)),
      interval: formatInterval(inPercent(interval)),
      p: randomisationTest(pairs, seed),
      ...winsTiesLosses(pairs),
    };
  });
  const corrected = holm(tested.map(({ p }) => p));
  const rows = tested.map((row, i) => {
    const isClear = (corrected[i] as number) < SIGNIFICANCE;
    return {
      ...row,
      holm: corrected[i],
      verdict: isClear ? (row.difference > 0 ? 'better' : 'worse') : 'not shown to differ',
    };
  });
  const answers = rows
    .filter(({ question }) => question)
    .map(
      ({ question, method, against, difference, verdict }) =>
        `${question} ${method} is ${Math.abs(difference).toFixed(1)} points ${difference < 0 ? 'below' : 'above'} ${against}: ${verdict}.`,
    );
  const hasOneBaseline = new Set(contrasts.map(({ against }) => against)).size === 1 && answers.length === 0;
  return {
    title,
    columns: [
      ...plainColumns('method', ...(hasOneBaseline ? [] : ['against'])),
      percentColumn('difference', 'F1 gap'),
      ...(rows[0]?.interval ? [{ key: 'interval', label: '95% interval' }] : []),
      { key: 'p', decimals: 4 },
      { key: 'holm', label: 'p (Holm)', decimals: 4 },
      ...plainColumns('wins', 'ties', 'losses', 'verdict'),
    ],
    rows,
    notes: [
      ...answers,
      `Two-sided paired randomisation test on micro F1 by site, seed ${seed}; a verdict needs a corrected p below ${SIGNIFICANCE}. Wins, ties and losses are by each site's F1.`,
      ...(rows[0]?.interval ? [] : [TOO_FEW]),
    ],
  };
}

export function baselineTable(all: readonly Scores[], baseline: Scores, seed: number): Table {
  const contrasts = all.filter((scores) => scores !== baseline).map((method) => ({ method, against: baseline }));
  return contrastTable(`Against the baseline, ${markedName(baseline)}`, contrasts, seed);
}
