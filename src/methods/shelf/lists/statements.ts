import { absoluteUrl } from '../../../page/links.ts';
import { type Item, statedNumber, structuredDataOf } from '../../../page/structured/index.ts';
import { attribute, oncePer, type Page, type PageElement } from '../../../page/tree.ts';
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

/** What a page's markup states of one card. */
export interface Statements {
  item: Item | undefined;
  /** From its attributes. The names are in the form that `comparable` gives. */
  prices: number[];
  names: string[];
  /** By the names of the attributes: `sku`, `brand` or `gtin`. */
  codes: Map<string, string>;
}

const NAMING = /^(?:title|aria-label|data-[\w-]*(?:name|title))$/;
const CODE = /^data-(?:(?:product|item)[-_]?)?(sku|brand|vendor|gtin|ean|asin)$/;
const codeName = (name: string) =>
  name.replace(CODE, '$1').replace('vendor', 'brand').replace('ean', 'gtin').replace('asin', 'sku');
const PRICE_IN_JSON = /["']price["']: ?["']?([\d.]+)/;
const OTHER_PRICE = RESTRICTED | NO_PRICE | Role.oldPrice | Role.regular;

export const addressKey = (page: Page, address: string) =>
  absoluteUrl(page, address).replace(/^https?:|\/?#.*$|\/$/g, '');

const itemsByKey = oncePer((page: Page) => {
  const items = new Map<string, Item | undefined>();
  for (const item of structuredDataOf(page).items) {
    // Products that share an address or a name are not told apart by it.
    for (const key of [item.url && addressKey(page, item.url), item.name && comparable(item.name)]) {
      const other = key && items.get(key);
      if (key && !(other && other.source !== item.source)) items.set(key, items.has(key) ? undefined : item);
    }
  }
  return items;
});

/** The item that a card's links or texts name, and the prices and names in its attributes. */
export function statementsOf(
  page: Page,
  card: readonly PageElement[],
  links: readonly (string | undefined)[],
  names: readonly { text: string }[],
): Statements {
  const items = itemsByKey(page);
  const keys =
    items.size === 0
      ? []
      : [
          ...names.map(({ text }) => comparable(text)),
          ...links.flatMap((link) => (link ? addressKey(page, link) : [])),
        ];
  const statements: Statements = {
    item: keys.map((key) => items.get(key)).find(Boolean),
    prices: [],
    names: [],
    codes: new Map(),
  };
  for (const { index, end } of card) {
    for (let place = index; place <= end; place++) {
      const element = page.elements[place] as PageElement;
      for (const { name, value } of element.attributes) {
        let price: string | undefined;
        if (name === 'itemprop') price = /^(?:low)?price$/i.test(value) ? attribute(element, 'content') : undefined;
        else if (name === 'class' || name === 'href' || value === '') continue;
        else if (NAMING.test(name)) statements.names.push(comparable(value));
        else if (CODE.test(name))
          statements.codes.set(codeName(name), statements.codes.get(codeName(name)) ?? value.trim());
        else if (value[0] === '{') price = PRICE_IN_JSON.exec(value.slice(0, TITLE_TEXT * 2))?.[1];
        else if (value.length < SHORT_TEXT && name.startsWith('data-') && /^\d/.test(value)) {
          const { hints, roles } = signsOfNames(name);
          // Magento names each of its amounts so, and says beside it which one that is.
          const isOther = (roles | signsOfNames(attribute(element, 'data-price-type') ?? '').roles) & OTHER_PRICE;
          price = hints & Hint.price && !isOther ? value : undefined;
        }
        const number = price && statedNumber(price);
        if (number) statements.prices.push(number);
      }
    }
  }
  return statements;
}
