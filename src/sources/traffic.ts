import type { CDPSession } from 'playwright-core';
import { checkPageSize, MAX_PAGE_BYTES } from '../page/limits.ts';
import { InputError } from '../support/errors.ts';
import { checkUrl, isPrivateHost, type Referrer } from './address.ts';
import { CLOSED_EARLY, type NetworkOptions, type RequestKind } from './http.ts';
import type { GuardProxy } from './proxy.ts';

/** A request of a rendered page that a guard or `beforeRequest` stopped. */
export interface Refusal {
  url: string;
  kind: RequestKind;
  error: unknown;
}

interface Paused {
  requestId: string;
  redirectedRequestId?: string;
  frameId: string;
  resourceType: string;
  request: { url: string };
}

const KINDS: Readonly<Record<string, RequestKind>> = {
  Script: 'asset',
  Stylesheet: 'asset',
  XHR: 'data',
  Fetch: 'data',
  Preflight: 'data',
};

const CUT_OFF = /CONTENT_LENGTH_MISMATCH|CHUNKED_ENCODING|CONNECTION_|PROTOCOL_ERROR|DECODING_FAILED/;
/** Room for the source of the largest page, at two bytes a character. */
const KEEP_BODIES = { maxResourceBufferSize: 2 * MAX_PAGE_BYTES, maxTotalBufferSize: 8 * MAX_PAGE_BYTES };

// A picture must seem to load: on an error, many shops swap its address for a stand-in's.
const BLANK_PICTURE = {
  responseCode: 200,
  responseHeaders: [{ name: 'content-type', value: 'image/gif' }],
  body: 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7',
};

/**
 * Judges each request of a tab, and opens the proxy to the hosts that pass. It listens through the DevTools protocol,
 * since Playwright's `route` does not see redirects. What it cannot see, such as a WebSocket, reaches only those hosts.
 */
export class Traffic {
  readonly refusals: Refusal[] = [];
  /** Of the page that the tab shows. */
  status = 0;
  /** Of that page, by their names in lower case. */
  headers: Record<string, string> = {};
  /** The page last asked for. */
  address: URL | undefined;
  /** How many requests there have been. */
  count = 0;
  /** The request for the page that the tab shows. */
  pageRequest: string | undefined;
  private readonly urls = new Map<string, string>();
  /** The bytes so far, unpacked, of each open request. */
  private readonly open = new Map<string, number>();
  private readonly proxy: GuardProxy;
  private readonly options: NetworkOptions;
  private readonly abort: (error: unknown) => void;

  /** `abort` is called when the page itself is refused or cut off, or anything is past the size limit. */
  constructor(proxy: GuardProxy, options: NetworkOptions, abort: (error: unknown) => void) {
    this.proxy = proxy;
    this.options = options;
    this.abort = abort;
  }

  get isBusy(): boolean {
    return this.open.size > 0;
  }

  async watch(session: CDPSession): Promise<void> {
    const mainFrame = (await session.send('Page.getFrameTree')).frameTree.frame.id;
    session.on('Fetch.requestPaused', (paused) => {
      // An answer fails only when the request or the tab has gone meanwhile.
      this.answer(session, paused, paused.resourceType === 'Document' && paused.frameId === mainFrame).catch(() => {});
    });
    session.on('Network.requestWillBeSent', ({ requestId, type = '', frameId, loaderId, request }) => {
      const isPage = type === 'Document' && frameId === mainFrame;
      // The requests of the page that is left are not all reported as ended.
      if (isPage) this.open.clear();
      // A worker's script has no loader, and its end is reported to the worker alone.
      if ((isPage || type in KINDS) && loaderId && request.url.startsWith('http')) this.open.set(requestId, 0);
    });
    session.on('Network.responseReceived', ({ requestId, type, frameId, response }) => {
      if (type !== 'Document' || frameId !== mainFrame) return;
      this.pageRequest = requestId;
      this.status = response.status;
      this.headers = Object.fromEntries(
        Object.entries(response.headers).map(([name, value]) => [name.toLowerCase(), value]),
      );
    });
    session.on('Network.dataReceived', ({ requestId, dataLength }) => this.receive(requestId, dataLength));
    session.on('Network.loadingFinished', ({ requestId }) => this.open.delete(requestId));
    session.on('Network.loadingFailed', ({ requestId, errorText }) => {
      this.open.delete(requestId);
      // Chromium shows what came of such a page, as if it were whole.
      if (requestId === this.pageRequest && CUT_OFF.test(errorText)) this.abort(new InputError(CLOSED_EARLY));
    });
    await Promise.all([session.send('Network.enable', KEEP_BODIES), session.send('Fetch.enable')]);
  }

  private receive(requestId: string, length: number): void {
    const before = this.open.get(requestId);
    if (before === undefined) return;
    this.open.set(requestId, before + length);
    try {
      checkPageSize(before + length);
    } catch (error) {
      this.abort(error);
    }
  }

  private async answer(session: CDPSession, paused: Paused, isPage: boolean): Promise<unknown> {
    const { requestId, redirectedRequestId = '', resourceType, request } = paused;
    if (resourceType === 'Image') return session.send('Fetch.fulfillRequest', { requestId, ...BLANK_PICTURE });
    const isWorker = resourceType === 'Other' && /\.m?js(\?|$)|worker/i.test(request.url);
    // Frames, icons, fonts, media and beacons add nothing to the page's own tree.
    const kind = isPage ? 'page' : (KINDS[resourceType] ?? (isWorker ? 'asset' : undefined));
    this.urls.set(requestId, request.url);
    if (kind && (await this.admit(request.url, kind, this.urls.get(redirectedRequestId))))
      return session.send('Fetch.continueRequest', { requestId });
    return session.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
  }

  private async admit(address: string, kind: RequestKind, redirectedFrom: Referrer | undefined): Promise<boolean> {
    this.count++;
    try {
      const check = () => checkUrl(checkUrl(address, redirectedFrom), this.address ?? this.options.from);
      const url = check();
      await this.options.beforeRequest?.(new URL(url), kind);
      // The tab may have gone to a public page while the hook was waiting.
      check();
      if (kind === 'page') {
        this.address = url;
        if (!isPrivateHost(url.hostname)) this.proxy.revoke(isPrivateHost);
      }
      this.proxy.allow(url);
      return true;
    } catch (error) {
      if (kind === 'page') this.abort(error);
      else this.refusals.push({ url: address, kind, error });
      return false;
    }
  }
}
