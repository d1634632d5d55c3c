import type { Context, MiddlewareHandler } from 'hono';
import { PRODUCT_TOKEN } from '../sources/http.ts';

// Any port, since a tunnel may forward ours under another number.
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; " +
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-dns-prefetch-control': 'off',
  'cache-control': 'no-store',
};

/** Whether the browser says that another site made the request, or linked to it. */
export const isFromElsewhere = ({ req }: Context) =>
  !['same-origin', 'none'].includes(req.header('sec-fetch-site') ?? 'none');

function refusal(context: Context): string | undefined {
  const header = (name: string) => context.req.header(name);
  const host = header('host') ?? '';
  if (!LOOPBACK_HOST.test(host)) return 'this server answers only to localhost and 127.0.0.1';
  const origin = header('origin');
  if (origin !== undefined && origin !== `http://${host}`) return 'a request from another origin';
  // A local page could otherwise name us as a picture or a redirect, and have our own client call us.
  if (header('user-agent')?.includes(`${PRODUCT_TOKEN}/`)) return 'shelfscan does not fetch its own pages';

  const isApi = context.req.path.startsWith('/api/');
  const destination = header('sec-fetch-dest') ?? 'empty';
  if (isFromElsewhere(context) && (isApi || destination !== 'document')) return 'a request from another site';
  if (isApi && destination !== 'empty' && destination !== 'document') return 'the API is no picture, style or frame';
  return undefined;
}

/** Refuses what does not come from our own screens, and gives each answer the headers that its route did not set. */
export const guards: MiddlewareHandler = async (context, next) => {
  const reason = refusal(context);
  if (reason) context.res = context.json({ error: `refused: ${reason}` }, 403);
  else await next();
  for (const [name, value] of Object.entries(HEADERS)) if (!context.res.headers.has(name)) context.header(name, value);
};
