#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { describeError } from '../support/errors.ts';
import { VERSION } from '../support/version.ts';
import { checkOutput, tell } from './output.ts';

type Loader = () => Promise<{ define(command: Command): void }>;

// Only the command that is called is loaded, which keeps start-up short.
const COMMANDS: Readonly<Record<string, [summary: string, load: Loader]>> = {
  extract: ['list the products on pages', () => import('./commands/extract.ts')],
  run: ['run experiment files and write their reports', () => import('./commands/run.ts')],
  evaluate: ['compare methods on a labelled corpus', () => import('./commands/evaluate.ts')],
  sweep: ['score every setting of a parameter grid', () => import('./commands/sweep.ts')],
  features: ['export labelled region features', () => import('./commands/features.ts')],
  train: ['learn a filter and print it', () => import('./commands/train.ts')],
  methods: ['list the methods and their parameters', () => import('./commands/methods.ts')],
  corpus: ['download or check a corpus, or add a page to one', () => import('./commands/corpus.ts')],
  serve: ['open the inspector, the label editor and the price agent', () => import('./commands/serve.ts')],
  shop: ['learn shops and compare their prices', () => import('./commands/shop.ts')],
  terms: ["list and extend the price agent's term list", () => import('./commands/terms.ts')],
};

checkOutput();

const program = new Command('shelfscan')
  .description('Finds the products on shop pages, and compares extractors fairly.')
  .version(VERSION)
  .exitOverride();

try {
  const called = process.argv[process.argv[2] === 'help' ? 3 : 2];
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === called) (await load()).define(command);
  }
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError))
    for (const line of describeError(error).split('\n')) tell(`shelfscan: ${line}`);
  if (process.env.SHELFSCAN_DEBUG) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
