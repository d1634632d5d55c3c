import { CookieJar } from 'tough-cookie';
import { parsePage } from '../page/parse.ts';
import { attribute, type Page, textOf } from '../page/tree.ts';
import type { HttpResponse } from '../sources/http.ts';
import type { Renderer } from '../sources/render.ts';
import type { TypedQuery } from '../sources/search-box.ts';
import { InputError } from '../support/errors.ts';
import { isAction } from './addresses.ts';
import { type PoliteClient, type RequestPolicy, RobotsRefusal } from './polite/client.ts';
import { formCharset } from './search/encoding.ts';
import { isSameSite, webUrl } from './site.ts';
import type { ShopAccess } from './store/shops.ts';

export interface PageRequest {
  url: string;
  /** The page that holds the link or form; none for an address that the user gave. */
  from?: string | undefined;
  /** For a link that we only browse: it may not redirect to another site, nor to an address that buys or signs out. */
  isBrowsing?: boolean;
  /** Makes it a POST. */
  body?: { type: string; bytes: Uint8Array };
  /** For a rendered page: what to type, and where. */
  search?: TypedQuery;
}

export interface Visited {
  /** After redirects. */
  url: string;
  wasRedirected: boolean;
  status: number;
  page: Page;
  /** The one in which its forms are sent. */
  charset: string;
  /** The long values of its cookies, which a shop may repeat in its links for visitors who keep none. */
  sessionIds?: readonly string[];
  /** What robots.txt kept a rendered page's scripts from fetching. */
  refusal?: RobotsRefusal | undefined;
}

/** What all visits to shops share while one command runs. */
export interface Network {
  client: PoliteClient;
  renderer(): Promise<Renderer>;
  signal?: AbortSignal | undefined;
}

/** A link that turned out to leave the catalogue. */
export class Detour extends InputError {}

const MOST_REFRESHES = 2;
const LITTLE_TEXT = 300;
const SESSION_ID = /^[a-z\d]{20,}$/i;

const withoutAnchor = (address: string) => new URL(address).href.replace(/#.*/s, '');
const differ = (a: string, b: string) => withoutAnchor(a) !== withoutAnchor(b);

/** Where a page that says little else sends its reader at once. */
function refreshTarget({ page }: Visited): URL | undefined {
  const meta = page.elements.find((element) => attribute(element, 'http-equiv')?.toLowerCase() === 'refresh');
  if (!meta || meta.parent?.tag === 'noscript' || textOf(page.body).length > LITTLE_TEXT) return undefined;
  return webUrl(page, /^\s*\d\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(attribute(meta, 'content') ?? '')?.[1]);
}

/** One visitor's walk through a shop, with cookies of its own. */
export class Visit {
  private readonly network: Network;
  readonly access: ShopAccess;
  private readonly policy: RequestPolicy;
  private readonly cookieJar = new CookieJar(undefined, { looseMode: true });

  constructor(network: Network, access: ShopAccess) {
    this.network = network;
    this.access = access;
    this.policy = { signal: network.signal, isExempt: (url) => access.ignoreRobots && isSameSite(url, access.url) };
  }

  get isStopped(): boolean {
    return this.network.signal?.aborted ?? false;
  }

  hasCookies(url: string): boolean {
    return this.cookieJar.getCookiesSync(url).length > 0;
  }

  /** Resolves with any status. */
  async open(request: PageRequest): Promise<Visited> {
    if (this.access.render && !request.body) return this.render(request);
    let visited = await this.fetch(request);
    for (let refreshes = 0; refreshes < MOST_REFRESHES; refreshes++) {
      const target = refreshTarget(visited);
      if (!target || target.href === visited.url) break;
      visited = {
        ...(await this.fetch({ url: target.href, from: visited.url, ...(request.isBrowsing && { isBrowsing: true }) })),
        wasRedirected: true,
      };
    }
    return visited;
  }

  /** The sitemaps that a host's robots.txt names. */
  sitemaps(home: URL): Promise<string[]> {
    return this.network.client.sitemaps(home.origin);
  }

  /** A file that the site names, which is no page. */
  download(url: string, from: string): Promise<HttpResponse> {
    return this.network.client.request(url, { from, cookieJar: this.cookieJar }, this.policy);
  }

  private policyFor({ isBrowsing, from }: PageRequest): RequestPolicy {
    const checkTarget = (url: URL) => {
      if (isAction(url, new URL(this.access.url)) || !isSameSite(url, from ?? this.access.url))
        throw new Detour(`it leads to ${url.origin}${url.pathname}, which is no page of the catalogue`);
    };
    return isBrowsing ? { ...this.policy, checkTarget } : this.policy;
  }

  private async fetch(request: PageRequest): Promise<Visited> {
    const { url: address, from, body } = request;
    // Frameworks that guard their forms with a token check these two as well.
    const referrer = from !== undefined && isSameSite(from, address) ? new URL(from) : undefined;
    const headers = {
      ...(referrer && { referer: withoutAnchor(referrer.href) }),
      ...(referrer && body && { origin: referrer.origin }),
      ...(body && { 'content-type': body.type }),
    };
    const { url, status, bytes, charset } = await this.network.client.request(
      address,
      { method: body ? 'POST' : 'GET', body: body?.bytes, headers, from, cookieJar: this.cookieJar },
      this.policyFor(request),
    );
    const page = parsePage(bytes, { url, charset: this.access.charset ?? charset });
    return {
      url,
      wasRedirected: differ(url, address),
      status,
      page,
      charset: formCharset(page.encoding).toLowerCase(),
      sessionIds: this.cookieJar.getCookiesSync(url).flatMap(({ value }) => (SESSION_ID.test(value) ? value : [])),
    };
  }

  private async render(request: PageRequest): Promise<Visited> {
    const { url: address, from, search } = request;
    const { client, renderer, signal } = this.network;
    const { url, status, headers, bytes, refusals } = await (await renderer()).render(address, {
      from,
      search,
      signal,
      // A rendered page is several requests, with a delay between them.
      timeout: client.timeout * 3,
      beforeRequest: (target, kind) => client.admit(target, kind, this.policyFor(request)),
    });
    client.noteAnswer({ url, status, headers });
    const refusal = refusals
      .filter((refused) => isSameSite(refused.url, url))
      .map(({ error }) => error)
      .find((error) => error instanceof RobotsRefusal);
    const page = parsePage(bytes, { url });
    return { url, wasRedirected: differ(url, address), status, page, charset: 'utf-8', refusal };
  }
}
