import { labelsMain } from '../corpus/corpus.ts';
import { METRICS, type Metric, precision, recall, type SiteCounts } from '../evaluate/counts.ts';
import type { TestedContrast } from '../evaluate/inference.ts';
import type { Scores } from '../evaluate/score.ts';
import { markedName } from '../evaluate/signature.ts';
import { formatPercent, untestedNote } from '../evaluate/statistic-tables.ts';
import { describeBest, SWEEP_CAVEAT, sweepTitle } from '../evaluate/sweep-tables.ts';
import { plural } from '../support/text.ts';
import { baselineTests, estimatesOf, questionTests, type Results } from './run.ts';
import { THESIS_SIMHASH } from './sections/thesis.ts';

const MAX_NAMED = 4;

function listOf(names: readonly string[]): string {
  const shown =
    names.length > MAX_NAMED + 1 ? [...names.slice(0, MAX_NAMED), `${names.length - MAX_NAMED} more`] : names;
  const separator = names.some((name) => name.includes(',')) ? '; ' : ', ';
  return shown.length > 1 ? `${shown.slice(0, -1).join(separator)} and ${shown.at(-1)}` : shown.join('');
}

function ranking(results: Results, metric: Metric): string[] {
  const ranked = estimatesOf(results)
    .flatMap(({ scores, measures }) => {
      const estimate = measures.get(metric);
      return estimate ? [{ name: markedName(scores), estimate, shown: formatPercent(estimate.value) }] : [];
    })
    .sort((a, b) => b.estimate.value - a.estimate.value);
  const [first] = ranked;
  if (!first) return [];
  const label = metric.counts === 'correct' ? metric.label.replace('F1', 'region F1') : metric.label;
  const { value, interval } = first.estimate;
  const score = `${first.shown}${interval ? ` (95% interval ${formatPercent(interval.low)} to ${formatPercent(interval.high)})` : ''}`;
  if (ranked.length === 1) return [`${first.name} has a ${label} of ${score}.`];
  const level = ranked.filter(({ estimate }) => estimate.value === value).map(({ name }) => name);
  if (level.length === ranked.length) return [`All ${ranked.length} entries have a ${label} of ${first.shown}.`];
  const [next, ...rest] = ranked.slice(level.length);
  const last = rest.at(-1);
  const lead =
    level.length > 1
      ? `${listOf(level)} share the highest ${label}, ${first.shown}`
      : `${first.name} has the highest ${label}, ${score}`;
  return [
    `${lead}. Next is ${next?.name} with ${next?.shown}${last ? `, and last is ${last.name} with ${last.shown}` : ''}.`,
  ];
}

function againstBaseline(tests: readonly TestedContrast[], metric: Metric): string[] {
  const clauses = (['better', 'worse', 'not shown to differ'] as const).flatMap((verdict) => {
    const names = tests.filter(({ test }) => test?.verdict === verdict).map(({ method }) => markedName(method));
    return names.length > 0 ? `${listOf(names)} ${names.length > 1 ? 'are' : 'is'} ${verdict}.` : [];
  });
  const untested = tests.some(({ test }) => !test) ? [untestedNote(metric)] : [];
  return tests[0]
    ? [[`Tested site by site against ${markedName(tests[0].against)}:`, ...clauses, ...untested].join(' ')]
    : [];
}

function answer({ question, method, against, test }: TestedContrast, metric: Metric): string {
  if (!test) return `${question} ${untestedNote(metric)}`;
  const { value } = test.gap;
  const p = test.holm < 0.001 ? 'p < 0.001' : `p = ${test.holm.toFixed(3)}`;
  return `${question} "${markedName(method)}" is ${formatPercent(Math.abs(value))} points ${value < 0 ? 'below' : 'above'} "${markedName(against)}": ${test.verdict} (${p}).`;
}

/** Where the thesis's own algorithm takes part, unchanged. */
function againstThesis({ experiment, scores }: Results): string[] {
  const index = experiment.participants.findIndex((entry) => 'system' in entry && entry.extractor?.name === 'simhash');
  const ours = scores[index]?.total();
  if (!ours?.products) return [];
  const describe = (counts: SiteCounts) =>
    `${formatPercent(precision(counts))}% precision and ${formatPercent(recall(counts))}% recall`;
  return [
    `The thesis reports ${describe(THESIS_SIMHASH)} on its own pages. As printed, its algorithm has ${describe(ours)} on these.`,
  ];
}

function commonestError(scores: Scores): string[] {
  const counts = new Map<string, number>();
  for (const { kind, cause } of scores.mistakes)
    counts.set(`${kind}: ${cause}`, (counts.get(`${kind}: ${cause}`) ?? 0) + 1);
  const [top] = [...counts].sort(([, a], [, b]) => b - a);
  return top
    ? [
        `Of ${markedName(scores)}'s ${plural(scores.mistakes.length, 'error')}, the commonest is "${top[0]}" (${top[1].toLocaleString('en')}).`,
      ]
    : [];
}

/** What the results show, in a few sentences. */
export function findingsOf(results: Results): string[] {
  const { experiment, explained, sweeps, scores } = results;
  const { corpus, metric } = experiment;
  const hasCards = corpus.pages.some(({ products }) => products > 0);
  const sells = hasCards || labelsMain(corpus);
  const falseFinds = scores.map((one) => `${markedName(one)} ${one.total().found}`);
  const others = [METRICS.f1, METRICS['record-f1'], METRICS['main-f1']].filter(
    ({ counts }) => counts !== metric.counts && (counts === 'main' || hasCards),
  );
  return [
    ...(sells
      ? [
          ...ranking(results, metric),
          ...others.flatMap((other) => ranking(results, other)),
          ...againstBaseline(baselineTests(results), metric),
          ...questionTests(results).map((contrast) => answer(contrast, metric)),
        ]
      : scores.length > 0
        ? [`These pages sell nothing, so every find is false: ${falseFinds.join('; ')}.`]
        : []),
    ...againstThesis(results),
    ...explained.flatMap(commonestError).slice(0, 1),
    ...sweeps.map(
      (sweep, i) =>
        `Best setting of ${sweepTitle(sweep)}: ${describeBest(sweep)}.${i === sweeps.length - 1 ? ` ${SWEEP_CAVEAT}` : ''}`,
    ),
  ];
}
