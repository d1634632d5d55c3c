import { attribute, elementsTagged, oncePerPage, type Page } from '../tree.ts';
import type { Thing } from './item.ts';

const KEYS = ['property', 'itemprop', 'name', 'http-equiv', 'rel'];

/** The first value of each `meta` and `link` of a page, by its property, name or relation in lower case. */
export const metadataOf = oncePerPage((page: Page): ReadonlyMap<string, string> => {
  const values = new Map<string, string>();
  for (const element of [...elementsTagged(page, 'meta'), ...elementsTagged(page, 'link')]) {
    const key = KEYS.map((name) => attribute(element, name))
      .find(Boolean)
      ?.toLowerCase();
    const value = (attribute(element, 'content') ?? attribute(element, 'href'))?.trim();
    if (key && value && !values.has(key)) values.set(key, value);
  }
  return values;
});

/** A page's Open Graph product in the form that JSON-LD would give it, if it has one. */
export function openGraphThing(page: Page): Thing | undefined {
  const metadata = metadataOf(page);
  const get = (key: string) =>
    metadata.get(`product:${key}`) ?? metadata.get(`og:${key}`) ?? metadata.get(`og:product:${key}`);
  const price = get('sale_price:amount') ?? get('price:amount');
  if (price === undefined && !/product(?:\.item)?$/i.test(get('type') ?? '')) return undefined;
  return {
    name: get('title'),
    url: get('url'),
    image: get('image'),
    brand: get('brand'),
    sku: get('retailer_item_id') ?? get('sku') ?? get('retailer_part_no'),
    mpn: get('mfr_part_no'),
    gtin: get('ean') ?? get('gtin') ?? get('upc'),
    offers: { price, priceCurrency: get('price:currency'), availability: get('availability') },
  };
}
