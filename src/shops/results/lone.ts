import { fold } from '../../language/fold.ts';
import type { ProductFields } from '../../methods/method.ts';
import { attribute, contains, isElement, isText, type Page, type PageElement, textOf } from '../../page/tree.ts';
import { type Query, tokensOf } from '../query.ts';
import { RESULTS_PATH } from '../site.ts';
import type { Visited } from '../visit.ts';
import { OWN_PAGE, placeOf } from './place.ts';
import type { RegionReader } from './regions.ts';

// The extractor finds lists. A search with one hit has none, so here the query shows where to look.

export interface Found {
  elements: readonly PageElement[];
  fields: Partial<ProductFields>;
  place: string;
}

export interface Hunt {
  visited: Visited;
  query: Query;
  /** Where this shop's results stand; none while it is being learnt. */
  places: readonly string[];
  /** What the extractor found. */
  listed: readonly Found[];
  read: RegionReader;
}

const MOST_CARD_ELEMENTS = 80;
const MOST_NAMES = 60;
const ECHO =
  /\b(ket qua|tim (kiem|thay)|tu khoa|khong (co|tim)|\d+ san pham|search(ed)? (for|results?)|results? for|found|did you mean)\b|^search:/;

/** Whether a text speaks of the search, as "Kết quả tìm kiếm" does. */
export function isEcho(text: string, query: Query): boolean {
  const [before = '', after = ''] = fold(text).split(fold(query.text));
  return ECHO.test(`${before} ${after}`) || (/["“'‘«]\s*$/.test(before) && /^\s*["”'’»]\W*$/.test(after));
}

const namesProduct = (text: string, query: Query) => text.length <= 300 && query.matches(text) && !isEcho(text, query);

/** The elements that are, hold or lie in a product. */
class Taken {
  private readonly page: Page;
  private readonly marked = new Set<PageElement>();

  constructor(page: Page, found: readonly Found[]) {
    this.page = page;
    for (const product of found) this.add(product);
  }

  add({ elements }: Found): void {
    for (const element of elements) {
      for (const inner of this.page.elements.slice(element.index, element.end + 1)) this.marked.add(inner);
      for (let outer = element.parent; outer && !this.marked.has(outer); outer = outer.parent) this.marked.add(outer);
    }
  }

  has(element: PageElement): boolean {
    return this.marked.has(element);
  }

  /** An element and the siblings after it, up to the first that is taken. */
  runFrom(element: PageElement, most: number): PageElement[] {
    const siblings = element.parent?.children.filter(isElement) ?? [];
    const run = siblings.slice(siblings.indexOf(element)).slice(0, most);
    const end = run.findIndex((sibling) => this.has(sibling));
    return end < 0 ? run : run.slice(0, end);
  }
}

function cardAround(
  name: PageElement,
  rivals: readonly PageElement[],
  { query, places, read }: Hunt,
  taken: Taken,
): Found | undefined {
  const cardOf = (elements: PageElement[], place: string) => {
    const fields = read(elements);
    return fields?.title && namesProduct(fields.title, query) ? { elements, fields, place } : undefined;
  };
  let fallback: Found | undefined;
  for (let element: PageElement | null = name; element && element.tag !== 'body'; element = element.parent) {
    if (element.end - element.index > MOST_CARD_ELEMENTS || taken.has(element)) break;
    const place = placeOf(element);
    if (places.includes(place)) {
      // A card may be a run of siblings, such as a row for its name and one for its price, up to the next such row.
      const run = taken.runFrom(element, 4);
      const next = run.findIndex((sibling, index) => index > 0 && namesProduct(textOf(sibling), query));
      const own = next < 0 ? run : run.slice(0, next);
      const card = own.map((_, last) => cardOf(own.slice(0, last + 1), place)).find(Boolean);
      return card ?? fallback;
    }
    // Some shops lay one result out differently. There, only a linked name or a table's row with an amount is believed.
    const inner = places.find((known) => known.startsWith(`${place} `));
    const card = fallback || (places.length > 0 && !inner) ? undefined : cardOf([element], inner ?? place);
    // Around two names, the price may be the other's.
    const outer = element;
    const isShared = rivals.some((rival) => contains(outer, rival));
    if (card?.fields.price && !isShared && (card.fields.link || element.tag === 'tr')) fallback = card;
  }
  return fallback;
}

/** A result without the query's words, which only its place and its link give away. */
function cardAt(element: PageElement, { query, places, read }: Hunt): Found | undefined {
  const fields = element.end - element.index <= MOST_CARD_ELEMENTS ? read([element]) : undefined;
  if (!fields?.price || !fields.title || !fields.link || isEcho(fields.title, query)) return undefined;
  const place = placeOf(element);
  return places.includes(place) ? { elements: [element], fields, place } : undefined;
}

/** The results that have no look-alike. */
export function loneResults(hunt: Hunt): Found[] {
  const { page } = hunt.visited;
  const taken = new Taken(page, hunt.listed);
  const isName = (element: PageElement) =>
    !taken.has(element) &&
    element.end - element.index < 6 &&
    !/^(option|title)$/.test(element.tag) &&
    element.children.some((child) => isText(child) && /\S/.test(child.text)) &&
    namesProduct(textOf(element), hunt.query);
  // A heading that only repeats the query comes last, when the card below it has been taken.
  const isBare = (element: PageElement) => Number(tokensOf(textOf(element)).length === hunt.query.words.length);
  const names = page.elements.filter(isName).slice(0, MOST_NAMES);
  const found: Found[] = [];
  const take = (card: Found | undefined) => {
    if (card) taken.add(card);
    if (card) found.push(card);
  };
  const titles = new Map(names.filter((name) => !isBare(name)).map((name) => [name, textOf(name)]));
  for (const name of names.sort((a, b) => isBare(a) - isBare(b))) {
    const own = textOf(name);
    const isOther = (title: string) => isBare(name) || !(title.includes(own) || own.includes(title));
    const rivals = [...titles].flatMap(([other, title]) => (isOther(title) ? other : []));
    take(cardAround(name, rivals, hunt, taken));
  }
  const tags = new Set(hunt.places.map((place) => /(\w+)\S*$/.exec(place)?.[1]));
  for (const element of page.elements) if (tags.has(element.tag) && !taken.has(element)) take(cardAt(element, hunt));
  return found;
}

function mayBeOwnPage({ page, url, wasRedirected }: Visited, query: Query): boolean {
  const declares = (element: PageElement) =>
    attribute(element, 'property') === 'og:type' && /^product(\.item)?$/i.test(attribute(element, 'content') ?? '');
  const { pathname, searchParams } = new URL(url);
  const isHome = /^\/((index|default)\.\w+)?$/i.test(pathname) && searchParams.size === 0;
  const repeatsQuery = [...searchParams.values()].some((value) => fold(value) === fold(query.text));
  return page.elements.some(declares) || (wasRedirected && !isHome && !RESULTS_PATH.test(pathname) && !repeatsQuery);
}

/** The product whose own page a search led to. */
export function ownProduct({ visited, query, listed, read }: Hunt): Found | undefined {
  const { page, url } = visited;
  if (!mayBeOwnPage(visited, query)) return undefined;
  const headings = ['h1', 'h2'].flatMap((level) => page.elements.filter(({ tag }) => tag === level));
  const heading = headings.find((element) => namesProduct(textOf(element), query));
  if (!heading) return undefined;
  const title = textOf(heading);
  const holder = listed.find(({ elements }) => elements.some((element) => contains(element, heading)));
  const others = listed.filter((found) => found !== holder);
  if (holder && others.some(({ place }) => place === holder.place)) return undefined;
  const taken = new Taken(page, others);
  const isFrame = (element: PageElement) => /foot|side/i.test(placeOf(element).split(' ').at(-1) ?? '');
  for (let element: PageElement | null = heading; element && !taken.has(element); element = element.parent) {
    const run = taken.runFrom(element, 12).filter((sibling, index) => index === 0 || !isFrame(sibling));
    const first = run.findIndex((sibling) => read([sibling])?.price);
    // The price now may follow the old one; what comes later is about delivery or other products.
    const fields = read(first < 0 ? run : run.slice(0, first + 2));
    if (!fields) continue;
    // The heading of a category stands over its filters, or over a card with a name and a link of its own.
    const isOther = (name: string | null | undefined) => name !== title && namesProduct(name ?? '', query);
    const isBare = tokensOf(title).length === query.words.length;
    if ((fields.link && isOther(fields.title)) || (isBare && others.filter((o) => isOther(o.fields.title)).length > 1))
      return undefined;
    return { elements: run, fields: { ...fields, title, link: url }, place: OWN_PAGE };
  }
  return undefined;
}
