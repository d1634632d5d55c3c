import { attribute } from '../../page/tree.ts';
import { xpathOf } from '../../page/xpath.ts';
import { groupBy } from '../../support/collections.ts';
import { identifyingParameters, linkKey, queryKey } from '../addresses.ts';
import { isDoubtful, isSoldOut, type Listing } from '../offer.ts';
import { hasCutTitle } from '../product-page.ts';
import type { PlacedListing } from '../results/read.ts';
import { lastingUrl } from '../site.ts';
import type { Visited } from '../visit.ts';

/** A product as `extract` gives it, with what is known of its tax. `source` is the page that it was read from. */
export type CrawledProduct = { source: string; xpath: string } & Omit<
  Listing,
  'attributes' | 'vat_included' | 'confirmed'
>;

interface Entry {
  number: number;
  product: CrawledProduct;
  /** `unsure` waits for its own page, and `sure` for a category's card, which says more than a sidebar's. */
  state: 'unsure' | 'sure' | 'given' | 'dropped';
}

function toProduct(source: string, { listing, elements }: PlacedListing): CrawledProduct {
  const { title, price, old_price, currency, link, image, main, list, availability, sku, brand, gtin } = listing;
  const { confidence, vat_extra, vat_percent } = listing;
  const xpath = xpathOf(elements);
  // A copy, since a slice of a page would keep the whole page in memory.
  return structuredClone({
    source,
    xpath,
    title,
    price,
    old_price,
    currency,
    link,
    image,
    main,
    list,
    availability,
    sku,
    brand,
    gtin,
    confidence,
    vat_extra,
    vat_percent,
  });
}

const isSure = (listing: Listing) =>
  !isDoubtful(listing) && !hasCutTitle(listing) && (listing.price !== null || isSoldOut(listing));

/** What stays of a link whichever category it is under: `/kitchen/kettle` and `/sale/kettle?from=home`. */
function coreOf(link: string): string {
  const url = new URL(link);
  const steps = url.pathname.split('/').filter(Boolean);
  const own = identifyingParameters(url).filter(
    ({ name, value, role }) => role !== 'other' || /^\d+$/.test(value) || /id$/i.test(name),
  );
  return `${steps.filter((step, place) => place === steps.length - 1 || /^\d+$/.test(step))}?${queryKey(own)}`;
}

/** A link's key without its first folders, as a sitemap gives it: `/products/kettle` for `/sale/products/kettle`. */
function shortKeys(link: string): string[] {
  const [, host, path = '', rest] = /^([^/?]*)([^?]*)(.*)$/s.exec(linkKey(link)) ?? [];
  const steps = path.split('/').slice(2);
  if (!/\p{L}{3}/u.test(steps.at(-1) ?? '')) return [];
  return steps.map((_, start) => `${host}/${steps.slice(start).join('/')}${rest}`);
}

function canonicalOf(visited: Visited): string | null {
  const element = visited.page.elements.find((link) => link.tag === 'link' && attribute(link, 'rel') === 'canonical');
  return element ? lastingUrl(visited, attribute(element, 'href')) : null;
}

/** The products of a crawl, each once, however many lists show it and under whatever links. */
export class Catalogue {
  readonly products: CrawledProduct[] = [];
  private readonly entries: Entry[] = [];
  private readonly byName = new Map<string, Entry>();
  /** Links that one list gives to several products, such as a price list's rows or a product's sizes. */
  private readonly sharedLinks = new Set<string>();
  private readonly give: (product: CrawledProduct) => void;

  constructor(give: (product: CrawledProduct) => void) {
    this.give = give;
  }

  get size(): number {
    return this.entries.length;
  }

  /** Whether a link's page could add nothing. A menu's short link may be a category's, and a sitemap's seldom is. */
  knows(link: string, isMapped = false): boolean {
    const key = linkKey(link);
    const state = (this.byName.get(key) ?? (isMapped ? this.byName.get(`short ${key}`) : undefined))?.state;
    return state === 'sure' || state === 'given';
  }

  /**
   * Takes a page's products, and gives the number of each. Those of `settled` are handed on if they are sure.
   * `requested` is the address that led to the page.
   */
  add(
    visited: Visited,
    requested: string,
    cards: readonly PlacedListing[],
    settled: ReadonlySet<PlacedListing>,
  ): number[] {
    const linked = cards.filter(({ listing }) => listing.link !== null);
    const keyOf = ({ listing }: PlacedListing) => linkKey(listing.link as string);
    for (const same of groupBy(linked, (card) => `${card.listing.list} ${card.place} ${keyOf(card)}`).values())
      if (new Set(same.map(({ listing }) => listing.title)).size > 1)
        this.sharedLinks.add(keyOf(same[0] as PlacedListing));

    const source = lastingUrl(visited, visited.url) ?? visited.url;
    // A doubtful card that leads to a page about no product was a category's tile, or a banner.
    const led = this.byName.get(linkKey(requested));
    if (led?.state === 'unsure' && isDoubtful(led.product) && !cards.some(({ listing }) => listing.main))
      led.state = 'dropped';

    return cards.map((card) => {
      const listing = card.listing.main ? { ...card.listing, link: source } : card.listing;
      const { sought, own } = this.namesOf(
        listing,
        listing.main ? [requested] : [],
        listing.main ? canonicalOf(visited) : null,
      );
      const known = sought.map((name) => this.byName.get(name)).find(Boolean);
      const isBetter =
        known?.state === 'unsure'
          ? isSure(listing) ||
            (listing.main && listing.confidence >= known.product.confidence && listing.price !== null)
          : isSure(listing) && settled.has(card);
      const entry = known ?? {
        number: this.entries.length,
        product: toProduct(source, { ...card, listing }),
        state: 'unsure',
      };
      if (!known) this.entries.push(entry);
      for (const name of own) if (!this.byName.has(name)) this.byName.set(name, entry);
      if (entry.state === 'given' || (known && !isBetter)) return entry.number;
      if (known) entry.product = toProduct(source, { ...card, listing });
      if (isSure(listing)) entry.state = 'sure';
      if (isSure(listing) && settled.has(card)) this.handOn(entry);
      return entry.number;
    });
  }

  /** Hands on all that still waits. */
  finish(): void {
    for (const entry of this.entries) if (entry.state === 'sure' || entry.state === 'unsure') this.handOn(entry);
  }

  private handOn(entry: Entry): void {
    entry.state = 'given';
    this.products.push(entry.product);
    this.give(entry.product);
  }

  /** The names by which a product may be known already, the surest first, and those by which it is to be known. */
  private namesOf({ title, price, sku, link }: Listing, otherLinks: readonly string[], canonical: string | null) {
    const look = `${title}\n${price}`;
    if (link === null) return { sought: [`any ${look}`], own: [`any ${look}`, `unlinked ${look}`] };
    const keys = [link, ...otherLinks].map(linkKey);
    const hasId = identifyingParameters(new URL(link)).some(({ role }) => role === 'product');
    const own = [
      ...keys.map((key) => (this.sharedLinks.has(key) ? `${key} ${title}` : key)),
      // With the title, since some shops name one canonical address on all of their pages.
      ...(canonical ? [linkKey(canonical), ...keys] : keys).map((key) => `${key} ${title}`),
      `${coreOf(link)} ${look}`,
      ...(sku && !hasId ? [`sku ${sku} ${look}`] : []),
    ];
    const short = shortKeys(link).flatMap((key) => [`short ${key}`, `${key} ${title}`]);
    return { sought: [...own, `unlinked ${look}`], own: [...own, ...short, `any ${look}`] };
  }
}
