import { attribute, type PageElement, textOf } from '../../page/tree.ts';
import { OTHER_PURPOSE, SEARCH, wordsOf } from '../search-form/cues.ts';
import { isSameSite, webUrl } from '../site.ts';
import type { Visited } from '../visit.ts';

export interface SiteLink {
  url: string;
  from: string;
  /** What its words promise. A frame is a part of its page. */
  kind: 'frame' | 'search' | 'catalogue' | 'other' | 'aside';
}

const CATALOGUE = /categor|catalog|collection|product|\b(shop|store|cat|c|danh muc|san pham|cua hang|bang gia)\b/;
const ASIDE =
  /\b(about|news|blog|help|faq|policy|privacy|terms|account|gioi thieu|tin tuc|chinh sach|huong dan|tuyen dung)\b/;
const ORDERS_ITEM = /[/=](mua|order|dat|purchase)(\.\w+)?[/?&].*\d/i;
const NO_PAGE = /\.(jpe?g|png|gif|webp|svg|pdf|zip|rar|exe|docx?|xlsx?|mp[34]|xml|css|js)$/i;

function linkOf(visited: Visited, element: PageElement): SiteLink | undefined {
  const isFrame = element.tag === 'frame' || element.tag === 'iframe';
  const url = webUrl(visited.page, attribute(element, isFrame ? 'src' : 'href'));
  if (!url || !isSameSite(url, visited.url) || NO_PAGE.test(url.pathname)) return undefined;
  url.hash = '';
  const words = wordsOf(
    `${url.pathname} ${url.search} ${textOf(element).slice(0, 100)} ${attribute(element, 'title') ?? ''}`,
  );
  // A link, too, can sign out or fill a cart.
  if (OTHER_PURPOSE.test(words) || /\badd\b/.test(words) || ORDERS_ITEM.test(url.pathname + url.search))
    return undefined;
  const promise = SEARCH.test(words)
    ? 'search'
    : ASIDE.test(words)
      ? 'aside'
      : CATALOGUE.test(words)
        ? 'catalogue'
        : 'other';
  return { url: url.href, from: visited.url, kind: isFrame ? 'frame' : promise };
}

/** The pages of its own site that a page leads to. */
export function linksOn(visited: Visited): SiteLink[] {
  return visited.page.elements
    .filter(({ tag }) => tag === 'a' || tag === 'area' || tag === 'frame' || tag === 'iframe')
    .flatMap((element) => linkOf(visited, element) ?? []);
}
