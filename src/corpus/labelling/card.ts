import { attribute, contains, isElement, type Page, type PageElement } from '../../page/tree.ts';
import { oncePer } from '../../support/collections.ts';
import { indexesOf, LISTED_FIELDS, labelFields, type ProductMark } from '../marks.ts';
import {
  fieldText,
  holdsPrice,
  innermost,
  isStruck,
  moneyIn,
  namesSomething,
  partsOf,
  saysSoldOut,
} from './content.ts';
import { linkOf, pictureOf, readOldPrice, readPrice, readTitle } from './read-field.ts';

// A first guess at a card's fields, for a person to correct. It is plain on purpose, and uses no method's card
// reader: labels that a method had read would favour it.

const MAX_BADGE_LENGTH = 30;

const looksLikeTitle = oncePer(
  (element: PageElement) =>
    /^h\d$/.test(element.tag) || /name|title/i.test(`${attribute(element, 'class')} ${attribute(element, 'itemprop')}`),
);

const looksHidden = (element: PageElement) =>
  attribute(element, 'hidden') !== undefined ||
  /display:\s*none|(?<![\w-])(hidden|hide|d-none)(?![\w-])/.test(
    `${attribute(element, 'style')} ${attribute(element, 'class')}`,
  );

function isSoldOut(parts: readonly PageElement[]): boolean {
  const badges = innermost(parts, (part) => fieldText(part).length < MAX_BADGE_LENGTH && saysSoldOut(fieldText(part)));
  return badges.some((badge) => !parts.some((part) => contains(part, badge) && looksHidden(part)));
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
  const now = price ? readPrice(page, price) : { price: null, currency: null };
  const isOld = (amount: PageElement) =>
    isStruck(amount, card) && (moneyIn(amount)?.value ?? 0) > (now.price ?? Infinity);
  const oldPrice = given.oldPrice === undefined ? prices.find(isOld) : given.oldPrice;
  return {
    elements: indexesOf(card),
    title: indexesOf(title ? [title] : card),
    price: indexesOf(price ? [price] : card),
    fields: labelFields(LISTED_FIELDS, {
      title: title ? readTitle(title) : null,
      price: now.price,
      old_price: oldPrice ? readOldPrice(page, oldPrice) : null,
      currency: now.currency,
      link: linkOf(parts, title),
      image: pictureOf(parts),
      availability: isSoldOut(parts) ? 'out_of_stock' : null,
    }),
    suggestedBy: null,
  };
}
