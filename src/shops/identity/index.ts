import { type DescribedTitle, describeTitle } from './describe.ts';
import { samePlain } from './rules.ts';

export { type DescribedTitle, describeTitle } from './describe.ts';
export { blockingKeys } from './keys.ts';

/** `sameProduct` for titles that have been read already. */
export function sameDescribed(a: DescribedTitle, b: DescribedTitle): boolean {
  if (a.text === b.text) return a.text !== '';
  return samePlain(a, b);
}

/** Whether two titles name one product. Accents, case, word order and promotions do not matter; model, capacity and variant do. */
export function sameProduct(titleA: string, titleB: string): boolean {
  return sameDescribed(describeTitle(titleA), describeTitle(titleB));
}
