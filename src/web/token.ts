import { randomBytes } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { timingSafeEqual } from 'hono/utils/buffer';

const REFUSAL =
  'refused: open the address that `shelfscan serve` printed, with its token. If the server has restarted, ' +
  'open its new address in another tab; your work in this one stays';

export const randomToken = () => randomBytes(24).toString('hex');

/** A browser shares a host's cookies among its ports, so each server names its own. */
const cookieName = (context: Context) => `shelfscan-${/:(\d+)$/.exec(context.req.header('host') ?? '')?.[1] ?? 80}`;

/**
 * Refuses whoever lacks the token, since every user of a machine can reach its loopback. A browser brings it once in
 * the address, which sets a cookie; a script sends `Authorization: token …`, or puts it in each address.
 */
export function requireToken(token: string): MiddlewareHandler {
  const isRight = async (given: string | undefined) => given !== undefined && timingSafeEqual(given, token);
  return async (context, next) => {
    const isInAddress = await isRight(context.req.query('token'));
    const [, inHeader] = /^(?:token|bearer) +(\S+)$/i.exec(context.req.header('authorization') ?? '') ?? [];
    const isApi = context.req.path.startsWith('/api/');
    if (!(isInAddress || (await isRight(inHeader)) || (await isRight(getCookie(context, cookieName(context))))))
      return isApi ? context.json({ error: REFUSAL }, 403) : context.text(REFUSAL, 403);
    if (isApi || context.req.query('token') === undefined) return next();

    if (isInAddress) setCookie(context, cookieName(context), token, { httpOnly: true, sameSite: 'Lax' });
    // Otherwise it would be passed on with each copied link.
    const address = new URL(context.req.url);
    address.searchParams.delete('token');
    return context.redirect(address.pathname.replace(/^\/+/, '/') + address.search);
  };
}
