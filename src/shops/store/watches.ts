import { InputError } from '../../support/errors.ts';
import { linkKey } from '../addresses.ts';
import type { Listing, Price } from '../offer.ts';
import { tokensOf } from '../query.ts';
import type { Database } from './database.ts';
import type { ShopSettings } from './shops.ts';

export type OfferState = Price & Pick<Listing, 'title' | 'availability'>;

/** What was last seen, by shop and then by offer. A shop is there once it has answered. */
export type WatchState = Record<string, Record<string, OfferState>>;

/** One of the two is null. */
export interface WatchTarget {
  /** A product's page. */
  url: string | null;
  /** Words to search every shop for. */
  query: string | null;
}

export interface Watch extends WatchTarget {
  id: number;
  /** A change of price is told only if the new price, with any stated tax, is under this. */
  below: number | null;
  /** For an address: what was said of its shop when it was watched. */
  settings: ShopSettings;
  /** As they were last seen. */
  offers: (OfferState & { shop: string })[];
  checkedAt: string;
}

interface WatchRow extends WatchTarget {
  id: number;
  below: number | null;
  settings: string;
  state: string;
  checked_at: string;
}

const keyOf = ({ url, query }: WatchTarget) => (url ? linkKey(url) : tokensOf(query ?? '').join(' '));

function toWatch({ id, url, query, below, settings, state, checked_at }: WatchRow): Watch {
  const offers = Object.entries(JSON.parse(state) as WatchState).flatMap(([shop, states]) =>
    Object.values(states).map((offer) => ({ shop, ...offer })),
  );
  return { id, url, query, below, settings: JSON.parse(settings), offers, checkedAt: checked_at };
}

export function allWatches(database: Database): Watch[] {
  return database.all<WatchRow>('SELECT * FROM watches ORDER BY id').map(toWatch);
}

/** Adds a watch. One that is known keeps its number and its state, so that no change goes untold. */
export function saveWatch(
  database: Database,
  watch: Pick<Watch, 'url' | 'query' | 'below' | 'settings'>,
  state: WatchState,
): Watch {
  return database.transaction(() => {
    const { url, query, below, settings } = watch;
    const values = [keyOf(watch), url, query, below, JSON.stringify(settings)];
    // An upsert would use up a number each time.
    const { changes } = database.run(
      'UPDATE watches SET url = ?2, query = ?3, below = ?4, settings = json_patch(settings, ?5) WHERE key = ?1',
      ...values,
    );
    const time = new Date().toISOString();
    if (changes === 0)
      database.run('INSERT INTO watches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)', ...values, JSON.stringify(state), time);
    return toWatch(database.all<WatchRow>('SELECT * FROM watches WHERE key = ?', keyOf(watch))[0] as WatchRow);
  });
}

/** Undefined once the watch has been removed. */
export function stateOf(database: Database, watch: number): WatchState | undefined {
  const [state] = database.column<string>('SELECT state FROM watches WHERE id = ?', watch);
  return state === undefined ? undefined : JSON.parse(state);
}

export function saveState(database: Database, watch: number, state: WatchState, time: string): void {
  database.run('UPDATE watches SET state = ?, checked_at = ? WHERE id = ?', JSON.stringify(state), time, watch);
}

/** Removes a watch by its number, its address or its query. */
export function removeWatch(database: Database, reference: number | string): Watch {
  const text = String(reference).trim();
  const address = URL.parse(text.includes('://') ? text : `http://${text}`);
  const spellings = [address && keyOf({ url: address.href, query: null }), keyOf({ url: null, query: text })];
  const watches = allWatches(database);
  const watch =
    watches.find(({ id }) => String(id) === text) ??
    watches.find((known) => typeof reference === 'string' && spellings.includes(keyOf(known)));
  if (!watch) throw new InputError(`"${text}" is not watched; \`shelfscan shop watches\` lists what is`);
  database.run('DELETE FROM watches WHERE id = ?', watch.id);
  return watch;
}
