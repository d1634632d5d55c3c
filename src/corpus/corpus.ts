import type { ProductFields } from '../methods/method.ts';

/** A row of products.csv. */
export interface Label {
  row: number;
  xpath: string;
  titleXpath: string;
  priceXpath: string;
  fields: ProductFields;
  /** The method whose suggestion was accepted as this label. */
  suggestedBy: string | null;
}

/** A row of pages.csv, with its labels. */
export interface CorpusPage {
  /** Its place in `Corpus.pages`. */
  index: number;
  row: number;
  site: string;
  page: string;
  path: string;
  /** Every cell of its row, by `columnKey`. */
  columns: Readonly<Record<string, string>>;
  /** Whether its `source` is `synthetic`. */
  synthetic: boolean;
  products: number;
  labels(): Label[];
  ignored: { row: number; xpath: string }[];
}

export interface Corpus {
  name: string;
  directory: string;
  files: CorpusFiles;
  pages: CorpusPage[];
  /** In the order of pages.csv. */
  sites: Map<string, CorpusPage[]>;
  /** The fields that products.csv has a column for. */
  fields: (keyof ProductFields)[];
  syntheticPages: number;
  /** How many labels were accepted from each method, by the `suggested_by` column. Such labels favour that method. */
  suggestedBy: Map<string, number>;
}

export interface CorpusFiles {
  pages: string;
  products: string;
  ignore: string;
}

/** Told of each fault in a corpus. It may throw to stop at the first. */
export type OnFault = (message: string) => void;

/** How predictions and messages name a page. */
export function pageName({ site, page }: { site: string; page: string }): string {
  return `${site}/${page}.html`.normalize();
}

/** Whether the labels say enough to judge a record, and not only a region. */
export function labelsRecords({ fields }: Corpus): boolean {
  return fields.includes('title') && fields.includes('price');
}
