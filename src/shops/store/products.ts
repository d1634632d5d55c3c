import { InputError } from '../../support/errors.ts';
import type { Database } from './database.ts';

/** The number that a product goes by: its own, or that of the one it was merged into. */
export function numberOf(database: Database, product: number): number {
  const [number] = database.column<number>('SELECT coalesce(merged_into, id) FROM products WHERE id = ?', product);
  if (number === undefined) throw new InputError(`there is no product ${product}; a comparison shows their numbers`);
  return number;
}

/** Some products, and all that are merged with them. */
export function withMerged(database: Database, products: readonly number[]): number[] {
  return database.column<number>(
    `WITH numbers AS (SELECT coalesce(merged_into, id) FROM products WHERE id IN (SELECT value FROM json_each(?)))
     SELECT id FROM products WHERE id IN numbers OR merged_into IN numbers`,
    JSON.stringify(products),
  );
}

/** Forgets a product that has no offers left. It keeps its number while others go by it. */
export function dropIfEmpty(database: Database, product: number): void {
  if (database.all('SELECT 1 FROM offers WHERE product_id = ? LIMIT 1', product).length > 0) return;
  const [parent] = database.column<number | null>('SELECT merged_into FROM products WHERE id = ?', product);
  database.run('DELETE FROM product_keys WHERE product_id = ?', product);
  database.run(
    'DELETE FROM products WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM products WHERE merged_into = ?1)',
    product,
  );
  if (parent) dropIfEmpty(database, parent);
}

/** Makes several products one, under the number of the first. */
export function mergeProducts(database: Database, products: readonly number[]): number {
  return database.transaction(() => {
    const [number] = products.map((product) => numberOf(database, product)) as [number];
    for (const member of withMerged(database, products)) {
      database.run('UPDATE products SET merged_into = nullif(?, id) WHERE id = ?', number, member);
      database.run('UPDATE offers SET pinned = 1 WHERE product_id = ?', member);
    }
    return number;
  });
}

/** Takes offers out of their products, and makes one new product of them. Gives its number. */
export function splitOffers(database: Database, offers: readonly number[]): number {
  return database.transaction(() => {
    const { id: product } = database.run('INSERT INTO products DEFAULT VALUES');
    for (const offer of offers) {
      const [former] = database.column<number>('SELECT product_id FROM offers WHERE id = ?', offer);
      if (former === undefined) throw new InputError(`there is no offer ${offer}; a comparison shows their numbers`);
      database.run('UPDATE offers SET product_id = ?, pinned = 1 WHERE id = ?', product, offer);
      dropIfEmpty(database, former);
    }
    return product;
  });
}
