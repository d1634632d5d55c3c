import { checkStatus, type HttpResponse, type RequestKind, type RequestOptions, request } from '../../sources/http.ts';
import { LONGEST_WAIT, retryAfter } from '../../sources/retry-after.ts';
import { describeError, InputError } from '../../support/errors.ts';
import { RateLimiter, tooLongToWait } from './rate-limiter.ts';
import { parseRobots, type Robots } from './robots.ts';

/** RFC 9309 allows a day; an hour lets a running server see a change soon. */
const ROBOTS_LIFETIME = 3_600_000;
const MOST_RETRIES = 2;

/** A request that robots.txt does not allow. */
export class RobotsRefusal extends InputError {
  override name = 'RobotsRefusal';
}

export interface RequestPolicy {
  signal?: AbortSignal | undefined;
  /** Whether the user has leave to request a URL whatever robots.txt says. */
  isExempt(url: URL): boolean;
  /** Throws for a page that may not be requested, before its host hears of us. */
  checkTarget?: (url: URL) => void;
}

/** What the agent owes to every host: robots.txt, a delay between requests, and Retry-After. */
export class PoliteClient {
  /** Milliseconds for one request. */
  readonly timeout: number;
  /** Milliseconds between two requests to one host. */
  readonly delay: number;
  private readonly limiter = new RateLimiter();
  private readonly robots = new Map<string, { expires: number; rules: Promise<Robots> }>();

  constructor({ delay, timeout }: { delay: number; timeout: number }) {
    this.delay = delay;
    this.timeout = timeout;
  }

  /** Resolves when a request may go out, and throws if it may not. */
  async admit(url: URL, kind: RequestKind, { signal, isExempt, checkTarget }: RequestPolicy): Promise<void> {
    if (kind === 'page') checkTarget?.(url);
    const robots = isExempt(url) ? undefined : await this.robotsOf(url.origin);
    const rule = robots?.ruleAgainst(url);
    if (rule) throw new RobotsRefusal(`${url.origin}/robots.txt forbids ${url.pathname}${url.search} by ${rule}`);
    // A page's scripts and styles are part of one visit, as in any browser.
    if (kind === 'asset') return;
    const crawlDelay = (robots?.crawlDelay ?? 0) * 1000;
    if (crawlDelay > LONGEST_WAIT) throw tooLongToWait(`${url.origin}/robots.txt (Crawl-delay)`, crawlDelay);
    await this.limiter.turn(url.host, Math.max(this.delay, crawlDelay), signal);
  }

  /** `request`, with every redirect admitted like the first request. */
  request(address: string, options: RequestOptions, policy: RequestPolicy): Promise<HttpResponse> {
    const beforeRequest = (url: URL) => this.admit(url, 'page', policy);
    return this.send(address, { ...options, signal: policy.signal, beforeRequest });
  }

  /** None where robots.txt cannot be had. */
  async sitemaps(origin: string): Promise<string[]> {
    const { sitemaps = [] } = await this.robotsOf(origin).catch(() => ({}) as Partial<Robots>);
    return sitemaps.flatMap((address) => URL.parse(address, origin)?.href ?? []);
  }

  /** Starts a host's rest once it has answered. Says whether it asked for a pause. */
  noteAnswer({ url, status, headers }: Pick<HttpResponse, 'url' | 'status' | 'headers'>): boolean {
    const { host } = new URL(url);
    this.limiter.touch(host);
    const asked = status >= 400 ? retryAfter(headers['retry-after']) : undefined;
    if (asked !== undefined) this.limiter.hold(host, asked);
    return asked !== undefined;
  }

  private async send(address: string, options: RequestOptions): Promise<HttpResponse> {
    for (let retries = 0; ; retries++) {
      const response = await request(address, { ...options, timeout: this.timeout, retries: 0 });
      const mayPass = this.noteAnswer(response) || (retries === 0 && [429, 502, 503, 504].includes(response.status));
      // The shop may have acted on a POST, whatever it answered.
      if (!mayPass || retries === MOST_RETRIES || options.method === 'POST') return response;
    }
  }

  private robotsOf(origin: string): Promise<Robots> {
    const known = this.robots.get(origin);
    if (known && known.expires > Date.now()) return known.rules;
    const rules = this.fetchRobots(origin);
    this.robots.set(origin, { expires: Date.now() + ROBOTS_LIFETIME, rules });
    rules.catch(() => this.robots.delete(origin));
    return rules;
  }

  /** A file that is not there allows everything; one that cannot be had allows nothing (RFC 9309, 2.3.1). */
  private async fetchRobots(origin: string): Promise<Robots> {
    const { status, bytes } = await this.send(`${origin}/robots.txt`, {
      from: origin,
      headers: { accept: 'text/plain,*/*;q=0.8' },
      beforeRequest: ({ host }) => this.limiter.turn(host, this.delay),
    });
    try {
      if (status >= 500 || status === 429) checkStatus(status);
    } catch (cause) {
      throw new RobotsRefusal(`${origin}/robots.txt cannot be read, which forbids everything: ${describeError(cause)}`);
    }
    return parseRobots(status < 300 ? bytes : new Uint8Array());
  }
}
