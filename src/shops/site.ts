import { getPublicSuffix } from 'tough-cookie';
import { absoluteUrl } from '../page/links.ts';
import type { Page } from '../page/tree.ts';

/** A link or picture as an absolute http or https URL; undefined for `javascript:` and the like. */
export function webUrl(page: Page, reference: string | null | undefined): URL | undefined {
  const url = reference?.trim() ? URL.parse(absoluteUrl(page, reference)) : null;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}

const TRACKING = /^(utm_\w+|fbclid|gclid|phpsessid|jsessionid|oscsid|zenid)=/i;

/** A link or picture without the parts that change from one visit to the next. */
export function lastingUrl(
  { page, sessionIds = [] }: { page: Page; sessionIds?: readonly string[] },
  reference: string | null | undefined,
): string | null {
  const url = webUrl(page, reference);
  if (!url || url.href.length > 2000) return null;
  url.pathname = url.pathname.replace(/;jsessionid=.*/i, '');
  url.search = url.search
    .slice(1)
    .split('&')
    .filter((pair) => !TRACKING.test(pair) && !sessionIds.some((id) => pair.endsWith(`=${id}`)))
    .join('&');
  return url.href;
}

function siteOf({ hostname }: URL): string {
  const isName = /\.[a-z][^.]*$/.test(hostname);
  return (isName && getPublicSuffix(hostname, { allowSpecialUseDomain: true, ignoreError: true })) || hostname;
}

/** Whether two URLs have one owner, as `www.shop.com.vn` and `search.shop.com.vn` do. */
export function isSameSite(a: URL | string, b: URL | string): boolean {
  const [first, second] = [URL.parse(String(a)), URL.parse(String(b))];
  return first !== null && second !== null && siteOf(first) === siteOf(second);
}
