import { groupBy } from '../group-by.ts';
import type { Listing, Offer } from '../offer.ts';
import { searchableWords } from '../query.ts';
import type { Database } from './database.ts';
import { Grouping } from './grouping.ts';
import type { Shop } from './shops.ts';

interface Known {
  id: number;
  product_id: number;
  link: string | null;
}

/** A link that more offers share than this, such as a whole price list's, says little of which offer is which. */
const MOST_TRIED_BY_LINK = 50;

/**
 * The stored offer that each listing continues. Links change with sessions and titles with promotions, so one of the two
 * is enough, once the listings that agree in both have taken their own.
 */
function recognise(database: Database, grouping: Grouping, shop: number, listings: readonly Listing[]) {
  const byTitle = (title: string) =>
    database.all<Known>(
      'SELECT id, product_id, link FROM offers WHERE title = ? AND shop_id = ? ORDER BY id',
      title,
      shop,
    );
  const byLink = (link: string | null) =>
    database.all<Known>(
      'SELECT id, product_id, link FROM offers WHERE link = ? AND shop_id = ? ORDER BY id',
      link,
      shop,
    );
  const known = new Map<Listing, Known>();
  const taken = new Set<number>();
  const pair = (listing: Listing, offer: Known | undefined) => {
    if (!offer) return;
    known.set(listing, offer);
    taken.add(offer.id);
  };
  const isFree = ({ id }: Known) => !taken.has(id);
  const isNew = (listing: Listing) => !known.has(listing);

  for (const [title, namesakes] of groupBy(listings, (listing) => listing.title)) {
    const stored = byTitle(title);
    const storedByLink = groupBy(stored, ({ link }) => link);
    for (const listing of namesakes) pair(listing, storedByLink.get(listing.link)?.shift());
    const rest = stored.filter(isFree);
    for (const listing of namesakes.filter(isNew)) pair(listing, rest.shift());
  }
  for (const [link, sharers] of groupBy(listings.filter(isNew), (listing) => listing.link)) {
    const rest = byLink(link).filter(isFree);
    for (const listing of sharers) {
      const place = rest
        .slice(0, MOST_TRIED_BY_LINK)
        .findIndex(({ product_id }) => grouping.fits(listing.title, product_id));
      if (place >= 0) pair(listing, rest.splice(place, 1)[0]);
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
