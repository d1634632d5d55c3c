import type { Column, Row, Table } from '../report/table.ts';
import { groupBy } from '../support/collections.ts';
import { plural, truncate } from '../support/text.ts';
import type { Comparison } from './comparison.ts';
import type { Crawl } from './crawl/crawl.ts';
import { isDoubtful, isSoldOut, type Price } from './offer.ts';
import type { ProductOffers } from './ranking.ts';
import { addressOf } from './search/template.ts';
import type { PricePeriod } from './store/history.ts';
import type { Shop } from './store/shops.ts';
import type { Watch } from './store/watches.ts';
import type { Change } from './watch.ts';
import { amountText, incompleteNotes, offerNotes, priceText, stockText, timeText, vatText } from './wording.ts';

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
    note: offerNotes(product, offer).join(', '),
    offer: offer.offer,
    shop: offer.shop,
    title: truncate(offer.title, 70),
    ...Object.fromEntries(Object.entries(offer.attributes).map(([name, value]) => [name, truncate(value, 24)])),
    link: offer.link,
  }));
}

export function comparisonTables(comparison: Comparison, { links = false } = {}): Table[] {
  const keys = [
    'product',
    'price',
    'note',
    'shop',
    'title',
    'maker',
    'warranty',
    'stock',
    'offer',
    ...(links ? ['link'] : []),
  ];
  const tables = [...groupBy(comparison.products, ({ matchesQuery }) => matchesQuery)].map(([matchesQuery, group]) =>
    forPeople(keys, group.flatMap(offerRows), matchesQuery ? undefined : 'Also found, without every word of the query'),
  );
  const notes = incompleteNotes(comparison);
  if (notes.length === 0) return tables;
  const [first = { columns: [{ key: 'product' }, { key: 'price' }], rows: [] }, ...rest] = tables;
  return [{ ...first, notes }, ...rest];
}

type Amount = Pick<Price, 'price' | 'currency'>;

function percentChange(now: Amount, before: Amount | undefined): string {
  const ratio = before?.price && now.price && before.currency === now.currency ? now.price / before.price : 1;
  return ratio === 1 ? '' : `${ratio > 1 ? '+' : ''}${((ratio - 1) * 100).toFixed(1)}%`;
}

export function historyTable(periods: readonly PricePeriod[]): Table {
  const rows = periods.map((period, place) => {
    const before = periods[place - 1]?.offer === period.offer ? periods[place - 1] : undefined;
    return {
      product: periods[place - 1]?.product === period.product ? '' : period.product,
      shop: period.shop,
      title: truncate(period.title, 70),
      price: priceText(period),
      VAT: vatText(period),
      change: percentChange(period, before),
      stock: isSoldOut(period) ? stockText(period) : '',
      offer: period.offer,
      'first seen': timeText(period.first_seen),
      'last seen': timeText(period.last_seen),
    };
  });
  return forPeople(
    ['product', 'shop', 'title', 'price', 'VAT', 'change', 'stock', 'first seen', 'last seen', 'offer'],
    rows,
  );
}

export function shopTable(shops: readonly (Shop & { offers: number })[]): Table {
  const rows = shops.map(({ name, offers, learntAt, template, render, ignoreRobots, removed, vat, currency }) => ({
    shop: name,
    offers,
    learnt: timeText(learntAt),
    notes: [
      removed && 'removed',
      render && 'rendered',
      ignoreRobots && 'ignores robots.txt',
      vat && `+ ${vat}% VAT`,
      currency,
    ]
      .filter(Boolean)
      .join(', '),
    search: addressOf(template.search),
  }));
  return forPeople(['shop', 'offers', 'learnt', 'notes', 'search'], rows);
}

export function watchTable(watches: readonly Watch[]): Table {
  const rows = watches.map(({ id, url, query, below, offers, checkedAt }) => {
    const offer = url === null ? undefined : offers[0];
    return {
      watch: id,
      title: offer ? truncate(offer.title, 70) : `"${query}": ${plural(offers.length, 'offer')}`,
      price: offer && priceText(offer),
      stock: offer && stockText(offer),
      below: below && amountText(below),
      checked: timeText(checkedAt),
      link: url,
    };
  });
  return forPeople(['watch', 'title', 'price', 'stock', 'below', 'checked', 'link'], rows);
}

export function changeTable(changes: readonly Change[]): Table {
  const rows = changes.map((change) => {
    const before = { price: change.previous_price, currency: change.previous_currency };
    const stockBefore = stockText({ availability: change.previous_availability });
    return {
      shop: change.shop,
      title: truncate(change.title, 70),
      price: priceText(change),
      VAT: vatText(change),
      'previous price': change.change === 'new' ? 'new offer' : priceText(before),
      change: percentChange(change, before),
      stock: stockBefore !== stockText(change) || isSoldOut(change) ? stockText(change) : '',
      link: change.link,
    };
  });
  return forPeople(['shop', 'title', 'price', 'VAT', 'previous price', 'change', 'stock', 'link'], rows);
}

export function catalogueTable({ products, incomplete }: Crawl): Table {
  const rows = products.map((product) => ({
    title: truncate(product.title, 70),
    price: priceText(product),
    note: [isSoldOut(product) && stockText(product), isDoubtful(product) && 'unsure reading', vatText(product)]
      .filter(Boolean)
      .join(', '),
    link: product.link,
  }));
  const table = forPeople(['title', 'price', 'note', 'link'], rows);
  return incomplete === null || rows.length === 0 ? table : { ...table, notes: [`Incomplete: ${incomplete}`] };
}
