import { groupBy } from '../support/collections.ts';
import { describeError, InputError } from '../support/errors.ts';
import { hostKey, linkKey } from './addresses.ts';
import { compareShops } from './compare.ts';
import { DEFAULTS } from './defaults.ts';
import { type Availability, isDoubtful, type Listing, type Offer, type Price, payable } from './offer.ts';
import { mayBeOneProduct, readProductPage } from './product-page.ts';
import { Query } from './query.ts';
import type { Database } from './store/database.ts';
import { recordSearch } from './store/offers.ts';
import { accessFor, shopOfPage } from './store/shops.ts';
import { mergedTerms } from './store/terms.ts';
import { allWatches, type OfferState, saveState, stateOf, type Watch, type WatchState } from './store/watches.ts';
import { type Network, Visit } from './visit.ts';

/** What a check found to differ from the one before. */
export interface Change extends Price {
  watch: number;
  /** `price` where both have changed; `new` for an offer that a watched query had not found before. */
  change: 'price' | 'stock' | 'new';
  shop: string;
  title: string;
  previous_price: number | null;
  previous_currency: string | null;
  availability: Availability | null;
  previous_availability: Availability | null;
  link: string | null;
  checked_at: string;
}

export interface WatchError {
  watch: number;
  /** The address, or the shop, that could not be read. */
  source: string;
  error: string;
}

export interface Check {
  changes: Change[];
  errors: WatchError[];
}

/** What a watch's shops show now. */
interface Reading {
  /** By shop and then by offer, as in its state. */
  seen: Record<string, Record<string, Listing>>;
  errors: Omit<WatchError, 'watch'>[];
}

type Watched = Pick<Watch, 'url' | 'query' | 'settings'>;

const THE_PAGE = 'page';

const stockOf = ({ availability }: OfferState) => availability ?? 'in_stock';

function changeBetween(before: OfferState | undefined, now: OfferState): Change['change'] | undefined {
  if (!before) return 'new';
  if (before.price !== now.price || before.currency !== now.currency) return 'price';
  return stockOf(before) === stockOf(now) ? undefined : 'stock';
}

async function readAddress(database: Database, network: Network, { url, settings }: Watched, state: WatchState) {
  const address = url as string;
  const visit = new Visit(network, accessFor(database, address, settings));
  const { listing, hasMoved } = await readProductPage(visit, { url: address }, mergedTerms(database));
  const [before] = Object.values(state).map((offers) => offers[THE_PAGE]);
  // A shop may send a product's old address to its successor, or put a notice in its place.
  const isSuspect = hasMoved || isDoubtful(listing) || listing.price === null;
  if (before && isSuspect && !mayBeOneProduct(before.title, listing.title))
    throw new InputError(`it now shows another product or none: "${listing.title}"`);
  const seen = { ...listing, link: address };
  const shop = shopOfPage(database, address);
  if (shop) recordSearch(database, [{ shop, listings: [seen] }]);
  return { seen: { [hostKey(new URL(address))]: { [THE_PAGE]: seen } }, errors: [] };
}

async function readQuery(database: Database, network: Network, watched: Watched, state: WatchState): Promise<Reading> {
  const query = new Query(watched.query as string);
  // A card that disagrees with its own page would otherwise be told as a change again and again.
  const needsPage = (offer: Offer) =>
    offer.shop in state && query.finds(offer) && changeBetween(state[offer.shop]?.[offer.offer], offer) !== undefined;
  const { products, shops } = await compareShops({ database, network, query, pages: DEFAULTS.pages, needsPage });
  if (shops.length === 0) throw new InputError('there are no shops left to search');
  const offers = products.flatMap((product) => (product.matchesQuery ? product.offers : []));
  const byShop = groupBy(
    offers.filter((offer) => !isDoubtful(offer)),
    ({ shop }) => shop,
  );
  const answered = shops.filter(({ shop, error }) => error === null || shop in state);
  return {
    seen: Object.fromEntries(
      answered.map(({ shop }) => [shop, Object.fromEntries((byShop.get(shop) ?? []).map((one) => [one.offer, one]))]),
    ),
    errors: shops.flatMap(({ shop, error }) => (error === null ? [] : { source: shop, error })),
  };
}

/** Reads what is watched. Throws for an address that fails; a shop that fails in a query is among the errors. */
export function readWatched(database: Database, network: Network, watched: Watched, state: WatchState = {}) {
  return (watched.url === null ? readQuery : readAddress)(database, network, watched, state) as Promise<Reading>;
}

/** An offer that was not seen keeps its last state, since searches leave offers out for many reasons. */
export function stateAfter({ seen }: Reading, before: WatchState = {}): WatchState {
  const state = structuredClone(before);
  for (const [shop, offers] of Object.entries(seen)) {
    const states = state[shop] ?? {};
    for (const [key, { title, price, old_price, currency, vat_extra, vat_percent, availability }] of Object.entries(
      offers,
    ))
      states[key] = { title, price, old_price, currency, vat_extra, vat_percent, availability };
    state[shop] = states;
  }
  return state;
}

function changesIn({ seen }: Reading, { id, below }: Watch, state: WatchState, time: string): Change[] {
  // A shop's first answer is its starting point.
  const known = Object.entries(seen).filter(([shop]) => shop in state);
  return known.flatMap(([shop, offers]) =>
    Object.entries(offers).flatMap(([key, now]) => {
      const before = state[shop]?.[key];
      const isLowEnough = below === null || (payable(now) ?? below) < below;
      const stock = before && stockOf(before) !== stockOf(now) ? 'stock' : undefined;
      const change = isLowEnough ? changeBetween(before, now) : stock;
      if (!change) return [];
      return {
        watch: id,
        change,
        shop,
        title: now.title,
        price: now.price,
        previous_price: before?.price ?? null,
        old_price: now.old_price,
        currency: now.currency,
        previous_currency: before?.currency ?? null,
        vat_extra: now.vat_extra,
        vat_percent: now.vat_percent,
        availability: now.availability,
        previous_availability: before?.availability ?? null,
        link: now.link,
        checked_at: time,
      };
    }),
  );
}

/** Reads every watch. States are stored together at the end, so a check that is stopped loses no change. */
export async function checkWatches(database: Database, network: Network): Promise<Check> {
  const watches = allWatches(database);
  const readings = new Map<Watch, Reading>();
  const read = async (watch: Watch) => {
    const failed = (error: unknown): Reading => {
      network.signal?.throwIfAborted();
      if (!(error instanceof InputError)) throw error;
      return { seen: {}, errors: [{ source: watch.url ?? `"${watch.query}"`, error: describeError(error) }] };
    };
    readings.set(watch, await readWatched(database, network, watch, stateOf(database, watch.id)).catch(failed));
  };
  const readInTurn = async (some: readonly Watch[]) => {
    for (const watch of some) await read(watch);
  };
  // Queries come after the addresses, which would use up their time.
  const byHost = groupBy(watches, ({ url }) => url && new URL(url).host);
  await Promise.all([...byHost].map(([host, own]) => host !== null && readInTurn(own)));
  await readInTurn(byHost.get(null) ?? []);

  const time = new Date().toISOString();
  const changes = database.transaction(() =>
    watches.flatMap((watch) => {
      // Read again, since another check may have told these changes meanwhile.
      const [state, reading] = [stateOf(database, watch.id), readings.get(watch) as Reading];
      if (!state || Object.keys(reading.seen).length === 0) return [];
      saveState(database, watch.id, stateAfter(reading, state), time);
      return changesIn(reading, watch, state, time);
    }),
  );
  // Two watches may cover one offer.
  const alike = groupBy(changes, ({ link, shop, title, price, availability }) =>
    JSON.stringify([link ? linkKey(link) : [shop, title], price, availability ?? 'in_stock']),
  );
  return {
    changes: [...alike.values()].flatMap((same) => same.filter(({ watch }) => watch === same[0]?.watch)),
    errors: watches.flatMap((watch) =>
      (readings.get(watch)?.errors ?? []).map((error) => ({ watch: watch.id, ...error })),
    ),
  };
}
