import { expect, it } from 'vitest';
import { scorer } from './model.ts';
import { foldsOf } from './pairs.ts';
import { trainTitleModel } from './train.ts';

const wordsOf = (title) => title.split(' ');
const likeness = (a, b, rarity) => ({
  shared: a.filter((word) => b.includes(word)).reduce((sum, word) => sum + rarity(word), 0),
  length: a.length + b.length,
});
const reader = { read: wordsOf, wordsOf: (words) => words, likeness };
const pairs = Array.from({ length: 100 }, (_, n) => [
  { a: `the lamp x${n}`, b: `x${n} lamp`, same: true },
  { a: `the lamp x${n}`, b: `x${n + 1} lamp`, same: false },
]).flat();

it('learns that a rare word in common counts, and names no product', () => {
  const model = trainTitleModel(pairs, reader);
  const score = (a, b) => scorer(model, likeness)(wordsOf(a), wordsOf(b));
  expect(score('the lamp zeta', 'zeta lamp')).toBeGreaterThan(0);
  expect(score('the lamp zeta', 'eta lamp')).toBeLessThan(0);
  expect(Object.values(model.commonWords).flatMap(wordsOf).sort()).toEqual(['lamp', 'the']);
  expect(trainTitleModel(pairs, reader)).toEqual(model);
});

it('tests each pair once, on titles that its fold was not trained on', () => {
  const folds = foldsOf(pairs, 5);
  expect(folds.flatMap(({ test }) => test)).toHaveLength(pairs.length);
  for (const { training, test } of folds) {
    const seen = new Set(training.flatMap(({ a, b }) => [a, b]));
    expect(seen.size).toBeGreaterThan(0);
    expect(test.filter(({ a, b }) => seen.has(a) || seen.has(b))).toEqual([]);
  }
});
