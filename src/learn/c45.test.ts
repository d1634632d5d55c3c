import { expect, test } from 'vitest';
import { randomTable } from '../testing/random-tables.ts';
import { trainTree } from './c45.ts';
import { compileTree } from './compile.ts';
import { checkLearnable, datasetFrom } from './dataset.ts';
import { formatTree } from './format.ts';
import { featureImportance } from './importance.ts';
import { parseModel } from './model.ts';

/** One feature, 1, 2, 3…, with a class for each letter. */
const line = (letters: string) =>
  datasetFrom(
    ['x'],
    [...letters].map((letter, index) => ({ values: [index + 1], class: letter })),
  );
const branches = (model) => formatTree(model).split('\n\n')[0];
const leavesOf = (node) => ('class' in node ? [node] : [...leavesOf(node.atMost), ...leavesOf(node.above)]);

test("a tree is printed in J48's form, with a threshold that occurs in the data", () => {
  expect(formatTree(trainTree(line('aaaaaabbbbbbbbcccccc')))).toBe(
    [
      'x <= 6: a (6.0)',
      'x > 6',
      '|   x <= 14: b (8.0)',
      '|   x > 14: c (6.0)',
      '',
      'Number of Leaves  : \t3',
      '',
      'Size of the tree : \t5',
      '',
    ].join('\n'),
  );
});

test('a split must gain more than it costs to name its threshold', () => {
  expect(branches(trainTree(line('aababbabab')))).toBe(': a (10.0/5.0)');
});

test('no side of a split is smaller than minLeaf', () => {
  expect(branches(trainTree(line('aaabbb'), { minLeaf: 3 }))).toBe('x <= 3: a (3.0)\nx > 3: b (3.0)');
  expect(branches(trainTree(line('aaabbb'), { minLeaf: 4 }))).toBe(': a (6.0/3.0)');
});

test('a lower confidence prunes more', () => {
  const rows = [...'aaaaaaaabb'].map((letter) => ({ values: [0], class: letter }));
  rows.push(...[...'aabbbb'].map((letter) => ({ values: [1], class: letter })));
  const dataset = datasetFrom(['x'], rows);
  expect(branches(trainTree(dataset))).toBe('x <= 0: a (10.0/2.0)\nx > 0: b (6.0/2.0)');
  expect(branches(trainTree(dataset, { confidence: 0.001 }))).toBe(': a (16.0/6.0)');
});

test('a tie in a table of regions goes to product, whatever the order of the rows', () => {
  const rows = ['other', 'product'].map((name) => ({ values: [0], class: name }));
  expect(branches(trainTree(datasetFrom(['x'], rows)))).toBe(': product (2.0/1.0)');
});

test("a saved tree sends the training rows where its leaves' counts say", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const { features, classes, rows, options } = randomTable(seed);
    const trained = trainTree(datasetFrom(features, rows, classes), options);
    const model = parseModel(JSON.parse(JSON.stringify(trained)));
    expect(model).toEqual(trained);
    const classify = compileTree(model, features);
    const reached = new Map();
    for (const row of rows) {
      const leaf = classify(row.values);
      if (!reached.has(leaf)) reached.set(leaf, Array(classes.length).fill(0));
      reached.get(leaf)[classes.indexOf(row.class)]++;
    }
    const counted = leavesOf(model.root).map(({ counts }) => counts);
    expect([...reached.values()].sort(), `seed ${seed}`).toEqual(counted.sort());
  }
});

test("importance is each feature's share of the information gained", () => {
  const corners = { a: [0, 0], b: [0, 1], c: [1, 0], cc: [1, 1] };
  const rows = Object.entries(corners).flatMap(([name, values]) =>
    Array(8).fill({ values: [...values, 5], class: name[0] }),
  );
  expect(featureImportance(trainTree(datasetFrom(['x', 'y', 'unused'], rows)))).toEqual([
    { feature: 'x', importance: expect.closeTo(2 / 3) },
    { feature: 'y', importance: expect.closeTo(1 / 3) },
  ]);
});

test('a model names the sites that it was learnt from', () => {
  const rows = ['b.example', 'a.example', 'b.example'].map((site) => ({ values: [1], class: 'a', site }));
  expect(trainTree(datasetFrom(['x'], rows)).trainingSites).toEqual(['a.example', 'b.example']);
});

test.each([
  [() => trainTree(line('ab'), { confidence: 0.6 }), 'confidence must be from'],
  [() => trainTree(line('ab'), { minLeaf: 0 }), '1 or more'],
  [() => trainTree(line('')), 'the table is empty'],
  [() => checkLearnable(line('aa')), 'one class only, "a"'],
  [() => datasetFrom(['x'], [{ values: [Number.NaN], class: 'a' }]), 'row 1: x is not a finite number'],
  [() => trainTree(line(`${'a'.repeat(25)}${'b'.repeat(25)}`.repeat(1001))), 'grows past 2000 levels'],
])('fault %# is refused with its cause', (work, message) => {
  expect(work).toThrow(message);
});
