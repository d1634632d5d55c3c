import { foldTable } from '../evaluate/fold-tables.ts';
import { markedName } from '../evaluate/signature.ts';
import { contrastTable, groupIntervalTable, intervalTable } from '../evaluate/statistic-tables.ts';
import { comparisonTables, sortedGroups } from '../evaluate/tables.ts';
import type { Table } from '../report/table.ts';
import { oncePer } from '../support/collections.ts';
import { baselineTests, estimatesOf, type Results, scoresNamed } from './run.ts';

/** Past this, groups are too small for intervals to say much, and too many to stand side by side. */
const MAX_ESTIMATED_GROUPS = 3;

export function intervalsOf(results: Results): Table {
  return intervalTable(estimatesOf(results), results.experiment.metric, results.experiment.seed);
}

/** One table, or none where there is no baseline or nothing to set against it. */
export function baselineTables(results: Results): Table[] {
  const tests = baselineTests(results);
  const { metric, seed } = results.experiment;
  return tests[0] ? [contrastTable(`Against the baseline, ${markedName(tests[0].against)}`, tests, metric, seed)] : [];
}

/** For each column that the experiment asks to group by, and that has few values. */
export const groupIntervalTables = oncePer(({ scores, experiment: { corpus, groupBy = [], seed } }: Results) =>
  groupBy
    .filter((column) => scores.length > 0 && sortedGroups(corpus, column).length <= MAX_ESTIMATED_GROUPS)
    .map((column) => groupIntervalTable(corpus, scores, column, seed)),
);

/** What `--folds` adds to `sweep` and `train`: the held-out score, beside that of the method as it was given. */
export function heldOutTables(results: Results): Table[] {
  const { scores, validations, experiment } = results;
  const { corpus, metric } = experiment;
  return [
    ...validations.map((validation) => foldTable(validation, scoresNamed(results, validation.trial.name), metric)),
    ...comparisonTables(corpus, scores, { bySite: false }),
  ];
}
