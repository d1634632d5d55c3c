import { compileRules, compileTree } from '../learn/compile.ts';
import { datasetFrom, OTHER, PRODUCT } from '../learn/dataset.ts';
import { featureImportance } from '../learn/importance.ts';
import { formatModel, LEARNERS } from '../learn/learners.ts';
import { type Model, parseModel } from '../learn/model.ts';
import { PASS_POINTS } from '../learn/rules.ts';
import type { Page } from '../page/tree.ts';
import { xpathOf } from '../page/xpath.ts';
import { InputError } from '../support/errors.ts';
import type { AnyMethod, Candidate, Feature, FileParameter, Learner, Trainer } from './method.ts';

export interface FilterVerdict {
  /** Rules give a score. A tree is sure either way, so that no threshold moves it. */
  points: number;
  reason: string;
}

/** A candidate, classed by whether it would be correct as the only prediction. */
export interface RegionRow {
  site: string;
  page: string;
  xpath: string;
  /** In the order of the trainer's features. */
  values: number[];
  class: typeof PRODUCT | typeof OTHER;
}

export type FilterTrainer = Required<Trainer<RegionRow, Model>>;

type Judge = (values: number[]) => FilterVerdict;

/** A model as a judge of rows whose values are in the order of `features`. */
export function compileFilter(model: Model, features: readonly string[]): Judge {
  if (!model.classes.includes(PRODUCT)) {
    throw new InputError(`a filter needs a class named "${PRODUCT}", but the model has ${model.classes.join(', ')}`);
  }
  if (model.kind === 'rules') {
    const score = compileRules(model, features);
    return (values) => {
      const points = score(values);
      return { points, reason: `the rules give ${Number(points.toFixed(2))} points` };
    };
  }
  const classify = compileTree(model, features);
  return (values) => {
    const leaf = classify(values);
    return { points: leaf.class === PRODUCT ? Infinity : -Infinity, reason: leaf.path || 'the tree is one leaf' };
  };
}

/** Learns a tree or rules from a row for each candidate, kept or not. */
export function filterTrainer(
  features: readonly string[],
  learner: Learner,
  valuesOf: (candidate: Candidate, page: Page) => number[],
): FilterTrainer {
  return {
    table: { features, learner },
    examples: ({ site, name, page, candidates, match }) =>
      candidates().flatMap((candidate) => {
        const label = match(candidate.elements);
        if (label === 'ignored' || candidate.fields?.main) return [];
        const values = valuesOf(candidate, page);
        return { site, page: name, xpath: xpathOf(candidate.elements), values, class: label ? PRODUCT : OTHER };
      }),
    learn: (rows, options) =>
      LEARNERS[options.learner ?? learner](datasetFrom(features, rows, [PRODUCT, OTHER]), options),
    format: formatModel,
    importance: featureImportance,
  };
}

/** Gives a method a `filter` parameter, through which a model of its features decides in place of its own `kept`. */
export function withLearntFilter(method: AnyMethod, features: Readonly<Record<string, Feature>>): AnyMethod {
  const names = Object.keys(features);
  const valuesOf = (candidate: Candidate, page: Page) =>
    Object.entries(features).map(([name, feature]) => {
      const value = feature(candidate, page);
      if (typeof value === 'boolean' || Number.isFinite(value)) return Number(value);
      throw new InputError(`the feature ${name} gave ${String(value)}, not a finite number or a boolean`);
    });
  const filter: FileParameter<Judge | null> = {
    type: 'file',
    default: 'own',
    description: "what decides whether a candidate is a product: the method's own verdict, or a model from `train`",
    presets: { own: null },
    load: (json) => compileFilter(parseModel(json), names),
    trainer: filterTrainer(names, 'tree', valuesOf),
  };
  return {
    ...method,
    parameters: { ...method.parameters, filter },
    prepare: (page) => [page, method.prepare ? method.prepare(page) : page],
    select(both, { filter: judge, ...parameters }) {
      const [page, prepared] = both as [Page, unknown];
      const candidates = method.select(prepared, parameters);
      if (!judge) return candidates;
      return candidates.map((candidate) => {
        if (candidate.fields?.main) return candidate;
        const { points, reason } = (judge as Judge)(valuesOf(candidate, page));
        return { ...candidate, kept: points >= PASS_POINTS, reason };
      });
    },
  };
}
