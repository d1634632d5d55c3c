import { Agent as HttpAgent, type IncomingHttpHeaders, STATUS_CODES } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import got, { RequestError, TimeoutError } from 'got';
import type { CookieJar } from 'tough-cookie';
import { checkPageSize } from '../page/limits.ts';
import { describeError, InputError } from '../support/errors.ts';
import { VERSION } from '../support/version.ts';
import { checkUrl, guardedLookup, type Referrer, withoutCredentials } from './address.ts';
import { parseContentType } from './content.ts';

/** The name to look for in robots.txt. */
export const PRODUCT_TOKEN = 'shelfscan';
export const USER_AGENT = `${PRODUCT_TOKEN}/${VERSION}`;
export const DEFAULT_TIMEOUT = 30_000;

const MAX_REDIRECTS = 10;
const MAX_RETRY_AFTER = 30_000;
const REDIRECTS = [301, 302, 303, 307, 308];

/** What a request is for: a page, data that a rendered page's script asks for, or that page's scripts and styles. */
export type RequestKind = 'page' | 'data' | 'asset';

/** What fetching and rendering have in common. */
export interface NetworkOptions {
  /** Give it for every URL that the user did not name: a public page then cannot lead to a private address. */
  from?: Referrer | undefined;
  /** Awaited before every request, retry and redirect hop. What it throws stops the request and reaches the caller. */
  beforeRequest?: ((url: URL, kind: RequestKind) => void | Promise<void>) | undefined;
  signal?: AbortSignal | undefined;
  /** Milliseconds for each attempt, body included. */
  timeout?: number | undefined;
}

export interface RequestOptions extends NetworkOptions {
  method?: 'GET' | 'POST' | undefined;
  /** Sent as it is; set `content-type` in `headers`. */
  body?: string | Uint8Array | undefined;
  headers?: Readonly<Record<string, string>> | undefined;
  cookieJar?: CookieJar | undefined;
  /** Further attempts at a GET; 2 by default. A POST is never sent twice. */
  retries?: number | undefined;
}

export interface HttpResponse {
  /** After redirects. */
  url: string;
  status: number;
  headers: IncomingHttpHeaders;
  /** The media type, such as `text/html`. */
  type?: string | undefined;
  charset?: string | undefined;
  bytes: Uint8Array;
}

const client = got.extend({
  // Our own agents: a socket that other code left in the global pool has not passed `guardedLookup`.
  agent: { http: new HttpAgent(), https: new HttpsAgent() },
  dnsLookup: guardedLookup as never,
  followRedirect: false,
  throwHttpErrors: false,
  ignoreInvalidCookies: true,
  headers: { 'user-agent': USER_AGENT, accept: 'text/html,application/xhtml+xml,*/*;q=0.8' },
  retry: {
    methods: ['GET'],
    statusCodes: [408, 429, 500, 502, 503, 504],
    errorCodes: ['ECONNRESET', 'EPIPE'],
    maxRetryAfter: MAX_RETRY_AFTER,
  },
});

function explain(error: unknown, timeout: number): InputError {
  if (error instanceof TimeoutError) return new InputError(`no complete answer within ${timeout / 1000} s`);
  if (error instanceof RequestError && error.code === 'ECONNRESET')
    return new InputError('the server closed the connection without a complete answer');
  const cause = error instanceof RequestError && error.cause instanceof Error ? error.cause : error;
  // A host with several addresses fails once for each.
  return new InputError(describeError(cause instanceof AggregateError ? cause.errors[0] : cause).trim(), { cause });
}

async function requestOnce(url: URL, options: RequestOptions) {
  const { method = 'GET', body, headers, cookieJar, retries = 2, timeout = DEFAULT_TIMEOUT } = options;
  // Aborting carries an error past got, which would otherwise wrap it and might retry.
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  const beforeRequest = async () => {
    try {
      await options.beforeRequest?.(new URL(url), 'page');
    } catch (error) {
      stop.abort(error);
    }
    signal.throwIfAborted();
  };
  try {
    signal.throwIfAborted();
    return await client(url, {
      method,
      body: body instanceof Uint8Array ? Buffer.from(body) : body,
      headers,
      cookieJar,
      signal,
      responseType: 'buffer',
      timeout: { request: timeout },
      retry: { limit: retries },
      hooks: { beforeRequest: [beforeRequest] },
    }).on('downloadProgress', ({ transferred, total = 0 }) => {
      try {
        checkPageSize(Math.max(transferred, total));
      } catch (error) {
        stop.abort(error);
      }
    });
  } catch (error) {
    throw signal.aborted ? signal.reason : explain(error, timeout);
  }
}

/**
 * The one HTTP client. Resolves with any status. Throws an `InputError`, whose message leaves the URL to the caller,
 * for a refused address, a network failure, a time-out or a body past the page limit.
 */
export async function request(address: URL | string, options: RequestOptions = {}): Promise<HttpResponse> {
  let url = checkUrl(address, options.from);
  let current = options;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const { statusCode: status, headers, rawBody: bytes } = await requestOnce(url, current);
    if (!REDIRECTS.includes(status) || headers.location === undefined)
      return { url: withoutCredentials(url), status, headers, bytes, ...parseContentType(headers['content-type']) };

    // Node reads headers as Latin-1; browsers read this one as UTF-8.
    const target = URL.parse(Buffer.from(headers.location, 'latin1').toString(), url.href);
    if (!target) throw new InputError('redirected to an invalid URL');
    const keepsBody = status >= 307;
    const isDropped = (name: string) =>
      (!keepsBody && /^content-/i.test(name)) ||
      (target.origin !== url.origin && /^(authorization|cookie)$/i.test(name));
    current = {
      ...current,
      ...(keepsBody ? {} : { method: 'GET', body: undefined }),
      headers: Object.fromEntries(Object.entries(current.headers ?? {}).filter(([name]) => !isDropped(name))),
    };
    url = checkUrl(target, url);
  }
  throw new InputError(`more than ${MAX_REDIRECTS} redirects`);
}

/** Throws unless `status` is a success. */
export function checkStatus(status: number): void {
  if (status < 200 || status > 299)
    throw new InputError(`the server answered ${status} ${STATUS_CODES[status] ?? ''}`.trimEnd());
}
