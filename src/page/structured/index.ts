import { jsonrepair } from 'jsonrepair';
import { attribute, isText, oncePerPage, type Page, type PageElement } from '../tree.ts';
import { type Item, itemOf, type Thing, textIn, thingsIn } from './item.ts';
import { openGraphThing } from './metadata.ts';
import { isScope, thingAt } from './microdata.ts';

export { statedFields } from './fields.ts';
export { type Availability, bestOffer, type Item, type StatedOffer, statedNumber, validGtin } from './item.ts';
export { metadataOf } from './metadata.ts';

/** What a page's JSON-LD, microdata and Open Graph state. */
export interface StructuredData {
  /** In the order of the page, with Open Graph's last. */
  items: readonly Item[];
  /** The schema.org types of all its things, in lower case. */
  types: ReadonlySet<string>;
}

const PRODUCT_TYPE = /^(?:individual|some)?products?(?:group|model)?$/;
/** Properties that lead from a thing to other products. */
const LISTING = /^(?:itemlistelement|is\w+to|is\w+for|hasoffercatalog|makesoffer|itemoffered|haspart)$/;
const NOT_FOLLOWED = /^(?:reviews?|itemreviewed|hasvariant|isvariantof|model|brand|image|aggregaterating)$/;
const MAX_DEPTH = 12;
const MAX_REPAIRED = 500_000;

function parseJson(script: PageElement): unknown {
  const [node] = script.children;
  const text = node && isText(node) ? node.text : '';
  // What wraps the data, such as a comment's marks or a stray semicolon, is no part of it.
  const data = () =>
    text.slice(
      text.search(/[{[]\s*["'{@\w]/),
      Math.max(text.lastIndexOf('}'), text.search(/\}\s*\][^}]*$/) < 0 ? 0 : text.lastIndexOf(']')) + 1,
    );
  for (const read of [() => text, () => jsonrepair(data().slice(0, MAX_REPAIRED))]) {
    try {
      return JSON.parse(read());
    } catch {}
  }
  return undefined;
}

export const structuredDataOf = oncePerPage((page: Page): StructuredData => {
  const items: Item[] = [];
  const types = new Set<string>();
  const visit = (thing: Thing, place: Pick<Item, 'element' | 'source' | 'isListed'>, depth: number) => {
    const own = [thing['@type']].flat().map((type) =>
      String(type ?? '')
        .replace(/^.*[/:#]/, '')
        .toLowerCase(),
    );
    for (const type of own) types.add(type);
    const element = typeof thing['@element'] === 'function' ? (thing['@element']() as PageElement) : place.element;
    const [offered] = thingsIn(thing.itemoffered);
    const product = offered && thing.price ? { ...offered, offers: thing } : thing;
    const isProduct =
      own.some((type) => PRODUCT_TYPE.test(type)) ||
      (product.offers && textIn(product.name) && !own.some((type) => /offer$|event$|page$/.test(type) && !offered));
    if (isProduct) items.push(itemOf(product, { ...place, element }));
    if (depth > MAX_DEPTH || product !== thing) return;
    for (const [key, value] of Object.entries(thing)) {
      if (typeof value !== 'object' || NOT_FOLLOWED.test(key) || (isProduct && key === 'offers')) continue;
      const isListed = place.isListed || LISTING.test(key) || (Boolean(isProduct) && key === '@inner');
      for (const inner of thingsIn(value)) visit(inner, { ...place, element, isListed }, depth + 1);
    }
  };

  let scopeEnd = -1;
  for (const element of page.elements) {
    if (element.tag === 'script' && /ld\+json/i.test(attribute(element, 'type') ?? '')) {
      for (const thing of thingsIn(parseJson(element)))
        visit(thing, { element, source: 'json-ld', isListed: false }, 0);
    } else if (element.index > scopeEnd && isScope(element)) {
      scopeEnd = element.end;
      visit(thingAt(element), { element, source: 'microdata', isListed: false }, 0);
    }
  }
  // Several products side by side are a list, though nothing says so.
  for (const source of ['json-ld', 'microdata']) {
    const loose = items.filter((item) => item.source === source && !item.isListed);
    if (new Set(loose.flatMap(({ name }) => name ?? [])).size > 2) for (const item of loose) item.isListed = true;
  }
  const openGraph = openGraphThing(page);
  if (openGraph) items.push(itemOf(openGraph, { element: page.root, source: 'open-graph', isListed: false }));
  return { items, types };
});
