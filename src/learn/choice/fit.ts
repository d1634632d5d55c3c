import { probabilitiesOf } from './decide.ts';
import type { Evidence } from './features.ts';

/** A question as it was once put: each answer's evidence, which answers were right, and how much it counts. */
export interface Choice {
  evidence: readonly Evidence[];
  right: readonly boolean[];
  weight: number;
}

/** How firmly a weight is held to its start. Each trap occurs on a site or two, so labels alone would forget it. */
const PULL = 5;
const STEPS = 300;
const RATE = 0.5;

type Sparse = (readonly [feature: number, value: number])[];

/**
 * The weights under which the right answers are likeliest: a conditional logit, with a Gaussian prior around the starting
 * weights, whose signs are kept. Projected AdaGrad on all the choices at once, so the result needs no seed.
 */
export function fitWeights(choices: readonly Choice[], start: readonly number[], pull = PULL): number[] {
  const sparse = choices.map(({ evidence }) =>
    evidence.map((values): Sparse => values.flatMap((value, feature) => (value ? [[feature, value] as const] : []))),
  );
  const weights = [...start];
  const squares = start.map(() => 1);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight, feature) => pull * ((start[feature] as number) - weight));
    for (const [place, { right, weight }] of choices.entries()) {
      const answers = sparse[place] as Sparse[];
      const scores = answers.map((values) =>
        values.reduce((sum, [feature, value]) => sum + value * (weights[feature] as number), 0),
      );
      const [all, ofRight] = [
        probabilitiesOf(scores),
        probabilitiesOf(scores.map((score, answer) => (right[answer] ? score : -Infinity))),
      ];
      for (const [answer, values] of answers.entries()) {
        const surprise = weight * ((ofRight[answer] as number) - (all[answer] as number));
        for (const [feature, value] of values) (gradient[feature] as number) += surprise * value;
      }
    }
    for (const [feature, slope] of gradient.entries()) {
      (squares[feature] as number) += slope ** 2;
      const moved = (weights[feature] as number) + (RATE * slope) / Math.sqrt(squares[feature] as number);
      weights[feature] = moved * (start[feature] as number) > 0 ? moved : 0;
    }
  }
  return weights.map((weight) => Math.round(weight * 100) / 100);
}
