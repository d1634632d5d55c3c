import { describeError, InputError } from '../../support/errors.ts';
import type { ShopProgress, ShopReport } from '../comparison.ts';
import { learnShop } from '../learn/learn.ts';
import type { Listing } from '../offer.ts';
import { RobotsRefusal } from '../polite/client.ts';
import { correctedByPage, NoProductError, readProductPage } from '../product-page.ts';
import { isSameSite } from '../site.ts';
import type { Shop } from '../store/shops.ts';
import { Detour } from '../visit.ts';
import { BrokenSearch } from './session.ts';
import { type SearchTask, ShopSearch } from './shop-search.ts';
import type { Template } from './template.ts';

/** The product pages that one comparison reads in one shop, which bounds its time. */
const MOST_PRODUCT_PAGES = 20;
const MOST_FAILURES = 2;

async function learnAgain({ network, terms }: SearchTask, shop: Shop, broken: BrokenSearch): Promise<Template> {
  const { search } = shop.template;
  // An address that the user gave is tried again, and never replaced by a form.
  const searchUrl = search.kind === 'url' && search.page === undefined ? search.url : undefined;
  const template = await learnShop(network, shop, terms, { searchUrl, lastProbe: shop.template.probe }).catch(
    (cause: unknown) => {
      const reason = describeError(cause);
      throw reason === broken.message
        ? broken
        : new InputError(`${broken.message}, and learning it again failed: ${reason}`);
    },
  );
  if (searchUrl !== undefined && template.probe === null) throw broken;
  return template;
}

/** One shop's part in a comparison: its search, and then the pages of its cheapest offers. */
export class ShopRun {
  readonly shop: Shop;
  private readonly task: SearchTask;
  private readonly deadline = new AbortController();
  private search: ShopSearch;
  private stage: ShopProgress['stage'] = 'searching';
  private error: string | null = null;
  private productPages = 0;
  private failures = 0;

  constructor(task: SearchTask, shop: Shop) {
    const { network } = task;
    const signal = AbortSignal.any([this.deadline.signal, ...(network.signal ? [network.signal] : [])]);
    this.task = { ...task, network: { ...network, signal } };
    this.shop = shop;
    this.search = new ShopSearch(this.task, shop, shop.template);
  }

  /** Not the shop's own where it was learnt again. */
  get template(): Template {
    return this.search.template;
  }

  get listings(): Listing[] {
    return this.search.listings;
  }

  get progress(): ShopProgress {
    const { shop, stage, search, error } = this;
    return { shop: shop.name, stage, pages: search.pagesRead, offers: this.listings, error };
  }

  get report(): ShopReport {
    const { shop, error, search } = this;
    const { limitReached = null, notes } = search;
    return {
      shop: shop.name,
      offers: this.listings.length,
      error,
      incomplete: error ?? limitReached,
      notes: [...notes],
    };
  }

  /** Searches for `limit` milliseconds at most, and learns the shop again if its template has stopped working. */
  async answer(limit: number): Promise<void> {
    const late = new InputError(`not finished within ${limit / 1000} s`);
    const timer = setTimeout(() => this.deadline.abort(late), limit);
    this.task.onProgress?.();
    this.error = await this.search
      .run()
      .catch((error: unknown) => this.recover(error))
      .then(() => null, describeError);
    clearTimeout(timer);
    this.enter('answered');
  }

  /** Corrects offers by their own pages, in place. One whose page cannot be read stays as its card shows it. */
  async confirm(offers: readonly Listing[]): Promise<void> {
    const { visit, notes } = this.search;
    const readable = offers.filter(({ link }) => link && isSameSite(link, this.search.address));
    if (readable.length === 0) return;
    this.enter('confirming');
    for (const offer of readable) {
      if (visit.isStopped || this.failures === MOST_FAILURES) break;
      if (++this.productPages > MOST_PRODUCT_PAGES) {
        notes.add(`only ${MOST_PRODUCT_PAGES} of its product pages were read; a narrower query confirms the others`);
        break;
      }
      try {
        const request = { url: offer.link as string, from: this.search.address, isBrowsing: true };
        const { listing } = await readProductPage(visit, request, this.task.terms);
        Object.assign(offer, correctedByPage(offer, listing));
      } catch (error) {
        if (!(error instanceof InputError) && !visit.isStopped) throw error;
        if (error instanceof NoProductError || error instanceof Detour) continue;
        if (!(error instanceof RobotsRefusal)) this.failures++;
        if (![...notes].some((note) => note.startsWith('a product page')))
          notes.add(`a product page was not read: ${describeError(error)}`);
      }
    }
    this.enter('answered');
  }

  private enter(stage: ShopProgress['stage']): void {
    this.stage = stage;
    this.task.onProgress?.();
  }

  private async recover(broken: unknown): Promise<void> {
    if (!(broken instanceof BrokenSearch)) throw broken;
    const { task, shop } = this;
    // What a broken search showed is no answer to the query.
    this.search = new ShopSearch(task, shop, shop.template);
    this.search = new ShopSearch(task, shop, await learnAgain(task, shop, broken));
    this.search.notes.add(`learnt again, since ${broken.message}`);
    await this.search.run();
  }
}
