import { describeTitle } from './describe.ts';
import { matcher } from './matcher.ts';
import model from './model.json' with { type: 'json' };

export { type DescribedTitle, describeTitle } from './describe.ts';
export { blockingKeys } from './keys.ts';
export * from './offer.ts';

/** `sameProduct` for titles that have been read already. Symmetric, but not transitive. */
export const sameDescribed = matcher(model);

/**
 * Whether two titles name one product. Accents, case, word order, promotions and specifications do not matter; model,
 * capacity, variant and condition do.
 */
export function sameProduct(titleA: string, titleB: string): boolean {
  return sameDescribed(describeTitle(titleA), describeTitle(titleB));
}
