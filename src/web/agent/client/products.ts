import { api } from '../../client/api.ts';
import { byId, counted, fill, h, notify } from '../../client/dom.ts';
import type { PriceChart } from '../chart.ts';
import type { HistoryView, OfferView, ProductView } from '../views.ts';
import { badge, outsideLink, table } from './parts.ts';

/** Merges products or splits offers off, by their numbers, and draws the screen again. */
export type Regroup = (action: 'merge' | 'split', numbers: number[]) => Promise<void>;

/** The products that are ticked for merging, with their titles. They stay so while the list is filtered. */
const ticked = new Map<number, string>();

export const badges = (notes: OfferView['notes']) => notes.flatMap(({ text, tone }) => [badge(text, tone), ' ']);

function figureOf({ svg, legend }: PriceChart) {
  const keys = legend.map(({ label, colour }) => {
    const swatch = h('span', { class: 'swatch' });
    swatch.style.background = colour;
    return h('span', {}, swatch, label);
  });
  const drawing = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  return h('figure', {}, drawing, h('figcaption', { class: 'row' }, ...keys));
}

function historyOf({ product }: ProductView) {
  const content = h('div', { class: 'stack' });
  const load = async () => {
    if (content.hasChildNodes()) return;
    const { charts, periods } = await api<HistoryView>(`/api/agent/history/${product}`);
    const rows = periods.map(({ shop, price, from, until }) => [shop, price, from, until]);
    fill(content, ...charts.map(figureOf), table(['Shop', '#Price', '#First seen', '#Last seen'], rows));
  };
  return h('details', { ontoggle: load }, h('summary', {}, 'Price history'), content);
}

function showMerging(regroup: Regroup): void {
  const bar = byId('merging');
  const untick = () => {
    ticked.clear();
    for (const box of byId('list').querySelectorAll('input')) box.checked = false;
    showMerging(regroup);
  };
  const merge = async () => {
    const { size } = ticked;
    await regroup('merge', [...ticked.keys()]);
    untick();
    notify(`Merged ${size} products, for later comparisons too. “Split off” takes an offer out again.`);
  };
  bar.hidden = ticked.size === 0;
  fill(
    bar,
    h(
      'span',
      { class: 'grow' },
      [...ticked.values()].join(' + '),
      ticked.size < 2 && h('span', { class: 'muted' }, ' + tick another'),
    ),
    h(
      'button',
      { type: 'button', class: 'primary', title: 'Key: Enter', disabled: ticked.size < 2, onclick: merge },
      `Merge ${counted(ticked.size, 'product')}`,
    ),
    h('button', { type: 'button', onclick: untick }, 'Clear'),
  );
}

function mergeBox({ product, title }: ProductView, regroup: Regroup) {
  const onchange = () => {
    if (box.checked) ticked.set(product, title);
    else ticked.delete(product);
    showMerging(regroup);
  };
  const box: HTMLInputElement = h('input', {
    type: 'checkbox',
    'aria-label': `Merge ${title}`,
    checked: ticked.has(product),
    // The bar's button may be a hundred Tab stops away.
    onkeydown: ({ key }) => key === 'Enter' && byId('merging').querySelector('button')?.click(),
    onchange,
  });
  return h('label', { class: 'muted' }, box, 'Merge');
}

function splitButton({ offer, shop, title }: OfferView, regroup: Regroup) {
  const onclick = async () => {
    await regroup('split', [offer]);
    notify(`“${title}” at ${shop} is a product of its own, in later comparisons too.`);
  };
  return h('button', { type: 'button', 'aria-label': `Split off ${title} at ${shop}`, onclick }, 'Split off');
}

/** A product and its offers. Without `regroup` its numbers are not final, so nothing can be done with it yet. */
export function productCard(product: ProductView, regroup: Regroup | undefined): HTMLElement {
  const rows = product.offers.map((offer) => [
    [
      h(
        'strong',
        { class: offer.canBuy ? (offer.notes[0]?.tone === 'good' ? 'good' : '') : 'unavailable' },
        offer.price,
      ),
      offer.oldPrice !== '' && h('div', { class: 'muted' }, h('s', {}, offer.oldPrice)),
    ],
    badges(offer.notes),
    offer.shop,
    outsideLink(offer.link, offer.title),
    offer.details.map((detail) => h('div', { class: 'muted' }, detail)),
    regroup && product.offers.length > 1 && splitButton(offer, regroup),
  ]);
  return h(
    'section',
    { class: 'card stack' },
    h('div', { class: 'row' }, h('h2', { class: 'grow' }, product.title), regroup && mergeBox(product, regroup)),
    table(['#Price', '', 'Shop', 'Title', 'Details', ''], rows, 'offers'),
    regroup && historyOf(product),
  );
}
