import type { Availability, Price } from '../offer.ts';
import type { Query } from '../query.ts';
import type { Database } from './database.ts';
import { withMerged } from './products.ts';

/** A stretch of time in which an offer was seen at one price, and in or out of stock. Times are ISO 8601, in UTC. */
export interface PricePeriod extends Price {
  shop: string;
  product: number;
  /** The same for all periods of one offer. */
  offer: number;
  title: string;
  link: string | null;
  first_seen: string;
  last_seen: string;
  availability: Availability | null;
}

type PeriodRow = Omit<PricePeriod, 'vat_extra'> & { vat_extra: number };

/** The products that have an offer with the words of a query. */
export function productsMatching(database: Database, query: Query): number[] {
  // The longest word narrows the rows, and the query itself judges them. A capacity may be stored in another unit.
  const [longest = ''] = query.words.filter((word) => !/^(\d+|[gt]b)$/.test(word)).sort((a, b) => b.length - a.length);
  const rows = database.all<{ product_id: number; words: string }>(
    `SELECT product_id, words FROM offers WHERE instr(replace(words, ' ', ''), ?) > 0`,
    longest.replace(/e?s$/, ''),
  );
  return [...new Set(rows.filter(({ words }) => query.matches(words)).map(({ product_id }) => product_id))];
}

/** The prices of some products, or of all, by product, shop and time. */
export function priceHistory(database: Database, products?: readonly number[]): PricePeriod[] {
  const rows = database.all<PeriodRow>(
    `SELECT shops.name AS shop, coalesce(merged_into, product_id) AS product, offers.id AS offer, title, price, old_price,
            prices.currency, vat_extra, vat_percent, link, first_seen, last_seen, availability
     FROM offers JOIN shops ON shops.id = shop_id JOIN prices ON offer_id = offers.id
     JOIN products ON products.id = product_id
     ${products ? 'WHERE product_id IN (SELECT value FROM json_each(?))' : ''}
     ORDER BY product, shop, offer, prices.id`,
    ...(products ? [JSON.stringify(withMerged(database, products))] : []),
  );
  return rows.map((row) => ({ ...row, vat_extra: row.vat_extra === 1 }));
}
