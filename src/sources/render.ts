import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext, CDPSession, Page as Tab } from 'playwright-core';
import { checkElementCount, checkPageSize } from '../page/limits.ts';
import { parsePage } from '../page/parse.ts';
import { describeError, InputError } from '../support/errors.ts';
import { checkUrl, withoutCredentials } from './address.ts';
import { describeBrowserError, launchChromium, through } from './chromium.ts';
import { DEFAULT_TIMEOUT, explainNetworkError, type NetworkOptions, USER_AGENT } from './http.ts';
import { GuardProxy } from './proxy.ts';
import { clickSearchButton, type TypedQuery, typeQuery } from './search-box.ts';
import { type Refusal, Traffic } from './traffic.ts';

export interface RenderOptions extends NetworkOptions {
  /** Search from the page, and give the page that results. */
  search?: TypedQuery | undefined;
}

export interface RenderedPage {
  /** The tree as the scripts left it, or the source of a page that is cut short. It starts with a byte-order mark, which outranks its old declaration. */
  bytes: Uint8Array;
  url: string;
  charset: string;
  status: number;
  headers: Record<string, string>;
  /** The page's own requests that were stopped. The page is given without what they would have brought. */
  refusals: Refusal[];
}

/** One browser for any number of pages, also at once. Each page has cookies and storage of its own. */
export interface Renderer {
  render(url: URL | string, options?: RenderOptions): Promise<RenderedPage>;
  close(): Promise<void>;
}

const POLL = 100;
const QUIET = 600;
/** A page with next to no text is probably waiting on a timer. */
const QUIET_WHEN_BLANK = 2500;
const BLANK_LENGTH = 100;
const MAX_SCREENS = 20;

function measure() {
  const roots: (Document | ShadowRoot)[] = [document];
  let elements = 0;
  for (const root of roots) {
    for (const { shadowRoot } of root.querySelectorAll('*')) {
      elements++;
      if (shadowRoot) roots.push(shadowRoot);
    }
  }
  // biome-ignore lint/performance/useDomNodeTextContent: only what a reader sees counts, and not the scripts' source
  return { elements, text: document.body?.innerText.length ?? 0, hasShadowRoots: roots.length > 1 };
}

/** Waits until neither the network nor the tree has moved for a while. A page that never rests is taken as it is. */
async function settle(tab: Tab, traffic: Traffic, limit: number): Promise<string> {
  const deadline = Date.now() + limit;
  let state = '';
  let since = 0;
  while (Date.now() < deadline && !tab.isClosed()) {
    // This fails while the tab goes from one page to the next.
    const { elements, text } = await tab.evaluate(measure).catch(() => ({ elements: 0, text: 0 }));
    checkElementCount(elements);
    const current = `${elements} ${traffic.count} ${tab.url()}`;
    if (current !== state || traffic.isBusy) [state, since] = [current, Date.now()];
    else if (Date.now() - since >= (text < BLANK_LENGTH ? QUIET_WHEN_BLANK : QUIET)) break;
    await sleep(POLL);
  }
  return state;
}

/** Down the page once and back, for lists that load when they come into view. Says whether there was anywhere to go. */
async function scrollThrough(maxScreens: number): Promise<boolean> {
  const screens = Math.min(maxScreens, Math.ceil(document.documentElement.scrollHeight / innerHeight) - 1);
  for (let screen = 1; screen <= screens; screen++) {
    scrollTo({ top: screen * innerHeight, behavior: 'instant' });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
  }
  scrollTo({ top: 0, behavior: 'instant' });
  return screens > 0;
}

/** Only one tab is watched, so whatever would open another stays in it, and no worker lives outside it. */
function keepToOneTab(): void {
  Reflect.deleteProperty(window, 'SharedWorker');
  window.open = (url) => {
    if (url && navigator.userActivation.isActive && document.activeElement?.matches('input')) location.assign(url);
    return null;
  };
  addEventListener('submit', ({ target }) => (target as Element).setAttribute('target', '_self'), true);
}

/** The tree, with its shadow roots as `template shadowrootmode`. */
async function serialise(tab: Tab, session: CDPSession): Promise<string> {
  const { hasShadowRoots } = await tab.evaluate(measure);
  const { root } = await session.send('DOM.getDocument', { depth: 0 });
  const { outerHTML } = await session.send('DOM.getOuterHTML', { nodeId: root.nodeId, includeShadowDOM: true });
  if (hasShadowRoots && !outerHTML.includes('<template shadowrootmode='))
    throw new InputError("this browser is too old to give the page's shadow DOM; update it");
  return outerHTML;
}

/** The browser closes the tags of a page that is cut short, so only its source shows that a price lost digits. */
async function sourceIfCut(session: CDPSession, { pageRequest: requestId = '' }: Traffic): Promise<string | undefined> {
  // There is no body for a page that came empty.
  const source = await session.send('Network.getResponseBody', { requestId }).catch(() => undefined);
  if (!source) return undefined;
  const text = source.base64Encoded ? Buffer.from(source.body, 'base64').toString() : source.body;
  return parsePage(text).cut ? text.replace(/^\ufeff/, '') : undefined;
}

async function visit(context: BrowserContext, url: URL, traffic: Traffic, options: RenderOptions) {
  const { search, timeout = DEFAULT_TIMEOUT } = options;
  // Up to four waits, and the loading, must fit in the time-out.
  const rest = (share: number) => settle(tab, traffic, timeout * share);
  await context.addInitScript(keepToOneTab);
  const tab = await context.newPage();
  context.on('page', (popup) => popup.close().catch(() => {}));
  const session = await context.newCDPSession(tab);
  await traffic.watch(session);
  await tab.goto(url.href, { waitUntil: 'commit' });
  const before = await rest(search ? 0.2 : 0.4);
  if (search) {
    const box = await typeQuery(tab, search);
    if ((await rest(0.3)) === before && (await clickSearchButton(box))) await rest(0.3);
  }
  if (await tab.evaluate(scrollThrough, MAX_SCREENS).catch(() => true)) await rest(0.15);
  if (!tab.url().startsWith('http')) throw new Error('the page went on to an address that could not be loaded');
  if (await tab.evaluate(() => document.readyState === 'loading')) await tab.waitForLoadState('domcontentloaded');
  const bytes = Buffer.from(`\ufeff${(await sourceIfCut(session, traffic)) ?? (await serialise(tab, session))}`);
  checkPageSize(bytes.length);
  const { status, headers, refusals } = traffic;
  return { bytes, url: withoutCredentials(tab.url()), charset: 'utf-8', status, headers, refusals };
}

async function render(browser: Browser, start: URL | string, options: RenderOptions): Promise<RenderedPage> {
  const { timeout = DEFAULT_TIMEOUT } = options;
  const url = checkUrl(start, options.from);
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  const timer = setTimeout(() => stop.abort(new InputError(`not rendered within ${timeout / 1000} s`)), timeout);
  const proxy = await GuardProxy.open();
  const traffic = new Traffic(proxy, options, (error) => stop.abort(error));
  let context: BrowserContext | undefined;
  try {
    context = await browser.newContext({
      proxy: through(proxy),
      userAgent: `Mozilla/5.0 (compatible; ${USER_AGENT}) HeadlessChrome/${browser.version()}`,
      viewport: { width: 1366, height: 900 },
      serviceWorkers: 'block',
      acceptDownloads: false,
    });
    context.setDefaultTimeout(0);
    signal.throwIfAborted();
    const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', reject));
    return await Promise.race([visit(context, url, traffic, options), aborted]);
  } catch (cause) {
    if (signal.aborted) throw signal.reason;
    if (cause instanceof InputError) throw cause;
    // Chromium takes an error status with no body for a failure to load.
    const { status, headers, refusals, address = url } = traffic;
    if (describeError(cause).includes('ERR_HTTP_RESPONSE_CODE_FAILURE'))
      return { bytes: new Uint8Array(), url: withoutCredentials(address), charset: 'utf-8', status, headers, refusals };
    const failure = proxy.failureOf(address);
    throw failure ? explainNetworkError(failure) : new InputError(describeBrowserError(cause), { cause });
  } finally {
    clearTimeout(timer);
    await context?.close().catch(() => {});
    proxy.close();
  }
}

/** Starts the user's Chromium. Throws an `InputError` on how to get one if there is none. */
export async function openRenderer(): Promise<Renderer> {
  // Allows nothing: the browser's own traffic, such as looking for updates, ends here.
  const deadEnd = await GuardProxy.open();
  const browser = await launchChromium(deadEnd).catch((error: unknown) => {
    deadEnd.close();
    throw error;
  });
  return {
    render: (url, options = {}) => render(browser, url, options),
    close: () => browser.close().finally(() => deadEnd.close()),
  };
}

/** Renders one page in a browser of its own. Resolves with any status, and throws as `request` does. */
export async function renderPage(url: URL | string, options: RenderOptions = {}): Promise<RenderedPage> {
  checkUrl(url, options.from);
  const renderer = await openRenderer();
  try {
    return await renderer.render(url, options);
  } finally {
    await renderer.close();
  }
}
