import { groupBy } from '../../support/collections.ts';
import { linkKey } from '../addresses.ts';
import type { Listing } from '../offer.ts';
import type { Database } from './database.ts';
import type { Grouping } from './grouping.ts';

export interface StoredOffer {
  id: number;
  product_id: number;
  title: string;
  link_key: string | null;
  sku: string | null;
  pinned: number;
}

/** A link that more offers share than this, such as a whole price list's, says little of which offer is which. */
const MOST_TRIED_BY_LINK = 50;

const keyOf = ({ link }: Listing) => link && linkKey(link);
const haveOtherSkus = (a: Listing, b: StoredOffer) => a.sku !== null && b.sku !== null && a.sku !== b.sku;

/** The stored offer that each listing continues: by title and link together, then by link, by SKU, and by title. */
export function recognise(database: Database, grouping: Grouping, shop: number, listings: readonly Listing[]) {
  const known = new Map<Listing, StoredOffer>();
  const taken = new Set<number>();
  const isNew = (listing: Listing) => !known.has(listing);
  const pair = (listing: Listing, offer: StoredOffer | undefined) => {
    if (!offer) return;
    known.set(listing, offer);
    taken.add(offer.id);
  };
  /** For each value that a new listing has: all the listings that have it, and all the stored offers. */
  function* sharing(column: 'title' | 'link_key' | 'sku', valueIn: (listing: Listing) => string | null) {
    const sql = `SELECT id, product_id, title, link_key, sku, pinned FROM offers WHERE ${column} = ? AND shop_id = ? ORDER BY id`;
    for (const [value, sharers] of groupBy(listings, valueIn))
      if (value !== null && sharers.some(isNew)) yield { sharers, stored: database.all<StoredOffer>(sql, value, shop) };
  }
  const free = (stored: readonly StoredOffer[]) => stored.filter(({ id }) => !taken.has(id));

  const namesakes = [...sharing('title', ({ title }) => title)];
  for (const { sharers, stored } of namesakes) {
    const byLink = groupBy(stored, ({ link_key }) => link_key);
    for (const listing of sharers) pair(listing, byLink.get(keyOf(listing))?.shift());
  }
  for (const { sharers, stored } of sharing('link_key', keyOf)) {
    const isOwnLink = sharers.length === 1 && stored.length === 1;
    const rest = free(stored);
    for (const listing of sharers.filter(isNew)) {
      const place = rest
        .slice(0, MOST_TRIED_BY_LINK)
        .findIndex(
          (offer) => (isOwnLink && !haveOtherSkus(listing, offer)) || grouping.fits(listing, offer.product_id),
        );
      if (place >= 0) pair(listing, rest.splice(place, 1)[0]);
    }
  }
  for (const { sharers, stored } of sharing('sku', ({ sku }) => sku))
    if (sharers.length === 1 && stored.length === 1) pair(sharers[0] as Listing, free(stored)[0]);
  for (const { sharers, stored } of namesakes) {
    const rest = free(stored);
    for (const listing of sharers.filter(isNew)) {
      const place = rest.slice(0, MOST_TRIED_BY_LINK).findIndex((offer) => !haveOtherSkus(listing, offer));
      if (place >= 0) pair(listing, rest.splice(place, 1)[0]);
    }
  }
  return known;
}
