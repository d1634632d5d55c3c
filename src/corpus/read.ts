import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { FIELD_NAMES } from '../methods/method.ts';
import { columnKey, parseCsvNumber, streamCsv } from '../support/csv.ts';
import { at, describeError, InputError } from '../support/errors.ts';
import { type Corpus, type CorpusFiles, type CorpusPage, type Label, type OnFault, pageName } from './corpus.ts';
import { missingPages } from './download/missing.ts';
import { committedFiles } from './journal.ts';
import { PackedList } from './packed-list.ts';

const LOOSE_LABELS = 5000;

interface Entry {
  row: number;
  cell(column: string): string;
  amount(column: string): number | null;
}

export const stopAtFault: OnFault = (message) => {
  throw new InputError(message);
};

/** Where a corpus keeps its labels: in `labels/<corpus>` beside `datasets`, unless told otherwise. */
export function corpusFiles(directory: string, labels?: string): CorpusFiles {
  const folder = labels ?? join(directory, '..', '..', 'labels', basename(resolve(directory)));
  return {
    pages: join(folder, 'pages.csv'),
    products: join(folder, 'products.csv'),
    ignore: join(folder, 'ignore.csv'),
  };
}

/** People write 150.000 for a price in đồng whatever their spreadsheet's decimal mark, and no program pads 150 so. */
function parseAmount(cell: string, table: { decimalComma: boolean }): number {
  if (!/^[1-9]\d{0,2}[.,]\d\d0$/.test(cell)) return parseCsvNumber(cell, table);
  const [thousands, fraction] = [cell.replace(/[.,]/, ''), cell.replace(/[.,]?0+$/, '')];
  throw new InputError(`"${cell}" could be thousands or a fraction; write ${thousands} or ${fraction}`);
}

/** Reads a label file row by row, turning whatever `use` throws into a fault at that row. Gives the column names. */
async function eachEntry(
  path: string,
  required: string[],
  onFault: OnFault,
  use: (entry: Entry, columns: string[]) => void,
) {
  const table = await streamCsv(path, required);
  const columns = table.header.map(columnKey);
  const missing = required.filter((name) => !columns.includes(name));
  if (missing.length > 0)
    throw new InputError(`${path}: no column named ${missing.join(' or ')}; it has ${table.header.join(', ')}`);
  for await (const { row, cells } of table.rows) {
    const cell = (column: string) => cells[columns.indexOf(column)] ?? '';
    const amount = (column: string) =>
      cell(column) === '' ? null : at(column, () => parseAmount(cell(column), table));
    try {
      const blank = required.find((name) => cell(name) === '');
      if (blank) throw new InputError(`${blank} is blank`);
      use({ row, cell, amount }, columns);
    } catch (error) {
      onFault(`${path}, row ${row}: ${describeError(error)}`);
    }
  }
  return columns;
}

function toLabel({ row, cell, amount }: Entry): Label {
  const xpath = cell('xpath');
  const text = (column: string) => cell(column) || null;
  return {
    row,
    xpath,
    titleXpath: cell('title_xpath') || xpath,
    priceXpath: cell('price_xpath') || xpath,
    suggestedBy: text('suggested_by'),
    fields: {
      title: text('title'),
      price: amount('price'),
      old_price: amount('old_price'),
      currency: text('currency'),
      link: text('link'),
      image: text('image'),
    },
  };
}

/** Reads a corpus's label files. Pages are opened later, one at a time. */
export async function loadCorpus(directory: string, labels?: string, onFault = stopAtFault): Promise<Corpus> {
  if (!existsSync(directory)) throw new InputError(`${directory}: no such corpus folder`);
  const files = committedFiles(corpusFiles(directory, labels));
  if (!existsSync(files.pages))
    throw new InputError(`${files.pages}: no such file; name the labels' folder with --labels`);

  const folder = {
    name: basename(resolve(directory)),
    directory,
    files,
    listed: [] as string[],
    missing: missingPages(dirname(corpusFiles(directory, labels).pages)).map(pageName),
  };
  const byName = new Map<string, { page: CorpusPage; labels: PackedList<Label> }>();
  const nameOf = ({ cell }: Entry) => pageName({ site: cell('site'), page: cell('page') });
  const listed = (entry: Entry) => {
    const found = byName.get(nameOf(entry));
    if (!found) throw new InputError(`the page ${nameOf(entry)} is not listed in pages.csv`);
    return found;
  };

  await eachEntry(files.pages, ['site', 'page'], onFault, (entry, names) => {
    const { row, cell } = entry;
    const name = nameOf(entry);
    if (name.split(/[\\/]/).includes('..')) throw new InputError(`${name} lies outside the corpus`);
    if (byName.has(name)) throw new InputError(`${name} is already listed in row ${byName.get(name)?.page.row}`);
    const path = join(directory, cell('site'), `${cell('page')}.html`);
    const labels = new PackedList<Label>();
    const columns = Object.fromEntries(names.map((column) => [column, cell(column)]));
    const synthetic = cell('source').toLowerCase() === 'synthetic';
    const page = {
      index: byName.size,
      folder,
      row,
      site: cell('site'),
      page: cell('page'),
      path,
      columns,
      synthetic,
      products: 0,
      ignored: [],
    };
    folder.listed.push(name);
    byName.set(name, { page: { ...page, labels: () => labels.items() }, labels });
    if (!existsSync(path)) throw new InputError(`the page ${path} is missing`);
  });

  const unpacked = new Set<PackedList<Label>>();
  let labelCount = 0;
  const productColumns = await eachEntry(files.products, ['site', 'page', 'xpath'], onFault, (entry) => {
    const { page, labels } = listed(entry);
    labels.push(toLabel(entry));
    page.products++;
    const method = entry.cell('suggested_by');
    if (method) {
      page.suggestedBy ??= new Map();
      page.suggestedBy.set(method, (page.suggestedBy.get(method) ?? 0) + 1);
    }
    unpacked.add(labels);
    if (++labelCount % LOOSE_LABELS > 0) return;
    for (const list of unpacked) list.pack();
    unpacked.clear();
  });

  if (existsSync(files.ignore)) {
    await eachEntry(files.ignore, ['site', 'page', 'xpath'], onFault, (entry) => {
      listed(entry).page.ignored.push({ row: entry.row, xpath: entry.cell('xpath') });
    });
  }

  const pages = [...byName.values()].map(({ page }) => page);
  return {
    name: folder.name,
    folders: [folder],
    where: {},
    directory,
    files,
    pages,
    sites: groupPages(pages, 'site'),
    fields: FIELD_NAMES.filter((name) => productColumns.includes(name)),
  };
}

/** Pages by their value in a column of pages.csv, in order of first appearance. */
export function groupPages(pages: readonly CorpusPage[], column: string): Map<string, CorpusPage[]> {
  const groups = new Map<string, CorpusPage[]>();
  for (const page of pages) {
    const key = page.columns[column] ?? '';
    const group = groups.get(key);
    if (group) group.push(page);
    else groups.set(key, [page]);
  }
  return groups;
}
