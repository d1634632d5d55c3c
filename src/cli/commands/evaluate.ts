import type { Command } from 'commander';
import { unresolvedNotes } from '../../evaluate/caveats.ts';
import { type MetricName, metricNamed } from '../../evaluate/counts.ts';
import { type GridSpec, parseGrid } from '../../evaluate/grid.ts';
import { causeTable, mistakeTable } from '../../evaluate/mistake-tables.ts';
import { comparisonTables, countsTable, groupTable, withCorpusSignature } from '../../evaluate/tables.ts';
import { learnableParameter } from '../../evaluate/training.ts';
import {
  experimentOn,
  methodParticipant,
  type Participant,
  predictionsParticipant,
} from '../../experiment/experiment.ts';
import { type Results, runExperiment } from '../../experiment/run.ts';
import { baselineTables, intervalsOf } from '../../experiment/tables.ts';
import type { Extractor } from '../../methods/extractor.ts';
import { bind } from '../../methods/parameters.ts';
import { displayName, loadExtractor } from '../../methods/registry.ts';
import { FORMATS, type Format, isForPrograms, renderTables } from '../../report/render.ts';
import type { Table } from '../../report/table.ts';
import { columnKey } from '../../support/csv.ts';
import { InputError } from '../../support/errors.ts';
import { type CorpusOptions, metricOption, openCorpus, runOptions, withCorpusOptions } from '../corpus-options.ts';
import { collect, type FoldOptions, formatOption, gridOption, METHOD_HELP, withFoldOptions } from '../options.ts';
import { print, tell } from '../output.ts';

interface Options extends CorpusOptions, FoldOptions {
  method?: string[];
  predictions?: string[];
  grid?: GridSpec;
  metric?: MetricName;
  baseline?: string;
  by?: string[];
  errors?: boolean;
  terms?: string;
  format: Format;
}

interface Given {
  spec: string;
  base: Extractor;
}

/** The baselines have no term list to extend, which is why their figures cannot move. */
function withTerms(extractor: Extractor, file: string | undefined): Extractor {
  const { method } = extractor;
  return file && 'terms' in method.parameters ? extractor.with({ terms: bind(method, 'terms', file, '.') }) : extractor;
}

/** Each method is tuned on the parameters of the grid that it has, and retrained unless its model was chosen. */
function inFolds(methods: readonly Given[], grid: GridSpec): Participant[] {
  const has = ({ base }: Given, name: string) => Object.hasOwn(base.method.parameters, name);
  const unknown = Object.keys(grid).find((name) => !methods.some((given) => has(given, name)));
  if (unknown) throw new InputError(`--grid: none of the methods has a parameter "${unknown}"`);
  const participants = methods.map((given) => {
    const { spec, base } = given;
    const axes = parseGrid(base.method, Object.fromEntries(Object.entries(grid).filter(([name]) => has(given, name))));
    const key = learnableParameter(base.method)?.key;
    const retrains = key !== undefined && !(key in grid) && !new RegExp(`[:,]\\s*${key}\\s*=`).test(spec);
    return methodParticipant(base, displayName(spec, base), { axes, training: retrains ? {} : undefined });
  });
  if (!participants.some((participant) => 'trial' in participant))
    throw new InputError('--folds has nothing to do: give a --grid, or a method whose filter is not set');
  return participants;
}

function checkOptions({ format, errors, baseline, by, grid, folds }: Options): void {
  if (grid && !folds)
    throw new InputError('--grid tunes inside folds, so it needs --folds; to score every setting, use sweep');
  if (isForPrograms(format) && [errors, baseline, ...(by ?? [])].filter(Boolean).length > 1) {
    throw new InputError(`${format} holds one table: choose one of --errors, --baseline and --by`);
  }
}

/** `--baseline` names a method as it was given, or as it is called before any retraining. */
function baselineName(given: string, methods: readonly Given[], participants: readonly Participant[]): string {
  const names = participants.map(({ name }, i) => (methods[i] ? displayName(methods[i].spec, methods[i].base) : name));
  const baseline = participants.find((_, i) => names[i] === given || methods[i]?.spec === given);
  if (!baseline) throw new InputError(`--baseline must be one of ${names.join(', ')}`);
  return baseline.name;
}

function tablesOf(results: Results, format: Format): Table[] {
  const { scores, explained, experiment } = results;
  const { corpus, baseline, groupBy = [], metric } = experiment;
  const asked = [
    ...(baseline === undefined ? [] : [intervalsOf(results), ...baselineTables(results)]),
    ...groupBy.map((column) => groupTable(corpus, scores, column, metric)),
    ...(explained.length > 0 ? [causeTable(explained), mistakeTable(explained)] : []),
  ];
  if (!isForPrograms(format)) return [...comparisonTables(corpus, scores), ...asked];
  const last = asked.at(-1);
  return [last ? withCorpusSignature(last, corpus, scores) : countsTable(corpus, scores)];
}

async function evaluate(options: Options): Promise<void> {
  checkOptions(options);
  const { predictions = [], format, folds, seed, baseline } = options;
  const specs = options.method ?? (predictions.length > 0 ? [] : ['simhash', 'peweb']);
  const methods = await Promise.all(
    specs.map(async (spec) => ({ spec, base: withTerms(await loadExtractor(spec), options.terms) })),
  );
  const own = folds
    ? inFolds(methods, options.grid ?? {})
    : methods.map(({ spec, base }) => methodParticipant(base, displayName(spec, base)));
  const corpus = await openCorpus(options);
  const participants = [...own, ...predictions.map((path) => predictionsParticipant(path, corpus))];
  const experiment = experimentOn(corpus, {
    participants,
    folds,
    seed,
    metric: metricNamed(options.metric),
    baseline: baseline === undefined ? undefined : baselineName(baseline, methods, participants),
    groupBy: options.by?.map(columnKey),
    errors: options.errors ? participants.map(({ name }) => name) : [],
  });
  const results = await runExperiment(experiment, runOptions(options));
  // The other formats have a place for notes.
  if (format === 'csv') for (const note of unresolvedNotes(results.scores)) tell(`note: ${note}`);
  await print(renderTables(tablesOf(results, format), format));
}

export function define(command: Command): void {
  withCorpusOptions(command)
    .option('--method <method>', `${METHOD_HELP} (repeatable)`, collect)
    .option('--predictions <file...>', "an outside extractor's output, one JSON object a line (repeatable)")
    .option('--terms <file>', "a JSON file that extends shelf's term list")
    .option('--baseline <method>', 'add 95% intervals, and test the others against this one')
    .option('--by <column>', 'add results by a column of pages.csv (repeatable)', collect)
    .option('--errors', 'list each miss, false find and wrong field with its cause');
  withFoldOptions(command, "retrain the methods' filters, and tune any --grid,")
    .addOption(gridOption())
    .addOption(metricOption())
    .addOption(formatOption(FORMATS))
    .action(evaluate);
}
