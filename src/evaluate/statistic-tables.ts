import type { Pool } from '../corpus/corpus.ts';
import { groupPages } from '../corpus/read.ts';
import type { Column, Table } from '../report/table.ts';
import { plural } from '../support/text.ts';
import { percent, percentColumn, plainColumns } from './columns.ts';
import { METRICS, type Metric } from './counts.ts';
import { type Estimate, type Estimates, estimate, MEASURES, SIGNIFICANCE, type TestedContrast } from './inference.ts';
import type { Scores } from './score.ts';
import { markedName } from './signature.ts';
import { type Interval, MIN_SITES, RESAMPLES } from './statistics.ts';
import { sortedGroups } from './tables.ts';

const TOO_FEW = `Too few sites for an interval: it needs at least ${MIN_SITES} that have products.`;

export const formatPercent = (fraction: number) => percent(fraction).toFixed(1);

const formatInterval = (interval: Interval | undefined) =>
  interval && `[${formatPercent(interval.low)}, ${formatPercent(interval.high)}]`;

export const formatEstimate = ({ value, interval }: Estimate) =>
  `${formatPercent(value)} ${formatInterval(interval) ?? ''}`.trim();

const estimateCell = (given: Estimate | undefined) => (given ? formatEstimate(given) : null);
const estimateColumn = (key: string, label: string, group?: string): Column => ({ key, label, group, isFigure: true });

function intervalNotes(all: readonly Estimates[], seed: number): string[] {
  const estimates = all.flatMap(({ measures }) => [...measures.values()]);
  return [
    estimates.some(({ interval }) => interval) &&
      `Percentile bootstrap over sites: ${plural(RESAMPLES, 'resample')}, seed ${seed}.`,
    estimates.some(({ interval }) => !interval) && TOO_FEW,
  ].filter((note) => note !== false);
}

export function intervalTable(all: readonly Estimates[], metric: Metric, seed: number): Table {
  const shown = MEASURES.filter(
    (measure) =>
      (measure !== METRICS['macro-record-f1'] || measure === metric) &&
      all.some(({ measures }) => measures.has(measure)),
  );
  return {
    title: '95% intervals, in percent',
    columns: [{ key: 'method' }, ...shown.map(({ label }) => estimateColumn(label, label))],
    rows: all.map(({ scores, measures }) => ({
      method: markedName(scores),
      ...Object.fromEntries(shown.map((measure) => [measure.label, estimateCell(measures.get(measure))])),
    })),
    notes: intervalNotes(all, seed),
  };
}

/** A row a method, with region and record F1 for each value of a column of pages.csv. */
export function groupIntervalTable(corpus: Pool, all: readonly Scores[], column: string, seed: number): Table {
  const shown = [METRICS.f1, METRICS['record-f1'], METRICS['main-f1']].filter(({ counts }) =>
    all.some((scores) => scores.has(counts)),
  );
  const groups = sortedGroups(corpus, column)
    .filter(([, pages]) => pages.some(({ products, main }) => products > 0 || main))
    .map(([value, pages]) => {
      const sites = [...groupPages(pages, 'site').values()];
      return { value, sites, estimates: all.map((scores) => estimate(scores, seed, sites)) };
    });
  return {
    title: `F1 by ${column} with 95% intervals, in percent`,
    columns: [
      { key: 'method' },
      ...groups.flatMap(({ value, sites }) =>
        shown.map(({ name, counts }) =>
          estimateColumn(
            `${value} ${name}`,
            counts === 'correct' ? 'regions' : counts,
            `${value}, ${plural(sites.length, 'site')}`,
          ),
        ),
      ),
    ],
    rows: all.map((scores, i) => ({
      method: markedName(scores),
      ...Object.fromEntries(
        groups.flatMap(({ value, estimates }) =>
          shown.map((metric) => [`${value} ${metric.name}`, estimateCell(estimates[i]?.measures.get(metric))]),
        ),
      ),
    })),
    notes: intervalNotes(
      groups.flatMap(({ estimates }) => estimates),
      seed,
    ),
  };
}

/** Why a pair could not be tested, and what to do. */
export function untestedNote({ counts, label }: Metric): string {
  return counts === 'correct'
    ? `Predictions without XPaths have no ${label} to test; use --metric record-f1.`
    : `A method that gives no titles and prices has no ${label} to test.`;
}

export function contrastTable(
  title: string,
  contrasts: readonly TestedContrast[],
  metric: Metric,
  seed: number,
): Table {
  const hasIntervals = contrasts.some(({ test }) => test?.gap.interval);
  const hasOneBaseline = contrasts.every(({ against, question }) => !question && against === contrasts[0]?.against);
  const figure = (key: string, rest: Partial<Column> = {}): Column => ({ key, isFigure: true, ...rest });
  return {
    title,
    columns: [
      ...plainColumns('method', ...(hasOneBaseline ? [] : ['against'])),
      percentColumn('difference', `${metric.label} gap`),
      ...(hasIntervals ? [figure('interval', { label: '95% interval' })] : []),
      figure('p', { decimals: 4 }),
      figure('holm', { label: 'p (Holm)', decimals: 4 }),
      ...['wins', 'ties', 'losses'].map((key) => figure(key)),
      { key: 'verdict' },
    ],
    rows: contrasts.map(({ method, against, test }) => {
      const {
        gap,
        p = null,
        holm = null,
        wins = null,
        ties = null,
        losses = null,
        verdict = 'not tested',
      } = test ?? {};
      return {
        method: markedName(method),
        against: markedName(against),
        difference: gap ? percent(gap.value) : null,
        interval: formatInterval(gap?.interval) ?? null,
        ...{ p, holm, wins, ties, losses, verdict },
      };
    }),
    notes: [
      `Two-sided paired randomisation test on ${metric.label} by site, seed ${seed}; a verdict needs a corrected p below ${SIGNIFICANCE}. Wins, ties and losses are by each site's score.`,
      ...(contrasts.some(({ test }) => !test) ? [untestedNote(metric)] : []),
      ...(contrasts.some(({ test }) => test && !test.gap.interval) ? [TOO_FEW] : []),
    ],
  };
}
