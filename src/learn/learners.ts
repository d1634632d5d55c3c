import { type TreeOptions, trainTree } from './c45.ts';
import type { Dataset } from './dataset.ts';
import { formatRules, formatTree } from './format.ts';
import type { Model } from './model.ts';
import { mineRules, PASS_POINTS, type RuleOptions } from './rules.ts';

export const LEARNERS: Record<Model['kind'], (dataset: Dataset, options: TreeOptions & RuleOptions) => Model> = {
  tree: trainTree,
  rules: mineRules,
};

export function formatModel(model: Model): string {
  const [heading, text] =
    model.kind === 'tree'
      ? ['C4.5 pruned tree', formatTree(model)]
      : [`Association rules (a row needs ${PASS_POINTS} points)`, formatRules(model)];
  return `${heading}\n${'-'.repeat(heading.length)}\n\n${text}`;
}
