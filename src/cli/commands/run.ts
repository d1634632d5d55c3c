import { join } from 'node:path';
import type { Command } from 'commander';
import type { Experiment } from '../../experiment/experiment.ts';
import { loadExperiment, type Overrides } from '../../experiment/load.ts';
import { reportDocument, reportFiles } from '../../experiment/report.ts';
import { replaceReport, reportFolder } from '../../experiment/report-folder.ts';
import { runExperiment } from '../../experiment/run.ts';
import { terminalSummary } from '../../experiment/summary.ts';
import { InputError } from '../../support/errors.ts';
import { formatJson } from '../../support/text.ts';
import { downloader, metricOption, runOptions, withCorpusOptions } from '../corpus-options.ts';
import { collect, METHOD_HELP } from '../options.ts';
import { print } from '../output.ts';

interface Options extends Overrides {
  out: string;
  mirror?: string;
  jobs?: number;
}

async function run(files: string[], options: Options): Promise<void> {
  const download = downloader(options);
  // All are checked before any is run, so that a typing slip does not wait behind minutes of work.
  const byFolder = new Map<string, Experiment>();
  for (const file of files.length > 0 ? files : ['reproduction']) {
    const experiment = await loadExperiment(file, download, options);
    const folder = reportFolder(options.out, experiment);
    if (byFolder.has(folder)) throw new InputError(`two experiments would both write to ${folder}; rename one`);
    byFolder.set(folder, experiment);
  }
  for (const [i, [folder, experiment]] of [...byFolder].entries()) {
    const started = performance.now();
    const results = await runExperiment(experiment, runOptions(options));
    const scored = performance.now();
    const document = reportDocument(results);
    const report = reportFiles(results, document);
    const timings = { scoringMs: Math.round(scored - started), reportingMs: Math.round(performance.now() - scored) };
    await replaceReport(folder, report.set('timings.json', formatJson(timings)));
    await print(`${i > 0 ? '\n' : ''}${terminalSummary(results, document, join(folder, 'report.html'))}`);
  }
}

export function define(command: Command): void {
  withCorpusOptions(command, { required: false })
    .argument(
      '[experiment...]',
      'files, or bundled ones by name: reproduction (the default), headline, comparison, sweeps, tuning, retraining, ablation',
    )
    .option('--method <method>', `add a method, ${METHOD_HELP} (repeatable)`, collect)
    .option('--predictions <file>', "add an outside extractor's output (repeatable)", collect)
    .addOption(metricOption())
    .option('--out <dir>', 'reports go to <dir>/<corpus>/<experiment>', 'reports')
    .action(run);
}
