const FNV_PRIME = 0x01000193;

/** One step of FNV-1a, kept to the small integers that need no allocation. */
export const mix = (hash: number, value: number) => Math.imul((hash << 2) ^ value ^ (value >> 15), FNV_PRIME) >> 2;

export function hashOf(text: string, seed = 1): number {
  let hash = seed;
  for (let place = 0; place < text.length; place++) hash = mix(hash, text.charCodeAt(place));
  return hash;
}
