import { randomUUID } from 'node:crypto';
import { decodeBuffer } from 'encoding-sniffer';
import { Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import { claimedUrl } from '../../corpus/snapshot.ts';
import { absoluteUrl } from '../../page/links.ts';
import { checkUrl } from '../../sources/address.ts';
import { checkStatus, request } from '../../sources/http.ts';
import { InputError } from '../../support/errors.ts';
import type { OpenPage } from './open-pages.ts';
import type { PageView } from './protocol.ts';
import { type AssetAddress, inertTree, isQuirky, isStylesheetLink, rewriteCss } from './view.ts';

const MAX_GRANTS = 100;
const ASSET_TIMEOUT = 10_000;
const SHOWN_TYPE = /^(image|font)\/[\w.+-]+$/;

/** Addresses for what a page or a stylesheet refers to. A public one that names a private address gets none. */
function assetAddress(grant: string, base: string | undefined, from: string): AssetAddress {
  return (reference) => {
    // With no base, `//host/path` still names a host.
    const url = URL.parse(base === undefined ? reference.replace(/^\/\//, 'https://') : reference, base);
    try {
      return `/assets/${grant}/?url=${encodeURIComponent(checkUrl(url ?? '', from).href)}`;
    } catch {
      return undefined;
    }
  };
}

/** The sandbox in which a page is shown, and the only way for its pictures and styles to get there. */
export class Frames {
  /** For each view whose assets the user asked for: where its page came from. */
  private readonly grants = new LRUCache<string, string>({ max: MAX_GRANTS });
  readonly routes = new Hono();

  constructor() {
    this.routes.get('/frame', (context) => {
      const { grant = '', quirks } = context.req.query();
      const assets = this.grants.get(grant) ? ` http://${context.req.header('host')}/assets/${grant}/` : '';
      return context.html(quirks === 'true' ? '<html></html>' : '<!doctype html>', 200, {
        'content-security-policy':
          `sandbox allow-same-origin; default-src 'none'; style-src 'unsafe-inline'${assets}; img-src data:${assets}; ` +
          `font-src data:${assets}; form-action 'none'; base-uri 'none'; frame-ancestors 'self'`,
      });
    });

    this.routes.get('/assets/:grant/', async (context) => {
      const grant = context.req.param('grant');
      const from = this.grants.get(grant);
      if (!from) throw new InputError("nobody asked for this page's pictures and styles");
      const { signal } = context.req.raw;
      const headers = { accept: '*/*' };
      const asset = await request(context.req.query('url') ?? '', {
        from,
        signal,
        headers,
        retries: 0,
        timeout: ASSET_TIMEOUT,
      });
      checkStatus(asset.status);
      // It comes from our origin now, so it must never be a document that runs.
      context.header('content-security-policy', "sandbox; default-src 'none'; style-src 'unsafe-inline'");
      context.header('cache-control', 'private, max-age=3600');
      const { type = '', charset, url } = asset;
      const bytes = Buffer.from(asset.bytes);
      if (type !== 'text/css')
        return context.body(bytes, 200, { 'content-type': SHOWN_TYPE.test(type) ? type : 'application/octet-stream' });
      const css = decodeBuffer(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8' });
      return context.body(rewriteCss(css, assetAddress(grant, url, url)), 200, {
        'content-type': 'text/css; charset=utf-8',
      });
    });
  }

  view({ tree, bytes, from }: OpenPage, withAssets: boolean): PageView {
    const grant = withAssets ? randomUUID() : '';
    if (withAssets) this.grants.set(grant, from);
    const address = assetAddress(grant, claimedUrl(tree), from);
    return {
      frame: `/frame?quirks=${isQuirky(bytes)}&grant=${grant}`,
      lacksStyles: !withAssets && tree.elements.some(isStylesheetLink),
      root: inertTree(tree.root, (reference) => (withAssets ? address(absoluteUrl(tree, reference)) : undefined)),
    };
  }
}
