import { findAmounts, parseMoney } from '../../language/money.ts';
import { builtInTerms } from '../../language/terms.ts';
import type { Candidate, ProductFields } from '../../methods/method.ts';
import {
  attribute,
  isElement,
  NON_CONTENT_TAGS,
  oncePer,
  type Page,
  type PageElement,
  textOf,
} from '../../page/tree.ts';
import { parseCsvNumber } from '../../support/csv.ts';
import { InputError } from '../../support/errors.ts';
import { indexesOf, type ProductMark } from '../marks.ts';

// A first guess at a card's fields, for a person to correct. It is plain on purpose, and uses no method's card
// reader: labels that a method had read would favour it.

/** No title or price is made of more elements than this. */
const MAX_FIELD_SIZE = 30;
const STRUCK_TAGS = new Set(['s', 'del', 'strike']);
const STRUCK = /line-through|strike|(?<![a-z])(old|was)|compare|original|market/i;

export const fieldText = oncePer((element: PageElement) =>
  element.end - element.index > MAX_FIELD_SIZE ? '' : textOf(element),
);

export const moneyIn = oncePer((element: PageElement) => {
  const money = /\d/.test(fieldText(element)) ? parseMoney(fieldText(element)) : undefined;
  return money && money.value > 0 ? money : undefined;
});

const isStandIn = (text: string) => builtInTerms.read(text).some((meaning) => meaning.includes('standIn'));

/** Money, a stand-in such as "Liên hệ", or a cell with nothing but a number in thousands. */
export const holdsPrice = oncePer((element: PageElement) => {
  const text = fieldText(element);
  return moneyIn(element) !== undefined || /^\d{1,3}([., ]\d{3})+$/.test(text) || (text.length < 40 && isStandIn(text));
});

/** Whether a text says more than the terms that any card has, such as "Add to cart". */
export function namesSomething(text: string): boolean {
  return builtInTerms.read(text).some((meaning) => meaning.length === 0) && /\p{L}.*\p{L}/u.test(text);
}

/** The elements of a card that a reader can see. */
export function partsOf(page: Page, card: readonly PageElement[]): PageElement[] {
  const parts: PageElement[] = [];
  for (const { index: start, end } of card) {
    for (let index = start; index <= end; index++) {
      const part = page.elements[index] as PageElement;
      if (NON_CONTENT_TAGS.has(part.tag)) index = part.end;
      else parts.push(part);
    }
  }
  return parts;
}

function innermost(parts: readonly PageElement[], fits: (element: PageElement) => unknown): PageElement[] {
  const fitting = parts.filter(fits);
  return fitting.filter(({ end }, i) => (fitting[i + 1]?.index ?? Infinity) > end);
}

// Both are asked once for each child, of an element that may have thousands of classes.
const looksStruck = oncePer(
  (element: PageElement) =>
    STRUCK_TAGS.has(element.tag) || STRUCK.test(`${attribute(element, 'class')} ${attribute(element, 'style')}`),
);
const looksLikeTitle = oncePer(
  (element: PageElement) =>
    /^h\d$/.test(element.tag) || /name|title/i.test(`${attribute(element, 'class')} ${attribute(element, 'itemprop')}`),
);

function isStruck(element: PageElement | null, card: readonly PageElement[]): boolean {
  return element !== null && !card.includes(element) && (looksStruck(element) || isStruck(element.parent, card));
}

function guessTitle(parts: readonly PageElement[]): PageElement | undefined {
  const weight = (element: PageElement) => {
    const text = fieldText(element);
    const named = [element, element.parent ?? element].some(looksLikeTitle);
    const isLinked = element.tag === 'a' || element.parent?.tag === 'a';
    return Math.min(text.length, 40) * (named ? 6 : 1) * (isLinked ? 3 : 1) * (moneyIn(element) ? 0.2 : 1);
  };
  const hasOwnText = ({ children }: PageElement) =>
    children.some((child) => !isElement(child) && /\S/.test(child.text));
  const texts = parts.filter((part) => hasOwnText(part) && namesSomething(fieldText(part)));
  return texts.reduce<PageElement | undefined>(
    (best, next) => (best && weight(best) >= weight(next) ? best : next),
    undefined,
  );
}

function readTitle(element: PageElement): string | null {
  return textOf(element) || (attribute(element, 'alt') ?? attribute(element, 'title'))?.trim() || null;
}

/** The price in an element that is known to hold one, so that a number needs no currency mark. */
function readPrice(element: PageElement): Pick<ProductFields, 'price' | 'currency'> {
  const text = textOf(element);
  const money = parseMoney(text);
  // A stand-in may come with a number to call.
  const value = money?.value ?? (isStandIn(text) ? undefined : findAmounts(text, builtInTerms)[0]?.value);
  return { price: value || null, currency: (value && money?.currency) || null };
}

/** A price as a person types it: `1250000`, `12.5`, `1.250.000đ` or `1tr2`. Blank means that there is no amount. */
export function readTypedPrice(typed: string): Pick<ProductFields, 'price' | 'currency'> {
  const text = typed.trim();
  if (text === '') return { price: null, currency: null };
  const money = parseMoney(text);
  if (!money && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text))
    throw new InputError(
      `"${text}" could be a fraction or thousands; write it without a separator, or with its currency`,
    );
  const price = money?.value ?? parseCsvNumber(text, { decimalComma: false });
  if (price <= 0) throw new InputError('a price is above 0; leave it blank where there is no amount');
  return { price, currency: money?.currency ?? null };
}

/** A label whose title or price is read from another element. */
export function withField(label: ProductMark, field: 'title' | 'price', element: PageElement): ProductMark {
  const read = field === 'title' ? { title: readTitle(element) } : readPrice(element);
  return { ...label, [field]: [element.index], fields: { ...label.fields, ...read } };
}

function pictureOf(parts: readonly PageElement[]): string | null {
  const addresses = parts
    .filter(({ tag }) => tag === 'img')
    .flatMap((image) => ['data-src', 'data-original', 'src'].map((name) => attribute(image, name)?.trim()));
  return addresses.find((address) => address && !address.startsWith('data:')) ?? null;
}

function linkOf(parts: readonly PageElement[], title: PageElement | undefined): string | null {
  const addressOf = (element: PageElement) => (element.tag === 'a' ? attribute(element, 'href')?.trim() : undefined);
  const around: PageElement[] = [];
  for (let above: PageElement | null | undefined = title; above; above = above.parent) around.push(above);
  return [...around, ...parts].map(addressOf).find((address) => address && !/^(#|javascript:)/i.test(address)) ?? null;
}

/** The elements that a user named as a card's fields. Null says that the card has none. */
export interface FieldElements {
  title?: PageElement | null | undefined;
  price?: PageElement | null | undefined;
  oldPrice?: PageElement | null | undefined;
}

/** A label for a card, with a guess for each field that is not given. */
export function labelCard(page: Page, card: readonly PageElement[], given: FieldElements = {}): ProductMark {
  const parts = partsOf(page, card);
  const title = (given.title === undefined ? guessTitle(parts) : given.title) ?? undefined;
  const amounts = innermost(parts, moneyIn);
  const apart = amounts.filter((amount) => amount !== title);
  const prices = apart.length > 0 ? apart : amounts;
  const guessPrice = () =>
    prices.find((amount) => !isStruck(amount, card)) ?? prices[0] ?? innermost(parts, holdsPrice)[0];
  const price = given.price === undefined ? guessPrice() : given.price;
  const now = price ? readPrice(price) : { price: null, currency: null };
  const isOld = (amount: PageElement) =>
    isStruck(amount, card) && (moneyIn(amount)?.value ?? 0) > (now.price ?? Infinity);
  const oldPrice = given.oldPrice === undefined ? prices.find(isOld) : given.oldPrice;
  return {
    elements: indexesOf(card),
    title: indexesOf(title ? [title] : card),
    price: indexesOf(price ? [price] : card),
    fields: {
      title: title ? readTitle(title) : null,
      price: now.price,
      old_price: oldPrice ? readPrice(oldPrice).price : null,
      currency: now.currency,
      link: linkOf(parts, title),
      image: pictureOf(parts),
    },
    suggestedBy: null,
  };
}

function labelCandidate(page: Page, { elements, fields = {} }: Candidate, suggestedBy: string): ProductMark {
  const parts = partsOf(page, elements);
  const { title, price } = fields;
  const shows = (part: PageElement) =>
    /\d/.test(fieldText(part)) && findAmounts(fieldText(part), builtInTerms).some(({ value }) => value === price);
  const label = labelCard(page, elements, {
    title: title ? innermost(parts, (part) => fieldText(part).includes(title))[0] : undefined,
    price: price ? innermost(parts, shows)[0] : undefined,
  });
  const read = Object.entries(fields).filter(([, value]) => value !== undefined);
  const all: ProductFields = { ...label.fields, ...Object.fromEntries(read) };
  return { ...label, fields: { ...all, price: all.price || null }, suggestedBy };
}

/** What a method kept, as labels that name it. Of candidates that overlap, the first is taken. */
export function labelCandidates(page: Page, candidates: readonly Candidate[], method: string): ProductMark[] {
  const taken = new Uint8Array(page.elements.length);
  return candidates.flatMap((candidate) => {
    const { kept, elements } = candidate;
    if (!kept || elements.some(({ index, end }) => taken.subarray(index, end + 1).includes(1))) return [];
    for (const { index, end } of elements) taken.fill(1, index, end + 1);
    return [labelCandidate(page, candidate, method)];
  });
}
