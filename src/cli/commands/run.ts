import { join } from 'node:path';
import type { Command } from 'commander';
import { type Experiment, loadExperiment, type Overrides } from '../../experiment/load.ts';
import { reportDocument, reportFiles } from '../../experiment/report.ts';
import { runExperiment } from '../../experiment/run.ts';
import { documentToTerminal } from '../../report/document.ts';
import { InputError } from '../../support/errors.ts';
import { formatJson } from '../../support/text.ts';
import { writeWhole } from '../../support/write.ts';
import { collect, METHOD_HELP, withCorpusOptions } from '../options.ts';
import { print, tell } from '../output.ts';
import { terminalObserver } from '../progress.ts';

async function run(files: string[], { out, ...overrides }: Overrides & { out: string }): Promise<void> {
  // All are checked before any is run, so that a typing slip does not wait behind minutes of work.
  const byFolder = new Map<string, Experiment>();
  for (const file of files.length > 0 ? files : ['reproduction']) {
    const experiment = await loadExperiment(file, overrides);
    const folder = join(out, experiment.corpus.name, experiment.name);
    if (byFolder.has(folder)) throw new InputError(`two experiments would both write to ${folder}; rename one`);
    byFolder.set(folder, experiment);
  }
  for (const [folder, experiment] of byFolder) {
    const started = performance.now();
    const results = runExperiment(experiment, terminalObserver());
    const scored = performance.now();
    const document = reportDocument(results);
    for (const [name, content] of reportFiles(results, document)) writeWhole(join(folder, name), content);
    const timings = { scoringMs: Math.round(scored - started), reportingMs: Math.round(performance.now() - scored) };
    writeWhole(join(folder, 'timings.json'), formatJson(timings));
    await print(`${documentToTerminal(document)}\n`);
    tell(`Wrote ${join(folder, 'report.html')}, with its tables and charts beside it.`);
  }
}

export function define(command: Command): void {
  withCorpusOptions(command, { required: false })
    .argument(
      '[experiment...]',
      'files, or bundled ones by name: reproduction (the default), sweeps, retraining, comparison, ablation',
    )
    .option('--method <method>', `add a method, ${METHOD_HELP} (repeatable)`, collect)
    .option('--predictions <file>', "add an outside extractor's output (repeatable)", collect)
    .option('--out <dir>', 'reports go to <dir>/<corpus>/<experiment>', 'reports')
    .action(run);
}
