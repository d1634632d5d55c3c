import { type Evidence, scoreOf } from './features.ts';

/** One weight for each feature of a question, in the table's order. */
export type Weights = readonly number[];

/** The possible answers to a question, and the one that the weights favour. */
export interface Decision<Answer> {
  readonly answers: readonly Answer[];
  readonly evidence: readonly Evidence[];
  readonly probabilities: readonly number[];
  readonly best: number;
}

/** Each answer is as likely as the exponential of its score. */
export function probabilitiesOf(scores: readonly number[]): number[] {
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((a, b) => a + b, 0);
  return odds.map((value) => value / total);
}

/** Of equals, the first wins. */
export function decide<Answer>(
  answers: readonly Answer[],
  evidence: readonly Evidence[],
  weights: Weights,
): Decision<Answer> {
  const probabilities = probabilitiesOf(evidence.map((values) => scoreOf(values, weights)));
  const best = probabilities.reduce(
    (most, chance, place) => (chance > (probabilities[most] as number) ? place : most),
    0,
  );
  return { answers, evidence, probabilities, best };
}

/** A question whose "no" has no evidence, and so scores 0. */
export const decideWhether = (evidence: Evidence, weights: Weights) => decide([false, true], [[], evidence], weights);

/** The same decision among like answers, as when one decision holds for many cards. */
export function withAnswers<Answer>(
  { evidence, probabilities, best }: Decision<unknown>,
  answers: readonly Answer[],
): Decision<Answer> {
  return { answers, evidence, probabilities, best };
}

export const answerOf = <Answer>({ answers, best }: Decision<Answer>) => answers[best] as Answer;

/** How likely it is that the right answer is one that passes a test; by default, that it is "yes". */
export function chanceThat<Answer>(
  { answers, probabilities }: Decision<Answer>,
  test: (answer: Answer) => unknown = Boolean,
): number {
  return answers.reduce((sum, answer, place) => (test(answer) ? sum + (probabilities[place] as number) : sum), 0);
}
