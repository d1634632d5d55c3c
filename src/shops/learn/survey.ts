import type { Terms } from '../../language/terms.ts';
import { checkStatus } from '../../sources/http.ts';
import { InputError } from '../../support/errors.ts';
import { RobotsRefusal } from '../polite/client.ts';
import { readCards } from '../results/read.ts';
import type { Visit, Visited } from '../visit.ts';
import { linksOn, type SiteLink } from './links.ts';

const MOST_PAGES = 10;
const MOST_FAILURES = 4;

/** A short walk from a shop's home page, for its products and its forms. */
export class Survey {
  readonly pages: { visited: Visited; kind: SiteLink['kind'] | 'home' }[] = [];
  readonly titles: string[] = [];
  /** Why a page that promised a search was not opened. */
  refusal: RobotsRefusal | undefined;
  /** The home page's address after redirects, if it set cookies. */
  cookiePage: string | undefined;
  private readonly visit: Visit;
  private readonly terms: Terms;
  private readonly known = new Set<string>();
  private readonly links: SiteLink[] = [];
  private failures = 0;

  constructor(visit: Visit, terms: Terms) {
    this.visit = visit;
    this.terms = terms;
  }

  async start(url: string): Promise<Visited> {
    const visited = await this.visit.open({ url });
    checkStatus(visited.status);
    if (this.visit.hasCookies(visited.url)) this.cookiePage = visited.url;
    this.known.add(url);
    this.take(visited, 'home');
    return visited;
  }

  get hasSearchLink(): boolean {
    return this.links.some(({ kind }) => kind === 'search');
  }

  /** Opens the page likeliest to show what is `wanted`. False once there is nowhere left to go. */
  async advance(wanted: 'search' | 'catalogue'): Promise<boolean> {
    const order = ['frame', wanted, 'catalogue', 'other', 'search', 'aside'];
    while (this.pages.length < MOST_PAGES && this.failures < MOST_FAILURES) {
      const link = this.links.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind)).shift();
      if (!link) break;
      try {
        const visited = await this.visit.open({ ...link, isBrowsing: true });
        checkStatus(visited.status);
        this.take(visited, link.kind);
        return true;
      } catch (error) {
        if (!(error instanceof InputError) || this.visit.isStopped) throw error;
        if (!(error instanceof RobotsRefusal)) this.failures++;
        else if (link.kind === 'search') this.refusal ??= error;
      }
    }
    return false;
  }

  private take(visited: Visited, kind: SiteLink['kind'] | 'home'): void {
    const cards = readCards(visited, this.terms);
    this.pages.push({ visited, kind });
    for (const { listing } of cards) this.titles.push(listing.title);
    // A product's own page has no list, and seldom a form that its shop's other pages lack.
    const productLinks = new Set(cards.map(({ listing }) => listing.link));
    this.known.add(visited.url);
    for (const link of linksOn(visited)) {
      if (this.known.has(link.url) || this.links.length >= 2000) continue;
      this.known.add(link.url);
      this.links.push(productLinks.has(link.url) ? { ...link, kind: 'aside' } : link);
    }
  }
}
