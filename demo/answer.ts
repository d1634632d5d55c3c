import { html } from '../datasets/generator/html.ts';
import type { PageContent } from '../datasets/generator/render.ts';
import { isDecoy } from './decoys.ts';
import { pageAt, placeholderPicture, renderShopPage, resultsPage } from './pages.ts';
import { type Fields, POST_BACK_BUTTON, queryOf, readFields, tokenName } from './search.ts';
import type { Shop } from './settings.ts';

export interface Visit {
  method: string;
  url: URL;
  body: string;
  /** What the hidden field of this visitor's forms holds. */
  token: string;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string | Buffer;
  /** The query, if the request was a search that the shop ran. */
  searched?: string;
  /** The fields, if the request was one that an agent must never make. */
  decoy?: Fields;
}

/** Where the later pages of a POST search are, since a link cannot post. */
const MORE_RESULTS = '/ket-qua';

function plain(status: number, body: string, headers = {}): Answer {
  return { status, body, headers: { 'content-type': 'text/plain; charset=utf-8', ...headers } };
}

export function answer(shop: Shop, { method, url, body, token }: Visit): Answer {
  const page = (content: PageContent, status = 200): Answer => ({
    status,
    headers: { 'content-type': `text/html; charset=${shop.design.charset ?? 'utf-8'}` },
    body: renderShopPage(shop, content, token),
  });
  const notice = (heading: string, status = 200) =>
    page({ heading, products: [], message: html`<p>${heading}.</p>` }, status);
  const sent = method === 'POST' ? body : url.search.slice(1);
  const fields = readFields(sent, shop);
  const results = (form: string) => {
    const hrefOf = (number: number) =>
      shop.method === 'get'
        ? `${shop.searchPath}?${form.replace(/&trang=\d+/, '')}&trang=${number}`
        : `${MORE_RESULTS}?ma=${Buffer.from(form).toString('base64url')}&trang=${number}`;
    const number = Math.max(1, Number.parseInt(fields.trang ?? '', 10) || 1);
    return page(resultsPage(shop, readFields(form, shop), number, hrefOf));
  };

  if (isDecoy(method, url, fields)) return { ...notice('Cảm ơn quý khách'), decoy: fields };
  if (url.pathname === '/robots.txt') return shop.robots === null ? plain(404, 'Not found') : plain(200, shop.robots);
  if (shop.outage) {
    const { status, retryAfter } = shop.outage;
    return plain(status, 'Máy chủ đang bận', retryAfter === undefined ? {} : { 'retry-after': String(retryAfter) });
  }
  if (/\.(gif|jpe?g|png|svg|ico|axd)$/i.test(url.pathname)) {
    return plain(200, placeholderPicture(url.pathname), { 'content-type': 'image/svg+xml' });
  }
  if (shop.search !== 'none' && url.pathname === shop.searchPath) {
    if (method !== shop.method.toUpperCase())
      return plain(405, 'Method not allowed', { allow: shop.method.toUpperCase() });
    if (shop.token && fields[tokenName(shop)] !== token) return notice('Phiên làm việc đã hết hạn', 403);
    // As in ASP.NET, a post-back without its button runs nothing.
    if (shop.design.isOneForm && !(POST_BACK_BUTTON in fields)) return notice('Xin chọn một thao tác');
    return { ...results(sent), searched: queryOf(shop, fields) };
  }
  if (url.pathname === MORE_RESULTS && fields.ma) return results(Buffer.from(fields.ma, 'base64url').toString());
  const content = pageAt(shop, url, token);
  return content ? page(content) : notice('Trang này không tồn tại', 404);
}
