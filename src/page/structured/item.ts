import { decodeHTML } from 'entities/decode';
import { findAmounts } from '../../language/money.ts';
import { builtInTerms } from '../../language/terms.ts';
import { squash } from '../../support/text.ts';
import type { PageElement } from '../tree.ts';

export type Availability = 'in_stock' | 'out_of_stock' | 'preorder';

/** One variant of an item, or one seller's offer. */
export interface StatedOffer {
  price: number | undefined;
  oldPrice: number | undefined;
  currency: string | undefined;
  availability: Availability | undefined;
  sku: string | undefined;
  gtin: string | undefined;
  url: string | undefined;
}

/** A product as a page states it for machines. It may be stale, in cents, without tax or about another product. */
export interface Item {
  /** Its `script`, the element with its `itemscope`, or the page's root for Open Graph. */
  element: PageElement;
  source: 'json-ld' | 'microdata' | 'open-graph';
  /** Whether it is one of a list, or another product's accessory. */
  isListed: boolean;
  /** Whether its price only sums up several offers, as a category's markup may. */
  isAggregate: boolean;
  name: string | undefined;
  url: string | undefined;
  image: string | undefined;
  sku: string | undefined;
  mpn: string | undefined;
  brand: string | undefined;
  gtin: string | undefined;
  offers: StatedOffer[];
}

/** A schema.org thing, with its keys in lower case. */
export type Thing = Record<string, unknown>;

const AVAILABILITIES: readonly [RegExp, Availability][] = [
  [/pre[ _-]?(?:order|sale)/i, 'preorder'],
  [/out[ _-]?of[ _-]?stock|sold[ _-]?out|discontinued|unavailable|^oos$/i, 'out_of_stock'],
  [/in[ _-]?stock|limited|only$|available|back[ _-]?order|made[ _-]?to[ _-]?order/i, 'in_stock'],
];
const OLD_PRICE_TYPE = /list|strike|msrp|srp/i;
const NO_VALUE = /^(?:n\/?a|null|undefined|none|-+|0+)$/i;

const unescaped = (text: string) => (text.includes('&') ? decodeHTML(text) : text);

/** Shops get the case of keys wrong, and some write them as addresses. */
export function thingsIn(value: unknown, depth = 0): Thing[] {
  if (Array.isArray(value)) return depth < 2 ? value.flatMap((item) => thingsIn(item, depth + 1)) : [];
  if (typeof value !== 'object' || value === null) return [];
  const thing: Thing = {};
  for (const key in value) {
    const name = key.slice(Math.max(key.lastIndexOf('/'), key.lastIndexOf(':')) + 1).toLowerCase();
    if (name !== '__proto__') thing[name] = (value as Thing)[key];
  }
  return [thing];
}

/** A value's text: its own, its first item's, or that of a thing's name or address. */
export function textIn(value: unknown, keys: readonly string[] = ['name', '@value']): string | undefined {
  if (value === undefined) return undefined;
  const first: unknown = Array.isArray(value) ? value[0] : value;
  if (typeof first === 'object') {
    const [thing] = thingsIn(first);
    return keys.map((key) => thing?.[key]).flatMap((own) => textIn(own, []) ?? [])[0];
  }
  // Templates escape a text once or twice, though JSON needs none of it.
  const text =
    typeof first === 'string' || typeof first === 'number' ? squash(unescaped(unescaped(String(first)))) : '';
  return text === '' || NO_VALUE.test(text) ? undefined : text;
}

/** schema.org asks for `1299.00`, and shops write whatever they show. */
export function statedNumber(value: unknown): number | undefined {
  const text = textIn(value)?.slice(0, 50) ?? '';
  return (/^\d+(?:\.\d+)?$/.test(text) ? Number(text) : findAmounts(text, builtInTerms)[0]?.value) || undefined;
}

/** The digits of a GTIN whose check digit holds. */
export function validGtin(text: string | undefined): string | undefined {
  const digits = text?.replace(/[ -]/g, '') ?? '';
  if (!/^(?:\d{8}|\d{12,14})$/.test(digits) || /^0+$/.test(digits)) return undefined;
  const sum = [...digits].reverse().reduce((total, digit, place) => total + Number(digit) * (place % 2 ? 3 : 1), 0);
  return sum % 10 === 0 ? digits : undefined;
}

const gtinOf = (thing: Thing) =>
  ['gtin13', 'gtin', 'gtin12', 'gtin14', 'gtin8', 'ean', 'isbn']
    .map((key) => validGtin(textIn(thing[key])))
    .find(Boolean);

function offersOf(owner: Thing, currency?: string, depth = 0): StatedOffer[] {
  return thingsIn(owner.offers).flatMap((offer) => {
    const specifications = thingsIn(offer.pricespecification);
    const old = specifications.find(({ pricetype }) => OLD_PRICE_TYPE.test(textIn(pricetype) ?? ''));
    const open = specifications.filter((other) => other !== old && !other.validformembertier);
    const specified = open.find(({ referencequantity }) => !referencequantity) ?? open[0] ?? old ?? {};
    const code = textIn(offer.pricecurrency ?? specified.pricecurrency)?.toUpperCase() ?? currency;
    const inner = depth === 0 ? offersOf(offer, code, 1).filter(({ price }) => price) : [];
    if (inner.length > 0) return inner;
    const state = textIn(offer.availability, ['@id', 'name']) ?? '';
    return {
      price: [offer.price, specified.price, offer.lowprice, specified.minprice].map(statedNumber).find(Boolean),
      oldPrice: statedNumber(old?.price),
      currency: /^[A-Z]{3}$/.test(code ?? '') ? code : undefined,
      availability: AVAILABILITIES.find(([pattern]) => pattern.test(state))?.[1],
      sku: textIn(offer.sku ?? thingsIn(offer.itemoffered)[0]?.sku ?? owner.sku),
      gtin: gtinOf(offer) ?? gtinOf(owner),
      url: textIn(offer.url ?? owner.url),
    };
  });
}

/** Reads a `Product` or a `ProductGroup`, or anything else that has offers. */
export function itemOf(thing: Thing, place: Pick<Item, 'element' | 'source' | 'isListed'>): Item {
  const variants = thingsIn(thing.hasvariant ?? thing.model);
  const own = offersOf(thing);
  const ofVariants = variants.flatMap((variant) => offersOf(variant));
  const offers = ofVariants.some(({ price }) => price) ? ofVariants : own;
  return {
    ...place,
    isAggregate: thingsIn(thing.offers).some((offer) => offer.lowprice && !offer.price && !offer.offers),
    name: textIn(thing.name),
    url: textIn(thing.url) ?? offers[0]?.url,
    image: textIn(thing.image ?? variants[0]?.image, ['url', 'contenturl']),
    sku: textIn(thing.sku) ?? textIn(thing.productid)?.replace(/^sku:/i, '') ?? textIn(thing.productgroupid),
    mpn: textIn(thing.mpn),
    brand: textIn(thing.brand ?? thing.manufacturer),
    gtin: gtinOf(thing),
    offers,
  };
}

/** The offer that stands for an item: the cheapest that can be bought, or else the cheapest. */
export function bestOffer({ offers }: Item): StatedOffer | undefined {
  const buyable = offers.filter(({ availability }) => availability !== 'out_of_stock');
  return (buyable.length > 0 ? buyable : offers).reduce<StatedOffer | undefined>(
    (best, next) => (best && (best.price ?? Infinity) <= (next.price ?? Infinity) ? best : next),
    undefined,
  );
}
