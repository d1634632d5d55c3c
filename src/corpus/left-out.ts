import { type Corpus, type CorpusFolder, type CorpusPage, MAIN_FIELDS } from './corpus.ts';
import { type Field, LISTED_FIELDS, type Marks, type ProductMark } from './marks.ts';

export function describeLeftOut(leftOut: readonly string[]): string {
  return `the corpus has no column or file for ${leftOut.join(', ')}, so that was left out; add one to keep it`;
}

/**
 * A page's marks without what the corpus does not label. A new column or file would be blank for its other pages, and
 * so claim that they have none of it.
 */
export function fitToCorpus(
  corpus: Corpus,
  entry: CorpusPage | undefined,
  marks: Marks,
): { kept: Marks; leftOut: string[] } {
  const { hasListLabels, labelsStock, mainFields = [] } = corpus.folders[0] as CorpusFolder;
  const others = corpus.pages.filter((page) => page !== entry);
  const leftOut = new Set<string>();
  const limited = (wanted: readonly Field[], columns: readonly string[]) => (mark: ProductMark) => {
    const lost = wanted.filter((field) => mark.fields[field] !== null && !columns.includes(field));
    for (const field of lost) leftOut.add(field);
    const blanks = Object.fromEntries(lost.map((field) => [field, null]));
    return lost.length === 0 ? mark : { ...mark, fields: { ...mark.fields, ...blanks } };
  };

  let { products, main } = marks;
  if (products.length > 0 && !hasListLabels && others.length > 0) {
    leftOut.add('listed products');
    products = [];
  } else if (corpus.pages.some((page) => page.products > 0))
    products = products.map(limited(LISTED_FIELDS, [...corpus.fields, ...(labelsStock ? ['availability'] : [])]));

  if (main && others.some((page) => page.main === undefined)) {
    leftOut.add('main products');
    main = undefined;
  } else if (main && corpus.pages.some((page) => page.main)) main = limited(MAIN_FIELDS, mainFields)(main);
  return { kept: { ...marks, products, main }, leftOut: [...leftOut] };
}
