import { InputError } from '../../support/errors.ts';
import { hostKey, pathKey } from '../addresses.ts';
import { addressOf, type Search, type Template } from '../search/template.ts';
import type { Database } from './database.ts';
import { dropIfEmpty } from './products.ts';

/** What the user has said of a shop. */
export interface ShopSettings {
  /** Run its scripts in Chromium. */
  render?: boolean | undefined;
  /** For a shop that you run, or have leave to read. */
  ignoreRobots?: boolean | undefined;
  /** The encoding of its pages, where they declare none or a wrong one. */
  charset?: string | undefined;
  /** The percent of tax that comes on top of its prices, where its pages do not say. */
  vat?: number | undefined;
  /** The ISO 4217 code of its prices, where its pages do not say. */
  currency?: string | undefined;
}

/** How a shop is reached and read. */
export interface ShopAccess extends ShopSettings {
  /** The page that it was learnt from. */
  url: string;
  render: boolean;
  ignoreRobots: boolean;
}

export interface Shop extends ShopAccess {
  id: number;
  /** Its address without the scheme: `shop.example`, or `mall.example/books`. */
  name: string;
  template: Template;
  learntAt: string;
  /** A removed shop is no longer searched, and keeps its history. */
  removed: boolean;
}

interface ShopRow {
  id: number;
  name: string;
  url: string;
  template: string;
  render: number;
  ignore_robots: number;
  charset: string | null;
  vat: number | null;
  currency: string | null;
  learnt_at: string;
  removed_at: string | null;
}

export function shopName(address: string): string {
  const url = URL.parse(address.includes('://') ? address : `http://${address}`);
  if (!url) return address;
  return url.host.replace(/^www\./, '') + url.pathname.replace(/\/((index|default)\.\w+)?$/i, '') + url.search;
}

/** Every shop, removed ones too, by name. */
export function allShops(database: Database): Shop[] {
  return database.all<ShopRow>('SELECT * FROM shops ORDER BY name').map((row) => ({
    id: row.id,
    name: row.name,
    url: row.url,
    template: JSON.parse(row.template),
    render: row.render === 1,
    ignoreRobots: row.ignore_robots === 1,
    charset: row.charset ?? undefined,
    vat: row.vat ?? undefined,
    currency: row.currency ?? undefined,
    learntAt: row.learnt_at,
    removed: row.removed_at !== null,
  }));
}

/** The shop with a name or address. */
export function findShop(database: Database, reference: string): Shop {
  const shops = allShops(database);
  const shop = shops.find(({ name }) => name === shopName(reference.trim()));
  if (shop) return shop;
  const names = shops.map(({ name }) => name).join(', ');
  throw new InputError(`no shop is called "${reference}"; ${names ? `there are ${names}` : 'there are none yet'}`);
}

/** The known shop that a page belongs to: of those on its host, the one whose folder holds it. */
export function shopOfPage(database: Database, address: string): Shop | undefined {
  const page = `${pathKey(new URL(address))}/`;
  const folderOf = ({ url }: Shop) => `${pathKey(new URL(url))}/`;
  const neighbours = allShops(database).filter(({ url }) => hostKey(new URL(url)) === hostKey(new URL(address)));
  const holders = neighbours.filter((shop) => page.startsWith(folderOf(shop)));
  holders.sort((a, b) => folderOf(b).length - folderOf(a).length);
  return holders[0] ?? (neighbours.length === 1 ? neighbours[0] : undefined);
}

/** How to reach a page: as `settings` say, and otherwise as its shop is reached, if that is known. */
export function accessFor(database: Database, url: string, settings: ShopSettings): ShopAccess {
  return { render: false, ignoreRobots: false, ...shopOfPage(database, url), ...settings, url };
}

/** Whether an address is another page of a known shop. Two stalls of one mall may share a form, but not a path too. */
function isSameShop(shop: Shop, name: string, search: Search): boolean {
  const known = shop.template.search;
  const isWithin = (inner: string, outer: string) => inner.startsWith(`${outer}/`) || inner.startsWith(`${outer}?`);
  const isNested = isWithin(name, shop.name) || isWithin(shop.name, name);
  return addressOf(known) === addressOf(isNested && known.page ? { ...search, page: known.page } : search);
}

/** Adds a shop. One that is known by its name or by its search is updated in place, and so keeps its history. */
export function saveShop(database: Database, access: ShopAccess, template: Template): Shop {
  return database.transaction(() => {
    const shops = allShops(database);
    const known =
      shops.find(({ name }) => name === shopName(access.url)) ??
      shops.find((shop) => isSameShop(shop, shopName(access.url), template.search));
    const name = known?.name ?? shopName(access.url);
    database.run(
      `INSERT INTO shops (name, url, template, render, ignore_robots, learnt_at, charset, vat, currency)
       VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
       ON CONFLICT (name) DO UPDATE
       SET url = ?2, template = ?3, render = ?4, ignore_robots = ?5, learnt_at = ?6, removed_at = NULL,
           charset = coalesce(?7, charset), vat = coalesce(?8, vat), currency = coalesce(?9, currency)`,
      name,
      // A page deep in a shop may go, and the shop is learnt again from this address.
      known && shopName(access.url).length > shopName(known.url).length ? known.url : access.url,
      JSON.stringify(template),
      Number(access.render),
      Number(access.ignoreRobots),
      new Date().toISOString(),
      access.charset ?? null,
      access.vat ?? null,
      access.currency ?? null,
    );
    return allShops(database).find((shop) => shop.name === name) as Shop;
  });
}

export function replaceTemplate(database: Database, shop: Shop, template: Template): void {
  const sql = 'UPDATE shops SET template = ?, learnt_at = ? WHERE name = ?';
  database.run(sql, JSON.stringify(template), new Date().toISOString(), shop.name);
}

export function countOffers(database: Database, shop: Shop): number {
  return database.column<number>('SELECT count(*) FROM offers WHERE shop_id = ?', shop.id)[0] ?? 0;
}

/** Stops searching a shop. Only `purge` deletes its offers and their prices. */
export function removeShop(database: Database, shop: Shop, purge: boolean): void {
  database.transaction(() => {
    if (purge || countOffers(database, shop) === 0) {
      const products = database.column<number>('SELECT DISTINCT product_id FROM offers WHERE shop_id = ?', shop.id);
      database.run('DELETE FROM shops WHERE id = ?', shop.id);
      // Other offers may get the numbers that its own had.
      database.run('UPDATE watches SET state = json_patch(state, json_object(?, NULL)) WHERE url IS NULL', shop.name);
      for (const product of products) dropIfEmpty(database, product);
    } else database.run('UPDATE shops SET removed_at = ? WHERE id = ?', new Date().toISOString(), shop.id);
  });
}
