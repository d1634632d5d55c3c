import type { Command } from 'commander';
import { loadCorpus } from '../../corpus/read.ts';
import { type GridSpec, parseGrid } from '../../evaluate/grid.ts';
import { scoreCorpus } from '../../evaluate/score.ts';
import { planSweep } from '../../evaluate/sweep.ts';
import { settingsTable, sweepCurves, sweepTable } from '../../evaluate/sweep-tables.ts';
import { loadExtractor } from '../../methods/registry.ts';
import { renderCurve } from '../../report/curve.ts';
import { FORMATS, type Format, isForPrograms, renderTable, renderTables } from '../../report/render.ts';
import { InputError } from '../../support/errors.ts';
import {
  type CorpusOptions,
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
  method: string;
  grid: GridSpec;
  format: Format;
}

async function sweep({ method, grid, format, folds, seed, ...options }: Options): Promise<void> {
  if (folds && isForPrograms(format))
    throw new InputError(`--folds adds tables that ${format} cannot hold; use evaluate --folds --grid`);
  const base = await loadExtractor(method);
  const axes = parseGrid(base.method, grid);
  const corpus = await loadCorpus(options.corpus, options.labels);
  const observer = terminalObserver();
  const plan = planSweep(base, axes);
  const result = plan.collect(scoreCorpus(corpus, plan.contenders, observer));
  await print(renderTable(isForPrograms(format) ? settingsTable(result, true) : sweepTable(result), format));
  if (format === 'table') for (const curve of sweepCurves(result)) await print(`\n${renderCurve(curve)}`);
  if (!folds) return;
  const { heldOutTables } = await import('../held-out.ts');
  await print(
    `\n${renderTables(heldOutTables(corpus, { name: `${method}, tuned`, base, axes }, { ...observer, folds, seed }), format)}`,
  );
}

export function define(command: Command): void {
  withCorpusOptions(command)
    .option('--method <method>', METHOD_HELP, 'simhash')
    .addOption(gridOption().makeOptionMandatory());
  withFoldOptions(command, 'also score the tuning').addOption(formatOption(FORMATS)).action(sweep);
}
