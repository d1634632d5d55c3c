import { currencyCode } from '../corpus/corpus.ts';
import type { ProductFields } from '../methods/method.ts';
import { absoluteUrl } from '../page/links.ts';
import type { Availability } from '../page/structured/index.ts';
import type { Page } from '../page/tree.ts';

type Optional<T> = T | null | undefined;

export const wordsOf = (title: Optional<string>): string[] =>
  title
    ?.normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export function titlesAgree(a: Optional<string>, b: Optional<string>): boolean {
  return wordsAgree(wordsOf(a), wordsOf(b));
}

/** How many words two titles of these lengths must share for an F1 of 0.8. */
export const wordsToShare = (first: number, second: number) => Math.max(1, Math.ceil((2 * (first + second)) / 5));

export function wordsAgree(first: readonly string[], second: readonly string[]): boolean {
  const unused = new Map<string, number>();
  for (const word of first) unused.set(word, (unused.get(word) ?? 0) + 1);
  let shared = 0;
  for (const word of second) {
    const left = unused.get(word) ?? 0;
    unused.set(word, left - 1);
    if (left > 0) shared++;
  }
  return shared >= wordsToShare(first.length, second.length);
}

export function amountsAgree(a: Optional<number>, b: Optional<number>): boolean {
  return a == null || b == null ? a == null && b == null : Math.abs(a - b) <= 0.005 + 1e-9;
}

/** What shows nothing is in stock. */
export function availabilitiesAgree(a: Optional<Availability>, b: Optional<Availability>): boolean {
  return (a ?? 'in_stock') === (b ?? 'in_stock');
}

function addressesAgree(page: Page, a: Optional<string>, b: Optional<string>): boolean {
  return a && b ? a === b || absoluteUrl(page, a).normalize() === absoluteUrl(page, b).normalize() : !a && !b;
}

/** Field by field, whether a prediction says what the label says. */
export function compareFields(
  page: Page,
  found: Partial<ProductFields>,
  label: ProductFields,
): Record<keyof ProductFields, boolean> {
  return {
    title: titlesAgree(found.title, label.title),
    price: amountsAgree(found.price, label.price),
    old_price: amountsAgree(found.old_price, label.old_price),
    currency: found.currency === label.currency || currencyCode(found.currency) === currencyCode(label.currency),
    link: addressesAgree(page, found.link, label.link),
    image: addressesAgree(page, found.image, label.image),
  };
}
