import { attribute, type Page, type PageElement, textOf } from '../page/tree.ts';

const LITTLE_TEXT = 400;
const AMOUNT = /\d[.,]\d{2,3}(?![\d.,])/g;
/** More than a price filter or a banner shows. */
const MANY_AMOUNTS = 12;
const MOUNT_POINT = /^(root|app|__next|__nuxt|___gatsby)$|product|catalog|listing|results/i;
const TEMPLATE_SLOT = /(\{\{|\$\{|<%=)[^{}<>]{0,60}price/i;

function isProgram(element: PageElement): boolean {
  return element.tag === 'script' && /^$|module|(java|ecma)script/i.test(attribute(element, 'type') ?? '');
}

function awaitsContent(element: PageElement): boolean {
  if (!/^(div|ul|main|section|tbody|app-root)$/.test(element.tag) || element.end - element.index > 2) return false;
  return (
    (element.tag === 'app-root' || MOUNT_POINT.test(attribute(element, 'id') ?? '')) && textOf(element).length < 30
  );
}

/**
 * Whether scripts probably build this page's content: it has some, and next to no text, an empty container for an app
 * or a list, or an unfilled price template. Meant for a page that gave no products, as a reason to suggest rendering.
 */
export function looksScriptBuilt(page: Page): boolean {
  if (!page.elements.some(isProgram)) return false;
  const text = textOf(page.body);
  if ((text.match(AMOUNT)?.length ?? 0) >= MANY_AMOUNTS) return false;
  return text.length < LITTLE_TEXT || TEMPLATE_SLOT.test(text) || page.elements.some(awaitsContent);
}
