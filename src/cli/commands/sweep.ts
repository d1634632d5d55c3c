import type { Command } from 'commander';
import { type MetricName, metricNamed } from '../../evaluate/counts.ts';
import { type GridSpec, parseGrid } from '../../evaluate/grid.ts';
import type { Sweep } from '../../evaluate/sweep.ts';
import { settingsTable, sweepCurves, sweepTable } from '../../evaluate/sweep-tables.ts';
import { experimentOn, methodParticipant } from '../../experiment/experiment.ts';
import { runExperiment } from '../../experiment/run.ts';
import { heldOutTables } from '../../experiment/tables.ts';
import { loadExtractor } from '../../methods/registry.ts';
import { renderCurve } from '../../report/curve.ts';
import { FORMATS, type Format, isForPrograms, renderTable, renderTables } from '../../report/render.ts';
import { InputError } from '../../support/errors.ts';
import { type CorpusOptions, metricOption, openCorpus, runOptions, withCorpusOptions } from '../corpus-options.ts';
import { type FoldOptions, formatOption, gridOption, METHOD_HELP, withFoldOptions } from '../options.ts';
import { print } from '../output.ts';

interface Options extends CorpusOptions, FoldOptions {
  method: string;
  grid: GridSpec;
  metric?: MetricName;
  format: Format;
}

async function sweep({ method, grid, format, folds, seed, metric, ...options }: Options): Promise<void> {
  if (folds && isForPrograms(format))
    throw new InputError(`--folds adds tables that ${format} cannot hold; use evaluate --folds --grid`);
  const base = await loadExtractor(method);
  const axes = parseGrid(base.method, grid);
  const participants = folds
    ? [methodParticipant(base, method, { axes, chosen: `${method}, tuned` }), methodParticipant(base, base.name)]
    : [];
  const settings = { sweeps: [{ base, axes }], participants, folds, seed, metric: metricNamed(metric) };
  const results = await runExperiment(experimentOn(await openCorpus(options), settings), runOptions(options));
  const [result] = results.sweeps as [Sweep];
  await print(renderTable(isForPrograms(format) ? settingsTable(result, true) : sweepTable(result), format));
  if (format === 'table') for (const curve of sweepCurves(result)) await print(`\n${renderCurve(curve)}`);
  if (folds) await print(`\n${renderTables(heldOutTables(results), format)}`);
}

export function define(command: Command): void {
  withCorpusOptions(command)
    .option('--method <method>', METHOD_HELP, 'simhash')
    .addOption(gridOption().makeOptionMandatory())
    .addOption(metricOption());
  withFoldOptions(command, 'also score the tuning').addOption(formatOption(FORMATS)).action(sweep);
}
