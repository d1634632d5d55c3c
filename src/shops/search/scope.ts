import { attribute, type PageElement, textOf } from '../../page/tree.ts';
import { wholeCue, wordsOf } from '../cues.ts';
import { typeOf } from '../search-form/controls.ts';
import { optionsOf } from './fields.ts';

const PRODUCTS = wholeCue('products');

const namesProducts = (...texts: string[]) => texts.some((text) => PRODUCTS.test(wordsOf(text)));

function textAfter(field: PageElement): string {
  const siblings = field.parent?.children ?? [];
  const place = siblings.indexOf(field);
  return (
    siblings
      .slice(place + 1, place + 3)
      .map((node) => textOf(node))
      .find(Boolean) ?? ''
  );
}

/** The lists and radio buttons that choose what to search, such as news or products, each with its value for products. */
export function productScope(fields: readonly PageElement[]): [PageElement, string][] {
  return fields.flatMap((field): [PageElement, string][] => {
    if (field.tag === 'select') {
      const option = optionsOf(field).find(({ text }) => namesProducts(text));
      return option ? [[field, option.value]] : [];
    }
    const value = attribute(field, 'value') ?? 'on';
    return typeOf(field) === 'radio' && namesProducts(value, textAfter(field)) ? [[field, value]] : [];
  });
}
