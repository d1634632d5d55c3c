import type { MainFields, ProductFields } from '../methods/method.ts';
import type { Availability } from '../page/structured/index.ts';

/** A row of products.csv. */
export interface Label {
  row: number;
  xpath: string;
  titleXpath: string;
  priceXpath: string;
  fields: ProductFields;
  /** Undefined without the column, and null for a word that we do not know. Neither is scored. */
  availability?: Availability | null | undefined;
  /** The method whose suggestion was accepted as this label. */
  suggestedBy: string | null;
}

export const MAIN_FIELDS = ['title', 'price', 'old_price', 'currency', 'availability', 'sku', 'brand', 'gtin'] as const;

export type MainField = (typeof MAIN_FIELDS)[number];

/** A row of main.csv. */
export interface MainLabel {
  row: number;
  titleXpath: string;
  fields: MainFields;
  suggestedBy: string | null;
}

/** A row of pages.csv, with its labels. */
export interface CorpusPage {
  /** Its place in `Pool.pages`. */
  index: number;
  folder: CorpusFolder;
  row: number;
  site: string;
  page: string;
  path: string;
  /** Every cell of its row, by `columnKey`. */
  columns: Readonly<Record<string, string>>;
  /** Whether its `source` is `synthetic`. */
  synthetic: boolean;
  products: number;
  /** How many of those are labelled `out_of_stock`. */
  soldOut: number;
  /** Null where the page is known to have no product of its own, and undefined where that is not labelled. */
  main: MainLabel | null | undefined;
  /** How many labels were accepted from each method, by the `suggested_by` column. Such labels favour that method. */
  suggestedBy?: Map<string, number>;
  labels(): Label[];
  ignored: { row: number; xpath: string }[];
}

/** Where a corpus is kept. */
export interface CorpusFolder {
  name: string;
  directory: string;
  files: CorpusFiles;
  /** Whether it has products.csv, and whether that has `availability`. */
  hasListLabels: boolean;
  labelsStock: boolean;
  /** The fields that main.csv has a column for; undefined without the file. */
  mainFields: readonly MainField[] | undefined;
  /** The names of the pages that pages.csv lists, and of those that a download could not get. */
  listed: readonly string[];
  missing: readonly string[];
}

/** The values that a page's row of pages.csv may have, by `columnKey`. */
export type Where = Readonly<Record<string, readonly string[]>>;

/** The pages that are scored together: those of one corpus or several, or the part of them that `where` keeps. */
export interface Pool {
  /** For titles. It says so if pages are missing. */
  name: string;
  folders: readonly CorpusFolder[];
  where: Where;
  pages: CorpusPage[];
  /** In the order of pages.csv. */
  sites: Map<string, CorpusPage[]>;
  /** The fields that products.csv has a column for. */
  fields: (keyof ProductFields)[];
}

export interface Corpus extends Pool, Pick<CorpusFolder, 'directory' | 'files'> {}

export interface CorpusFiles {
  pages: string;
  products: string;
  main: string;
  ignore: string;
}

/** Told of each fault in a corpus. It may throw to stop at the first. */
export type OnFault = (message: string) => void;

/** How predictions and messages name a page. */
export function pageName({ site, page }: { site: string; page: string }): string {
  return `${site}/${page}.html`.normalize();
}

export const labelsLists = ({ pages }: Pick<Pool, 'pages'>) => pages.some(({ folder }) => folder.hasListLabels);

export const labelsMain = ({ pages }: Pick<Pool, 'pages'>) => pages.some(({ main }) => main);

/** Whether pages.csv says that the page is about one product. */
export const isProductPage = ({ columns }: Pick<CorpusPage, 'columns'>) =>
  /^(detail|product)$/i.test(columns.kind ?? '');

/** Whether the labels say enough to judge a record, and not only a region. */
export function labelsRecords({ fields }: Pool): boolean {
  return fields.includes('title') && fields.includes('price');
}

/** A currency's code however it was typed: in any case or width, with spaces or a full stop. */
export const currencyCode = (typed: string | null | undefined) =>
  (typed ?? '').normalize('NFKC').toUpperCase().replace(/[\s.]/g, '');
