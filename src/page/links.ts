import { attribute, elementsTagged, oncePerPage, type Page } from './tree.ts';

function resolve(reference: string, base: string | undefined): string | undefined {
  return URL.parse(reference, base)?.href;
}

const baseUrl = oncePerPage((page: Page) => {
  const base = elementsTagged(page, 'base').find((element) => attribute(element, 'href') !== undefined);
  return (base && resolve(attribute(base, 'href') ?? '', page.url)) ?? page.url;
});

/** A link or picture made absolute by the page's address and `base` element; as written where neither is known. */
export function absoluteUrl(page: Page, reference: string): string {
  const base = baseUrl(page);
  return (base === undefined ? undefined : resolve(reference, base)) ?? reference.trim();
}
