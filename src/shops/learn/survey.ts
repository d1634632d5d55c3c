import type { Terms } from '../../language/terms.ts';
import { checkStatus } from '../../sources/http.ts';
import { InputError } from '../../support/errors.ts';
import { RobotsRefusal } from '../polite/manners.ts';
import { readCards } from '../results/read.ts';
import type { Visit, Visited } from '../visit.ts';
import { type Lead, leadsOf } from './links.ts';

const MOST_PAGES = 10;
const MOST_FAILURES = 4;

/** A short walk from a shop's home page, for its products and its forms. */
export class Survey {
  readonly pages: { visited: Visited; kind: Lead['kind'] | 'home' }[] = [];
  readonly titles: string[] = [];
  /** Why a page that promised a search was not opened. */
  refusal: RobotsRefusal | undefined;
  /** The home page's address after redirects, if it set cookies. */
  cookiePage: string | undefined;
  private readonly visit: Visit;
  private readonly terms: Terms;
  private readonly known = new Set<string>();
  private readonly leads: Lead[] = [];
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

  get hasSearchLead(): boolean {
    return this.leads.some(({ kind }) => kind === 'search');
  }

  /** Opens the page likeliest to show what is `wanted`. False once there is nowhere left to go. */
  async advance(wanted: 'search' | 'catalogue'): Promise<boolean> {
    const order = ['frame', wanted, 'catalogue', 'other', 'search', 'aside'];
    while (this.pages.length < MOST_PAGES && this.failures < MOST_FAILURES) {
      const lead = this.leads.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind)).shift();
      if (!lead) break;
      try {
        const visited = await this.visit.open(lead);
        checkStatus(visited.status);
        this.take(visited, lead.kind);
        return true;
      } catch (error) {
        if (!(error instanceof InputError) || this.visit.isStopped) throw error;
        if (!(error instanceof RobotsRefusal)) this.failures++;
        else if (lead.kind === 'search') this.refusal ??= error;
      }
    }
    return false;
  }

  private take(visited: Visited, kind: Lead['kind'] | 'home'): void {
    const cards = readCards(visited, this.terms);
    this.pages.push({ visited, kind });
    for (const { listing } of cards) this.titles.push(listing.title);
    // A product's own page has no list, and seldom a form that its shop's other pages lack.
    const productLinks = new Set(cards.map(({ listing }) => listing.link));
    this.known.add(visited.url);
    for (const lead of leadsOf(visited)) {
      if (this.known.has(lead.url) || this.leads.length >= 2000) continue;
      this.known.add(lead.url);
      this.leads.push(productLinks.has(lead.url) ? { ...lead, kind: 'aside' } : lead);
    }
  }
}
