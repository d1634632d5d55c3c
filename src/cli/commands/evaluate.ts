import type { Command } from 'commander';
import { loadCorpus } from '../../corpus/read.ts';
import { checkNames, methodContender } from '../../evaluate/contender.ts';
import { crossValidate, learnableFilter, type Trial } from '../../evaluate/cross-validation.ts';
import { type GridSpec, parseGrid } from '../../evaluate/grid.ts';
import { causeTable, mistakeTable } from '../../evaluate/mistake-tables.ts';
import { loadPredictions } from '../../evaluate/predictions.ts';
import { type Scores, scoreCorpus } from '../../evaluate/score.ts';
import { baselineTable, estimate, intervalTable } from '../../evaluate/statistic-tables.ts';
import { checkColumn, comparisonTables, countsTable, groupTable } from '../../evaluate/tables.ts';
import type { Extractor } from '../../methods/extractor.ts';
import { bind } from '../../methods/parameters.ts';
import { displayName, loadExtractor } from '../../methods/registry.ts';
import { FORMATS, type Format, isForPrograms, renderTables } from '../../report/render.ts';
import { columnKey } from '../../support/csv.ts';
import { InputError } from '../../support/errors.ts';
import {
  type CorpusOptions,
  collect,
  type FoldOptions,
  formatOption,
  gridOption,
  METHOD_HELP,
  withCorpusOptions,
  withFoldOptions,
} from '../options.ts';
import { print } from '../output.ts';
import { terminalObserver } from '../progress.ts';

interface Options extends CorpusOptions, FoldOptions {
  method?: string[];
  predictions?: string[];
  grid?: GridSpec;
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

/** Each method is tuned on the parameters of the grid that it has, and retrained unless its filter was chosen. */
function trialsOf(methods: readonly Given[], grid: GridSpec): (Trial | undefined)[] {
  const has = ({ base }: Given, name: string) => Object.hasOwn(base.method.parameters, name);
  const unknown = Object.keys(grid).find((name) => !methods.some((given) => has(given, name)));
  if (unknown) throw new InputError(`--grid: none of the methods has a parameter "${unknown}"`);
  const trials = methods.map((given) => {
    const { spec, base } = given;
    const axes = parseGrid(base.method, Object.fromEntries(Object.entries(grid).filter(([name]) => has(given, name))));
    const [filter] = learnableFilter(base.method) ?? [];
    const retrains = filter !== undefined && !(filter in grid) && !new RegExp(`[:,]\\s*${filter}\\s*=`).test(spec);
    const steps = [retrains && 'retrained', axes.length > 0 && 'tuned'].filter(Boolean).join(' and ');
    return steps
      ? { name: `${displayName(spec, base)} (${steps})`, base, axes, training: retrains ? {} : undefined }
      : undefined;
  });
  if (!trials.some(Boolean))
    throw new InputError('--folds has nothing to do: give a --grid, or a method whose filter is not set');
  return trials;
}

function checkOptions({ format, errors, baseline, by, grid, folds }: Options): void {
  if (grid && !folds)
    throw new InputError('--grid tunes inside folds, so it needs --folds; to score every setting, use sweep');
  if (isForPrograms(format) && [errors, baseline, ...(by ?? [])].filter(Boolean).length > 1) {
    throw new InputError(`${format} holds one table: choose one of --errors, --baseline and --by`);
  }
}

async function evaluate(options: Options): Promise<void> {
  checkOptions(options);
  const { predictions = [], by = [], format, folds, seed, errors } = options;
  const specs = options.method ?? (predictions.length > 0 ? [] : ['simhash', 'peweb']);
  const methods = await Promise.all(
    specs.map(async (spec) => ({ spec, base: withTerms(await loadExtractor(spec), options.terms) })),
  );
  const trials = folds ? trialsOf(methods, options.grid ?? {}) : [];
  const corpus = await loadCorpus(options.corpus, options.labels);
  const outside = predictions.map((path) => loadPredictions(path, corpus));
  for (const column of by) checkColumn(corpus, columnKey(column));
  const names = [...methods.map(({ spec, base }) => displayName(spec, base)), ...outside.map(({ name }) => name)];
  const baselineIndex =
    options.baseline === undefined
      ? undefined
      : Math.max(names.indexOf(options.baseline), specs.indexOf(options.baseline));
  if (baselineIndex === -1) throw new InputError(`--baseline must be one of ${names.join(', ')}`);

  const observer = terminalObserver();
  const validated = folds
    ? crossValidate(
        corpus,
        trials.filter((trial) => trial !== undefined),
        { ...observer, folds, seed },
      )
    : [];
  const own = methods.map(
    ({ spec, base }, i) =>
      validated.find(({ trial }) => trial === trials[i])?.contender ?? methodContender(base, displayName(spec, base)),
  );
  const contenders = [...own, ...outside];
  checkNames(contenders);
  const all = scoreCorpus(corpus, contenders, { ...observer, explain: errors ? contenders : [] });

  const asked = [
    ...(baselineIndex === undefined
      ? []
      : [
          intervalTable(
            all.map((scores) => estimate(scores, seed)),
            seed,
          ),
        ]),
    ...(baselineIndex === undefined || all.length < 2 ? [] : [baselineTable(all, all[baselineIndex] as Scores, seed)]),
    ...by.map((column) => groupTable(corpus, all, columnKey(column))),
    ...(errors ? [causeTable(all), mistakeTable(all)] : []),
  ];
  const tables = isForPrograms(format)
    ? [asked.at(-1) ?? countsTable(corpus, all)]
    : [...comparisonTables(corpus, all), ...asked];
  await print(renderTables(tables, format));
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
    .addOption(formatOption(FORMATS))
    .action(evaluate);
}
