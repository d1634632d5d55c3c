import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parsePage } from '../page/parse.ts';
import { amountsAgree, titlesAgree } from './fields.ts';
import { matchByText } from './text-match.ts';

const labelsOf = (products) => products.map((fields, row) => ({ row, fields }));
const rowsOf = (outcomes) => outcomes.map((outcome) => outcome.row ?? outcome);
const isRecord = (found, label) => titlesAgree(found.title, label.title) && amountsAgree(found.price, label.price);

it('gives a label to one prediction, and the right price first', () => {
  const labels = labelsOf([
    { title: 'Ấm', price: 1 },
    { title: 'Ấm', price: 2 },
    { title: 'Bếp', price: 3 },
  ]);
  const found = [
    { title: 'ấm', price: 9 },
    { title: 'ẤM'.normalize('NFD'), price: 1 },
    { title: 'Ấm', price: 1 },
    { price: 3 },
  ];
  expect(rowsOf(matchByText(found, labels, []))).toEqual([1, 0, 'unmatched', 'unmatched']);
});

it('ignores a clone once for each time that it stands in an ignored element', () => {
  const { body } = parsePage('<b>Ấm đun</b> 5đ, Ấm đun nước');
  const found = Array(4).fill({ title: 'Ấm đun', price: 5 });
  expect(rowsOf(matchByText(found, labelsOf([found[0]]), [body]))).toEqual([0, 'ignored', 'ignored', 'unmatched']);
});

it('finds as many records as trying every pairing does', () => {
  const product = fc.record({
    title: fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 2, maxLength: 6 }).map((words) => words.join(' ')),
    price: fc.constantFrom(1, 1, 1, 2, null),
  });
  const most = ([first, ...rest], labels) =>
    first
      ? Math.max(
          most(rest, labels),
          ...labels.map((label, i) => (isRecord(first, label) ? 1 + most(rest, labels.toSpliced(i, 1)) : 0)),
        )
      : 0;
  const products = fc.array(product, { maxLength: 6, size: 'max' });
  fc.assert(
    fc.property(products, products, (found, truth) => {
      const outcomes = matchByText(found, labelsOf(truth), []);
      const taken = outcomes.filter((outcome) => outcome.fields);
      expect(new Set(taken).size).toBe(taken.length);
      expect(outcomes.filter((outcome, i) => outcome.fields && isRecord(found[i], outcome.fields))).toHaveLength(
        most(found, truth),
      );
    }),
    { seed: 1, numRuns: 1500 },
  );
});
