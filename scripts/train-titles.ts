// Rewrites the model of `sameProduct`: npx tsx scripts/train-titles.ts PAIRS.jsonl
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { Pair, readJsonLines } from '../src/learn/titles/pairs.ts';
import { trainTitleModel } from '../src/learn/titles/train.ts';
import { titleReader } from '../src/shops/identity/likeness.ts';
import { InputError } from '../src/support/errors.ts';
import { formatJson } from '../src/support/text.ts';
import { writeWhole } from '../src/support/write.ts';

const MODEL = fileURLToPath(new URL('../src/shops/identity/model.json', import.meta.url));

const program = new Command('train-titles').argument('<pairs>', 'a .jsonl file of { a, b, same }');
const [path = ''] = program.parse().args;
try {
  const pairs = readJsonLines(path, Pair);
  if (new Set(pairs.map(({ same }) => same)).size < 2)
    throw new InputError(`${path}: training needs pairs that match and pairs that do not`);
  writeWhole(MODEL, formatJson(trainTitleModel(pairs, titleReader)));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(error.message, { exitCode: 2 });
}
