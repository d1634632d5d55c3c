import { linkKey } from '../addresses.ts';
import type { Listing, Offer } from '../offer.ts';
import { searchableWords } from '../query.ts';
import type { Database } from './database.ts';
import { Grouping } from './grouping.ts';
import { dropIfEmpty, numberOf } from './products.ts';
import { recognise, type StoredOffer } from './recognise.ts';
import type { Shop } from './shops.ts';

type ShopKey = Pick<Shop, 'id' | 'name'>;

function recordPrice(database: Database, offer: number, listing: Listing, time: string): void {
  const { price, old_price, currency, vat_extra, vat_percent, availability } = listing;
  const values = [offer, time, price, old_price, currency, Number(vat_extra), vat_percent, availability];
  // Where nothing shows it, a product is in stock.
  const { changes } = database.run(
    `UPDATE prices SET last_seen = max(last_seen, ?2), availability = coalesce(?8, availability)
     WHERE id = (SELECT max(id) FROM prices WHERE offer_id = ?1)
     AND price IS ?3 AND old_price IS ?4 AND currency IS ?5 AND vat_extra = ?6 AND vat_percent IS ?7
     AND coalesce(availability, 'in_stock') = coalesce(?8, 'in_stock')`,
    ...values,
  );
  if (changes === 0) database.run('INSERT INTO prices VALUES (NULL, ?1, ?2, ?2, ?3, ?4, ?5, ?6, ?7, ?8)', ...values);
}

/** A known offer leaves its product only for a new title that names another thing, and if alone, only to join others. */
function productFor(database: Database, grouping: Grouping, listing: Listing, stored: StoredOffer | undefined): number {
  if (!stored) return grouping.productOf(listing);
  const { id, product_id: former } = stored;
  const hasOthers = (product: number) =>
    database.all('SELECT 1 FROM offers WHERE product_id = ? AND id != ? LIMIT 1', product, id).length > 0;
  if (stored.pinned === 0 && stored.title !== listing.title && !grouping.fits(listing, former)) {
    const product = grouping.productOf(listing);
    if (hasOthers(product) || hasOthers(former)) return product;
    dropIfEmpty(database, product);
  }
  grouping.index(listing, former);
  return former;
}

function recordListings(database: Database, grouping: Grouping, shop: ShopKey, listings: Listing[], time: string) {
  const known = recognise(database, grouping, shop.id, listings);
  return listings.map((listing): Offer => {
    const { title, link, image, attributes, sku, brand, gtin } = listing;
    const stored = known.get(listing);
    const product = productFor(database, grouping, listing, stored);
    // A card often lacks the codes that the product's page gave.
    const { id } = database.run(
      `INSERT INTO offers (id, shop_id, product_id, title, words, link, image, attributes, link_key, sku, brand, gtin)
       VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
       ON CONFLICT (id) DO UPDATE SET product_id = ?3, title = ?4, words = ?5, link = ?6, image = ?7, attributes = ?8,
         link_key = ?9, sku = coalesce(?10, sku), brand = coalesce(?11, brand), gtin = coalesce(?12, gtin)`,
      ...[stored?.id ?? null, shop.id, product, title, searchableWords(listing), link, image],
      ...[JSON.stringify(attributes), link && linkKey(link), sku, brand, gtin],
    );
    if (stored && stored.product_id !== product) dropIfEmpty(database, stored.product_id);
    const offer = stored?.id ?? id;
    recordPrice(database, offer, listing, time);
    return { ...listing, shop: shop.name, product: numberOf(database, product), offer };
  });
}

/** Stores what a search found in each shop, all or nothing, and says which product each offer is. */
export function recordSearch(
  database: Database,
  found: readonly { shop: ShopKey; listings: Listing[] }[],
  time = new Date(),
): Offer[] {
  return database.transaction(() => {
    const grouping = new Grouping(database);
    // A shop may have been deleted while it was being searched.
    const exists = ({ id, name }: ShopKey) =>
      database.all('SELECT 1 FROM shops WHERE id = ? AND name = ?', id, name)[0];
    return found
      .filter(({ shop }) => exists(shop))
      .flatMap(({ shop, listings }) => recordListings(database, grouping, shop, listings, time.toISOString()));
  });
}
