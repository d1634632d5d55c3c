import { findAmounts, parseMoney } from '../../language/money.ts';
import { builtInTerms } from '../../language/terms.ts';
import { validGtin } from '../../page/structured/index.ts';
import { attribute, type Page, type PageElement, textOf } from '../../page/tree.ts';
import type { Field, LabelFields } from '../marks.ts';
import { innermost, isStandIn, isStruck, moneyIn, partsOf, saysSoldOut } from './content.ts';

export type FieldPrice = Pick<LabelFields, 'price' | 'currency'>;

export function readTitle(element: PageElement): string | null {
  return textOf(element) || (attribute(element, 'alt') ?? attribute(element, 'title'))?.trim() || null;
}

/** The price in a text that is known to hold one, so that a number needs no currency mark. */
function priceIn(text: string): FieldPrice {
  const money = parseMoney(text);
  // A stand-in may come with a number to call.
  const value = money?.value ?? (isStandIn(text) ? undefined : findAmounts(text, builtInTerms)[0]?.value);
  return { price: value || null, currency: (value && money?.currency) || null };
}

/** The amounts inside a region that are shown as old prices. */
export function struckAmounts(page: Page, region: readonly PageElement[]): PageElement[] {
  return innermost(partsOf(page, region), moneyIn).filter((amount) => isStruck(amount, region));
}

/** Of a box that shows an old price and a new one, the new. */
export function readPrice(page: Page, element: PageElement): FieldPrice {
  const whole = textOf(element);
  const rest = struckAmounts(page, [element]).reduce((text, old) => text.replace(textOf(old), ' '), whole);
  return priceIn(parseMoney(rest) || isStandIn(rest) ? rest : whole);
}

export function readOldPrice(page: Page, element: PageElement): number | null {
  return priceIn(textOf(struckAmounts(page, [element])[0] ?? element)).price;
}

function readCurrency(element: PageElement): string | null {
  const text = textOf(element);
  return (parseMoney(text) ?? parseMoney(`100 ${text}`) ?? parseMoney(`${text}100`))?.currency ?? null;
}

/** A value without the name before it, as in "Brand: Acme". */
const readValue = (element: PageElement) => readTitle(element)?.replace(/^[^:：]{1,30}[:：]\s*/, '') || null;

export function pictureOf(parts: readonly PageElement[]): string | null {
  const addresses = parts
    .filter(({ tag }) => tag === 'img')
    .flatMap((image) => ['data-src', 'data-original', 'src'].map((name) => attribute(image, name)?.trim()));
  return addresses.find((address) => address && !address.startsWith('data:')) ?? null;
}

export function linkOf(parts: readonly PageElement[], title: PageElement | undefined): string | null {
  const addressOf = (element: PageElement) => (element.tag === 'a' ? attribute(element, 'href')?.trim() : undefined);
  const around: PageElement[] = [];
  for (let above: PageElement | null | undefined = title; above; above = above.parent) around.push(above);
  return [...around, ...parts].map(addressOf).find((address) => address && !/^(#|javascript:)/i.test(address)) ?? null;
}

type Readers = { [Name in Field]: (page: Page, element: PageElement) => LabelFields[Name] };

/** What an element says, taken as each field. Null where it says nothing of the kind. */
export const READERS: Readers = {
  title: (_, element) => readTitle(element),
  price: (page, element) => readPrice(page, element).price,
  old_price: readOldPrice,
  currency: (_, element) => readCurrency(element),
  link: (page, element) => linkOf(partsOf(page, [element]), element),
  image: (page, element) => pictureOf(partsOf(page, [element])),
  availability: (_, element) => (saysSoldOut(textOf(element)) ? 'out_of_stock' : null),
  sku: (_, element) => readValue(element),
  brand: (_, element) => readValue(element),
  gtin: (_, element) => validGtin(/\d[\d -]{6,}\d/.exec(textOf(element))?.[0]) ?? null,
};
