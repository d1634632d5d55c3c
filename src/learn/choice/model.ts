import { InputError } from '../../support/errors.ts';
import type { Decision, Weights } from './decide.ts';
import type { Features } from './features.ts';
import { type Choice, fitWeights } from './fit.ts';

/** The names, starting weights and meanings of the features that decide one question. */
export type QuestionFeatures = Pick<Features<never>, 'names' | 'weights' | 'meanings'>;

/** A model as its file holds it: for each question, each feature's weight. */
export interface WeightsFile {
  version: number;
  kind: 'weights';
  weights: Record<string, Record<string, number>>;
}

const VERSION = 1;
const DECISIVE = 3;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The questions that a method asks, each decided by a weighted sum of named features. */
export class Questions<Name extends string> {
  readonly start: Readonly<Record<Name, Weights>>;
  private readonly features: Readonly<Record<Name, QuestionFeatures>>;

  /** An answer's evidence is that of the question's parts, one after another. */
  constructor(parts: Readonly<Record<Name, readonly QuestionFeatures[]>>) {
    const join = (all: readonly QuestionFeatures[]) => ({
      names: all.flatMap(({ names }) => names),
      weights: all.flatMap(({ weights }) => weights),
      meanings: all.flatMap(({ meanings }) => meanings),
    });
    this.features = Object.fromEntries(
      Object.entries<readonly QuestionFeatures[]>(parts).map(([name, all]) => [name, join(all)]),
    ) as unknown as Record<Name, QuestionFeatures>;
    this.start = this.each(({ weights }) => weights);
  }

  /** Checks a model file. A feature that it does not name keeps its starting weight. */
  load(json: unknown): Record<Name, Weights> {
    if (!isRecord(json) || json.kind !== 'weights' || !isRecord(json.weights)) {
      throw new InputError(
        'it is no model of weights, which has "kind": "weights" and an object "weights"; make one with `train --method shelf --out FILE`',
      );
    }
    if (json.version !== VERSION)
      throw new InputError(`this release reads models of version ${VERSION}, not ${JSON.stringify(json.version)}`);
    for (const [question, weights] of Object.entries(json.weights)) {
      const names = Object.hasOwn(this.features, question) ? this.features[question as Name].names : undefined;
      if (!names || !isRecord(weights))
        throw new InputError(
          `weights.${question} must be one of ${Object.keys(this.features).join(', ')}, and an object`,
        );
      for (const [name, weight] of Object.entries(weights)) {
        if (!names.includes(name)) throw new InputError(`weights.${question} has no feature "${name}"`);
        if (!Number.isFinite(weight)) throw new InputError(`weights.${question}.${name} must be a number`);
      }
    }
    const stored = json.weights as WeightsFile['weights'];
    return this.each(({ names, weights }, question) =>
      names.map((name, place) => stored[question]?.[name] ?? (weights[place] as number)),
    );
  }

  learn(choices: readonly (Choice & { question: Name })[]): WeightsFile {
    const weights = this.each(({ names, weights: start }, question) => {
      const fitted = fitWeights(
        choices.filter((choice) => choice.question === question),
        start,
      );
      return Object.fromEntries(names.map((name, place) => [name, fitted[place] as number]));
    });
    return { version: VERSION, kind: 'weights', weights };
  }

  /** A line for each feature, with its weight in a model file and at the start. */
  format(file: WeightsFile): string {
    const model = this.load(file);
    const number = (weight = 0) => weight.toFixed(2).padStart(7);
    const blocks = this.each(({ names, weights, meanings }, question) => [
      `${question.padEnd(22)} weight  start`,
      ...names.map(
        (name, place) =>
          `  ${name.padEnd(20)}${number(model[question][place])}${number(weights[place])}  ${meanings[place]}`,
      ),
    ]);
    return `${Object.values<string[]>(blocks).flat().join('\n')}\n`;
  }

  /** The features that did most to set a decision's answer above the next best, each with what it gave. */
  explain(question: Name, { evidence, probabilities, best }: Decision<unknown>, weights: Weights): string {
    const rival = probabilities.reduce(
      (most, chance, place) => (place !== best && chance >= (probabilities[most] ?? 0) ? place : most),
      -1,
    );
    if (rival < 0) return 'the only one';
    const gains = this.features[question].meanings.map((meaning, feature) => {
      const lead = (evidence[best]?.[feature] ?? 0) - (evidence[rival]?.[feature] ?? 0);
      // A feature that the answer lacks helps it by counting against its rival.
      const text = lead < 0 && evidence[best]?.length ? `its rival ${meaning}` : meaning;
      return { gain: (weights[feature] as number) * lead, text };
    });
    const decisive = gains
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, DECISIVE);
    return decisive.map(({ gain, text }) => `${text} (${gain.toFixed(1)})`).join(', ') || 'the first of equals';
  }

  private each<Value>(make: (features: QuestionFeatures, question: Name) => Value): Record<Name, Value> {
    const entries = Object.entries<QuestionFeatures>(this.features);
    return Object.fromEntries(entries.map(([name, features]) => [name, make(features, name as Name)])) as Record<
      Name,
      Value
    >;
  }
}
