import type { Table } from '../report/table.ts';
import type { Comparison } from './comparison.ts';
import { addressOf } from './search/template.ts';
import type { Shop } from './store/shops.ts';
import type { Watch } from './store/watches.ts';

// What the commands give to programs. A field is only ever added, at the end.

export type FlatRecord = Record<string, string | number | boolean | null>;

const ATTRIBUTES = ['maker', 'warranty', 'stock', 'code', 'author', 'description'];
const PRICE_KEYS = ['price', 'old_price', 'currency'];
const VAT_KEYS = ['vat_extra', 'vat_percent'];

export const OFFER_KEYS = [
  'shop',
  'product',
  'title',
  ...PRICE_KEYS,
  'link',
  'image',
  ...VAT_KEYS,
  ...ATTRIBUTES,
  'cheapest',
  'matches_query',
  'offer',
  'availability',
  'sku',
  'brand',
  'gtin',
  'confidence',
  'confirmed',
  'incomplete',
];
export const HISTORY_KEYS = [
  'shop',
  'product',
  'offer',
  'title',
  ...PRICE_KEYS,
  ...VAT_KEYS,
  'link',
  'first_seen',
  'last_seen',
  'availability',
];
export const SHOP_KEYS = [
  'shop',
  'url',
  'search',
  'render',
  'ignore_robots',
  'removed',
  'offers',
  'learnt_at',
  'vat',
  'currency',
];
export const CATALOGUE_KEYS = [
  'source',
  'xpath',
  'title',
  'price',
  'old_price',
  'currency',
  'link',
  'image',
  'main',
  'list',
  'availability',
  'sku',
  'brand',
  'gtin',
  'confidence',
  'vat_extra',
  'vat_percent',
] as const;
export const WATCH_KEYS = [
  'watch',
  'url',
  'query',
  'below',
  'offers',
  'title',
  'price',
  'currency',
  'availability',
  'checked_at',
];
export const CHANGE_KEYS = [
  'watch',
  'change',
  'shop',
  'title',
  'price',
  'previous_price',
  'old_price',
  'currency',
  'previous_currency',
  ...VAT_KEYS,
  'availability',
  'previous_availability',
  'link',
  'checked_at',
];

/** Records as a table for a CSV file. */
export function recordTable(keys: readonly string[], records: readonly FlatRecord[]): Table {
  const cell = (value: FlatRecord[string]) => (typeof value === 'boolean' ? String(value) : value);
  return {
    columns: keys.map((key) => ({ key })),
    rows: records.map((record) => Object.fromEntries(keys.map((key) => [key, cell(record[key] ?? null)]))),
  };
}

/** One record for each offer, in the order of the comparison. */
export function offerRecords({ products, incomplete }: Comparison): FlatRecord[] {
  return products.flatMap(({ offers, matchesQuery }) =>
    offers.map(({ attributes, ...offer }) => {
      const all: FlatRecord = { ...attributes, ...offer, matches_query: matchesQuery, incomplete };
      return Object.fromEntries(OFFER_KEYS.map((key) => [key, all[key] ?? null]));
    }),
  );
}

export function shopRecords(shops: readonly (Shop & { offers: number })[]): FlatRecord[] {
  return shops.map(({ name, url, template, render, ignoreRobots, removed, offers, learntAt, vat, currency }) => ({
    shop: name,
    url,
    search: addressOf(template.search),
    render,
    ignore_robots: ignoreRobots,
    removed,
    offers,
    learnt_at: learntAt,
    vat: vat ?? null,
    currency: currency ?? null,
  }));
}

/** A watched query has no one price, so these fields are an address's. */
export function watchRecords(watches: readonly Watch[]): FlatRecord[] {
  return watches.map(({ id, url, query, below, offers, checkedAt }) => {
    const { title = null, price = null, currency = null, availability = null } = (url && offers[0]) || {};
    return {
      watch: id,
      url,
      query,
      below,
      offers: offers.length,
      title,
      price,
      currency,
      availability,
      checked_at: checkedAt,
    };
  });
}
