import { absoluteUrl } from '../../../page/links.ts';
import { type Item, statedNumber, structuredDataOf } from '../../../page/structured/index.ts';
import { attribute, elementsIn, oncePerPage, type Page, type PageElement } from '../../../page/tree.ts';
import {
  comparable,
  Hint,
  NO_PRICE,
  RESTRICTED,
  Role,
  SHORT_TEXT,
  signsOfNames,
  TITLE_TEXT,
} from '../../../page/view/index.ts';
import { linkOf, type Region } from './region.ts';

const STATING = /^(?:data-|itemprop$|title$|aria-label$)/;
const NAMING = /^(?:title|aria-label|data-[\w-]*(?:name|title))$/;
const CODE = /^data-(?:(?:product|item)[-_]?)?(?:(sku|asin)|(brand|vendor)|(gtin|ean))$/;
const PRICE_IN_JSON = /["']price["']: ?["']?([\d.]+)/;
const OTHER_PRICE = RESTRICTED | NO_PRICE | Role.oldPrice | Role.regular;

/** What a card's attributes state. */
export interface Statements {
  prices: number[];
  /** In the form that `comparable` gives. */
  names: string[];
  sku?: string;
  brand?: string;
  gtin?: string;
}

export const addressKey = (page: Page, address: string) =>
  absoluteUrl(page, address).replace(/^https?:|\/?#.*$|\/$/g, '');

const itemsByKey = oncePerPage((page: Page) => {
  const items = new Map<string, Item | undefined>();
  for (const item of structuredDataOf(page).items.filter(
    ({ isListed, source }) => isListed || source !== 'open-graph',
  )) {
    // Products that share an address or a name are not told apart by it.
    for (const key of [item.url && addressKey(page, item.url), item.name && comparable(item.name)]) {
      const other = key && items.get(key);
      if (key && !(other && other.source !== item.source)) items.set(key, items.has(key) ? undefined : item);
    }
  }
  return items;
});

/** The item of the page's structured data that a card's name or link stands for. */
export function itemOf(page: Page, region: Region): Item | undefined {
  const { name } = region;
  const items = itemsByKey(page);
  if (items.size === 0 || !name) return undefined;
  const link = linkOf(region);
  return (
    items.get(comparable(name.text)) ??
    (link !== undefined && items.size > 2 ? items.get(addressKey(page, link)) : undefined)
  );
}

function priceIn(element: PageElement, name: string, value: string): string | undefined {
  if (name === 'itemprop') return /^(?:low)?price$/i.test(value) ? attribute(element, 'content') : undefined;
  if (value[0] === '{') return PRICE_IN_JSON.exec(value.slice(0, TITLE_TEXT * 2))?.[1];
  if (value.length >= SHORT_TEXT || !/^\d/.test(value)) return undefined;
  const { hints, roles } = signsOfNames(name);
  // Magento names each of its amounts so, and says beside it which one that is.
  return hints & Hint.price &&
    !((roles | signsOfNames(attribute(element, 'data-price-type') ?? '').roles) & OTHER_PRICE)
    ? value
    : undefined;
}

export function statementsOf(page: Page, card: readonly PageElement[]): Statements {
  const statements: Statements = { prices: [], names: [] };
  for (const element of elementsIn(page, card)) {
    for (const { name, value } of element.attributes) {
      if (name === 'class' || name === 'href' || value === '' || !STATING.test(name)) continue;
      const code = CODE.exec(name);
      if (code) statements[code[1] ? 'sku' : code[2] ? 'brand' : 'gtin'] ??= value.trim();
      else if (NAMING.test(name)) statements.names.push(comparable(value));
      else {
        const written = priceIn(element, name, value);
        const price = written && statedNumber(written);
        if (price) statements.prices.push(price);
      }
    }
  }
  return statements;
}
