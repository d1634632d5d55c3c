import { api } from '../../client/api.ts';
import { attempt, byId, fill, h } from '../../client/dom.ts';
import type { PriceChart } from '../chart.ts';
import type { ComparisonView, HistoryView, ShopsView } from '../views.ts';
import { onSubmit, outsideLink, table, withStatus } from './parts.ts';

type Product = ComparisonView['products'][number];

function figureOf({ svg, legend }: PriceChart) {
  const keys = legend.map(({ label, colour }) => {
    const swatch = h('span', { class: 'swatch' });
    swatch.style.background = colour;
    return h('span', {}, swatch, label);
  });
  const drawing = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  return h('figure', {}, drawing, h('figcaption', { class: 'row' }, ...keys));
}

function historyOf({ product }: Product) {
  const content = h('div', { class: 'stack' });
  const load = async () => {
    if (content.hasChildNodes()) return;
    const { charts, periods } = await api<HistoryView>(`/api/agent/history/${product}`);
    const rows = periods.map(({ shop, price, from, until }) => [shop, price, from, until]);
    fill(content, ...charts.map(figureOf), table(['Shop', '#Price', '#First seen', '#Last seen'], rows));
  };
  return h('details', { ontoggle: load }, h('summary', {}, 'Price history'), content);
}

function offerRow(offer: Product['offers'][number]) {
  const { maker, warranty, stock } = offer.attributes;
  return [
    [
      h('strong', { class: offer.price === null ? 'muted' : offer.cheapest ? 'good' : '' }, offer.priceText),
      offer.vatText !== '' && h('div', { class: 'warn' }, offer.vatText),
      offer.oldPriceText !== '' && h('div', { class: 'muted' }, h('s', {}, offer.oldPriceText)),
    ],
    offer.cheapest && h('span', { class: 'badge good' }, 'cheapest'),
    offer.shop,
    outsideLink(offer.link, offer.title),
    maker,
    warranty,
    stock,
  ];
}

function productCard(product: Product) {
  const headings = ['#Price', '', 'Shop', 'Title', 'Maker', 'Warranty', 'Stock'];
  return h(
    'section',
    { class: 'card stack' },
    h('h2', {}, product.title),
    table(headings, product.offers.map(offerRow), 'offers'),
    historyOf(product),
  );
}

function show({ products, shops }: ComparisonView): void {
  const remarks = shops.flatMap(({ shop, error, notes }) => [
    ...(error === null ? [] : [h('li', { class: 'bad' }, `${shop}: ${error}`)]),
    ...notes.map((note) => h('li', { class: 'muted' }, `${shop}: ${note}`)),
  ]);
  const others = products.filter(({ matchesQuery }) => !matchesQuery);
  fill(
    byId('list'),
    remarks.length > 0 && h('ul', { class: 'card remarks' }, ...remarks),
    ...products.filter(({ matchesQuery }) => matchesQuery).map(productCard),
    others.length > 0 && h('h2', { class: 'muted' }, 'Also found, without every word of the query'),
    ...others.map(productCard),
  );
}

onSubmit('ask', (fields) =>
  withStatus('Asking the shops…', async () => {
    fill(byId('list'));
    const comparison = await api<ComparisonView>('/api/agent/compare', { query: fields.get('query') });
    show(comparison);
    return comparison.summary;
  }),
);

attempt(async () => {
  const shops = await api<ShopsView>('/api/agent/shops');
  if (shops.every(({ removed }) => removed))
    fill(byId('list'), h('div', { class: 'card' }, 'No shops yet. ', h('a', { href: '/shops' }, 'Add one'), ' first.'));
});
