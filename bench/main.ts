// npm run bench -- [SUITE…] [--corpus DIR]… [--format markdown]
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { collect, formatOption } from '../src/cli/options.ts';
import { loadCorpus } from '../src/corpus/read.ts';
import { renderTable } from '../src/report/render.ts';
import type { Suite } from './measure.ts';
import { agent } from './suites/agent.ts';
import { batch, extremes, harness, largeCorpus, startup } from './suites/commands.ts';
import { features } from './suites/features.ts';
import { filters, training } from './suites/learning.ts';
import { cards, library } from './suites/library.ts';
import { server } from './suites/server.ts';
import { store } from './suites/store.ts';

const SUITES: Record<string, Suite> = {
  library,
  cards,
  features,
  startup,
  batch,
  extremes,
  harness,
  filters,
  training,
  server,
  store,
  agent,
  'large-corpus': largeCorpus,
};

const command = new Command('bench')
  .addArgument(new Argument('[suite...]', 'all by default').choices(Object.keys(SUITES)))
  .option('--corpus <dir>', 'the pages to measure on (repeatable); the bundled corpus by default', collect)
  .addOption(formatOption(['table', 'markdown']))
  .parse();
const { corpus: corpora = ['datasets/thesis-24'], format } = command.opts();

const loaded = await Promise.all((corpora as string[]).map((directory) => loadCorpus(directory)));
const pages = loaded.flatMap((corpus) => corpus.pages.map(({ path }) => path));
const scratch = mkdtempSync(join(tmpdir(), 'shelfscan-bench-'));
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
try {
  for (const [name, suite] of Object.entries(SUITES)) {
    if (command.args.length === 0 || command.args.includes(name))
      console.log(renderTable(await suite({ corpora, pages, scratch }), format));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
