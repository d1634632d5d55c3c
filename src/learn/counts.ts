/** J48 takes numbers that differ by less than this to be equal, in learning and in classifying alike. */
export const TOLERANCE = 1e-6;

export function isAtMost(value: number, limit: number): boolean {
  return value - limit < TOLERANCE;
}

export function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** The index of the largest count; the first, if they tie. */
export function majority(counts: readonly number[]): number {
  return counts.reduce((best, count, label) => (count > (counts[best] as number) ? label : best), 0);
}

/** The rows that a leaf with these class counts gets wrong. */
export function errorsOf(counts: readonly number[]): number {
  return total(counts) - (counts[majority(counts)] as number);
}

export function nLogN(count: number): number {
  return count > 0 ? count * Math.log2(count) : 0;
}

/** The entropy of the classes times the number of rows. */
export function bitsOf(counts: readonly number[]): number {
  return nLogN(total(counts)) - total(counts.map(nLogN));
}

/** Adds the classes of `rows` to `counts`. */
export function tally(counts: number[], labels: Int32Array, rows: Int32Array): number[] {
  for (let index = 0; index < rows.length; index++) (counts[labels[rows[index] as number] as number] as number)++;
  return counts;
}
