import type { RegionTree, Subtree } from '../regions/tree.ts';
import { fingerprints, hammingDistance } from './fingerprint.ts';

const NO_SIBLING = 255;

function markNearest(siblings: readonly Subtree[], prints: Uint32Array, nearest: Uint8Array): void {
  // Cards repeat, so only a fingerprint that stands alone needs comparing, and only with the distinct ones.
  const isRepeated = new Map<number, boolean>();
  for (const { id } of siblings) isRepeated.set(prints[id] as number, isRepeated.has(prints[id] as number));
  const distinct = Uint32Array.from(isRepeated.keys());
  for (const { id } of siblings) {
    const own = prints[id] as number;
    let least = isRepeated.get(own) ? 0 : NO_SIBLING;
    for (let i = 0; least > 1 && i < distinct.length; i++) {
      if (distinct[i] !== own) least = Math.min(least, hammingDistance(own, distinct[i] as number));
    }
    nearest[id] = least;
  }
}

/**
 * For a given h: each region's distance to its nearest sibling, both deeper than h, by region id. A region is half of a
 * pair exactly when that is below n, so one table serves every n.
 */
export function nearestSiblings(tree: RegionTree): (h: number) => Uint8Array {
  const prints = fingerprints(tree);
  const parents = tree.regions.filter(({ children }) => children.length > 1);
  const tables: Uint8Array[] = [];
  const compute = (h: number) => {
    const nearest = new Uint8Array(tree.regions.length).fill(NO_SIBLING);
    for (const parent of parents) {
      if (parent.depth <= h + 1) continue;
      const deep = parent.children.filter(({ depth }) => depth > h);
      if (deep.length > 1) markNearest(deep, prints, nearest);
    }
    return nearest;
  };
  return (h) => (tables[h] ??= compute(h));
}
