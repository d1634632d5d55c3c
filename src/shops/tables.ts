import type { Column, Row, Table } from '../report/table.ts';
import { truncate } from '../support/text.ts';
import type { Comparison } from './agent.ts';
import { groupBy } from './group-by.ts';
import type { ProductOffers } from './ranking.ts';
import { addressOf } from './search/template.ts';
import type { PricePeriod } from './store/history.ts';
import type { Shop } from './store/shops.ts';
import { beatsRivals, priceText, timeText, vatText } from './wording.ts';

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
];
export const SHOP_KEYS = ['shop', 'url', 'search', 'render', 'ignore_robots', 'removed', 'offers', 'learnt_at'];

/** Records as a table for a CSV file. */
export function recordTable(keys: readonly string[], records: readonly FlatRecord[]): Table {
  const cell = (value: FlatRecord[string]) => (typeof value === 'boolean' ? String(value) : value);
  return {
    columns: keys.map((key) => ({ key })),
    rows: records.map((record) => Object.fromEntries(keys.map((key) => [key, cell(record[key] ?? null)]))),
  };
}

/** One record for each offer, in the order of the comparison. */
export function offerRecords({ products }: Comparison): FlatRecord[] {
  return products.flatMap(({ offers, matchesQuery }) =>
    offers.map(({ attributes, ...offer }) => {
      const all: FlatRecord = { ...attributes, ...offer, matches_query: matchesQuery };
      return Object.fromEntries(OFFER_KEYS.map((key) => [key, all[key] ?? null]));
    }),
  );
}

export function shopRecords(shops: readonly (Shop & { offers: number })[]): FlatRecord[] {
  return shops.map(({ name, url, template, render, ignoreRobots, removed, offers, learntAt }) => ({
    shop: name,
    url,
    search: addressOf(template.search),
    render,
    ignore_robots: ignoreRobots,
    removed,
    offers,
    learnt_at: learntAt,
  }));
}

/** A table for people, without the columns that are empty, and with its prices lined up. */
function forPeople(keys: readonly string[], rows: readonly Row[], title?: string): Table {
  const columns: Column[] = keys.filter((key) => rows.some((row) => (row[key] ?? '') !== '')).map((key) => ({ key }));
  const width = rows.reduce((most, { price }) => Math.max(most, String(price ?? '').length), 0);
  return { title, columns, rows: rows.map((row) => ({ ...row, price: String(row.price ?? '').padStart(width) })) };
}

function offerRows(product: ProductOffers): Row[] {
  return product.offers.map((offer, place) => ({
    product: place === 0 ? product.product : '',
    price: priceText(offer),
    note: [beatsRivals(product, offer) && 'cheapest', vatText(offer)].filter(Boolean).join(', '),
    shop: offer.shop,
    title: truncate(offer.title, 70),
    ...Object.fromEntries(Object.entries(offer.attributes).map(([name, value]) => [name, truncate(value, 24)])),
    link: offer.link,
  }));
}

export function comparisonTables({ products }: Comparison, { links = false } = {}): Table[] {
  const keys = ['product', 'price', 'note', 'shop', 'title', 'maker', 'warranty', 'stock', ...(links ? ['link'] : [])];
  return [...groupBy(products, ({ matchesQuery }) => matchesQuery)].map(([matchesQuery, group]) =>
    forPeople(keys, group.flatMap(offerRows), matchesQuery ? undefined : 'Also found, without every word of the query'),
  );
}

export function historyTable(periods: readonly PricePeriod[]): Table {
  const rows = periods.map((period, place) => {
    const before = periods[place - 1]?.offer === period.offer ? periods[place - 1] : undefined;
    const ratio =
      before?.price && period.price && before.currency === period.currency ? period.price / before.price : 1;
    return {
      product: periods[place - 1]?.product === period.product ? '' : period.product,
      shop: period.shop,
      title: truncate(period.title, 70),
      price: priceText(period),
      VAT: vatText(period),
      change: ratio === 1 ? '' : `${ratio > 1 ? '+' : ''}${((ratio - 1) * 100).toFixed(1)}%`,
      'first seen': timeText(period.first_seen),
      'last seen': timeText(period.last_seen),
    };
  });
  return forPeople(['product', 'shop', 'title', 'price', 'VAT', 'change', 'first seen', 'last seen'], rows);
}

export function shopTable(shops: readonly (Shop & { offers: number })[]): Table {
  const rows = shops.map(({ name, offers, learntAt, template, render, ignoreRobots, removed }) => ({
    shop: name,
    offers,
    learnt: timeText(learntAt),
    notes: [removed && 'removed', render && 'rendered', ignoreRobots && 'ignores robots.txt']
      .filter(Boolean)
      .join(', '),
    search: addressOf(template.search),
  }));
  return forPeople(['shop', 'offers', 'learnt', 'notes', 'search'], rows);
}
