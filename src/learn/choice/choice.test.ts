import { expect, test } from 'vitest';
import { decide } from './decide.ts';
import { featuresOf } from './features.ts';
import { Questions } from './model.ts';

const FRUIT = featuresOf()(
  { red: [1, 'is red'], bruised: [-1, 'is bruised'], large: [0.5, 'is large'] },
  { red: ({ red }) => red, bruised: ({ bruised }) => bruised, large: ({ large }) => large },
);
const questions = new Questions({ pick: [FRUIT] });
const choice = (right, wrong, weight = 50) => ({
  question: 'pick',
  evidence: [right, wrong].map((fruit) => FRUIT.evidence(fruit)),
  right: [true, false],
  weight,
});

test('training moves the weights that the examples speak of, and keeps every sign', () => {
  const { weights } = questions.learn([choice({ red: true }, {}), choice({ bruised: true }, {})]);
  expect(weights.pick.red).toBeGreaterThan(1.5);
  expect(weights.pick).toMatchObject({ bruised: 0, large: 0.5 });
});

test('a model file gives its weights back, and starting weights for the features that it lacks', () => {
  expect(questions.load({ version: 1, kind: 'weights', weights: { pick: { red: 3 } } })).toEqual({
    pick: [3, -1, 0.5],
  });
});

test.each([
  [{ version: 1, kind: 'tree' }, 'no model of weights'],
  [{ version: 1, kind: 'Weights', weights: {} }, '"kind": "weights"'],
  [{ version: 2, kind: 'weights', weights: {} }, 'version 1, not 2'],
  [{ version: 1, kind: 'weights', weights: { peel: {} } }, 'must be one of pick'],
  [{ version: 1, kind: 'weights', weights: { pick: { ripe: 1 } } }, 'no feature "ripe"'],
  [{ version: 1, kind: 'weights', weights: { pick: { red: '1' } } }, 'must be a number'],
])('refuses %j', (json, message) => {
  expect(() => questions.load(json)).toThrow(message);
});

test('a decision is explained by what set it above its rival', () => {
  const evidence = [
    { bruised: true, large: true },
    { red: true, large: true },
  ].map((fruit) => FRUIT.evidence(fruit));
  const decision = decide(['a', 'b'], evidence, questions.start.pick);
  expect(questions.explain('pick', decision, questions.start.pick)).toBe('is red (1.0), its rival is bruised (1.0)');
});
