import { blockingKeys, type DescribedTitle, describeTitle, sameDescribed, wordingOf } from '../identity/index.ts';
import type { Database } from './database.ts';

/** The newest products under one key that are looked at, which bounds the work for a title in a database of any size. */
const MOST_CANDIDATES = 16;
/** A title is compared with each wording of a product, so a product with this many takes no new one. */
const MOST_WORDINGS = 100;

interface Title {
  described: DescribedTitle;
  wording: string;
}

/** What tells an offer's product. A `Listing` is one. */
export interface Identifiable {
  title: string;
  sku?: string | null;
  brand?: string | null;
  gtin?: string | null;
  price?: number | null;
  currency?: string | null;
}

const titleOf = (offer: Identifiable | string) => (typeof offer === 'string' ? offer : offer.title);

/** Finds the product of each title. Use one for a single transaction. */
export class Grouping {
  private readonly database: Database;
  private readonly titles = new Map<string, Title>();
  /** For each product, one title of each wording. */
  private readonly wordings = new Map<number, Map<string, string>>();

  constructor(database: Database) {
    this.database = database;
  }

  /** Whether a title names the same product as every title that the product has, so that near matches never chain. */
  fits(offer: Identifiable | string, product: number): boolean {
    const title = titleOf(offer);
    const { described, wording } = this.read(title);
    const wordings = this.wordingsOf(product);
    const isSame = (other: string) => other === title || sameDescribed(described, this.read(other).described);
    // A title of the same wording has been compared with the rest already.
    const twin = wordings.get(wording);
    return twin === undefined ? [...wordings.values()].every(isSame) : isSame(twin);
  }

  /** The product that a title belongs to; a new one if it fits none. */
  productOf(offer: Identifiable | string): number {
    const title = titleOf(offer);
    const [known] = this.database.column<number>('SELECT product_id FROM offers WHERE title = ? LIMIT 1', title);
    if (known !== undefined) return known;
    const candidates = blockingKeys(this.read(title).described).flatMap((key) =>
      this.database.column<number>(
        `SELECT product_id FROM product_keys WHERE key = ? ORDER BY product_id DESC LIMIT ${MOST_CANDIDATES}`,
        key,
      ),
    );
    const oldestFirst = [...new Set(candidates)].sort((a, b) => a - b);
    const product =
      oldestFirst.find((candidate) => this.hasRoom(title, candidate) && this.fits(title, candidate)) ??
      this.database.run('INSERT INTO products DEFAULT VALUES').id;
    this.index(title, product);
    return product;
  }

  /** Lets later titles find a product by this one. */
  index(offer: Identifiable | string, product: number): void {
    const title = titleOf(offer);
    const { described, wording } = this.read(title);
    this.wordingsOf(product).set(wording, title);
    for (const key of blockingKeys(described))
      this.database.run('INSERT OR IGNORE INTO product_keys VALUES (?, ?)', key, product);
  }

  private hasRoom(title: string, product: number): boolean {
    const wordings = this.wordingsOf(product);
    return wordings.size < MOST_WORDINGS || wordings.has(this.read(title).wording);
  }

  private wordingsOf(product: number): Map<string, string> {
    const wordings =
      this.wordings.get(product) ??
      new Map(
        this.database
          .column<string>('SELECT DISTINCT title FROM offers WHERE product_id = ?', product)
          .map((title) => [this.read(title).wording, title]),
      );
    this.wordings.set(product, wordings);
    return wordings;
  }

  private read(text: string): Title {
    const known = this.titles.get(text);
    if (known) return known;
    const described = describeTitle(text);
    const title = { described, wording: wordingOf(described) };
    this.titles.set(text, title);
    return title;
  }
}
