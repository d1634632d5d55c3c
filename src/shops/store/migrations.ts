import { linkKey } from '../addresses.ts';

/** What a migration may do to a database. */
interface Migrating {
  execute(sql: string): void;
  all<Row>(sql: string): Row[];
  run(sql: string, ...parameters: (string | number)[]): unknown;
}

export type Migration = string | ((database: Migrating) => void);

/** Migration n takes a database from version n − 1 to n. Add to the end, and never change one that was released. */
export const MIGRATIONS: readonly Migration[] = [
  `
  CREATE TABLE shops (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    template TEXT NOT NULL, -- JSON
    render INTEGER NOT NULL,
    ignore_robots INTEGER NOT NULL,
    learnt_at TEXT NOT NULL,
    removed_at TEXT
  );

  -- AUTOINCREMENT, so that a number in an old export never names another product.
  CREATE TABLE products (id INTEGER PRIMARY KEY AUTOINCREMENT);

  CREATE TABLE product_keys (
    key TEXT NOT NULL,
    product_id INTEGER NOT NULL REFERENCES products ON DELETE CASCADE,
    PRIMARY KEY (key, product_id)
  ) WITHOUT ROWID;
  CREATE INDEX product_keys_by_product ON product_keys (product_id);

  CREATE TABLE offers (
    id INTEGER PRIMARY KEY,
    shop_id INTEGER NOT NULL REFERENCES shops ON DELETE CASCADE,
    product_id INTEGER NOT NULL REFERENCES products,
    title TEXT NOT NULL,
    words TEXT NOT NULL, -- the title and the maker as a query reads them
    link TEXT,
    image TEXT,
    attributes TEXT NOT NULL -- JSON
  );
  CREATE INDEX offers_by_title ON offers (title, shop_id);
  CREATE INDEX offers_by_link ON offers (shop_id, link);
  CREATE INDEX offers_by_product ON offers (product_id, title);

  -- A row for each stretch of time in which an offer kept its price.
  CREATE TABLE prices (
    id INTEGER PRIMARY KEY,
    offer_id INTEGER NOT NULL REFERENCES offers ON DELETE CASCADE,
    first_seen TEXT NOT NULL,
    last_seen TEXT NOT NULL,
    price REAL,
    old_price REAL,
    currency TEXT,
    vat_extra INTEGER NOT NULL,
    vat_percent REAL
  );
  CREATE INDEX prices_by_offer ON prices (offer_id);

  CREATE TABLE terms (
    kind TEXT NOT NULL,
    term TEXT NOT NULL,
    PRIMARY KEY (kind, term)
  ) WITHOUT ROWID;
  `,
  (database) => {
    database.execute(`
    ALTER TABLE shops ADD charset TEXT;
    ALTER TABLE shops ADD vat REAL;
    ALTER TABLE shops ADD currency TEXT;

    -- A merged product keeps its own offers, so that new titles still find it, and goes by the other's number.
    ALTER TABLE products ADD merged_into INTEGER REFERENCES products;
    CREATE INDEX products_by_merge ON products (merged_into);
    DELETE FROM product_keys; -- Grouping makes them anew.

    ALTER TABLE offers ADD sku TEXT;
    ALTER TABLE offers ADD brand TEXT;
    ALTER TABLE offers ADD gtin TEXT;
    ALTER TABLE offers ADD link_key TEXT;
    ALTER TABLE offers ADD pinned INTEGER NOT NULL DEFAULT 0; -- put in its product by hand
    DROP INDEX offers_by_link;
    CREATE INDEX offers_by_link ON offers (link_key, shop_id);
    CREATE INDEX offers_by_sku ON offers (sku, shop_id);
    CREATE INDEX offers_by_shop ON offers (shop_id);

    ALTER TABLE prices ADD availability TEXT;

    CREATE TABLE watches (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      key TEXT NOT NULL UNIQUE, -- the same however the address or the query is spelt
      url TEXT,
      query TEXT,
      below REAL,
      settings TEXT NOT NULL, -- JSON
      state TEXT NOT NULL, -- JSON: what the last check saw, by shop and offer
      checked_at TEXT NOT NULL
    );
    `);
    for (const { id, link } of database.all<{ id: number; link: string }>(
      'SELECT id, link FROM offers WHERE link IS NOT NULL',
    ))
      database.run('UPDATE offers SET link_key = ? WHERE id = ?', linkKey(link), id);
  },
];
