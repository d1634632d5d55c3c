import { probit } from 'simple-statistics';
import { errorsOf, isAtMost, tally, total } from './counts.ts';
import type { Dataset } from './dataset.ts';
import type { Branch, Fork } from './grow.ts';

/** The simpler tree wins unless it is expected to make this many more errors. */
const SIMPLICITY_BONUS = 0.1;

/** Makes a leaf of every subtree that gets no more training rows right than a leaf would. Returns the errors. */
function collapse(node: Branch): number {
  const asLeaf = errorsOf(node.counts);
  const asTree = node.fork ? collapse(node.fork.atMost) + collapse(node.fork.above) : asLeaf;
  if (asTree >= asLeaf) node.fork = null;
  return asTree;
}

class Pruner {
  private readonly dataset: Dataset;
  private readonly confidence: number;
  private readonly z: number;
  /** The errors expected of each subtree that has been pruned. */
  private readonly expected = new Map<Branch, number>();

  constructor(dataset: Dataset, confidence: number) {
    this.dataset = dataset;
    this.confidence = confidence;
    this.z = probit(1 - confidence);
  }

  /** Prunes from the leaves up, for `rows`, which it reorders. Returns the errors expected of what is left. */
  prune(node: Branch, rows: Int32Array): number {
    let errors: number | undefined;
    while (errors === undefined) errors = this.pruneOrRaise(node, rows);
    this.expected.set(node, errors);
    return errors;
  }

  /** Returns nothing if the larger branch took the node's place, since it must then be pruned for its new rows. */
  private pruneOrRaise(node: Branch, rows: Int32Array): number | undefined {
    const { fork } = node;
    if (!fork) {
      node.counts = tally(node.counts.fill(0), this.dataset.labels, rows);
      return this.leafErrors(node.counts);
    }
    const [below, above] = this.divide(fork, rows);
    const asTree = this.prune(fork.atMost, below) + this.prune(fork.above, above);
    node.counts = fork.atMost.counts.map((count, label) => count + (fork.above.counts[label] as number));
    const asLeaf = this.leafErrors(node.counts);
    const [larger, otherRows] = below.length > above.length ? [fork.atMost, above] : [fork.above, below];
    const asLarger = this.errorsWith(larger, otherRows);
    if (isAtMost(asLeaf, Math.min(asTree, asLarger) + SIMPLICITY_BONUS)) {
      node.fork = null;
      return asLeaf;
    }
    if (!isAtMost(asLarger, asTree + SIMPLICITY_BONUS)) return asTree;
    node.fork = larger.fork;
    return undefined;
  }

  /** The errors expected of a pruned subtree if it also had to take `extra` rows. */
  private errorsWith(node: Branch, extra: Int32Array): number {
    if (extra.length === 0) return this.expected.get(node) as number;
    if (!node.fork) return this.leafErrors(tally([...node.counts], this.dataset.labels, extra));
    const [below, above] = this.divide(node.fork, extra);
    return this.errorsWith(node.fork.atMost, below) + this.errorsWith(node.fork.above, above);
  }

  /** The upper confidence limit of a leaf's errors: exact where it has none, otherwise by the normal approximation. */
  private leafErrors(counts: number[]): number {
    const size = total(counts);
    const errors = errorsOf(counts);
    if (errors === 0) return size * (1 - this.confidence ** (1 / size));
    const { z } = this;
    const corrected = errors + 0.5;
    const spread = z * Math.sqrt(corrected * (1 - corrected / size) + (z * z) / 4);
    return (size * (corrected + (z * z) / 2 + spread)) / (size + z * z);
  }

  private divide({ column, threshold }: Fork, rows: Int32Array): [below: Int32Array, above: Int32Array] {
    const values = this.dataset.columns[column] as Float64Array;
    let below = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] as number;
      if (!isAtMost(values[row] as number, threshold)) continue;
      rows[index] = rows[below] as number;
      rows[below++] = row;
    }
    return [rows.subarray(0, below), rows.subarray(below)];
  }
}

/** C4.5's pessimistic pruning with subtree raising, in place. */
export function pruneTree(root: Branch, dataset: Dataset, confidence: number): void {
  collapse(root);
  const rows = dataset.labels.map((_, row) => row);
  new Pruner(dataset, confidence).prune(root, rows);
}
