import { attribute, isElement, type PageElement, textOf } from '../tree.ts';
import type { Thing } from './item.ts';

/** A longer text is a description, which nothing reads. */
const MAX_VALUE_ELEMENTS = 20;

export const isScope = (element: PageElement) => attribute(element, 'itemscope') !== undefined;

function propertyValue(element: PageElement, name: string): unknown {
  if (isScope(element)) return thingAt(element);
  const isAddress = element.tag === 'link' || /^(?:url|image|availability)$/.test(name);
  const stated =
    attribute(element, 'content') ??
    (isAddress ? (attribute(element, 'href') ?? attribute(element, 'src')) : undefined);
  return stated ?? (element.end - element.index <= MAX_VALUE_ELEMENTS ? textOf(element) : undefined);
}

/** An `itemscope` in the form that JSON-LD would give it, with its element under `@element`. */
export function thingAt(scope: PageElement): Thing {
  const properties = new Map<string, unknown[]>();
  const visit = (parent: PageElement) => {
    for (const child of parent.children) {
      if (!isElement(child)) continue;
      // A scope that is nobody's property, such as a related product's, is kept so that it is found too.
      const names =
        attribute(child, 'itemprop')?.trim().toLowerCase().split(/\s+/) ?? (isScope(child) ? ['@inner'] : []);
      const value = names.length > 0 ? propertyValue(child, names[0] as string) : undefined;
      for (const name of value === undefined ? [] : names) {
        if (!properties.get(name)?.push(value)) properties.set(name, [value]);
      }
      if (!isScope(child)) visit(child);
    }
  };
  visit(scope);
  // Shops often put an offer's properties straight on the product.
  const own = Object.fromEntries(properties);
  const isProduct = /product/i.test(attribute(scope, 'itemtype') ?? '');
  const offers = own.offers ?? own.offerdetails ?? (isProduct && own.price ? { ...own, '@inner': [] } : undefined);
  return { ...own, offers, '@type': attribute(scope, 'itemtype'), '@element': () => scope };
}
