import { blockingKeys, type DescribedTitle, describeTitle, sameDescribed } from '../identity/index.ts';
import type { Database } from './database.ts';

/** The newest products under one key that are looked at, which bounds the work for a title in a database of any size. */
const MOST_CANDIDATES = 16;

/** Finds the product of each title. Use one for a single transaction. */
export class Grouping {
  private readonly database: Database;
  private readonly described = new Map<string, DescribedTitle>();

  constructor(database: Database) {
    this.database = database;
  }

  /** Whether a title names the same product as every title that the product has, so that near matches never chain. */
  fits(title: string, product: number): boolean {
    const titles = this.database.column<string>('SELECT DISTINCT title FROM offers WHERE product_id = ?', product);
    return titles.every((other) => other === title || sameDescribed(this.describe(title), this.describe(other)));
  }

  /** The product that a title belongs to; a new one if it fits none. */
  productOf(title: string): number {
    const [known] = this.database.column<number>('SELECT product_id FROM offers WHERE title = ? LIMIT 1', title);
    if (known !== undefined) return known;
    const candidates = blockingKeys(this.describe(title)).flatMap((key) =>
      this.database.column<number>(
        `SELECT product_id FROM product_keys WHERE key = ? ORDER BY product_id DESC LIMIT ${MOST_CANDIDATES}`,
        key,
      ),
    );
    const oldestFirst = [...new Set(candidates)].sort((a, b) => a - b);
    const product =
      oldestFirst.find((candidate) => this.fits(title, candidate)) ??
      this.database.run('INSERT INTO products DEFAULT VALUES').id;
    this.index(title, product);
    return product;
  }

  /** Lets later titles find a product by this one. */
  index(title: string, product: number): void {
    for (const key of blockingKeys(this.describe(title)))
      this.database.run('INSERT OR IGNORE INTO product_keys VALUES (?, ?)', key, product);
  }

  private describe(title: string): DescribedTitle {
    const described = this.described.get(title) ?? describeTitle(title);
    this.described.set(title, described);
    return described;
  }
}
