import { setFlagsFromString } from 'node:v8';

/** Below this, memory stays low anyway, and collecting more often would only cost time. */
const LARGE_CORPUS = 2000;

/**
 * Keeps the peak memory of a long run down. V8 lets the heap grow to four times what its last collection left, and a
 * collection that happens to leave some parsed pages behind then costs a gigabyte.
 */
export function limitHeapGrowth(pages: number): void {
  if (pages >= LARGE_CORPUS) setFlagsFromString('--heap-growing-percent=100');
}
