/** A lower bound of the edit distance, in linear time: the tags of the longer string that the other cannot supply. */
function bagDistance(a: Int32Array, b: Int32Array): number {
  const supply: number[] = [];
  let shared = 0;
  for (const tag of a) supply[tag] = (supply[tag] ?? 0) + 1;
  for (const tag of b) {
    if (!supply[tag]) continue;
    supply[tag]--;
    shared++;
  }
  return Math.max(a.length, b.length) - shared;
}

/** Whether the Levenshtein distance is at most `limit`. Ukkonen's method: its time grows with the distance. */
export function isWithin(a: Int32Array, b: Int32Array, limit: number): boolean {
  const goal = b.length - a.length;
  if (Math.abs(goal) > limit || bagDistance(a, b) > limit) return false;
  // For each diagonal, the furthest place in `a` that so many edits reach.
  const origin = limit + 1;
  let reach = new Int32Array(2 * origin + 1).fill(-2);
  let next = reach.slice();
  reach[origin] = -1;
  for (let edits = 0; edits <= limit; edits++) {
    // Diagonals too far from the goal for the edits that are left are of no use.
    const low = Math.max(-edits, goal - (limit - edits), -a.length);
    const high = Math.min(edits, goal + (limit - edits), b.length);
    for (let diagonal = low; diagonal <= high; diagonal++) {
      const at = origin + diagonal;
      const end = Math.min(a.length, b.length - diagonal);
      let place = Math.max((reach[at] as number) + 1, reach[at - 1] as number, (reach[at + 1] as number) + 1);
      while (place < end && a[place] === b[place + diagonal]) place++;
      if (diagonal === goal && place >= end) return true;
      next[at] = Math.min(place, end);
    }
    [reach, next] = [next, reach];
  }
  return false;
}

/** Whether two tag strings' edit distance, over their mean length, is at most `threshold`. */
export function areSimilar(a: Int32Array, b: Int32Array, threshold: number): boolean {
  // The small term keeps a product such as 0.29 · 100 from rounding down.
  return isWithin(a, b, Math.floor((threshold * (a.length + b.length)) / 2 + 1e-9));
}
