import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import Libsql from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { groupBy } from '../../support/collections.ts';
import { PACKAGE_ROOT } from '../../support/version.ts';
import { scratch } from '../../testing/cli.ts';
import * as identity from '../identity/index.ts';
import { Query } from '../query.ts';
import { Database } from './database.ts';
import { priceHistory, productsMatching } from './history.ts';
import { MIGRATIONS } from './migrations.ts';
import { recordSearch } from './offers.ts';
import { allShops, findShop, removeShop, replaceTemplate, saveShop } from './shops.ts';

const listing = (title, price = 100, more = {}) => ({
  title,
  price,
  old_price: null,
  currency: 'VND',
  link: null,
  image: null,
  vat_extra: false,
  vat_percent: null,
  availability: null,
  sku: null,
  brand: null,
  gtin: null,
  attributes: {},
  ...more,
});

function open(path = ':memory:') {
  const database = new Database(path);
  onTestFinished(() => database.close());
  const shopAt = (name, path = '') =>
    saveShop(
      database,
      { url: `https://${name}/${path}`, render: false, ignoreRobots: false },
      {
        search: { kind: 'url', url: `https://${name}/?q={query}`, charset: 'utf-8' },
        probe: null,
        places: [],
        notFound: null,
      },
    );
  const record = (name, listings, day = 1) =>
    recordSearch(database, [{ shop: shopAt(name), listings }], new Date(Date.UTC(2025, 0, day)));
  return { database, shopAt, record };
}

describe('the file', () => {
  test('is migrated step by step, and a step that fails changes nothing', () => {
    const path = join(scratch(), 'new/prices.db');
    open(path).record('a.test', [listing('Nokia 105')]);
    const next = [...MIGRATIONS, 'ALTER TABLE shops ADD note TEXT'];
    expect(() => new Database(path, [...next, 'NO SQL'])).toThrow('syntax error');
    expect(priceHistory(open(path).database)).toHaveLength(1);
    const migrated = new Database(path, next);
    expect(migrated.column('SELECT note FROM shops')).toEqual([null]);
    migrated.close();
    expect(() => new Database(path)).toThrow('written by a newer shelfscan');
  });

  test('that is no database of ours is named and left alone', () => {
    const folder = scratch({ 'notes.txt': 'my notes\n'.repeat(100), 'short.txt': 'x' });
    new Libsql(join(folder, 'other.db')).exec('CREATE TABLE mine (x)');
    const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name)));
    const before = contents();
    expect(() => new Database(join(folder, 'notes.txt'))).toThrow('notes.txt: not a shelfscan database');
    expect(() => new Database(join(folder, 'short.txt'))).toThrow('short.txt: not a shelfscan database');
    expect(() => new Database(join(folder, 'other.db'))).toThrow("another program's database");
    expect(() => new Database(folder)).toThrow('not a file');
    expect(contents()).toEqual(before);
  });

  test('is whole after a kill in the middle of a write', async () => {
    const path = join(scratch(), 'prices.db');
    const { database, record } = open(path);
    record('a.test', [listing('Nokia 105')]);
    const script = `import { Database } from '${pathToFileURL(join(PACKAGE_ROOT, 'dist/shops/store/database.js'))}';
      const database = new Database(process.argv[1]);
      database.transaction(() => {
        database.run('DELETE FROM prices');
        for (let row = 0; row < 5000; row++) database.run('INSERT INTO terms VALUES (?, ?)', 'maker', row + 'x'.repeat(2000));
        process.kill(process.pid, 'SIGKILL');
      });`;
    await once(spawn(process.execPath, ['--input-type=module', '-e', script, path]), 'close');
    expect(readdirSync(join(path, '..'))).toContain('prices.db-journal');
    expect(database.column('PRAGMA integrity_check')).toEqual(['ok']);
    expect(priceHistory(database)).toHaveLength(1);
    expect(database.all('SELECT * FROM terms')).toEqual([]);
  });
});

describe('after a wait for a lock times out, the file is free and the connection works', () => {
  test.each([
    ['a write', 'BEGIN IMMEDIATE', (database, shop) => replaceTemplate(database, shop, shop.template)],
    ['a read', 'BEGIN EXCLUSIVE', (database) => priceHistory(database)],
    ['a transaction', 'BEGIN IMMEDIATE', (database, shop) => removeShop(database, shop, true)],
    ['a commit', 'BEGIN; SELECT * FROM shops', (database, shop) => replaceTemplate(database, shop, shop.template)],
  ])('%s', (_, lock, attempt) => {
    const path = join(scratch(), 'prices.db');
    const { database, shopAt, record } = open(path);
    const shop = shopAt('a.test');
    database.all('PRAGMA busy_timeout = 10');
    const other = new Libsql(path);
    onTestFinished(() => void other.close());
    other.exec(`PRAGMA busy_timeout = 10; ${lock}`);
    expect(() => attempt(database, shop)).toThrow('kept the database locked');
    other.exec('COMMIT');
    record('a.test', [listing('Nokia 105')]);
    other.exec('UPDATE prices SET price = 7');
    expect(priceHistory(database)).toMatchObject([{ price: 7 }]);
  });
});

describe('the work for an offer does not grow with their number', () => {
  const LONG =
    'Sony WH-1000XM5 wireless headphones with a case, a cable and a plug for use on a plane or at a desk all day';
  test.each([
    ['promotions', 1, (n) => [`Samsung Galaxy S24 128GB - giảm ${n}k`, n]],
    ['one title', 1, (n) => ['Nokia 105', n]],
    ['one link', 600, (n, day) => [`Nokia ${day * 1000 + n}`, 0]],
    ['long titles', 6, (n) => [`${LONG} - save ${n}k`, n]],
  ])('%s', (_, products, make) => {
    const { database, record } = open();
    const spies = [vi.spyOn(identity, 'sameDescribed'), vi.spyOn(database, 'all')];
    onTestFinished(() => spies[0].mockRestore());
    for (const day of [1, 2]) {
      const made = Array.from({ length: 600 }, (_, n) => make(n + 1, day));
      const listings = made.map(([title, page]) => listing(title, 1, { link: `https://a.test/${page}` }));
      for (const spy of spies) spy.mockClear();
      expect(new Set(record('a.test', listings, day).map(({ product }) => product)).size).toBe(products);
      expect(spies[0].mock.calls.length / 600).toBeLessThan(100);
      expect(spies[1].mock.results.flatMap(({ value }) => value).length / 600).toBeLessThan(100);
    }
  });
});

describe('products', () => {
  test('near matches do not chain, in whatever order they come', () => {
    const titles = [
      'iPhone 15 128GB',
      'iPhone 15 128GB Đen',
      'iPhone 15 128GB Hồng',
      'Điện thoại Apple iPhone 15 (128 GB) đen',
      'iPhone 15 Pro 128GB',
      'iPhone 15 256GB',
      'Ốp lưng iPhone 15',
    ];
    fc.assert(
      fc.property(fc.shuffledSubarray(titles, { minLength: titles.length }), (order) => {
        const { record } = open();
        const offers = order.flatMap((title, shop) => record(`s${shop}.test`, [listing(title)]));
        const groups = [...groupBy(offers, ({ product }) => product).values()];
        expect(groups).toHaveLength(5);
        for (const group of groups)
          for (const a of group) for (const b of group) expect(identity.sameProduct(a.title, b.title)).toBe(true);
      }),
      { seed: 7, numRuns: 20 },
    );
  });

  test('no statement of a search scans a table', () => {
    const path = join(scratch(), 'prices.db');
    const { database, shopAt } = open(path);
    const shop = shopAt('a.test');
    const spies = [vi.spyOn(database, 'all'), vi.spyOn(database, 'run')];
    for (const title of ['Nokia 105', 'Nokia 105 chính hãng', 'Nokia 110'])
      recordSearch(database, [{ shop, listings: [listing(title, 1, { link: 'https://a.test/1' })] }]);
    // libsql never ends the EXPLAIN of a write, so those get a connection of their own.
    const planner = new Libsql(path);
    onTestFinished(() => void planner.close());
    const plans = spies
      .flatMap((spy) => [...spy.mock.calls])
      .flatMap(([sql, ...values]) =>
        planner
          .prepare(`EXPLAIN QUERY PLAN ${sql}`)
          .all(values)
          .map(({ detail }) => detail),
      );
    expect(plans.length).toBeGreaterThan(10);
    expect(plans.filter((plan) => /SCAN|\(shop_id=\?\)/.test(plan))).toEqual([]);
  });
});

describe('history', () => {
  const summary = (database) =>
    priceHistory(database).map(({ offer, price, first_seen, last_seen }) => [
      offer,
      price,
      +first_seen[9],
      +last_seen[9],
    ]);

  test('has a period for each price', () => {
    const { database, record } = open();
    for (const [day, price] of [100, 100, 90, null, 100].entries())
      record('a.test', [listing('Nokia 105', price)], day + 1);
    expect(summary(database)).toEqual([
      [1, 100, 1, 2],
      [1, 90, 3, 3],
      [1, null, 4, 4],
      [1, 100, 5, 5],
    ]);
  });

  const at = (path, more = {}) => ({ link: `https://a.test/${path}`, ...more });
  test.each([
    ['its link changes', at('1'), 'Nokia 105', at('nokia-105'), 1],
    ['its title changes', at('1'), 'Pocket phone, new for summer', at('1'), 1],
    ['its title and the way to it change', at('?product_id=1&search=a'), 'Pocket phone', at('?path=4&product_id=1'), 1],
    ['only its SKU stays', at('1', { sku: 'N1' }), 'Pocket phone', at('pocket', { sku: 'N1' }), 1],
    ['its link is given to another SKU', at('1', { sku: 'N1' }), 'Nokia 110', at('1', { sku: 'N2' }), 2],
    ['another SKU has its title', at('1', { sku: 'N1' }), 'Nokia 105', at('2', { sku: 'N2' }), 2],
  ])('of an offer, when %s', (_, before, title, after, offer) => {
    const { database, record } = open();
    record('a.test', [listing('Nokia 105', 100, before)], 1);
    record('a.test', [listing(title, 90, after)], 2);
    expect(summary(database)).toEqual([
      [1, 100, 1, 1],
      [offer, 90, 2, 2],
    ]);
  });

  test('stays with an offer that is retitled out of its product', () => {
    const { database, record } = open();
    const [first] = record('a.test', [listing('Nokia 105', 100, at('1'))], 1);
    record('b.test', [listing('Nokia 105', 100)], 1);
    const [later] = record('a.test', [listing('Case for Nokia 105', 50, at('1'))], 2);
    expect(later.offer).toBe(first.offer);
    expect(later.product).not.toBe(first.product);
    expect(priceHistory(database, [later.product]).map(({ price }) => price)).toEqual([100, 50]);
  });

  test('joins the product that a lone offer is retitled to, and otherwise keeps its number', () => {
    const { record } = open();
    const [lone] = record('a.test', [listing('Phone of the month', 100, at('1'))]);
    const [other] = record('b.test', [listing('Nokia 105')]);
    expect(record('a.test', [listing('Mystery handset', 100, at('1'))])[0].product).toBe(lone.product);
    expect(record('a.test', [listing('Nokia 105', 100, at('1'))])).toMatchObject([
      { offer: lone.offer, product: other.product },
    ]);
  });

  test('has a period for each spell out of stock', () => {
    const { database, record } = open();
    for (const [day, availability] of [null, 'in_stock', 'out_of_stock', null].entries())
      record('a.test', [listing('Nokia 105', 100, { availability })], day + 1);
    expect(priceHistory(database).map(({ availability }) => availability)).toEqual(['in_stock', 'out_of_stock', null]);
  });

  test('keeps two offers of one title apart', () => {
    const { database, record } = open();
    const twins = [1, 2].map((id) => listing('Nokia 105', id * 100, { link: `https://a.test/${id}` }));
    record('a.test', twins, 1);
    record('a.test', twins.toReversed(), 2);
    expect(summary(database)).toEqual([
      [1, 100, 1, 2],
      [2, 200, 1, 2],
    ]);
  });

  test('is found by words, whatever their accents', () => {
    const { database, record } = open();
    const [rice, pods] = record('a.test', [
      listing('Nồi cơm điện Sharp 100%'),
      listing('Air Pods 2', 1, { attributes: { maker: 'Apple' } }),
    ]);
    expect(productsMatching(database, new Query('SHARP noi com dien'))).toEqual([rice.product]);
    expect(productsMatching(database, new Query('apple airpods'))).toEqual([pods.product]);
    expect(productsMatching(database, new Query("sharp' OR 1=1 --"))).toEqual([]);
  });

  test('outlives its shop until it is purged', () => {
    const { database, record, shopAt } = open();
    record('www.a.test', [listing('Nokia 105'), listing('Nokia 110')]);
    record('b.test', [listing('Nokia 105')]);
    removeShop(database, findShop(database, 'https://a.test/index.php'), false);
    expect(allShops(database).map(({ removed }) => removed)).toEqual([true, false]);
    const shop = shopAt('www.a.test', 'another/page');
    expect(shop).toMatchObject({ name: 'a.test', removed: false });
    expect(priceHistory(database)).toHaveLength(3);
    removeShop(database, shop, true);
    expect(priceHistory(database)).toMatchObject([{ shop: 'b.test' }]);
    expect(recordSearch(database, [{ shop, listings: [listing('Nokia 105')] }])).toEqual([]);
  });
});
