import { compile, type Options } from 'css-select';
import { attribute, isElement, type Page, type PageElement, type PageNode, textOf } from '../../page/tree.ts';
import { xpathOf } from '../../page/xpath.ts';
import { at, InputError } from '../../support/errors.ts';
import type { ProductMark } from '../marks.ts';
import { labelCard } from './card.ts';
import { partsOf } from './content.ts';

const adapter: Options<PageNode, PageElement>['adapter'] = {
  isTag: isElement,
  getName: ({ tag }) => tag.toLowerCase(),
  getAttributeValue: attribute,
  hasAttrib: (element, name) => attribute(element, name) !== undefined,
  getChildren: (node) => (isElement(node) ? (node.children as PageNode[]) : []),
  getParent: ({ parent }) => parent,
  getSiblings: (node) => (node.parent?.children as PageNode[] | undefined) ?? [node],
  getText: (node) => (isElement(node) ? textOf(node) : node.text),
  removeSubsets: (nodes) => nodes,
};

export type Selector = (element: PageElement) => boolean;

export function parseSelector(text: string): Selector {
  return at(`"${text}" is not a CSS selector`, () => {
    if (text.trim() === '') throw new InputError('it is blank');
    return compile<PageNode, PageElement>(text.normalize(), { adapter });
  });
}

export interface CardSelectors {
  card: Selector;
  title?: Selector | undefined;
  price?: Selector | undefined;
  oldPrice?: Selector | undefined;
}

/** A label for each element that `card` matches. A field with a selector is its first match in the card. */
export function labelBySelectors(page: Page, selectors: CardSelectors): ProductMark[] {
  const cards = partsOf(page, [page.root]).filter(selectors.card);
  const outer = cards.find(({ end }, i) => (cards[i + 1]?.index ?? Infinity) <= end);
  if (outer) throw new InputError(`the selector matches both ${xpathOf([outer])} and an element inside it`);
  for (const [name, selector] of Object.entries({ title: selectors.title, price: selectors.price })) {
    if (selector && cards.length > 0 && !partsOf(page, cards).some(selector))
      throw new InputError(`the ${name} selector matches nothing in any product`);
  }
  return cards.map((card) => {
    const find = (selector?: Selector) => selector && (partsOf(page, [card]).find(selector) ?? null);
    const { title, price, oldPrice } = selectors;
    return labelCard(page, [card], { title: find(title), price: find(price), oldPrice: find(oldPrice) });
  });
}
