/** A set of row numbers, 32 to a word. */
export type RowSet = Int32Array;

/** The places in `rows` that hold a row for which `test` is true. */
export function rowSet(rows: Int32Array, test: (row: number) => boolean): RowSet {
  const set = new Int32Array(Math.ceil(rows.length / 32));
  rows.forEach((row, place) => {
    if (test(row)) (set[place >> 5] as number) |= 1 << place;
  });
  return set;
}

export function intersection(a: RowSet, b: RowSet): RowSet {
  const both = new Int32Array(a.length);
  for (let word = 0; word < a.length; word++) both[word] = (a[word] as number) & (b[word] as number);
  return both;
}

/** The size of the intersection. */
export function overlap(a: RowSet, b: RowSet): number {
  let size = 0;
  for (let word = 0; word < a.length; word++) {
    let bits = (a[word] as number) & (b[word] as number);
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    size += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return size;
}

export function forEachMember(set: RowSet, visit: (place: number) => void): void {
  for (let word = 0; word < set.length; word++) {
    for (let bits = set[word] as number; bits !== 0; bits &= bits - 1) visit(32 * word + 31 - Math.clz32(bits & -bits));
  }
}

export function sumOver(set: RowSet, valueAt: (place: number) => number): number {
  let sum = 0;
  forEachMember(set, (place) => {
    sum += valueAt(place);
  });
  return sum;
}
