import { oncePer } from '../../support/collections.ts';
import type { RegionTree, Subtree } from '../regions/tree.ts';

/** 32-bit FNV-1a over UTF-8. */
export function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

export function hammingDistance(a: number, b: number): number {
  let bits = a ^ b;
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Each bit as the children's fingerprints have it, a child counting once for each of its nodes. A tie gives 1. */
function majorityOf(children: readonly Subtree[], prints: Uint32Array): number {
  // Most nodes have one child or none, and need no vote.
  if (children.length < 2) return children[0] ? (prints[children[0].id] as number) : ~0;
  let majority = 0;
  for (let bit = 0; bit < 32; bit++) {
    let vote = 0;
    for (const { id, size } of children) vote += ((prints[id] as number) >>> bit) & 1 ? size : -size;
    if (vote >= 0) majority |= 1 << bit;
  }
  return majority;
}

/** Table 7: each region's fingerprint, by its id. */
export const fingerprints = oncePer(({ regions }: RegionTree): Uint32Array => {
  const prints = new Uint32Array(regions.length);
  const tagHashes = new Map<string, number>();
  for (const { id, tag, children } of regions) {
    if (!tagHashes.has(tag)) tagHashes.set(tag, fnv1a(tag.toLowerCase()));
    prints[id] = majorityOf(children, prints) ^ (tagHashes.get(tag) as number);
  }
  return prints;
});
