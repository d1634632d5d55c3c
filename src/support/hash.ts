const FNV_PRIME = 0x01000193;

/** One step of FNV-1a, kept to the small integers that need no allocation. */
export const mix = (hash: number, value: number) => Math.imul((hash << 2) ^ value ^ (value >> 15), FNV_PRIME) >> 2;

export function hashOf(text: string, seed = 1): number {
  let hash = seed;
  for (let place = 0; place < text.length; place++) hash = mix(hash, text.charCodeAt(place));
  return hash;
}

const SIEVE_BITS = 2 ** 17;

/** Tells most hashes that were never added from those that were. It is small enough to stay in the processor's cache. */
export class Sieve {
  private readonly words = new Int32Array(SIEVE_BITS / 32);

  add(hash: number): void {
    (this.words[(hash & (SIEVE_BITS - 1)) >> 5] as number) |= 1 << hash;
  }

  mayHave(hash: number): boolean {
    return ((this.words[(hash & (SIEVE_BITS - 1)) >> 5] as number) & (1 << hash)) !== 0;
  }
}
