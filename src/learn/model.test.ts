import { expect, test } from 'vitest';
import { compileRules, compileTree } from './compile.ts';
import { formatRules, formatTree } from './format.ts';
import { featureImportance } from './importance.ts';
import { parseModel } from './model.ts';

const header = { format: 'shelfscan-model', version: 1, features: ['x', 'y'], classes: ['yes', 'no'] };
const split = (feature, threshold, atMost, above) => ({ feature, threshold, atMost, above });
const [yes, no] = [{ class: 'yes' }, { class: 'no' }];
const tree = { ...header, kind: 'tree', root: split('x', 0, no, split('y', 2.5, yes, no)) };
const x = { feature: 'x', is: '>', threshold: 0 };
const rules = {
  ...header,
  kind: 'rules',
  target: 'yes',
  rules: [
    { conditions: [x], points: 8, support: 0.5, confidence: 0.8 },
    { conditions: [x, { feature: 'y', is: '<=', threshold: 2 }], points: 10 },
  ],
};

test('a tree reads its features by name, and says how it reached a leaf', () => {
  const classify = compileTree(parseModel(tree), ['y', 'z', 'x']);
  expect(classify([2.5, 9, 1])).toEqual({ class: 'yes', path: 'x > 0 and y <= 2.5' });
  expect(classify([2.5, 9, 0])).toEqual({ class: 'no', path: 'x <= 0' });
  expect(classify([0, 0, 1])).toBe(classify([1, 1, 2]));
});

test('a row gets the points of every rule that it meets', () => {
  const score = compileRules(parseModel(rules), ['y', 'x']);
  expect([score([0, 0]), score([3, 1]), score([2, 1])]).toEqual([0, 8, 18]);
});

test('a feature that the rows lack is refused by name', () => {
  expect(() => compileTree(tree, ['x'])).toThrow('the feature "y"');
  expect(() => compileRules(rules, ['x'])).toThrow('the feature "y"');
});

test('models without training figures are printed and weighed too', () => {
  expect(formatTree(tree)).toContain('x <= 0: no\nx > 0\n|   y <= 2.5: yes\n|   y > 2.5: no\n');
  expect(formatRules(rules)).toBe(
    '1. x > 0: yes (8 points, support 50.0%, confidence 80.0%)\n2. x > 0 and y <= 2: yes (10 points)\n',
  );
  expect(featureImportance(tree).map(({ importance }) => importance)).toEqual([0.5, 0.5]);
  expect(featureImportance(rules).map(({ importance }) => importance)).toEqual([13 / 18, 5 / 18]);
});

test.each([
  [1000, '1000'],
  [-0.25, '-0.25'],
  [0.1234567, '0.123457'],
  [-1e-9, '0'],
])('the threshold %d is printed as %s', (threshold, text) => {
  expect(formatTree({ ...tree, root: split('x', threshold, no, yes) })).toContain(`x <= ${text}: no`);
});

test('a name cannot steer the terminal', () => {
  expect(formatTree({ ...tree, root: { class: '\u001b[2J' } })).not.toContain('\u001b');
});

test.each([
  ['null', null, 'not a model'],
  ['other JSON', { name: 'x' }, 'not a model'],
  ['a newer format', { format: 'shelfscan-model', version: 2 }, 'format version 2, and this shelfscan reads version 1'],
  ['an unknown kind', { ...tree, kind: 'forest' }, 'kind'],
  ['a text threshold', { ...tree, root: split('x', 0, no, split('y', '2', no, yes)) }, 'root.above.threshold'],
  ['a missing branch', { ...tree, root: split('x', 0, no) }, 'root.above'],
  ['an unlisted class', { ...tree, root: { class: 'maybe' } }, '"maybe" is not among its classes'],
  ['an unlisted feature', { ...rules, features: ['x'] }, '"y" is not among its features'],
  ['too few counts', { ...tree, root: { class: 'no', counts: [1] } }, 'one count for each class'],
  ['an unknown test', { ...rules, rules: [{ conditions: [{ ...x, is: '=' }], points: 1 }] }, 'rules.0.conditions.0.is'],
])('parseModel refuses %s', (_, json, message) => {
  expect(() => parseModel(json)).toThrow(message);
});
