import { InputError } from '../support/errors.ts';
import { majority } from './counts.ts';
import { type Dataset, modelHeader } from './dataset.ts';
import { type Branch, growTree } from './grow.ts';
import type { TreeModel, TreeNode } from './model.ts';
import { pruneTree } from './prune.ts';

export interface TreeOptions {
  /** J48's `-C`: the lower it is, the more is pruned. */
  confidence?: number;
  /** J48's `-M`: the fewest rows on either side of a split. */
  minLeaf?: number;
}

export const TREE_DEFAULTS = { confidence: 0.25, minLeaf: 2 } as const;
const LOWEST_CONFIDENCE = 0.000001;

function toNode({ counts, fork }: Branch, dataset: Dataset): TreeNode {
  if (!fork) return { class: dataset.classes[majority(counts)] as string, counts };
  return {
    feature: dataset.features[fork.column] as string,
    threshold: fork.threshold,
    counts,
    atMost: toNode(fork.atMost, dataset),
    above: toNode(fork.above, dataset),
  };
}

/** Learns the tree that WEKA's J48 learns from the same table. */
export function trainTree(dataset: Dataset, options: TreeOptions = {}): TreeModel {
  const { confidence = TREE_DEFAULTS.confidence, minLeaf = TREE_DEFAULTS.minLeaf } = options;
  if (!(confidence >= LOWEST_CONFIDENCE && confidence <= 0.5)) {
    throw new InputError(`the pruning confidence must be from ${LOWEST_CONFIDENCE} to 0.5, not ${confidence}`);
  }
  if (!Number.isInteger(minLeaf) || minLeaf < 1) {
    throw new InputError(`the smallest leaf must be a whole number of rows, 1 or more, not ${minLeaf}`);
  }
  if (dataset.labels.length === 0) throw new InputError('the table is empty: it has no rows to learn from');
  const root = growTree(dataset, minLeaf);
  pruneTree(root, dataset, confidence);
  return { ...modelHeader('tree', dataset), root: toNode(root, dataset) };
}
