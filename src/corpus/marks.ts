import type { ProductFields } from '../methods/method.ts';
import type { Page, PageElement } from '../page/tree.ts';
import { resolveXPath } from '../page/xpath.ts';
import type { Corpus, CorpusPage, OnFault } from './corpus.ts';
import { resolveLabels } from './open.ts';

/** A region, as plain data: the places of its elements in `Page.elements`. */
export interface Mark {
  elements: number[];
}

export interface ProductMark extends Mark {
  title: number[];
  price: number[];
  fields: ProductFields;
  /** The method that it was accepted from. */
  suggestedBy: string | null;
}

/** All that is labelled on one page. */
export interface Marks {
  products: ProductMark[];
  ignored: Mark[];
}

export const NO_MARKS: Marks = { products: [], ignored: [] };

export const indexesOf = (elements: readonly PageElement[]) => elements.map(({ index }) => index);

export const elementsAt = (page: Page, indexes: readonly number[]) =>
  indexes.map((index) => page.elements[index] as PageElement);

/** Two marks of one region have one key, however their XPaths are written. */
export const keyOf = ({ elements }: Mark) => elements.toSorted((a, b) => a - b).join();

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
      fields: label.fields,
      suggestedBy: label.suggestedBy,
    }),
  );
  const ignored = entry.ignored.flatMap(({ row, xpath }) => {
    const elements = resolveXPath(page, xpath);
    return elements ? [at(row, { elements: indexesOf(elements) })] : [];
  });
  return { marks: { products, ignored } satisfies Marks, rows };
}
