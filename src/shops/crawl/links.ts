import { attribute, type PageElement, textOf } from '../../page/tree.ts';
import { oncePer } from '../../support/collections.ts';
import {
  hostKey,
  isAction,
  isFile,
  namesAction,
  pagePosition,
  parametersOf,
  type QueryParameter,
  queryKey,
} from '../addresses.ts';
import { cue, FILTER, wholeCue, wordsOf } from '../cues.ts';
import type { PlacedListing } from '../results/read.ts';
import { lastingUrl } from '../site.ts';
import type { Visited } from '../visit.ts';
import type { LinkTrial, Target } from './frontier.ts';

const CATALOGUE = cue('catalogue');
const ASIDE = wholeCue('aside', '(product )?');
const ACTION_STYLE = cue('actionPhrase');
const LOCALE = /^\/([a-z]{2})([-_][a-z]{2})?(?=\/|$)/i;

const FAR: LinkTrial = { name: 'far', patience: 100 };
const ASIDES: LinkTrial = { name: 'aside', patience: 5 };
const FILTER_PATIENCE = 3;
const PATH_PATIENCE = 12;

/** The parameters that choose which products a page lists. */
const selecting = (url: URL): QueryParameter[] =>
  parametersOf(url).filter(({ role }) => !['page', 'offset', 'view', 'switch', 'origin'].includes(role));

/** The same for all pages of a list, in any order and view. */
export const seriesKey = oncePer((url: URL) => `${pagePosition(url).path}?${queryKey(selecting(url))}`);

export const pageKey = oncePer((url: URL) => {
  const { isFirst, number } = pagePosition(url);
  return isFirst ? seriesKey(url) : `${seriesKey(url)} ${number}`;
});

const addressWords = (url: URL) => wordsOf(`${url.pathname} ${[...url.searchParams].flat().join(' ')}`);

export const trialForAside = (url: URL) => {
  // A whole step only, since "news" is an aside and "news-magazines" is not.
  const steps = [
    ...url.pathname.replace(/\.\w+$/, '').split('/'),
    ...[...url.searchParams.values()].flatMap((value) => value.split('/')),
  ];
  return steps.some((step) => ASIDE.test(wordsOf(step))) ? ASIDES : undefined;
};

/** The part of a site that a crawl keeps to: one host, in one language and currency. */
export class Scope {
  readonly home: URL;
  /** Every page repeats the menu, so each address is judged once. */
  private readonly judged = new Map<string | null, URL | undefined>();
  private readonly otherLocales = new Set<string>();

  constructor(home: string) {
    this.home = new URL(home);
  }

  /** An address as it may be requested; undefined for one that is no page of the catalogue. */
  admit(address: string | null): URL | undefined {
    if (!this.judged.has(address)) this.judged.set(address, this.judge(address));
    const url = this.judged.get(address);
    return url && !this.otherLocales.has(localeOf(url)) ? url : undefined;
  }

  private judge(address: string | null): URL | undefined {
    const url = URL.parse(address ?? '');
    if (!url || !/^https?:$/.test(url.protocol) || hostKey(url) !== hostKey(this.home)) return undefined;
    if (isFile(url) || isAction(url, this.home)) return undefined;
    url.hash = '';
    // A shop remembers a switch of currency or language for the rest of the visit.
    for (const { name, value, role } of parametersOf(url))
      if (role === 'switch' && this.home.searchParams.get(name) !== value) url.searchParams.delete(name);
    return url;
  }

  /** Notes the folders of the translations that a page links to. */
  noteTranslations(visited: Visited): void {
    for (const element of visited.page.elements) {
      if (element.tag !== 'a' && element.tag !== 'link') continue;
      const url =
        /(^|\/)[a-z]{2}([-_][a-z]{2})?(\/|$)/i.test(attribute(element, 'href') ?? '') &&
        URL.parse(lastingUrl(visited, attribute(element, 'href')) ?? '');
      const locale = url ? localeOf(url) : '';
      if (locale === '' || locale === localeOf(this.home) || locale === localeOf(new URL(visited.url))) continue;
      const language = locale.slice(0, 2);
      const ownName = () => new Intl.DisplayNames(language, { type: 'language', fallback: 'none' }).of(language);
      const isNamed = () => wordsOf(textOf(element)) === wordsOf(ownName() ?? '-') && textOf(element) !== '';
      if (localeOf(this.home) !== '' || attribute(element, 'hreflang') !== undefined || isNamed())
        this.otherLocales.add(locale);
    }
  }
}

const localeOf = ({ pathname }: URL) => LOCALE.exec(pathname)?.[0].slice(1).toLowerCase() ?? '';

function actsByItsLook(link: PageElement): boolean {
  const captions = [textOf(link).slice(0, 100), attribute(link, 'title'), attribute(link, 'aria-label')];
  const picture = link.children.find((child): child is PageElement => 'tag' in child && child.tag === 'img');
  return (
    attribute(link, 'data-method') !== undefined ||
    ACTION_STYLE.test(wordsOf(attribute(link, 'class') ?? '')) ||
    [...captions, picture && attribute(picture, 'alt')].some((caption) => caption && namesAction(caption))
  );
}

/** A page's links outside its products, without any that looks as if it buys or signs out. */
export function browsableLinks(visited: Visited, cards: readonly PlacedListing[], scope: Scope): URL[] {
  const { elements } = visited.page;
  const isInCard = new Uint8Array(elements.length);
  for (const { listing, elements: own } of cards)
    if (!listing.main) for (const { index, end } of own) isInCard.fill(1, index, end + 1);
  const harmless = new Map<string | null, boolean>();
  for (const element of elements) {
    const name = /^(a|area)$/.test(element.tag) ? 'href' : /^i?frame$/.test(element.tag) ? 'src' : undefined;
    if (!name || isInCard[element.index]) continue;
    const address = lastingUrl(visited, attribute(element, name));
    harmless.set(address, (harmless.get(address) ?? true) && !actsByItsLook(element));
  }
  return [...harmless].flatMap(([address, isHarmless]) => (isHarmless && scope.admit(address)) || []);
}

/** Where a link was found. */
export interface LinkOrigin {
  url: URL;
  target: Target;
  distance: number;
  shows: 'nothing' | 'list' | 'product';
  /** Where the crawl started. All of a shop extends that address, and narrows nothing by it. */
  home: URL;
}

/** The parameters that a link adds to its page's address; none if it leads anywhere else. */
function addedParameters(url: URL, from: URL): QueryParameter[] {
  const [own, before] = [selecting(url), selecting(from)];
  const isKept = ({ name, value }: QueryParameter) => own.some((other) => other.name === name && other.value === value);
  if (pagePosition(url).path !== pagePosition(from).path || !before.every(isKept)) return [];
  return own.filter(({ name, value }) => !before.some((other) => other.name === name && other.value === value));
}

/** The path of the list that a link goes deeper into, to a subcategory or a filter. */
function listAbove(url: URL, { url: from, target, shows, home }: LinkOrigin): string | undefined {
  const here = pagePosition(from).path;
  const isOwnPath =
    shows === 'list' && here.includes('/') && here !== pagePosition(home).path && selecting(from).length === 0;
  const root = target.trial?.root ?? (isOwnPath ? here : undefined);
  const { path } = pagePosition(url);
  return root !== undefined && path !== here && [...'/+,;'].some((mark) => path.startsWith(root + mark))
    ? root
    : undefined;
}

/** When a link is to be read, and on what trial; undefined if it shows only what its page has shown. */
export function placeLink(url: URL, origin: LinkOrigin): Pick<Target, 'kind' | 'trial'> | undefined {
  const roles = new Set(parametersOf(url).map(({ role }) => role));
  const added = origin.shows === 'nothing' ? [] : addedParameters(url, origin.url);
  if (added.length > 0 && !added.some(({ role }) => role === 'category' || role === 'product')) {
    const isFilter = ({ name, role }: QueryParameter) => role === 'variant' || FILTER.test(wordsOf(name));
    const name = `?${added.map((parameter) => wordsOf(parameter.name))}`;
    if (seriesKey(origin.url) !== seriesKey(origin.home))
      return origin.shows === 'product' || added.every(isFilter)
        ? undefined
        : { kind: 'narrower', trial: { name, patience: FILTER_PATIENCE } };
    if (added.every(isFilter)) return { kind: 'narrower', trial: { name, patience: FILTER_PATIENCE } };
  }
  if (roles.has('product')) return { kind: 'product', trial: FAR };
  const aside = roles.has('category') ? undefined : roles.has('query') ? ASIDES : trialForAside(url);
  if (aside) return { kind: 'aside', trial: aside };
  const root = listAbove(url, origin);
  if (root !== undefined) return { kind: 'narrower', trial: { name: root, patience: PATH_PATIENCE, root } };
  // A sorted view waits, so that the plain one is read if any page links to it.
  const isCatalogue = !roles.has('view') && CATALOGUE.test(addressWords(url));
  return { kind: isCatalogue ? 'list' : 'other', trial: origin.distance > 1 ? FAR : undefined };
}
