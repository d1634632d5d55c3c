// Rewrites the model of `sameProduct`: npx tsx bench/identity/train.ts $DATA/agent/title-pairs.jsonl
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { formatJson } from '../../src/support/text.ts';
import { writeWhole } from '../../src/support/write.ts';
import { learnModel } from './learn.ts';
import { Pair, readJsonLines } from './pairs.ts';

const [path = ''] = new Command('train').argument('<pairs>', 'a .jsonl file of { a, b, same }').parse().args;
const model = learnModel(readJsonLines(path, Pair));
// A tree is written as one string, which keeps the file to a line for each.
const stored = { ...model, trees: model.trees.map((tree) => JSON.stringify(tree)) };
writeWhole(fileURLToPath(new URL('../../src/shops/identity/model.json', import.meta.url)), formatJson(stored));
