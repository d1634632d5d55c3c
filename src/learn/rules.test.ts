import { expect, test } from 'vitest';
import { randomTable } from '../testing/random-tables.ts';
import { compileRules } from './compile.ts';
import { datasetFrom } from './dataset.ts';
import { formatRules } from './format.ts';
import { parseModel } from './model.ts';
import { mineRules, PASS_POINTS } from './rules.ts';

const many = (count, name, ...values) => Array(count).fill({ values, class: name });

test('rules gain points with their confidence', () => {
  const rows = [...many(16, 'product', 1, 1), ...many(4, 'other', 1, 0), ...many(20, 'other', 0, 0)];
  expect(formatRules(mineRules(datasetFrom(['pictures', 'prices'], rows)))).toBe(
    '1. prices > 0: product (10 points, support 100.0%, confidence 100.0%)\n' +
      '2. pictures > 0: product (8 points, support 100.0%, confidence 80.0%)\n',
  );
});

const mined = Array.from({ length: 60 }, (_, seed) => {
  const { features, classes, rows } = randomTable(seed + 1, 300);
  const options = { target: 'c1', minSupport: 0.1, minConfidence: 0.7, maxRules: 8 };
  const model = mineRules(datasetFrom(features, rows, classes), options);
  const measure = (conditions) => {
    const meets = compileRules({ ...model, rules: [{ conditions, points: 1 }] }, features);
    const met = rows.filter(({ values }) => meets(values));
    const hits = (some) => some.filter((row) => row.class === 'c1').length;
    return { support: hits(met) / hits(rows), confidence: hits(met) / met.length };
  };
  return { model, rows, measure };
});

test('each rule has the support and confidence that it states, and needs all of its conditions', () => {
  expect(mined.flatMap(({ model }) => model.rules).length).toBeGreaterThan(50);
  for (const { model, measure } of mined) {
    expect(parseModel(JSON.parse(JSON.stringify(model)))).toEqual(model);
    expect(model.rules.length).toBeLessThanOrEqual(8);
    for (const { conditions, support, confidence } of model.rules) {
      expect(measure(conditions)).toEqual({ support, confidence });
      expect(support).toBeGreaterThanOrEqual(0.1);
      expect(confidence).toBeGreaterThanOrEqual(0.7);
      for (const index of conditions.length > 1 ? conditions.keys() : []) {
        expect(measure(conditions.toSpliced(index, 1)).confidence).toBeLessThan(confidence);
      }
    }
  }
});

test('no rule makes the rules before it worse on the training rows', () => {
  for (const { model, rows } of mined) {
    const errors = model.rules.map((_, last) => {
      const score = compileRules({ ...model, rules: model.rules.slice(0, last + 1) }, model.features);
      return rows.filter((row) => score(row.values) >= PASS_POINTS !== (row.class === 'c1')).length;
    });
    expect(errors).toEqual(errors.toSorted((a, b) => b - a));
  }
});

test('a table without the target, or an option out of range, is refused', () => {
  const dataset = datasetFrom(['x'], [...many(2, 'yes', 1), ...many(2, 'no', 0)]);
  expect(() => mineRules(dataset)).toThrow('the class "product", and the table has yes, no');
  expect(() => mineRules(dataset, { target: 'yes', minSupport: 5 })).toThrow('support must be above 0 and at most 1');
});
