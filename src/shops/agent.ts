import { setMaxListeners } from 'node:events';
import { existsSync } from 'node:fs';
import { checkUrl, isPrivateHost } from '../sources/address.ts';
import type { Renderer } from '../sources/render.ts';
import { at, describeError, InputError } from '../support/errors.ts';
import type { ShopReport } from './compare.ts';
import { DEFAULTS, defaultDatabase } from './defaults.ts';
import type { LearnOptions } from './learn/learn.ts';
import type { PoliteClient } from './polite/client.ts';
import { Query } from './query.ts';
import type { ProductOffers } from './ranking.ts';
import { QUERY_SLOT } from './search/template.ts';
import { Database } from './store/database.ts';
import { type PricePeriod, priceHistory, productsMatching } from './store/history.ts';
import { allShops, countOffers, findShop, removeShop, replaceTemplate, type Shop, saveShop } from './store/shops.ts';
import { addTerms, listTerms, mergedTerms, removeTerms, type Term } from './store/terms.ts';
import type { Network } from './visit.ts';

export interface AgentOptions {
  /** The SQLite file, made at the first write. `:memory:` keeps nothing. */
  db?: string | undefined;
  /** Seconds between two requests to one host. */
  delay?: number | undefined;
  /** Seconds that one request may take. */
  timeout?: number | undefined;
}

export interface AddOptions extends LearnOptions {
  /** Run the shop's scripts in Chromium. */
  render?: boolean | undefined;
  /** For a shop that you run, or have leave to search. */
  ignoreRobots?: boolean | undefined;
  /** The encoding of its pages, where they declare none or a wrong one. It stays when the shop is learnt again. */
  charset?: string | undefined;
  signal?: AbortSignal | undefined;
}

export interface CompareOptions {
  /** The most pages of one answer to read. */
  pages?: number | undefined;
  signal?: AbortSignal | undefined;
}

export interface Comparison {
  query: string;
  products: ProductOffers[];
  shops: ShopReport[];
}

/** A site that could not be learnt, as against a wrong call. */
export class LearningError extends InputError {}

/** In one comparison, a shop may use up this many time-outs, beside the delays for its pages and for these requests. */
const TIMEOUTS_PER_SHOP = 4;
const SPARE_REQUESTS = 20;

/** An address as people type it, with or without its scheme. */
function typedUrl(text: string): string {
  const address = text.trim();
  const host = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(address) ? undefined : URL.parse(`http://${address}`)?.hostname;
  const full = host ? `${isPrivateHost(host) ? 'http' : 'https'}://${address}` : address;
  const { username, password } = at(address.replace(/\/\/.*@/, '//'), () => checkUrl(full));
  if (username || password)
    throw new InputError('an address with a user name or password is not stored; leave them out');
  return full;
}

function searchUrlOf(text: string, shop: string): string {
  const address = text.trim().replace(/%7Bquery%7D/gi, QUERY_SLOT);
  const full = typedUrl(/^\/[^/]/.test(address) ? new URL(shop).origin + address : address);
  if (!/^\w+:\/\/[^{/?]+[/?].*\{query\}/.test(full))
    throw new InputError(
      `the search address needs ${QUERY_SLOT} where the words go, as in https://shop.example/search?q=${QUERY_SLOT}`,
    );
  return full;
}

/** Learns shops, compares their prices and remembers them. Commands that only read load no network code. */
export class PriceAgent {
  private readonly path: string;
  private readonly delay: number;
  private readonly timeout: number;
  private database: Database | undefined;
  private blank: Database | undefined;
  private client: PoliteClient | undefined;

  constructor({ db = defaultDatabase(), delay = DEFAULTS.delay, timeout = DEFAULTS.timeout }: AgentOptions = {}) {
    if (!(delay >= 0 && delay <= 3600)) throw new InputError('the delay must be from 0 to 3600 seconds');
    if (!(timeout > 0 && timeout <= 3600))
      throw new InputError('the time-out must be above 0 and at most 3600 seconds');
    this.path = db;
    this.delay = delay * 1000;
    this.timeout = timeout * 1000;
  }

  /** Learns a shop and stores it. A shop that is known already is learnt again, and keeps its history. */
  async addShop(address: string, options: AddOptions = {}): Promise<Shop> {
    const { render = false, ignoreRobots = false, signal } = options;
    const url = new URL(typedUrl(address)).href;
    const charset = options.charset ?? allShops(this.forReading()).find((shop) => shop.url === url)?.charset;
    const access = { url, render, ignoreRobots, charset };
    const searchUrl = options.searchUrl === undefined ? undefined : searchUrlOf(options.searchUrl, access.url);
    const probe = options.probe === undefined ? undefined : new Query(options.probe).text;
    const terms = mergedTerms(this.forReading());
    const [{ learnShop }, { RobotsRefusal }, { isEncodingLabel }] = await Promise.all([
      import('./learn/learn.ts'),
      import('./polite/client.ts'),
      import('../page/encoding.ts'),
    ]);
    if (charset !== undefined && !isEncodingLabel(charset))
      throw new InputError(`"${charset}" is not an encoding; name one such as windows-1252`);
    const template = await this.online(signal, (network) =>
      learnShop(network, access, terms, { searchUrl, probe }),
    ).catch((cause: unknown) => {
      if (!(cause instanceof InputError)) throw cause;
      const leave =
        cause instanceof RobotsRefusal ? '; --ignore-robots is for a shop that you run or have leave to search' : '';
      throw new LearningError(`${access.url}: ${describeError(cause)}${leave}`, { cause });
    });
    return saveShop(this.forWriting(), access, template);
  }

  /** Every shop with the number of its stored offers; removed shops too. */
  shops(): (Shop & { offers: number })[] {
    const database = this.forReading();
    return allShops(database).map((shop) => ({ ...shop, offers: countOffers(database, shop) }));
  }

  /** Stops searching a shop, by its name or address. Its price history stays unless `purge` is set. */
  removeShop(reference: string, { purge = false } = {}): { name: string; offers: number } {
    const database = this.forReading();
    const shop = findShop(database, reference);
    const offers = countOffers(database, shop);
    removeShop(database, shop, purge);
    return { name: shop.name, offers };
  }

  /** Asks all shops at once and stores their offers. A shop that fails is reported in `shops`, and the rest go on. */
  async compare(text: string, { pages = DEFAULTS.pages, signal }: CompareOptions = {}): Promise<Comparison> {
    const query = new Query(text);
    if (!Number.isInteger(pages) || pages < 1) throw new InputError('the number of pages must be 1 or more');
    const database = this.forReading();
    const shops = allShops(database).filter(({ removed }) => !removed);
    if (shops.length === 0)
      throw new InputError(`${this.path} has no shops yet; add one with \`shelfscan shop add URL\``);
    const terms = mergedTerms(database);
    const [{ searchShop }, { recordSearch }, { rankOffers }] = await Promise.all([
      import('./compare.ts'),
      import('./store/offers.ts'),
      import('./ranking.ts'),
    ]);

    const limit = Math.min(this.timeout * TIMEOUTS_PER_SHOP + this.delay * (SPARE_REQUESTS + pages), 2 ** 31 - 1);
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(new InputError(`not finished within ${limit / 1000} s`)), limit);
    const stop = AbortSignal.any([late.signal, ...(signal ? [signal] : [])]);
    // Every shop listens to it, and Node takes more than ten listeners for a leak.
    setMaxListeners(0, stop);
    const outcomes = await this.online(stop, (network) =>
      Promise.all(shops.map((shop) => searchShop({ network, terms, query, pages }, shop))),
    ).finally(() => clearTimeout(timer));
    signal?.throwIfAborted();

    const offers = database.transaction(() => {
      for (const { shop, template } of outcomes)
        if (template !== shop.template) replaceTemplate(database, shop, template);
      return recordSearch(database, outcomes);
    });
    const products = rankOffers(offers, query);
    return { query: query.text, products, shops: outcomes.map(({ report }) => report) };
  }

  /** The stored prices of one product, of those with the words of a query, or of all. No shop is asked. */
  history({ query, product }: { query?: string | undefined; product?: number | undefined } = {}): PricePeriod[] {
    const database = this.forReading();
    if (product !== undefined) return priceHistory(database, [product]);
    return priceHistory(database, query === undefined ? undefined : productsMatching(database, new Query(query)));
  }

  terms(kind?: string): Term[] {
    return listTerms(this.forReading(), kind);
  }

  /** Gives the terms that were new. */
  addTerms(kind: string, terms: readonly string[]): Term[] {
    // A wrong kind is refused before the file is made.
    this.terms(kind);
    return addTerms(this.forWriting(), kind, terms);
  }

  removeTerms(kind: string, terms: readonly string[]): void {
    removeTerms(this.forReading(), kind, terms);
  }

  close(): void {
    this.database?.close();
    this.blank?.close();
    this.database = this.blank = undefined;
  }

  private forWriting(): Database {
    this.database ??= new Database(this.path);
    return this.database;
  }

  /** A file that is not there reads as empty, and is not made. */
  private forReading(): Database {
    if (this.database || existsSync(this.path)) return this.forWriting();
    this.blank ??= new Database(':memory:');
    return this.blank;
  }

  /** Runs `work` with the network, and with a browser from the moment that it asks for one. */
  private async online<Result>(signal: AbortSignal | undefined, work: (network: Network) => Promise<Result>) {
    const { PoliteClient } = await import('./polite/client.ts');
    this.client ??= new PoliteClient({ delay: this.delay, timeout: this.timeout });
    let browser: Promise<Renderer> | undefined;
    const renderer = () => {
      browser ??= import('../sources/render.ts').then(({ openRenderer }) => openRenderer());
      return browser;
    };
    try {
      return await work({ client: this.client, renderer, signal });
    } finally {
      await browser?.then((opened) => opened.close()).catch(() => {});
    }
  }
}
