/** Adjacent, similar generalized nodes among one node's children. */
export interface DataRegion {
  /** The children in each generalized node. */
  size: number;
  /** It covers the children from `start` up to, but not including, `end`. */
  start: number;
  end: number;
}

/** Whether the `size` children from `start` are similar to the `size` after them. */
export type NextIsSimilar = (start: number, size: number) => boolean;

/** The first region whose generalized nodes have `size` children and lie a multiple of that from `from`. */
function firstRegion(count: number, from: number, size: number, nextIsSimilar: NextIsSimilar): DataRegion | null {
  let region: DataRegion | null = null;
  for (let place = from; place + 2 * size <= count; place += size) {
    if (nextIsSimilar(place, size)) {
      region ??= { size, start: place, end: place };
      region.end = place + 2 * size;
    } else if (region) break;
  }
  return region;
}

/**
 * The paper's IdentDRs, over `count` children. A region replaces the best so far if it covers more children and starts
 * no later, so of two that cover the same, the one with the smaller generalized nodes wins.
 */
export function identifyRegions(count: number, maxSize: number, nextIsSimilar: NextIsSimilar): DataRegion[] {
  const regions: DataRegion[] = [];
  // A search's answer holds until we pass its start. Searching again after each region would take quadratic time.
  const ahead = new Map<number, DataRegion | null>();
  for (let start = 0; ; ) {
    let best: DataRegion | undefined;
    for (let size = 1; size <= maxSize; size++) {
      for (let from = start; from < start + size && from + 2 * size <= count; from++) {
        const key = size * maxSize + (from % size);
        let region = ahead.get(key);
        if (region === undefined || (region && region.start < from)) {
          region = firstRegion(count, from, size, nextIsSimilar);
          ahead.set(key, region);
        }
        if (region && (!best || (region.end - region.start > best.end - best.start && region.start <= best.start)))
          best = region;
      }
    }
    if (!best) return regions;
    regions.push(best);
    start = best.end;
  }
}
