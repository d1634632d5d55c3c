import { attribute, type PageElement, textOf } from '../../page/tree.ts';
import { isAction, isFile, namesAction } from '../addresses.ts';
import { cue, OTHER_PURPOSE, SEARCH, wordsOf } from '../cues.ts';
import { isSameSite, webUrl } from '../site.ts';
import type { Visited } from '../visit.ts';

export interface SiteLink {
  url: string;
  from: string;
  /** What its words promise. A frame is a part of its page. */
  kind: 'frame' | 'search' | 'catalogue' | 'other' | 'aside';
}

const CATALOGUE = cue('catalogue');
const ASIDE = cue('aside');

function linkOf(visited: Visited, element: PageElement): SiteLink | undefined {
  const isFrame = element.tag === 'frame' || element.tag === 'iframe';
  const url = webUrl(visited.page, attribute(element, isFrame ? 'src' : 'href'));
  if (!url || !isSameSite(url, visited.url) || isFile(url)) return undefined;
  url.hash = '';
  const words = wordsOf(
    `${url.pathname} ${url.search} ${textOf(element).slice(0, 100)} ${attribute(element, 'title') ?? ''}`,
  );
  // A link, too, can sign out or fill a cart.
  if (OTHER_PURPOSE.test(words) || isAction(url, new URL(visited.url)) || namesAction(textOf(element).slice(0, 100)))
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
