import type { Terms } from '../../language/terms.ts';
import { checkStatus } from '../../sources/http.ts';
import { looksScriptBuilt } from '../../sources/script-built.ts';
import { groupBy } from '../../support/collections.ts';
import { describeError, InputError } from '../../support/errors.ts';
import { plural } from '../../support/text.ts';
import { hostKey, pagePosition } from '../addresses.ts';
import { RobotsRefusal } from '../polite/client.ts';
import { type PlacedListing, readCards } from '../results/read.ts';
import { nextPage } from '../search/paging.ts';
import { withStated } from '../stated.ts';
import { Detour, type Visit, type Visited } from '../visit.ts';
import { Catalogue, type CrawledProduct } from './catalogue.ts';
import { Frontier, type Series, type Target } from './frontier.ts';
import { browsableLinks, type LinkOrigin, pageKey, placeLink, Scope, seriesKey, trialForAside } from './links.ts';
import { parseSitemap } from './sitemaps.ts';

export interface CrawlProgress {
  /** Pages requested so far. */
  pages: number;
  /** Links that wait. Many will prove needless. */
  waiting: number;
  products: number;
}

export interface CrawlListeners {
  /** Called once for each product, as soon as it is certain. */
  onProduct?: ((product: CrawledProduct) => void) | undefined;
  /** Called after each page. The crawl waits for a promise that it returns. */
  onProgress?: ((progress: CrawlProgress) => unknown) | undefined;
}

export interface Crawl {
  products: CrawledProduct[];
  pages: number;
  /** Why it ended early; null if it read all that it meant to. */
  incomplete: string | null;
  /** The pages that failed. A link to a page that is not there is no failure. */
  errors: { url: string; error: string }[];
  notes: string[];
}

const MOST_FAILURES_IN_A_ROW = 10;
const MOST_SITEMAPS = 1000;
const MOST_STALE_PAGES = 2;

/** One walk through a shop's catalogue. */
export class Crawler {
  private readonly visit: Visit;
  private readonly terms: Terms;
  private readonly listeners: CrawlListeners;
  private readonly frontier = new Frontier();
  private readonly catalogue: Catalogue;
  private readonly errors: Crawl['errors'] = [];
  private readonly refusals: string[] = [];
  private readonly notes: string[] = [];
  private scope: Scope;
  private pages = 0;
  private failuresInARow = 0;

  constructor(visit: Visit, terms: Terms, listeners: CrawlListeners) {
    this.visit = visit;
    this.terms = terms;
    this.listeners = listeners;
    this.catalogue = new Catalogue((product) => listeners.onProduct?.(product));
    this.scope = new Scope(visit.access.url);
  }

  /** Throws if the first page cannot be read. Whatever ends it later, it gives what it has. */
  async run(mostPages: number): Promise<Crawl> {
    const incomplete = await this.walk(mostPages).catch((error: unknown) => {
      if (!this.visit.isStopped) throw error;
      return 'it was stopped';
    });
    this.catalogue.finish();
    const { catalogue, pages, errors, refusals, notes } = this;
    if (refusals.length > 0) notes.push(`robots.txt kept it from ${plural(refusals.length, 'page')}: ${refusals[0]}`);
    return { products: catalogue.products, pages, incomplete, errors, notes };
  }

  private async walk(mostPages: number): Promise<string | null> {
    const { visit, frontier, catalogue } = this;
    const request = { url: visit.access.url };
    const home = await visit.open(request);
    checkStatus(home.status);
    this.pages++;
    this.scope = new Scope(home.url);
    frontier.markRead(pageKey(new URL(request.url)));
    frontier.markRead(pageKey(new URL(home.url)));
    this.take(home, { request, key: '', kind: 'list', distance: 0 });
    await this.report();

    for (let hasSitemaps = false; ; ) {
      const target = frontier.take(hasSitemaps ? undefined : 'product');
      if (!target && hasSitemaps) break;
      if (!target) await this.readSitemaps();
      hasSitemaps ||= !target;
      if (!target || (target.kind !== 'next' && catalogue.knows(target.request.url, target.kind === 'mapped')))
        continue;
      if (this.pages >= mostPages)
        return `it has more than the ${plural(mostPages, 'page')} read; raise --pages for the rest`;
      await this.attempt(target.request.url, () => this.read(target));
      await this.report();
      if (this.failuresInARow === MOST_FAILURES_IN_A_ROW) return `${MOST_FAILURES_IN_A_ROW} pages in a row failed`;
    }
    if (catalogue.size === 0 && !visit.access.render && looksScriptBuilt(home.page))
      this.notes.push('scripts seem to build its pages, so try --render');
    return null;
  }

  private async report(): Promise<void> {
    await this.listeners.onProgress?.({
      pages: this.pages,
      waiting: this.frontier.size,
      products: this.catalogue.size,
    });
  }

  private async attempt(url: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.failuresInARow = 0;
    } catch (error) {
      if (!(error instanceof InputError) || this.visit.isStopped) throw error;
      if (error instanceof RobotsRefusal) this.refusals.push(error.message);
      if (error instanceof RobotsRefusal || error instanceof Detour) return;
      this.errors.push({ url, error: describeError(error) });
      this.failuresInARow++;
    }
  }

  private async read(target: Target): Promise<void> {
    this.pages++;
    const before = this.catalogue.size;
    try {
      const visited = await this.visit.open({ ...target.request, isBrowsing: !target.request.body });
      // A page for members is no part of the catalogue, but a list that is refused leaves a gap in it.
      const isClosed = [401, 403].includes(visited.status) && target.trial?.name === 'aside';
      if (visited.status === 404 || visited.status === 410 || isClosed) return;
      checkStatus(visited.status);
      const url = new URL(visited.url);
      const isNew = target.kind === 'next' || pageKey(url) === target.key || this.frontier.markRead(pageKey(url));
      if (isNew && hostKey(url) === hostKey(this.scope.home)) this.take(visited, target);
    } finally {
      this.frontier.noteResult(target, this.catalogue.size > before);
    }
  }

  private take(visited: Visited, target: Target): void {
    const { catalogue, frontier, scope, terms } = this;
    const cut = visited.page.warnings.find(({ kind }) => kind === 'truncated');
    if (cut) this.errors.push({ url: visited.url, error: cut.message });
    const cards = readCards(visited, terms).map((card) => ({
      ...card,
      listing: withStated(card, this.visit.access, terms),
    }));
    const main = cards.filter(({ listing }) => listing.main);
    const lists = groupBy(cards, ({ listing, place }) => `${listing.list} ${place}`);
    const longest = new Set([...lists.values()].sort((a, b) => b.length - a.length)[0]);
    const isHome = this.pages === 1;
    const before = catalogue.size;
    const numbers = catalogue.add(
      visited,
      target.request.url,
      cards,
      new Set(main.length > 0 || isHome ? main : longest),
    );
    const hasNew = catalogue.size > before;

    scope.noteTranslations(visited);
    const distance = hasNew || isHome ? 0 : target.distance + 1;
    const follow = (url: URL, place: Pick<Target, 'kind' | 'trial' | 'series'>) =>
      frontier.add({ request: { url: url.href, from: visited.url }, key: pageKey(url), distance, ...place });
    for (const { listing } of cards) {
      const url = listing.link && !catalogue.knows(listing.link) && scope.admit(listing.link);
      if (url) follow(url, { kind: 'product' });
    }
    // A filter that shows nothing new leads only to more filters.
    const isIdle = target.kind === 'narrower' && target.trial && !frontier.isProven(target.trial);
    if (isIdle && target.trial?.root === undefined && !hasNew) return;

    const url = new URL(visited.url);
    const links = groupBy(browsableLinks(visited, cards, scope), (link) => seriesKey(link) === seriesKey(url));
    const shows = main.length > 0 ? 'product' : cards.length > 0 ? 'list' : 'nothing';
    const origin: LinkOrigin = { url, target, distance, shows, home: scope.home };
    const series = target.series ?? { shown: new Set(), pages: 0, stale: 0 };
    const longestNumbers = numbers.filter((_, place) => longest.has(cards[place] as PlacedListing));
    if (cards.length > main.length && goesOn(series, numbers, longestNumbers, hasNew) && (hasNew || !isIdle))
      this.turnPage(visited, cards, links.get(true) ?? [], series);
    // Without products, `?page=3` is no list's third page, but may be a category's address.
    const others = [...(links.get(false) ?? []), ...(shows === 'list' && !isHome ? [] : (links.get(true) ?? []))];
    for (const link of target.series && cards.length === 0 ? [] : others) {
      const place = !frontier.has(pageKey(link)) && placeLink(link, origin);
      if (place) follow(link, place);
    }
  }

  /** Queues a list's next page: the one that its pager names, or else the nearest later one that it links to. */
  private turnPage(visited: Visited, cards: readonly PlacedListing[], ownLinks: readonly URL[], series: Series): void {
    const { number: current = 0 } = pagePosition(new URL(visited.url));
    const numberOf = (url: URL) => (pagePosition(url).isFirst ? 0 : (pagePosition(url).number as number));
    const [nearest] = ownLinks.filter((url) => numberOf(url) > current).sort((a, b) => numberOf(a) - numberOf(b));
    const elements = cards.flatMap((card) => card.elements);
    // On a product's page, "next" is another product.
    const isList = !cards.some(({ listing }) => listing.main);
    const named = isList ? nextPage({ visited, number: series.pages, text: '', cards: elements }) : undefined;
    const pushed = named?.body
      ? { request: named, key: `${named.url} ${[...series.shown][0]} ${series.pages}` }
      : undefined;
    const urls = pushed ? [] : [named && this.scope.admit(named.url), nearest].filter((url) => url !== undefined);
    const requests = urls.map((url) => ({ request: { url: url.href, from: visited.url }, key: pageKey(url) }));
    for (const next of pushed ? [pushed] : requests) this.frontier.add({ ...next, kind: 'next', distance: 0, series });
  }

  /** Queues the pages of the sitemaps that robots.txt names, or else of `/sitemap.xml`. */
  private async readSitemaps(): Promise<void> {
    const { visit, scope } = this;
    const named = await visit.sitemaps(scope.home);
    const guessed = [new URL('/sitemap.xml', scope.home).href, new URL('sitemap.xml', scope.home).href];
    const sitemaps = new Set(named.length > 0 ? named : guessed);
    const read = async (sitemap: string) => {
      const { status, bytes } = await visit.download(sitemap, scope.home.href);
      if (status >= 400 && (status < 500 || guessed.includes(sitemap))) return;
      checkStatus(status);
      const { isIndex, urls } = parseSitemap(bytes);
      for (const address of urls) {
        if (isIndex && sitemaps.size < MOST_SITEMAPS && URL.canParse(address)) sitemaps.add(address);
        const url = isIndex ? undefined : scope.admit(address);
        const request = url && { url: url.href, from: scope.home.href };
        if (request)
          this.frontier.add({ request, key: pageKey(url), kind: 'mapped', distance: 1, trial: trialForAside(url) });
      }
    };
    for (const sitemap of sitemaps) await this.attempt(sitemap, () => read(sitemap));
    this.failuresInARow = 0;
  }
}

/** Counts a page into its list, and says whether to read on. A last page may repeat for ever, beside a sidebar that changes. */
function goesOn(series: Series, products: readonly number[], longestList: readonly number[], hasNew: boolean): boolean {
  const isFresh = (product: number) => !series.shown.has(product);
  const addsAny = products.some(isFresh);
  series.stale = hasNew || longestList.some(isFresh) ? 0 : series.stale + 1;
  series.pages++;
  for (const product of products) series.shown.add(product);
  return addsAny && series.stale < MOST_STALE_PAGES;
}
