import { join } from 'node:path';
import type { GetOptions, GotCorpus } from './get.ts';
import { CORPORA, requirePublished } from './registry.ts';

export type { GetOptions, GotCorpus } from './get.ts';
export { type MissingPage, missingPages } from './missing.ts';
export { findPublished, PUBLISHED, type PublishedCorpus, publishedOf, requirePublished } from './registry.ts';

/**
 * Brings a corpus of the registry into `DIR/datasets/NAME` and `DIR/labels/NAME`. It makes no request when all is
 * here. Throws an `InputError` if not one page can be had.
 */
export async function getCorpus(name: string, options?: GetOptions): Promise<GotCorpus> {
  const { getStandOff } = await import('./get.ts');
  return getStandOff(join(CORPORA, requirePublished(name).name), options);
}

/** `yes`, `no`, or how the copy under `dir` differs from the published corpus. */
export async function corpusStatus(name: string, dir = '.'): Promise<string> {
  const { standOffStatus } = await import('./get.ts');
  return standOffStatus(join(CORPORA, requirePublished(name).name), dir);
}
