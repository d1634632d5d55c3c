import { groupBy } from '../../support/collections.ts';
import {
  areDistinct,
  type DescribedOffer,
  describeOffer,
  type Identifiers,
  isFarBelow,
  sameDescribed,
  sellOtherThings,
  shareIdentifier,
} from '../identity/index.ts';
import type { Database } from './database.ts';

/** The newest products under one key that are looked at, and the most that are compared, in a database of any size. */
const MOST_CANDIDATES = 16;
/** An offer is compared with each wording of a product, so a product with this many takes no new one. */
const MOST_WORDINGS = 100;
const OFFERS_AT_A_TIME = 1000;

/** What tells an offer's product. A `Listing` is one. */
export interface Identifiable extends Identifiers {
  price?: number | null;
  currency?: string | null;
}

const haveSameName = (a: DescribedOffer, b: DescribedOffer) =>
  a.readings.some((mine) => b.readings.some((theirs) => sameDescribed(mine, theirs)));

/** Finds the product of each offer. Use one for a single transaction. */
export class Grouping {
  private readonly database: Database;
  private readonly described = new Map<string, DescribedOffer>();
  private readonly indexedUnder = new Map<DescribedOffer, number>();
  /** For each product, one offer of each wording. */
  private readonly wordings = new Map<number, Map<string, DescribedOffer>>();

  constructor(database: Database) {
    this.database = database;
    // A release that changes the keys deletes them in a migration.
    if (database.column('SELECT min(product_id) FROM product_keys')[0] === null) this.indexAll();
  }

  /** Whether an offer is the same product as every offer that the product has, so that near matches never chain. */
  fits(identifiers: Identifiers, product: number): boolean {
    const offer = this.describe(identifiers);
    const wordings = this.wordingsOf(product);
    // An offer of the same wording has been compared with the rest already.
    const twin = wordings.get(offer.wording);
    if (twin) return twin === offer || haveSameName(offer, twin);
    const others = [...wordings.values()];
    if (others.some((other) => areDistinct(offer, other))) return false;
    if (others.some((other) => other.title.text === offer.title.text)) return true;
    if (others.some((other) => shareIdentifier(offer, other)))
      return !others.some((other) => sellOtherThings(offer, other));
    // Offers that an identifier joined may be worded too differently for one title to match them all.
    const identified = groupBy(others, (other) => other.gtin ?? other.partNumber ?? other);
    return [...identified.values()].every((group) => group.some((other) => haveSameName(offer, other)));
  }

  /** The product that an offer belongs to; a new one if it fits none. */
  productOf(offer: Identifiable): number {
    const accepts = (product: number) =>
      this.hasRoom(offer, product) && this.fits(offer, product) && !this.isPricedApart(offer, product);
    const namesakes = this.database.column<number>(
      `SELECT product_id FROM offers WHERE title = ? LIMIT ${MOST_CANDIDATES}`,
      offer.title,
    );
    const product =
      [...new Set(namesakes)].find(accepts) ??
      this.candidatesFor(offer).find(accepts) ??
      this.database.run('INSERT INTO products DEFAULT VALUES').id;
    this.index(offer, product);
    return product;
  }

  /** Lets later offers find a product by this one. */
  index(identifiers: Identifiers, product: number): void {
    const offer = this.describe(identifiers);
    this.wordingsOf(product).set(offer.wording, offer);
    if (this.indexedUnder.get(offer) !== product) this.addKeys(offer, product);
    this.indexedUnder.set(offer, product);
  }

  private addKeys(offer: DescribedOffer, product: number): void {
    for (const key of offer.keys) this.database.run('INSERT OR IGNORE INTO product_keys VALUES (?, ?)', key, product);
  }

  private indexAll(): void {
    for (let last: number | undefined = 0; last !== undefined; ) {
      const offers: (Identifiers & { id: number; product_id: number })[] = this.database.all(
        `SELECT id, product_id, title, sku, brand, gtin FROM offers WHERE id > ? ORDER BY id LIMIT ${OFFERS_AT_A_TIME}`,
        last,
      );
      for (const offer of offers) this.addKeys(describeOffer(offer), offer.product_id);
      last = offers.at(-1)?.id;
    }
  }

  /** The products that share most with an offer, the best and then the oldest first. A key of few products counts most. */
  private candidatesFor(offer: Identifiers): number[] {
    const scores = new Map<number, number>();
    for (const key of this.describe(offer).keys) {
      const products = this.database.column<number>(
        `SELECT product_id FROM product_keys WHERE key = ? ORDER BY product_id DESC LIMIT ${MOST_CANDIDATES}`,
        key,
      );
      for (const product of products) scores.set(product, (scores.get(product) ?? 0) + 1 / products.length);
    }
    const ranked = [...scores].sort(([a, scoreA], [b, scoreB]) => scoreB - scoreA || a - b);
    return ranked.slice(0, MOST_CANDIDATES).map(([product]) => product);
  }

  /** Whether a price is far from all that the product's offers last had. Either side may be the false one. */
  private isPricedApart({ price, currency = null }: Identifiable, product: number): boolean {
    if (!price) return false;
    const [range] = this.database.all<{ least: number | null; most: number }>(
      `SELECT min(price) AS least, max(price) AS most FROM prices WHERE price > 0 AND currency IS ?2 AND id IN (
         SELECT (SELECT max(id) FROM prices WHERE offer_id = offers.id) FROM offers WHERE product_id = ?1
         LIMIT ${MOST_WORDINGS})`,
      product,
      currency,
    );
    return !!range?.least && (isFarBelow(price, range.least) || isFarBelow(range.most, price));
  }

  private hasRoom(offer: Identifiers, product: number): boolean {
    const wordings = this.wordingsOf(product);
    return wordings.size < MOST_WORDINGS || wordings.has(this.describe(offer).wording);
  }

  private wordingsOf(product: number): Map<string, DescribedOffer> {
    const wordings =
      this.wordings.get(product) ??
      new Map(
        this.database
          .all<Identifiers>('SELECT DISTINCT title, sku, brand, gtin FROM offers WHERE product_id = ?', product)
          .map((row) => this.describe(row))
          .map((offer) => [offer.wording, offer]),
      );
    this.wordings.set(product, wordings);
    return wordings;
  }

  private describe({ title, sku = null, brand = null, gtin = null }: Identifiers): DescribedOffer {
    const key = JSON.stringify([title, sku, brand, gtin]);
    const offer = this.described.get(key) ?? describeOffer({ title, sku, brand, gtin });
    this.described.set(key, offer);
    return offer;
  }
}
