import { isAtMost, TOLERANCE } from './counts.ts';

/** One feature, sorted once for the whole of training. */
export class SortedColumn {
  readonly values: Float64Array;
  /** Row numbers by rising value. Growing a tree reorders them so that each node's rows are one run, still rising. */
  readonly rows: Int32Array;
  private readonly distinct: Float64Array;

  constructor(values: Float64Array) {
    this.values = values;
    // A counting sort by rank: many times faster than a comparator, and counts have few distinct values to rank.
    const seen = new Set<number>();
    for (let row = 0; row < values.length; row++) seen.add(values[row] as number);
    this.distinct = Float64Array.from(seen).sort();
    const ranks = new Int32Array(values.length);
    const nextPlace = new Int32Array(seen.size + 1);
    for (let row = 0; row < values.length; row++) {
      const rank = this.rankOf(values[row] as number);
      ranks[row] = rank;
      (nextPlace[rank + 1] as number)++;
    }
    for (let rank = 1; rank < seen.size; rank++) (nextPlace[rank] as number) += nextPlace[rank - 1] as number;
    this.rows = new Int32Array(values.length);
    for (let row = 0; row < values.length; row++) this.rows[(nextPlace[ranks[row] as number] as number)++] = row;
  }

  /** The place of the largest distinct value that is at most `limit`. */
  private rankOf(limit: number): number {
    let low = 0;
    let high = this.distinct.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.distinct[middle] as number) <= limit) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** C4.5's thresholds occur in the data: the largest value in the whole table that does not pass the midpoint. */
  thresholdBetween(below: number, above: number): number {
    const half = below / 2 + above / 2;
    const midpoint = half < above ? half : below;
    const rank = this.rankOf(midpoint + 2 * TOLERANCE);
    const nearest = this.distinct[rank] as number;
    const standsAlone = nearest - (this.distinct[rank - 1] ?? -Infinity) > TOLERANCE;
    if (standsAlone && isAtMost(nearest, midpoint)) return nearest;
    // Among values that count as equal, the one in the earliest row stands for all.
    let threshold = -Infinity;
    for (let row = 0; row < this.values.length; row++) {
      const value = this.values[row] as number;
      if (value - threshold > TOLERANCE && isAtMost(value, midpoint)) threshold = value;
    }
    return threshold;
  }
}
