import { readFileSync, statSync } from 'node:fs';
import type { LabelledMain } from '../methods/method.ts';
import { shortHash } from '../methods/parameters.ts';
import { checkPageSize } from '../page/limits.ts';
import { parsePage } from '../page/parse.ts';
import type { Page, PageElement } from '../page/tree.ts';
import { resolveXPath } from '../page/xpath.ts';
import { checkIsPage } from '../sources/content.ts';
import { oncePer } from '../support/collections.ts';
import { at } from '../support/errors.ts';
import type { Corpus, CorpusPage, Label } from './corpus.ts';
import { stopAtFault } from './read.ts';

export interface ResolvedLabel extends Label {
  elements: PageElement[];
  title: PageElement[];
  price: PageElement[];
}

export interface LabelledPage {
  page: Page;
  labels: ResolvedLabel[];
  ignored: PageElement[];
  main?: LabelledMain | null | undefined;
  /** Whether a main product is a false find among the listed ones: no main.csv judges it, and the page has none. */
  isMainFalse?: boolean;
}

export function readCorpusPage({ path, columns }: CorpusPage): Page {
  return at(path, () => {
    checkPageSize(statSync(path).size);
    const { bytes } = checkIsPage({ bytes: readFileSync(path) });
    return parsePage(bytes, { url: columns.url || undefined });
  });
}

/** Knows a page by its content, under any name. A page that cannot be read has none, and scoring reports it. */
export const pageDigest = oncePer(({ path }: CorpusPage): string | undefined => {
  try {
    checkPageSize(statSync(path).size);
    return shortHash(readFileSync(path));
  } catch {
    return undefined;
  }
});

/** Finds a page's labels in its tree. A label that does not resolve is a fault, and is left out. */
export function resolveLabels(
  { files }: Pick<Corpus, 'files'>,
  entry: CorpusPage,
  page: Page,
  onFault = stopAtFault,
): LabelledPage {
  const find = (file: string, row: number, column: string, xpath: string) => {
    const elements = resolveXPath(page, xpath);
    if (!elements) onFault(`${file}, row ${row}: ${column} ${xpath} does not resolve in ${entry.path}`);
    return elements;
  };
  const labels = entry.labels().flatMap((label) => {
    const elements = find(files.products, label.row, 'xpath', label.xpath);
    const title = elements && find(files.products, label.row, 'title_xpath', label.titleXpath);
    const price = elements && find(files.products, label.row, 'price_xpath', label.priceXpath);
    return elements && title && price ? [{ ...label, elements, title, price }] : [];
  });
  const ignored = entry.ignored.flatMap(({ row, xpath }) => find(files.ignore, row, 'xpath', xpath) ?? []);
  const main = entry.main && {
    title: (entry.main.titleXpath && find(files.main, entry.main.row, 'title_xpath', entry.main.titleXpath)) || [],
    fields: entry.main.fields,
  };
  return { page, labels, ignored, main, isMainFalse: main === null && !entry.folder.mainFields };
}
