import type { Listing, Offer } from '../offer.ts';
import { searchableWords } from '../query.ts';
import type { Database } from './database.ts';
import { Grouping } from './grouping.ts';
import type { Shop } from './shops.ts';

interface Known {
  id: number;
  product_id: number;
}

/**
 * The stored offer that each listing continues. Links change with sessions and titles with promotions, so one of the two
 * is enough, once the listings that agree in both have taken their own.
 */
function recognise(database: Database, grouping: Grouping, shop: number, listings: readonly Listing[]) {
  const select = (where: string, ...values: (string | null)[]) =>
    database.all<Known>(`SELECT id, product_id FROM offers ${where} AND shop_id = ? ORDER BY id`, ...values, shop);
  const ways: ((listing: Listing) => Known[])[] = [
    ({ title, link }) => select('INDEXED BY offers_by_title WHERE title = ? AND link IS ?', title, link),
    ({ title }) => select('WHERE title = ?', title),
    ({ title, link }) => select('WHERE link = ?', link).filter(({ product_id }) => grouping.fits(title, product_id)),
  ];
  const known = new Map<Listing, Known>();
  const taken = new Set<number>();
  for (const way of ways) {
    for (const listing of listings) {
      const offer = known.has(listing) ? undefined : way(listing).find(({ id }) => !taken.has(id));
      if (!offer) continue;
      known.set(listing, offer);
      taken.add(offer.id);
    }
  }
  return known;
}

function recordPrice(database: Database, offer: number, listing: Listing, time: string): void {
  const values = [offer, time, listing.price, listing.old_price, listing.currency];
  values.push(Number(listing.vat_extra), listing.vat_percent);
  const { changes } = database.run(
    `UPDATE prices SET last_seen = max(last_seen, ?2) WHERE id = (SELECT max(id) FROM prices WHERE offer_id = ?1)
     AND price IS ?3 AND old_price IS ?4 AND currency IS ?5 AND vat_extra = ?6 AND vat_percent IS ?7`,
    ...values,
  );
  if (changes === 0) database.run('INSERT INTO prices VALUES (NULL, ?1, ?2, ?2, ?3, ?4, ?5, ?6, ?7)', ...values);
}

function recordListings(database: Database, grouping: Grouping, shop: ShopKey, listings: Listing[], time: string) {
  const known = recognise(database, grouping, shop.id, listings);
  return listings.map((listing): Offer => {
    const { title, link, image, attributes } = listing;
    const earlier = known.get(listing);
    // Asked again, since an offer stored just now may have joined its product under another title.
    const stays = earlier !== undefined && grouping.fits(title, earlier.product_id);
    const product = stays ? earlier.product_id : grouping.productOf(title);
    if (stays) grouping.index(title, product);
    const { id } = database.run(
      `INSERT INTO offers VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
       ON CONFLICT (id) DO UPDATE SET title = ?4, words = ?5, link = ?6, image = ?7, attributes = ?8`,
      stays ? earlier.id : null,
      shop.id,
      product,
      title,
      searchableWords(listing),
      link,
      image,
      JSON.stringify(attributes),
    );
    recordPrice(database, stays ? earlier.id : id, listing, time);
    return { shop: shop.name, product, ...listing };
  });
}

type ShopKey = Pick<Shop, 'id' | 'name'>;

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
