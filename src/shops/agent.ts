import { existsSync } from 'node:fs';
import type { Renderer } from '../sources/render.ts';
import { describeError, InputError } from '../support/errors.ts';
import {
  AMOUNT,
  CALLBACK,
  COUNT,
  checkArgument,
  checkOptions,
  DELAY,
  listOf,
  SETTINGS,
  SIGNAL,
  SWITCH,
  searchUrlOf,
  settingsIn,
  TEXT,
  TIMEOUT,
  typedUrl,
} from './arguments.ts';
import type { Comparison, ShopProgress } from './comparison.ts';
import type { Crawl, CrawlListeners } from './crawl/crawl.ts';
import { DEFAULTS, defaultDatabase } from './defaults.ts';
import type { LearnOptions } from './learn/learn.ts';
import type { PoliteClient } from './polite/client.ts';
import { Query } from './query.ts';
import { Database } from './store/database.ts';
import { type PricePeriod, priceHistory, productsMatching } from './store/history.ts';
import { mergeProducts, splitOffers } from './store/products.ts';
import {
  accessFor,
  allShops,
  countOffers,
  findShop,
  removeShop,
  type Shop,
  type ShopSettings,
  saveShop,
  shopName,
} from './store/shops.ts';
import { addTerms, listTerms, mergedTerms, removeTerms, type Term } from './store/terms.ts';
import { allWatches, removeWatch, saveWatch, type Watch } from './store/watches.ts';
import type { Network } from './visit.ts';
import type { Check, WatchError } from './watch.ts';

export interface AgentOptions {
  /** The SQLite file, made at the first write. `:memory:` keeps nothing. */
  db?: string | undefined;
  /** Seconds between two requests to one host. */
  delay?: number | undefined;
  /** Seconds that one request may take. */
  timeout?: number | undefined;
}

interface Stoppable {
  signal?: AbortSignal | undefined;
}

/** `charset`, `vat` and `currency` stay when the shop is learnt again. */
export interface AddOptions extends LearnOptions, ShopSettings, Stoppable {}

export interface CompareOptions extends Stoppable {
  /** The most pages of one answer to read. */
  pages?: number | undefined;
  /** Called as each shop moves on. `soFar` ranks what has come; its new products' and offers' numbers may yet change. */
  onProgress?: ((progress: ShopProgress, soFar: () => Comparison) => void) | undefined;
}

export interface WatchOptions extends Stoppable {
  /** A change of price is told only if the new price is under this. */
  below?: number | undefined;
}

export interface CrawlOptions extends ShopSettings, CrawlListeners, Stoppable {
  /** The most pages to read. */
  pages?: number | undefined;
}

/** A site that could not be read, as against a wrong call. */
export class ShopError extends InputError {}

/** For `catch`: names the address in what a site has caused. */
const blaming = (url: string) => (cause: unknown) => {
  throw cause instanceof InputError
    ? new ShopError(`${url}: ${describeError(cause)}${hintFor(cause)}`, { cause })
    : cause;
};

const hintFor = ({ name }: Error) =>
  name === 'RobotsRefusal' ? '; --ignore-robots is for a shop that you run or have leave to search' : '';

/**
 * Learns shops, compares and watches their prices, and reads their catalogues. A wrong argument gives an `InputError`.
 * Methods that only read the database load no network code.
 */
export class PriceAgent {
  private readonly path: string;
  private readonly delay: number;
  private readonly timeout: number;
  private database: Database | undefined;
  private blank: Database | undefined;
  private client: PoliteClient | undefined;

  constructor(options: AgentOptions = {}) {
    checkOptions('PriceAgent', options, { db: TEXT, delay: DELAY, timeout: TIMEOUT });
    const { db = defaultDatabase(), delay = DEFAULTS.delay, timeout = DEFAULTS.timeout } = options;
    this.path = db;
    this.delay = delay * 1000;
    this.timeout = timeout * 1000;
  }

  /** Learns a shop and stores it. A shop that is known already is learnt again, and keeps its history. */
  async addShop(address: string, options: AddOptions = {}): Promise<Shop> {
    checkArgument('addShop', 'the address', address, TEXT);
    checkOptions('addShop', options, { searchUrl: TEXT, probe: TEXT, ...SETTINGS, signal: SIGNAL });
    const url = new URL(typedUrl(address)).href;
    const { charset } = allShops(this.forReading()).find(({ name }) => name === shopName(url)) ?? {};
    const access = { url, render: false, ignoreRobots: false, charset, ...(await settingsIn(options)) };
    const searchUrl = options.searchUrl === undefined ? undefined : searchUrlOf(options.searchUrl, url);
    const probe = options.probe === undefined ? undefined : new Query(options.probe).text;
    const terms = mergedTerms(this.forReading());
    const { learnShop } = await import('./learn/learn.ts');
    const template = await this.online(options.signal, (network) =>
      learnShop(network, access, terms, { searchUrl, probe }),
    ).catch(blaming(url));
    return saveShop(this.forWriting(), access, template);
  }

  /** Every shop with the number of its stored offers; removed shops too. */
  shops(): (Shop & { offers: number })[] {
    const database = this.forReading();
    return allShops(database).map((shop) => ({ ...shop, offers: countOffers(database, shop) }));
  }

  /** Stops searching a shop, by its name or address. Its price history stays unless `purge` is set. */
  removeShop(reference: string, options: { purge?: boolean | undefined } = {}): { name: string; offers: number } {
    checkArgument('removeShop', "the shop's name or address", reference, TEXT);
    checkOptions('removeShop', options, { purge: SWITCH });
    const database = this.forReading();
    const shop = findShop(database, reference);
    const offers = countOffers(database, shop);
    removeShop(database, shop, options.purge ?? false);
    return { name: shop.name, offers };
  }

  /**
   * Asks all shops at once and stores their offers. A shop that fails is reported in `shops`, and the rest go on.
   * Once `signal` aborts, it rejects and stores nothing.
   */
  async compare(text: string, options: CompareOptions = {}): Promise<Comparison> {
    checkArgument('compare', 'the query', text, TEXT);
    checkOptions('compare', options, { pages: COUNT, onProgress: CALLBACK, signal: SIGNAL });
    const { pages = DEFAULTS.pages, onProgress, signal } = options;
    const query = new Query(text);
    const database = this.withShops();
    const { compareShops } = await import('./compare.ts');
    return this.online(signal, (network) => compareShops({ database, network, query, pages, onProgress }));
  }

  /** The stored prices of one product, of those with the words of a query, or of all. No shop is asked. */
  history(options: { query?: string | undefined; product?: number | undefined } = {}): PricePeriod[] {
    checkOptions('history', options, { query: TEXT, product: COUNT });
    const { query, product } = options;
    if (query !== undefined && product !== undefined) throw new InputError('give either a query or a product');
    const database = this.forReading();
    if (product !== undefined) return priceHistory(database, [product]);
    return priceHistory(database, query === undefined ? undefined : productsMatching(database, new Query(query)));
  }

  /** Makes several products one for good, and gives its number, which is the first's. */
  merge(products: readonly number[]): number {
    checkArgument('merge', 'the products', products, listOf(COUNT));
    if (new Set(products).size < 2) throw new InputError('name two or more different products to merge');
    return mergeProducts(this.forReading(), products);
  }

  /** Takes offers out of their products for good, and makes one new product of them. Gives its number. */
  split(offers: readonly number[]): number {
    checkArgument('split', 'the offers', offers, listOf(COUNT));
    if (offers.length === 0) throw new InputError('name an offer to split off');
    return splitOffers(this.forReading(), offers);
  }

  /** Reads a product's page and watches it. Its shop need not be known; if it is, its settings hold here too. */
  async watch(address: string, options: WatchOptions & ShopSettings = {}): Promise<Watch> {
    checkArgument('watch', 'the address', address, TEXT);
    checkOptions('watch', options, { below: AMOUNT, ...SETTINGS, signal: SIGNAL });
    const url = new URL(typedUrl(address)).href;
    const watched = { url, query: null, below: options.below ?? null, settings: await settingsIn(options) };
    const { readWatched, stateAfter } = await import('./watch.ts');
    const database = this.forReading();
    const reading = await this.online(options.signal, (network) => readWatched(database, network, watched)).catch(
      blaming(url),
    );
    return saveWatch(this.forWriting(), watched, stateAfter(reading));
  }

  /** Searches every shop, and watches the offers that have the query's words. A shop that fails joins in later. */
  async watchQuery(text: string, options: WatchOptions = {}): Promise<Watch & { errors: WatchError[] }> {
    checkArgument('watchQuery', 'the query', text, TEXT);
    checkOptions('watchQuery', options, { below: AMOUNT, signal: SIGNAL });
    const watched = { url: null, query: new Query(text).text, below: options.below ?? null, settings: {} };
    const database = this.withShops();
    const { readWatched, stateAfter } = await import('./watch.ts');
    const reading = await this.online(options.signal, (network) => readWatched(database, network, watched));
    const watch = saveWatch(database, watched, stateAfter(reading));
    return { ...watch, errors: reading.errors.map((error) => ({ watch: watch.id, ...error })) };
  }

  watches(): Watch[] {
    return allWatches(this.forReading());
  }

  /** Removes a watch by its number, its address or its query. */
  unwatch(reference: number | string): Watch {
    checkArgument('unwatch', 'the watch', reference, [
      'its number, address or query',
      (value) => typeof value === 'string' || typeof value === 'number',
    ]);
    return removeWatch(this.forReading(), reference);
  }

  /** Reads all that is watched, and gives each change since the last check. What fails is among `errors`. */
  async check(options: Stoppable = {}): Promise<Check> {
    checkOptions('check', options, { signal: SIGNAL });
    const database = this.forReading();
    const { checkWatches } = await import('./watch.ts');
    return this.online(options.signal, (network) => checkWatches(database, network));
  }

  /** A shop's whole catalogue, each product once. Nothing is stored. Once `signal` aborts, it gives what it has. */
  async crawl(address: string, options: CrawlOptions = {}): Promise<Crawl> {
    checkArgument('crawl', 'the address', address, TEXT);
    checkOptions('crawl', options, {
      pages: COUNT,
      ...SETTINGS,
      onProduct: CALLBACK,
      onProgress: CALLBACK,
      signal: SIGNAL,
    });
    const url = new URL(typedUrl(address)).href;
    const access = accessFor(this.forReading(), url, await settingsIn(options));
    const terms = mergedTerms(this.forReading());
    const [{ Crawler }, { Visit }] = await Promise.all([import('./crawl/crawl.ts'), import('./visit.ts')]);
    return this.online(options.signal, (network) =>
      new Crawler(new Visit(network, access), terms, options).run(options.pages ?? DEFAULTS.crawlPages),
    ).catch(blaming(url));
  }

  terms(kind?: string): Term[] {
    if (kind !== undefined) checkArgument('terms', 'the kind', kind, TEXT);
    return listTerms(this.forReading(), kind);
  }

  /** Gives the terms that were new. */
  addTerms(kind: string, terms: readonly string[]): Term[] {
    checkArgument('addTerms', 'the kind', kind, TEXT);
    checkArgument('addTerms', 'the terms', terms, listOf(TEXT));
    // A wrong kind is refused before the file is made.
    this.terms(kind);
    return addTerms(this.forWriting(), kind, terms);
  }

  removeTerms(kind: string, terms: readonly string[]): void {
    checkArgument('removeTerms', 'the kind', kind, TEXT);
    checkArgument('removeTerms', 'the terms', terms, listOf(TEXT));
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

  private withShops(): Database {
    const database = this.forReading();
    if (allShops(database).some(({ removed }) => !removed)) return database;
    throw new InputError(`${this.path} has no shops yet; add one with \`shelfscan shop add URL\``);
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
