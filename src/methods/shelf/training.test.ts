import { expect, test } from 'vitest';
import { QUESTIONS } from './features/index.ts';
import shipped from './model.json' with { type: 'json' };

test('the shipped model has a weight of the right sign for every feature', () => {
  const model = QUESTIONS.load(shipped);
  for (const [question, start] of Object.entries(QUESTIONS.start)) {
    expect(Object.keys(shipped.weights[question]), `${question}: run npm run train`).toHaveLength(start.length);
    expect(model[question].filter((weight, place) => weight * start[place] < 0)).toEqual([]);
  }
});
