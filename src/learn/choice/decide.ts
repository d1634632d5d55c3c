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
  let highest = -Infinity;
  for (const score of scores) highest = Math.max(highest, score);
  const odds = scores.slice();
  let total = 0;
  for (let place = 0; place < odds.length; place++) {
    odds[place] = Math.exp((scores[place] as number) - highest);
    total += odds[place] as number;
  }
  for (let place = 0; place < odds.length; place++) (odds[place] as number) /= total;
  return odds;
}

/** Of equals, the first wins. */
export function decide<Answer>(
  answers: readonly Answer[],
  evidence: readonly Evidence[],
  weights: Weights,
): Decision<Answer> {
  const probabilities = probabilitiesOf(evidence.map((values) => scoreOf(values, weights)));
  let best = 0;
  for (let place = 1; place < probabilities.length; place++)
    if ((probabilities[place] as number) > (probabilities[best] as number)) best = place;
  return { answers, evidence, probabilities, best };
}

const NO_AND_YES: readonly boolean[] = [false, true];
const NO_EVIDENCE: Evidence = [];

/** A question whose "no" has no evidence, and so scores 0. */
export const decideWhether = (evidence: Evidence, weights: Weights) =>
  decide(NO_AND_YES, [NO_EVIDENCE, evidence], weights);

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
  let chance = 0;
  for (let place = 0; place < answers.length; place++)
    if (test(answers[place] as Answer)) chance += probabilities[place] as number;
  return chance;
}
