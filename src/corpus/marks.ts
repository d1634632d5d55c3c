import { FIELD_NAMES, type ProductDetails, type ProductFields } from '../methods/method.ts';
import type { Page, PageElement } from '../page/tree.ts';
import { resolveXPath } from '../page/xpath.ts';
import { type Corpus, type CorpusPage, MAIN_FIELDS, type MainLabel, type OnFault } from './corpus.ts';
import { resolveLabels } from './open.ts';

/** A region, as plain data: the places of its elements in `Page.elements`. */
export interface Mark {
  elements: number[];
}

/** What can be labelled of a product. An `availability` of null is in stock, as a blank cell is. */
export type LabelFields = ProductFields & Pick<ProductDetails, 'availability' | 'sku' | 'brand' | 'gtin'>;
export type Field = keyof LabelFields;

export const NO_FIELDS: LabelFields = {
  title: null,
  price: null,
  old_price: null,
  currency: null,
  link: null,
  image: null,
  availability: null,
  sku: null,
  brand: null,
  gtin: null,
};

export const LISTED_FIELDS: readonly Field[] = [...FIELD_NAMES, 'availability'];

/** The fields that are named, of those that are given. The others are blank. */
export function labelFields(names: readonly Field[], given: Partial<LabelFields>): LabelFields {
  const fields = { ...NO_FIELDS, ...Object.fromEntries(names.map((name) => [name, given[name] || null])) };
  return fields.availability === 'in_stock' ? { ...fields, availability: null } : fields;
}

export interface ProductMark extends Mark {
  title: number[];
  price: number[];
  fields: LabelFields;
  /** The method that it was accepted from. */
  suggestedBy: string | null;
}

/** All that is labelled on one page. */
export interface Marks {
  products: ProductMark[];
  ignored: Mark[];
  /** The product that the page is about. */
  main?: ProductMark | undefined;
}

export const NO_MARKS: Marks = { products: [], ignored: [] };

export const indexesOf = (elements: readonly PageElement[]) => elements.map(({ index }) => index);

export const elementsAt = (page: Page, indexes: readonly number[]) =>
  indexes.map((index) => page.elements[index] as PageElement);

/** Two marks of one region have one key, however their XPaths are written. */
export const keyOf = ({ elements }: Mark) => elements.toSorted((a, b) => a - b).join();

/** main.csv places only a product's title, which therefore stands for its whole region. */
export function mainMark(title: number[], fields: Partial<LabelFields>, suggestedBy: string | null): ProductMark {
  return { elements: title, title, price: title, fields: labelFields(MAIN_FIELDS, fields), suggestedBy };
}

function readMain({ titleXpath, fields, suggestedBy }: MainLabel, page: Page): ProductMark {
  const title = resolveXPath(page, titleXpath) ?? [page.root];
  return mainMark(indexesOf(title), { ...fields, sku: fields.sku.join(' | ') }, suggestedBy);
}

/** A corpus page's marks, and the row of each. A row that does not resolve is a fault, and is left out. */
export function readMarks(corpus: Corpus, entry: CorpusPage, page: Page, onFault: OnFault) {
  const rows = new Map<Mark, number>();
  const at = <Kind extends Mark>(row: number, mark: Kind) => {
    rows.set(mark, row);
    return mark;
  };
  const products = resolveLabels(corpus, entry, page, onFault).labels.map((label) =>
    at(label.row, {
      elements: indexesOf(label.elements),
      title: indexesOf(label.title),
      price: indexesOf(label.price),
      fields: labelFields(LISTED_FIELDS, { ...label.fields, availability: label.availability }),
      suggestedBy: label.suggestedBy,
    }),
  );
  const ignored = entry.ignored.flatMap(({ row, xpath }) => {
    const elements = resolveXPath(page, xpath);
    return elements ? [at(row, { elements: indexesOf(elements) })] : [];
  });
  const marks: Marks = {
    products,
    ignored,
    main: entry.main ? at(entry.main.row, readMain(entry.main, page)) : undefined,
  };
  return { marks, rows };
}
