import { type IncomingHttpHeaders, type IncomingMessage, STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { CookieJar } from 'tough-cookie';
import { checkPageSize } from '../page/limits.ts';
import { describeError, InputError } from '../support/errors.ts';
import { VERSION } from '../support/version.ts';
import { checkUrl, type Referrer, withoutCredentials } from './address.ts';
import { decompress } from './compression.ts';
import { basicCredentials, exchange, MAX_HEADER_BYTES } from './connection.ts';
import { collectPage, parseContentType } from './content.ts';
import { LONGEST_WAIT, retryAfter } from './retry-after.ts';

/** The name to look for in robots.txt. */
export const PRODUCT_TOKEN = 'shelfscan';
export const USER_AGENT = `${PRODUCT_TOKEN}/${VERSION}`;
export const DEFAULT_TIMEOUT = 30_000;
export const CLOSED_EARLY = 'the server closed the connection without a complete answer';

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const RETRIED_STATUSES = [408, 429, 500, 502, 503, 504];
const DROPPED_CONNECTION = ['ECONNRESET', 'EPIPE'];
/** Milliseconds. It doubles with each retry. */
const FIRST_BACKOFF = 1000;
const DEFAULT_HEADERS = {
  'user-agent': USER_AGENT,
  accept: 'text/html,application/xhtml+xml,*/*;q=0.8',
  'accept-encoding': 'gzip, deflate, br',
};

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
  /** Without one, cookies last for this request and its redirects. */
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

type Answer = Pick<HttpResponse, 'status' | 'headers' | 'bytes'>;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code ?? '';

const redirectTarget = (status: number, { location }: IncomingHttpHeaders) =>
  REDIRECTS.includes(status) ? location : undefined;

export function explainNetworkError(cause: unknown): InputError {
  if (cause instanceof InputError) return cause;
  const code = codeOf(cause);
  if (DROPPED_CONNECTION.includes(code)) return new InputError(CLOSED_EARLY, { cause });
  if (code === 'HPE_HEADER_OVERFLOW')
    return new InputError(`the answer's headers are larger than the limit of ${MAX_HEADER_BYTES / 1024} KB`, { cause });
  return new InputError(describeError(cause).trim(), { cause });
}

async function readBody(response: IncomingMessage): Promise<Uint8Array> {
  checkPageSize(Number(response.headers['content-length'] ?? 0));
  const bytes = await collectPage(response);
  if (bytes.length === 0) return bytes;
  const codings = response.headers['content-encoding']?.toLowerCase().split(',') ?? [];
  return codings.reduceRight<Uint8Array>((packed, coding) => decompress(packed, coding.trim()), bytes);
}

async function attempt(url: URL, options: RequestOptions): Promise<Answer> {
  const { method = 'GET', body, cookieJar, timeout = DEFAULT_TIMEOUT } = options;
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  const timer = setTimeout(() => stop.abort(new InputError(`no complete answer within ${timeout / 1000} s`)), timeout);
  let response: IncomingMessage | undefined;
  try {
    const authorization = basicCredentials(url);
    const cookie = cookieJar?.getCookieStringSync(url.href);
    response = await exchange(url, {
      method,
      headers: {
        ...DEFAULT_HEADERS,
        ...(authorization && { authorization }),
        ...(cookie && { cookie }),
        ...options.headers,
      },
      write: (outgoing) => outgoing.end(body),
      signal,
    });
    const { statusCode: status = 0, headers } = response;
    for (const line of headers['set-cookie'] ?? []) cookieJar?.setCookieSync(line, url.href, { ignoreError: true });
    const bytes = redirectTarget(status, headers) === undefined ? await readBody(response) : new Uint8Array();
    // A body that ends only when its connection does looks complete after an abort.
    signal.throwIfAborted();
    return { status, headers, bytes };
  } catch (error) {
    throw signal.aborted ? signal.reason : explainNetworkError(error);
  } finally {
    clearTimeout(timer);
    response?.socket?.destroy();
  }
}

async function withRetries(url: URL, options: RequestOptions): Promise<Answer> {
  const { method = 'GET', retries = 2, signal } = options;
  for (let retried = 0; ; retried++) {
    signal?.throwIfAborted();
    await options.beforeRequest?.(new URL(url), 'page');
    const mayRetry = method === 'GET' && retried < retries;
    const answer = await attempt(url, options).catch((error: Error) => {
      if (!mayRetry || !DROPPED_CONNECTION.includes(codeOf(error.cause))) throw error;
    });
    const wait = retryAfter(answer?.headers['retry-after']) ?? FIRST_BACKOFF * 2 ** retried;
    if (answer && !(mayRetry && RETRIED_STATUSES.includes(answer.status) && wait <= LONGEST_WAIT)) return answer;
    // An abort ends the wait, and the next round throws its reason.
    await sleep(wait, undefined, { signal }).catch(() => {});
  }
}

/**
 * The one HTTP client. Resolves with any status. Throws an `InputError`, whose message leaves the URL to the caller,
 * for a refused address, a network failure, a time-out or a body past the page limit.
 */
export async function request(address: URL | string, options: RequestOptions = {}): Promise<HttpResponse> {
  let url = checkUrl(address, options.from);
  let current = { ...options, cookieJar: options.cookieJar ?? new CookieJar(undefined, { looseMode: true }) };
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const { status, headers, bytes } = await withRetries(url, current);
    const location = redirectTarget(status, headers);
    if (location === undefined)
      return { url: withoutCredentials(url), status, headers, bytes, ...parseContentType(headers['content-type']) };

    // Node reads headers as Latin-1; browsers read this one as UTF-8.
    const target = URL.parse(Buffer.from(location, 'latin1').toString(), url.href);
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
