import { absoluteUrl } from '../links.ts';
import type { Page } from '../tree.ts';
import { bestOffer, type Item } from './item.ts';

/** Each field from the first of `items` that states it. An amount keeps its own currency and old price. */
export function statedFields(page: Page, items: readonly Item[]) {
  const first = <Value>(read: (item: Item) => Value | undefined) => items.map(read).find(Boolean) ?? null;
  const address = (written: string | null) => written && absoluteUrl(page, written);
  const priced = items.map(bestOffer).find((offer) => offer?.price);
  return {
    title: first(({ name }) => name),
    price: priced?.price ?? null,
    old_price: priced?.oldPrice && priced.oldPrice > (priced.price ?? 0) ? priced.oldPrice : null,
    currency: priced?.currency ?? null,
    link: address(first(({ url }) => url)),
    image: address(first(({ image }) => image)),
    availability: first((item) => bestOffer(item)?.availability),
    sku: first((item) => item.sku ?? bestOffer(item)?.sku) ?? first(({ mpn }) => mpn),
    brand: first(({ brand }) => brand),
    gtin: first((item) => item.gtin ?? bestOffer(item)?.gtin),
  };
}
