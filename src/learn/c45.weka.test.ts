import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../testing/cli.ts';
import { randomTable } from '../testing/random-tables.ts';
import { j48, WEKA_EXAMPLES } from '../testing/weka.ts';
import { formatArff } from './arff.ts';
import { trainTree } from './c45.ts';
import { confusionOf } from './confusion.ts';
import { formatTree } from './format.ts';
import { readTable } from './read-table.ts';

const RANDOM_TABLES = Number(process.env.WEKA_TABLES ?? 2000);

function expectSameTrees(cases) {
  const theirs = j48(cases.map(({ path, confidence, minLeaf }) => ['-t', path, '-C', confidence, '-M', minLeaf]));
  expect(theirs).toHaveLength(cases.length);
  cases.forEach(({ path, ...options }, index) => {
    const dataset = readTable(path);
    const model = trainTree(dataset, options);
    const ours = { tree: formatTree(model), confusion: confusionOf(model, dataset).counts };
    expect.soft(ours, `${path} ${JSON.stringify(options)}`).toEqual(theirs[index]);
  });
}

function randomCases(count: number, size?: number) {
  const tables = Array.from({ length: count }, (_, seed) => randomTable(seed + 1, size));
  const files = tables.map(({ features, classes, rows }, index) => [
    `seed-${index + 1}.arff`,
    formatArff('random', features, classes, rows),
  ]);
  const folder = scratch(Object.fromEntries(files));
  return tables.map(({ options }, index) => ({ path: join(folder, files[index][0]), ...options }));
}

test("WEKA's examples give J48's trees, at its defaults and at other settings", () => {
  const names = ['iris', 'diabetes', 'glass', 'ionosphere', 'segment-challenge', 'segment-test', 'unbalanced'];
  expectSameTrees(
    names.flatMap((name) =>
      [0.25, 0.01, 0.5].flatMap((confidence) =>
        [2, 1, 7, 40].map((minLeaf) => ({ path: join(WEKA_EXAMPLES, `${name}.arff`), confidence, minLeaf })),
      ),
    ),
  );
});

test("seeded random tables give J48's trees", { timeout: 60 * RANDOM_TABLES + 60_000 }, () => {
  expectSameTrees(randomCases(RANDOM_TABLES));
});

test("large random tables give J48's trees", () => {
  expectSameTrees(randomCases(12, 20_000));
});
