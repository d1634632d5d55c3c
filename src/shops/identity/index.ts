import { describeTitle } from './describe.ts';
import trained from './model.json' with { type: 'json' };
import { matcher } from './model.ts';

export { type DescribedTitle, describeTitle } from './describe.ts';
export { blockingKeys, wordingOf } from './keys.ts';

/** `sameProduct` for titles that have been read already. Symmetric, but not transitive. */
export const sameDescribed = matcher({ ...trained, trees: trained.trees.map((tree) => JSON.parse(tree)) });

/**
 * Whether two titles name one product. Accents, case, word order and promotional words do not matter; model numbers,
 * capacity and variant do.
 */
export function sameProduct(titleA: string, titleB: string): boolean {
  return sameDescribed(describeTitle(titleA), describeTitle(titleB));
}
