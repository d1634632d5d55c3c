import { parseMoney } from '../../language/money.ts';
import { builtInTerms } from '../../language/terms.ts';
import { attribute, NON_CONTENT_TAGS, type Page, type PageElement, textOf } from '../../page/tree.ts';
import { oncePer } from '../../support/collections.ts';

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

export const isStandIn = (text: string) => builtInTerms.read(text).some((meaning) => meaning.includes('standIn'));

export const saysSoldOut = (text: string) => builtInTerms.read(text).some((meaning) => meaning.includes('soldOut'));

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

export function innermost(parts: readonly PageElement[], fits: (element: PageElement) => unknown): PageElement[] {
  const fitting = parts.filter(fits);
  return fitting.filter(({ end }, i) => (fitting[i + 1]?.index ?? Infinity) > end);
}

// It is asked once for each child, of an element that may have thousands of classes.
const looksStruck = oncePer(
  (element: PageElement) =>
    STRUCK_TAGS.has(element.tag) || STRUCK.test(`${attribute(element, 'class')} ${attribute(element, 'style')}`),
);

/** Whether an element of a card is shown as an old price. */
export function isStruck(element: PageElement | null, card: readonly PageElement[]): boolean {
  return element !== null && !card.includes(element) && (looksStruck(element) || isStruck(element.parent, card));
}
