import { InputError } from '../support/errors.ts';
import { bitsOf, errorsOf, isAtMost, nLogN, TOLERANCE, tally, total } from './counts.ts';
import type { Dataset } from './dataset.ts';
import { SortedColumn } from './sorted-column.ts';

/** A node of a tree that is still being learnt. A leaf has no fork. */
export interface Branch {
  counts: number[];
  fork: Fork | null;
}

export interface Fork {
  column: number;
  threshold: number;
  atMost: Branch;
  above: Branch;
}

/** The best place to cut a node's rows on one feature. */
interface Cut {
  column: number;
  /** How many rows lie below it. */
  size: number;
  gain: number;
  gainRatio: number;
}

/** No cut falls between values that are closer than this. */
const SMALLEST_GAP = 1e-5;
/** A gain this far below the average still counts as average. */
const AVERAGE_SLACK = 1e-3;
/** Each side of a cut needs a tenth of the rows per class, but never more than this for that reason. */
const LARGE_SIDE = 25;
/** Deeper trees would overflow the stack, here or in whatever reads the model. */
const MAX_DEPTH = 2000;

class Grower {
  private readonly labels: Int32Array;
  private readonly columns: SortedColumn[];
  private readonly minLeaf: number;
  private readonly depthWanted: number;
  private readonly nLogN: Float64Array;
  private readonly countsBelow: Int32Array;
  private readonly goesBelow: Uint8Array;
  private readonly spare: Int32Array;

  constructor({ columns, labels, classes }: Dataset, minLeaf: number, depthWanted: number) {
    this.labels = labels;
    this.columns = columns.map((values) => new SortedColumn(values));
    this.minLeaf = minLeaf;
    this.depthWanted = depthWanted;
    this.nLogN = new Float64Array(labels.length + 1).map((_, count) => nLogN(count));
    this.countsBelow = new Int32Array(classes.length);
    this.goesBelow = new Uint8Array(labels.length);
    this.spare = new Int32Array(labels.length);
  }

  /** The subtree for the rows that have these class counts and begin at `start` in every column. */
  grow(counts: number[], start: number, depth: number): Branch {
    const cut = depth < this.depthWanted && errorsOf(counts) > 0 ? this.chooseCut(counts, start) : undefined;
    if (!cut) return { counts, fork: null };
    if (depth === MAX_DEPTH) throw new InputError(`the tree grows past ${MAX_DEPTH} levels; use larger leaves`);
    const fork = this.divide(cut, counts, start);
    fork.atMost = this.grow(fork.atMost.counts, start, depth + 1);
    fork.above = this.grow(fork.above.counts, start + cut.size, depth + 1);
    return { counts, fork };
  }

  /** The best gain ratio among the features whose gain is at least average. */
  private chooseCut(counts: number[], start: number): Cut | undefined {
    const size = total(counts);
    if (size < 2 * this.minLeaf) return undefined;
    const share = (0.1 * size) / counts.length;
    const minSide = Math.ceil((isAtMost(share, this.minLeaf) ? this.minLeaf : Math.min(share, LARGE_SIDE)) - TOLERANCE);
    const bits = bitsOf(counts);
    const cuts = this.columns.flatMap((_, column) => this.bestCut(column, counts, bits, start, size, minSide) ?? []);
    const averageGain = total(cuts.map(({ gain }) => gain)) / cuts.length;
    let best: Cut | undefined;
    for (const cut of cuts) {
      if (cut.gain >= averageGain - AVERAGE_SLACK && cut.gainRatio - (best?.gainRatio ?? 0) > TOLERANCE) best = cut;
    }
    return best;
  }

  private bestCut(column: number, counts: number[], bits: number, start: number, size: number, minSide: number) {
    const { labels, nLogN, countsBelow } = this;
    const { rows, values } = this.columns[column] as SortedColumn;
    let value = values[rows[start] as number] as number;
    if (value === values[rows[start + size - 1] as number]) return undefined;
    countsBelow.fill(0);
    // The sum of n log n over the classes on both sides, kept up as each row crosses the cut.
    let classTerms = (nLogN[size] as number) - bits;
    let places = 0;
    let bestGain = 0;
    let bestSize = 0;
    for (let below = 1; below <= size - minSide; below++) {
      const label = labels[rows[start + below - 1] as number] as number;
      const crossed = (countsBelow[label] as number)++;
      const left = (counts[label] as number) - crossed;
      classTerms += (nLogN[crossed + 1] as number) - (nLogN[crossed] as number);
      classTerms += (nLogN[left - 1] as number) - (nLogN[left] as number);
      const previous = value;
      value = values[rows[start + below] as number] as number;
      if (previous + SMALLEST_GAP >= value || below < minSide) continue;
      places++;
      const gain = (bits + classTerms - (nLogN[below] as number) - (nLogN[size - below] as number)) / size;
      if (gain - bestGain > TOLERANCE) {
        bestGain = gain;
        bestSize = below;
      }
    }
    // Release 8's correction: a numeric feature pays for saying which of its possible cuts is meant.
    const gain = bestGain - Math.log2(places) / size;
    if (places === 0 || isAtMost(gain, 0)) return undefined;
    return { column, size: bestSize, gain, gainRatio: (gain * size) / bitsOf([bestSize, size - bestSize]) };
  }

  /** Moves the rows below the cut to the front of the node's run in every column, keeping their order. */
  private divide(cut: Cut, counts: number[], start: number): Fork {
    const { goesBelow, spare } = this;
    const chosen = this.columns[cut.column] as SortedColumn;
    const middle = start + cut.size;
    const end = start + total(counts);
    for (let index = start; index < end; index++) goesBelow[chosen.rows[index] as number] = index < middle ? 1 : 0;
    for (const { rows } of this.columns) {
      let below = start;
      let above = 0;
      for (let index = start; index < end; index++) {
        const row = rows[index] as number;
        const step = goesBelow[row] as number;
        rows[below] = row;
        spare[above] = row;
        below += step;
        above += 1 - step;
      }
      rows.set(spare.subarray(0, above), middle);
    }
    const valueAt = (index: number) => chosen.values[chosen.rows[index] as number] as number;
    const below = tally(Array(counts.length).fill(0), this.labels, chosen.rows.subarray(start, middle));
    return {
      column: cut.column,
      threshold: chosen.thresholdBetween(valueAt(middle - 1), valueAt(middle)) + 0, // JSON has no -0
      atMost: { counts: below, fork: null },
      above: { counts: counts.map((count, label) => count - (below[label] as number)), fork: null },
    };
  }
}

/** C4.5's tree before pruning, or only its first `depth` levels. */
export function growTree(dataset: Dataset, minLeaf: number, depth = Infinity): Branch {
  const counts = dataset.classes.map(() => 0);
  for (const label of dataset.labels) (counts[label] as number)++;
  return new Grower(dataset, minLeaf, depth).grow(counts, 0, 0);
}
