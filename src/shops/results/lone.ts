import { fold } from '../../language/fold.ts';
import type { ProductFields } from '../../methods/method.ts';
import { attribute, contains, isElement, isText, type Page, type PageElement, textOf } from '../../page/tree.ts';
import type { Query } from '../query.ts';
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
const MOST_NAMES = 40;
const ECHO =
  /\b(ket qua|tim (kiem|thay)|tu khoa|khong (co|tim)|\d+ san pham|search(ed)?|results?|found|matches|did you mean)\b/;

/** Whether a text names a product with the query's words, as against repeating the query. */
function namesProduct(text: string, query: Query): boolean {
  if (text.length > 300 || !query.matches(text)) return false;
  const [before = '', after] = fold(text).split(fold(query.text));
  return !ECHO.test(`${before} ${after ?? ''}`) && !(/["“'‘«]\s*$/.test(before) && /^\s*["”'’»]/.test(after ?? ''));
}

function overlaps(element: PageElement, found: readonly Found[]): boolean {
  return found.some(({ elements }) => elements.some((other) => contains(element, other) || contains(other, element)));
}

function cardAround(name: PageElement, { query, places, read }: Hunt, taken: readonly Found[]): Found | undefined {
  let fallback: Found | undefined;
  for (let element: PageElement | null = name; element && element.tag !== 'body'; element = element.parent) {
    if (element.end - element.index > MOST_CARD_ELEMENTS || overlaps(element, taken)) break;
    const place = placeOf(element);
    // A card may be a run of siblings, such as a row for its name and one for its price.
    const run = places.includes(place) ? runFrom(element, taken, 3) : [];
    const options = [[element], ...run.slice(1).map((_, count) => run.slice(0, count + 2))];
    for (const elements of options) {
      const fields = read(elements);
      if (!fields?.title || !namesProduct(fields.title, query)) continue;
      if (places.includes(place)) return { elements, fields, place };
      // Some shops lay one result out differently. There, only a linked name with an amount beside it is believed.
      const isPlain = fields.price !== null && (fields.link !== null || element.tag === 'tr');
      const isNear = places.length === 0 || places.some((known) => known.startsWith(`${place} `));
      if (isPlain && isNear)
        fallback ??= { elements, fields, place: places.find((known) => known.startsWith(place)) ?? place };
    }
  }
  return fallback;
}

/** An element and the siblings after it, up to the first that holds another product. */
function runFrom(element: PageElement, taken: readonly Found[], most: number): PageElement[] {
  const siblings = element.parent?.children.filter(isElement) ?? [];
  const run = siblings.slice(siblings.indexOf(element)).slice(0, most);
  const end = run.findIndex((sibling) => overlaps(sibling, taken));
  return end < 0 ? run : run.slice(0, end);
}

/** The results that have no look-alike. */
export function loneResults(hunt: Hunt): Found[] {
  const { visited, query, listed } = hunt;
  const { body, elements } = visited.page;
  const taken = [...listed];
  const isName = (element: PageElement) =>
    element.end - element.index < 6 &&
    !/^(option|script|style|textarea)$/.test(element.tag) &&
    element.children.some((child) => isText(child) && /\S/.test(child.text)) &&
    !overlaps(element, listed) &&
    namesProduct(textOf(element), query);
  for (const name of elements
    .slice(body.index + 1)
    .filter(isName)
    .slice(0, MOST_NAMES)) {
    const card = cardAround(name, hunt, taken);
    if (card) taken.push(card);
  }
  return taken.slice(listed.length);
}

function declaresProduct({ elements }: Page): boolean {
  return elements.some(
    (element) => attribute(element, 'property') === 'og:type' && /product/i.test(attribute(element, 'content') ?? ''),
  );
}

/** The product whose own page a search led to. */
export function ownProduct({ visited, query, listed, read }: Hunt): Found | undefined {
  const { page, url, wasRedirected } = visited;
  if (!wasRedirected && !declaresProduct(page)) return undefined;
  const headings = ['h1', 'h2'].flatMap((level) => page.elements.filter(({ tag }) => tag === level));
  const heading = headings.find((element) => namesProduct(textOf(element), query));
  if (!heading) return undefined;
  const title = textOf(heading);
  const others = listed.filter(({ elements }) => !elements.some((element) => contains(element, heading)));
  if (heading.tag === 'h2' && others.length < listed.length) return undefined;
  const isFrame = (element: PageElement) => /foot|side/i.test(`${element.tag} ${placeOf(element).split(' ').at(-1)}`);
  for (let element: PageElement | null = heading; element && !overlaps(element, others); element = element.parent) {
    const run = runFrom(element, others, 12).filter((sibling, place) => place === 0 || !isFrame(sibling));
    const first = run.findIndex((sibling) => typeof read([sibling])?.price === 'number');
    // The price now may follow the old one; what comes later is about delivery or other products.
    const fields = read(first < 0 ? run : run.slice(0, first + 2));
    if (!fields) continue;
    // The heading of a category stands over a card with a name and a link of its own.
    if (fields.title !== title && fields.link && namesProduct(fields.title ?? '', query)) return undefined;
    return { elements: run, fields: { ...fields, title, link: url }, place: OWN_PAGE };
  }
  return undefined;
}
