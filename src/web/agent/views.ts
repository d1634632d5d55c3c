import { KIND_MEANINGS } from '../../language/term-list.ts';
import type { PriceAgent } from '../../shops/agent.ts';
import type { Comparison, ShopProgress } from '../../shops/comparison.ts';
import { isSoldOut, type Offer, type Price } from '../../shops/offer.ts';
import { canWin, type ProductOffers } from '../../shops/ranking.ts';
import { addressOf } from '../../shops/search/template.ts';
import type { PricePeriod } from '../../shops/store/history.ts';
import type { Change, Check } from '../../shops/watch.ts';
import { amountText, offerNotes, priceText, stockText, summaryText, timeText, vatText } from '../../shops/wording.ts';
import { groupBy } from '../../support/collections.ts';
import { plural } from '../../support/text.ts';
import type { PriceChart } from './chart.ts';

// What the screens are sent. Amounts and times are worded here, as the commands word them.

const MAX_STORED_PRODUCTS = 50;

export function shopsView(agent: PriceAgent) {
  return agent.shops().map(({ template, learntAt, ...shop }) => ({
    ...shop,
    search: addressOf(template.search),
    searchUrl: template.search.kind === 'url' && !template.search.page ? template.search.url : undefined,
    learnt: timeText(learntAt),
  }));
}

const currencyNames = new Intl.DisplayNames('en', { type: 'currency' });

const MEANINGS: Record<string, string> = { ...KIND_MEANINGS, vatExtra: 'Says that tax comes on top of a price' };

function describeKind(kind: string): { group: string; name: string; meaning: string } {
  if (/^[A-Z]{3}$/.test(kind))
    return { group: 'Currencies', name: kind, meaning: `Marks an amount in ${currencyNames.of(kind)}` };
  const name = kind.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const meaning = MEANINGS[kind];
  return meaning
    ? { group: 'Words around a price', name, meaning }
    : { group: 'Attributes', name, meaning: `Heads a product's ${name} in a table or a list of details` };
}

export function termsView(agent: PriceAgent) {
  const kinds = [...groupBy(agent.terms(), ({ kind }) => kind)].map(([kind, terms]) => ({
    kind,
    ...describeKind(kind),
    terms,
  }));
  return [...groupBy(kinds, ({ group }) => group)].map(([group, kinds]) => ({ group, kinds }));
}

/** A row of a product's table, in a comparison or in the history. */
export interface OfferView {
  offer: number;
  shop: string;
  title: string;
  link: string | null;
  price: string;
  oldPrice: string;
  /** Whether it has an amount, is in stock and was read with confidence. */
  canBuy: boolean;
  notes: { text: string; tone: 'good' | 'warn' | 'bad' }[];
  details: string[];
}

export interface ProductView {
  product: number;
  title: string;
  offers: OfferView[];
}

const noteOf = (text: string): OfferView['notes'][number] => ({
  text,
  tone: text.startsWith('cheapest') ? 'good' : text === stockText({ availability: 'out_of_stock' }) ? 'bad' : 'warn',
});

function offerView(listed: Offer | PricePeriod, canBuy: boolean, notes: string[], details: string[]): OfferView {
  const { offer, shop, title, link, old_price } = listed;
  const oldPrice = old_price === null ? '' : amountText(old_price);
  return { offer, shop, title, link, price: priceText(listed), oldPrice, canBuy, notes: notes.map(noteOf), details };
}

const stockNotes = (state: Price & Pick<Offer, 'availability'>) =>
  [(state.availability ?? 'in_stock') !== 'in_stock' && stockText(state), vatText(state)].flatMap((note) => note || []);

const stateText = (state: Price & Pick<Offer, 'availability'>) => [priceText(state), ...stockNotes(state)].join(', ');

export function comparisonView(comparison: Comparison, isRunning = false) {
  const provisional = (note: string) => (isRunning && note.startsWith('cheapest') ? `${note} so far` : note);
  const productView = (product: ProductOffers): ProductView => ({
    product: product.product,
    title: product.title,
    offers: product.offers.map((offer) => {
      const details = Object.entries({ maker: offer.brand, ...offer.attributes }).flatMap(([name, value]) =>
        value ? `${name}: ${value}` : [],
      );
      return offerView(offer, canWin(offer), offerNotes(product, offer).map(provisional), details);
    }),
  });
  const { products, shops } = comparison;
  return {
    summary: summaryText(comparison),
    shops,
    products: products.filter(({ matchesQuery }) => matchesQuery).map(productView),
    others: products.filter(({ matchesQuery }) => !matchesQuery).map(productView),
  };
}

export function progressText({ stage, pages, offers, error }: ShopProgress): string {
  const found = plural(offers.length, 'offer');
  if (error !== null) return error;
  if (stage === 'searching') return pages === 0 ? 'searching…' : `${found} on ${plural(pages, 'page')}, reading on…`;
  return stage === 'confirming' ? `${found}, checking the cheapest on their own pages…` : found;
}

/** The products that were seen last, each offer as it was then. */
export function storedView(periods: readonly PricePeriod[]) {
  const newestFirst = periods.toReversed().sort((a, b) => b.last_seen.localeCompare(a.last_seen));
  const all = [...groupBy(newestFirst, ({ product }) => product)];
  const products = all.slice(0, MAX_STORED_PRODUCTS).map(([product, own]): ProductView => {
    const latest = [...groupBy(own, ({ offer }) => offer).values()].map(([period]) => period as PricePeriod);
    const offers = latest.map((period) =>
      offerView(period, period.price !== null && !isSoldOut(period), stockNotes(period), [
        'last seen',
        timeText(period.last_seen),
      ]),
    );
    const title = offers.map((offer) => offer.title).reduce((a, b) => (b.length < a.length ? b : a));
    return { product, title, offers: offers.sort((a, b) => a.shop.localeCompare(b.shop)) };
  });
  return { products, total: all.length };
}

export function historyView(periods: readonly PricePeriod[], charts: PriceChart[]) {
  return {
    charts,
    periods: periods.map((period) => ({
      shop: period.shop,
      price: stateText(period),
      from: timeText(period.first_seen),
      until: timeText(period.last_seen),
    })),
  };
}

export function watchesView(agent: PriceAgent) {
  return agent.watches().map(({ id, url, query, below, offers, checkedAt }) => ({
    id,
    url,
    name: query ?? url ?? '',
    below: below === null ? '' : amountText(below),
    checked: timeText(checkedAt),
    offers: offers.map((offer) => ({
      shop: offer.shop,
      title: offer.title,
      price: priceText(offer),
      notes: stockNotes(offer).map(noteOf),
    })),
  }));
}

export function checkView({ changes, errors }: Check) {
  const before = ({
    change,
    previous_price: price,
    previous_currency: currency,
    previous_availability: availability,
  }: Change) =>
    change === 'new'
      ? 'not offered'
      : change === 'stock'
        ? stockText({ availability })
        : priceText({ price, currency });
  return {
    errors,
    changes: changes.map((change) => {
      const { shop, title, link } = change;
      return { shop, title, link, before: before(change), now: stateText(change) };
    }),
  };
}

export type ShopsView = ReturnType<typeof shopsView>;
export type TermsView = ReturnType<typeof termsView>;
export type ComparisonView = ReturnType<typeof comparisonView>;
export type StoredView = ReturnType<typeof storedView>;
export type HistoryView = ReturnType<typeof historyView>;
export type WatchesView = ReturnType<typeof watchesView>;
export type CheckView = ReturnType<typeof checkView>;

/** A line of a running comparison. The last has an `id` or an `error`. */
export type ComparisonEvent =
  | { progress: { shop: string; text: string; isBusy: boolean; hasFailed: boolean }[]; comparison: ComparisonView }
  | { id: string; comparison: ComparisonView }
  | { error: string };
