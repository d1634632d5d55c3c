// A stand-off corpus is a corpus's label files with no page text, and the checksums of what they stand for.

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { columnKey, parseCsvNumber, readCsv } from '../../support/csv.ts';
import { at } from '../../support/errors.ts';
import { readChecksums } from './checksums.ts';
import { fromReferences, type PageStrings, pageStrings, toReferences } from './references.ts';

export type StandOffRow = Record<string, string>;

export interface LabelTable {
  header: string[];
  rows: StandOffRow[];
}

/** A row of the stand-off pages.csv. */
export interface PublishedPage extends StandOffRow {
  site: string;
  page: string;
  source: string;
  /** Of the original, before scrubbing. */
  sha256: string;
  /** What references into the page were counted in. The filled pages.csv does not have it. */
  encoding: string;
}

export interface StandOff {
  name: string;
  pages: PublishedPage[];
  /** By file name. */
  tables: Map<string, LabelTable>;
  /** Of every page and label file, by its path from the folder that holds `datasets` and `labels`. */
  checksums: Map<string, string>;
}

export const PAGES_FILE = 'pages.csv';
export const LABEL_FILES = ['products.csv', 'main.csv', 'ignore.csv', PAGES_FILE];
export const CHECKSUMS_FILE = 'SHA256SUMS';

const AMOUNT_COLUMNS = ['price', 'old_price'];
const PLAIN_AMOUNT = /^(\d+(\.\d\d?)?)?$/;
/** Any column that is not named here is taken for page text, so a new one cannot leak. */
const LITERAL_COLUMNS = ['site', 'page', 'xpath', ...AMOUNT_COLUMNS, 'currency', 'availability', 'suggested_by'];

export function pagePath(corpus: string, { site, page }: StandOffRow): string {
  return `datasets/${corpus}/${site}/${page}.html`;
}

export function labelPath(corpus: string, file: string): string {
  return `labels/${corpus}/${file}`;
}

/** Reads a label file, which a spreadsheet may have saved, into the plain form that is published. */
export function readTable(path: string): LabelTable {
  const table = readCsv(path, ['site', 'page']);
  const header = table.header.map(columnKey);
  const plainCell = (column: string, cell = '') =>
    AMOUNT_COLUMNS.includes(column) && !PLAIN_AMOUNT.test(cell) ? String(parseCsvNumber(cell, table)) : cell;
  const rows = table.rows.map(({ row, cells }) =>
    at(`${path}, row ${row}`, () =>
      Object.fromEntries(header.map((column, index) => [column, plainCell(column, cells[index])])),
    ),
  );
  return { header, rows };
}

export function formatTable({ header, rows }: LabelTable): string {
  return stringify([header, ...rows.map((row) => header.map((column) => row[column]))]);
}

export function readStandOff(folder: string): StandOff {
  const name = basename(folder);
  const checksums = readChecksums(join(folder, CHECKSUMS_FILE));
  const files = LABEL_FILES.filter((file) => checksums.has(labelPath(name, file)));
  const tables = new Map(files.map((file) => [file, readTable(join(folder, file))]));
  return { name, checksums, tables, pages: tables.get(PAGES_FILE)?.rows as PublishedPage[] };
}

/** How cells are rewritten, in one direction or the other. */
interface Conversion {
  /** For the path of a part, given that of its product. */
  part(path: string, product: string): string;
  text(cell: string, page: PageStrings): string;
}

export const TO_STAND_OFF: Conversion = {
  part: (path, product) => (product && path.startsWith(product) ? `.${path.slice(product.length)}` : path),
  text: toReferences,
};

const FROM_STAND_OFF: Conversion = {
  part: (path, product) => (path.startsWith('.') ? product + path.slice(1) : path),
  text: fromReferences,
};

/** Converts the rows of `pages`, whose files are under `dir`, and leaves out all others. */
export function convert(
  { name, pages, tables }: Omit<StandOff, 'checksums'>,
  dir: string,
  conversion: Conversion,
): Map<string, LabelTable> {
  const encodings = new Map(pages.map((page) => [pagePath(name, page), page.encoding]));
  // A page's rows stand together, so keeping the last page is enough.
  let last: { path: string; strings: PageStrings } | undefined;
  const stringsOf = (path: string) => {
    if (last?.path !== path)
      last = { path, strings: pageStrings(readFileSync(join(dir, path)), encodings.get(path) as string) };
    return last.strings;
  };
  const convertCell = (row: StandOffRow, column: string, cell: string) => {
    if (cell === '' || LITERAL_COLUMNS.includes(column)) return cell;
    if (column.endsWith('_xpath')) return conversion.part(cell, row.xpath ?? '');
    const path = pagePath(name, row);
    return at(`${path}: ${column}`, () => conversion.text(cell, stringsOf(path)));
  };
  const convertRow = (row: StandOffRow) =>
    Object.fromEntries(Object.entries(row).map(([column, cell]) => [column, convertCell(row, column, cell)]));
  return new Map(
    [...tables].map(([file, { header, rows }]) => {
      const kept = rows.filter((row) => encodings.has(pagePath(name, row)));
      return [file, { header, rows: file === PAGES_FILE ? kept : kept.map(convertRow) }];
    }),
  );
}

/** The text of each label file, for the pages of `corpus`, whose files are under `dir`. */
export function fillLabels(corpus: Omit<StandOff, 'checksums'>, dir: string): Map<string, string> {
  return new Map(
    [...convert(corpus, dir, FROM_STAND_OFF)].map(([file, { header, rows }]) => [
      file,
      formatTable({ header: header.filter((column) => column !== 'encoding'), rows }),
    ]),
  );
}
