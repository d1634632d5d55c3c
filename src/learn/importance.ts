import { bitsOf, total } from './counts.ts';
import type { Model, TreeNode } from './model.ts';

export interface Importance {
  feature: string;
  /** A share: those of a model add up to 1. */
  importance: number;
}

/**
 * The features that a model uses, the most important first. In a tree, importance is the information that a feature's
 * splits gain on the training rows; without counts, every split weighs the same. A rule's points go evenly to its tests.
 */
export function featureImportance(model: Model): Importance[] {
  const weights = new Map<string, number>();
  const add = (feature: string, weight: number) => weights.set(feature, (weights.get(feature) ?? 0) + weight);
  const addSplits = (node: TreeNode) => {
    if ('class' in node) return;
    const { feature, counts, atMost, above } = node;
    const counted = counts && atMost.counts && above.counts;
    add(feature, counted ? bitsOf(counts) - bitsOf(atMost.counts ?? []) - bitsOf(above.counts ?? []) : 1);
    addSplits(atMost);
    addSplits(above);
  };
  if (model.kind === 'tree') addSplits(model.root);
  else {
    for (const { conditions, points } of model.rules) {
      for (const { feature } of conditions) add(feature, Math.abs(points) / conditions.length);
    }
  }
  const sum = total([...weights.values()]) || 1;
  return [...weights]
    .map(([feature, weight]) => ({ feature, importance: weight / sum }))
    .sort((a, b) => b.importance - a.importance);
}
