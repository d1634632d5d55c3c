import type { Terms } from '../../language/terms.ts';
import type { Choice } from '../../learn/choice/fit.ts';
import type { WeightsFile } from '../../learn/choice/model.ts';
import { cached } from '../../support/collections.ts';
import type { Trainer, TrainingPage } from '../method.ts';
import { isSameAmount, type Sum } from './amounts/card-amounts.ts';
import { findingsOf } from './analyse.ts';
import { QUESTIONS, type Question } from './features/index.ts';
import type { Finding } from './findings.ts';
import { VERY_LIKE } from './lists/likeness.ts';
import { agreement } from './product-page/title.ts';
import type { Steps } from './steps.ts';

type Example = Choice & { question: Question };
type Judge = (answer: never) => unknown;

const isAmount = (value: number | null | undefined, label: number | null) =>
  value && label ? isSameAmount(value, label) && value < label * 2 : !value && !label;
const isTitle = (text: string | null, label: string | null) => agreement(text ?? '', label ?? '') > VERY_LIKE;

/** For each question that the labels answer, a test of whether an answer is right. */
function judgesOf(
  { fields, elements }: Finding,
  { main, match, hasListLabels }: TrainingPage,
): Partial<Record<Question, Judge | false>> {
  const matched = fields.main ? main : hasListLabels ? (match(elements) ?? null) : undefined;
  if (matched === undefined || matched === 'ignored') return {};
  const whether = (truth: boolean) => (answer: boolean) => answer === truth;
  const label = matched?.fields;
  if (!label?.title) return { [fields.main ? 'page' : 'list']: whether(matched !== null) };
  const title = ({ text }: { text: string }) => isTitle(text, label.title);
  const price = (answer?: { value: number | null }) => isAmount(answer?.value, label.price);
  const stock = Boolean(label.availability) && whether(label.availability === 'out_of_stock');
  if (fields.main) return { page: whether(true), pageTitle: title, pagePrice: price, stock };
  const isPriced = isAmount(fields.price, label.price);
  const oldPrice = isPriced && ((answer?: Sum) => isAmount(answer?.value, label.old_price));
  return {
    list: whether(true),
    title,
    price,
    oldPrice,
    stock,
    record: whether(isPriced && isTitle(fields.title, label.title)),
  };
}

/** Every question that the starting weights put to a page, with its right answers. No trained weight shapes them. */
function examplesOf(page: TrainingPage): Example[] {
  const { terms, model: _, ...steps } = page.parameters;
  const examples = new Map<string, Example>();
  const counts = new Map<Question, number>();
  for (const finding of findingsOf(page.page, {
    terms: terms as Terms,
    steps: steps as Steps,
    model: QUESTIONS.start,
  })) {
    for (const [question, judge] of Object.entries(judgesOf(finding, page)) as [Question, Judge | false][]) {
      const { answers = [], evidence = [] } = finding.decisions[question] ?? {};
      const right = judge ? answers.map((answer) => Boolean(judge(answer as never))) : [];
      if (!right.includes(true) || !right.includes(false)) continue;
      cached(examples, JSON.stringify([question, evidence, right]), () => ({ question, evidence, right, weight: 0 }))
        .weight++;
      counts.set(question, (counts.get(question) ?? 0) + 1);
    }
  }
  // A page's cards share a template, so a hundred of them teach no more than ten pages of one.
  return [...examples.values()].map((example) => ({
    ...example,
    weight: example.weight / Math.sqrt(counts.get(example.question) as number),
  }));
}

export const trainer: Trainer<Example, WeightsFile> = {
  examples: examplesOf,
  learn: (examples) => QUESTIONS.learn(examples),
  format: (file) => QUESTIONS.format(file),
};
