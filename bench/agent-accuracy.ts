// Prints the figures of docs/matching.md: npx tsx bench/agent-accuracy.ts $DATA/agent
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { foldsOf, Pair, readJsonLines } from '../src/learn/titles/pairs.ts';
import { learnTfIdf } from '../src/learn/titles/tf-idf.ts';
import { trainTitleModel } from '../src/learn/titles/train.ts';
import { parsePage } from '../src/page/parse.ts';
import { renderTables } from '../src/report/render.ts';
import type { Row, Table } from '../src/report/table.ts';
import { blockingKeys, describeTitle, sameProduct } from '../src/shops/identity/index.ts';
import { titleReader } from '../src/shops/identity/likeness.ts';
import { matcher } from '../src/shops/identity/matcher.ts';
import { roleOf, typeOf } from '../src/shops/search-form/controls.ts';
import { isSearchForm } from '../src/shops/search-form/index.ts';
import { groupBy } from '../src/support/collections.ts';
import { InputError } from '../src/support/errors.ts';

const FOLDS = 5;
const Form = z.object({ site: z.string(), search: z.boolean(), html: z.string() });

type Outcome = readonly [truth: boolean, answer: boolean];

function scored(rule: string, outcomes: readonly Outcome[]): Row {
  const count = (truth: boolean, answer: boolean) => outcomes.filter(([t, a]) => t === truth && a === answer).length;
  const [right, wrong, missed] = [count(true, true), count(false, true), count(true, false)];
  const [precision, recall] = [right / (right + wrong), right / (right + missed)];
  return { rule, right, wrong, missed, precision, recall, F1: (2 * right) / (2 * right + wrong + missed) };
}

const columns = [
  ...['rule', 'right', 'wrong', 'missed'].map((key) => ({ key })),
  ...['precision', 'recall', 'F1'].map((key) => ({ key, decimals: 3 })),
];

/** The source thesis's rule. */
function hasOneTextBox(html: string): boolean {
  const boxes = parsePage(html).elements.filter((element) => roleOf(element) === 'box');
  return boxes.filter((box) => ['text', 'search'].includes(typeOf(box) ?? 'text')).length === 1;
}

function formTable(path: string): Table {
  const forms = readJsonLines(path, Form);
  const row = (rule: string, judge: (html: string) => boolean) =>
    scored(
      rule,
      forms.map(({ search, html }) => [search, judge(html)]),
    );
  return {
    title: `${forms.length} forms of ${new Set(forms.map(({ site }) => site)).size} sites`,
    columns,
    rows: [row('one text box', hasOneTextBox), row('isSearchForm', isSearchForm)],
  };
}

function learnMatcher(training: readonly Pair[]): (pair: Pair) => boolean {
  const same = matcher(trainTitleModel(training, titleReader));
  return ({ a, b }) => same(describeTitle(a), describeTitle(b));
}

function shareKey({ a, b }: Pair): boolean {
  const keys = new Set(blockingKeys(describeTitle(a)));
  return blockingKeys(describeTitle(b)).some((key) => keys.has(key));
}

function pairTable(path: string): Table {
  const pairs = readJsonLines(path, Pair);
  const outcomes = (test: readonly Pair[], judge: (pair: Pair) => boolean) =>
    test.map((pair): Outcome => [pair.same, judge(pair)]);
  const matched = pairs.filter(({ a, b }) => sameProduct(a, b));
  const heldOut = (learn: typeof learnTfIdf) =>
    foldsOf(pairs, FOLDS).flatMap(({ training, test }) => outcomes(test, learn(training)));
  return {
    title: `${pairs.length} pairs of titles`,
    columns,
    rows: [
      scored('TF-IDF cosine, held out', heldOut(learnTfIdf)),
      scored('sameProduct, held out', heldOut(learnMatcher)),
      scored(
        'sameProduct, as shipped',
        outcomes(pairs, ({ a, b }) => sameProduct(a, b)),
      ),
    ],
    notes: [
      `Held out: ${FOLDS} folds by product; no title of a test pair is in its fold's training pairs.`,
      `${matched.filter(shareKey).length} of the ${matched.length} pairs that sameProduct matches share an index key.`,
    ],
  };
}

function batchTable(): Table {
  const path = new URL('../cases/title-pair-batches.csv', import.meta.url);
  const pairs = parse<Record<'a' | 'b' | 'same' | 'batch', string>>(readFileSync(path), { columns: true });
  const rows = [...groupBy(pairs, ({ batch }) => batch)]
    .filter(([batch]) => batch !== 'traps')
    .map(([batch, own]) =>
      scored(
        `batch ${batch}, ${own.length} pairs`,
        own.map(({ a, b, same }) => [same === 'true', sameProduct(a, b)]),
      ),
    );
  return { title: 'Short titles', columns, rows };
}

const program = new Command('agent-accuracy').argument('<folder>', 'holds search-forms.jsonl and title-pairs.jsonl');
const [folder = ''] = program.parse().args;
try {
  const tables = [
    formTable(join(folder, 'search-forms.jsonl')),
    pairTable(join(folder, 'title-pairs.jsonl')),
    batchTable(),
  ];
  process.stdout.write(renderTables(tables, 'table'));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(error.message, { exitCode: 2 });
}
