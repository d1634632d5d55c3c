import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { FIELD_NAMES } from '../methods/method.ts';
import { InputError } from '../support/errors.ts';
import {
  type Corpus,
  type CorpusFiles,
  type CorpusFolder,
  type CorpusPage,
  isProductPage,
  type Label,
  MAIN_FIELDS,
  type OnFault,
  pageName,
} from './corpus.ts';
import { missingPages } from './download/missing.ts';
import { committedFiles } from './journal.ts';
import { eachRow, type LabelRow, toLabel, toMainLabel } from './label-rows.ts';
import { PackedList } from './packed-list.ts';

const LOOSE_LABELS = 5000;

export const stopAtFault: OnFault = (message) => {
  throw new InputError(message);
};

/** Where a corpus keeps its labels: in `labels/<corpus>` beside `datasets`, unless told otherwise. */
export function corpusFiles(directory: string, labels?: string): CorpusFiles {
  const folder = labels ?? join(directory, '..', '..', 'labels', basename(resolve(directory)));
  return {
    pages: join(folder, 'pages.csv'),
    products: join(folder, 'products.csv'),
    main: join(folder, 'main.csv'),
    ignore: join(folder, 'ignore.csv'),
  };
}

function countSuggestion(page: CorpusPage, { suggestedBy: method }: Pick<Label, 'suggestedBy'>): void {
  if (!method) return;
  page.suggestedBy ??= new Map();
  page.suggestedBy.set(method, (page.suggestedBy.get(method) ?? 0) + 1);
}

/** Reads a corpus's label files. Pages are opened later, one at a time. */
export async function loadCorpus(directory: string, labels?: string, onFault = stopAtFault): Promise<Corpus> {
  if (!existsSync(directory)) throw new InputError(`${directory}: no such corpus folder`);
  const files = committedFiles(corpusFiles(directory, labels));
  if (!existsSync(files.pages))
    throw new InputError(`${files.pages}: no such file; name the labels' folder with --labels`);

  const hasMainLabels = existsSync(files.main);
  const listedNames: string[] = [];
  const folder: CorpusFolder = {
    name: basename(resolve(directory)),
    directory,
    files,
    hasListLabels: !hasMainLabels || existsSync(files.products),
    labelsStock: false,
    mainFields: undefined,
    listed: listedNames,
    missing: missingPages(dirname(corpusFiles(directory, labels).pages)).map(pageName),
  };
  const byName = new Map<string, { page: CorpusPage; labels: PackedList<Label> }>();
  const nameOf = ({ cell }: LabelRow) => pageName({ site: cell('site'), page: cell('page') });
  const listed = (labelRow: LabelRow) => {
    const found = byName.get(nameOf(labelRow));
    if (!found) throw new InputError(`the page ${nameOf(labelRow)} is not listed in pages.csv`);
    return found;
  };

  await eachRow(files.pages, ['site', 'page'], onFault, (labelRow, names) => {
    const { row, cell } = labelRow;
    const name = nameOf(labelRow);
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
      soldOut: 0,
      main: !hasMainLabels && isProductPage({ columns }) ? undefined : null,
      ignored: [],
    };
    listedNames.push(name);
    byName.set(name, { page: { ...page, labels: () => labels.items() }, labels });
    if (!existsSync(path)) throw new InputError(`the page ${path} is missing`);
  });

  const unpacked = new Set<PackedList<Label>>();
  let labelCount = 0;
  const addLabel = (labelRow: LabelRow, columns: string[]) => {
    const { page, labels } = listed(labelRow);
    const label = toLabel(labelRow, columns);
    labels.push(label);
    page.products++;
    if (label.availability === 'out_of_stock') page.soldOut++;
    countSuggestion(page, label);
    unpacked.add(labels);
    if (++labelCount % LOOSE_LABELS > 0) return;
    for (const list of unpacked) list.pack();
    unpacked.clear();
  };
  const productColumns = folder.hasListLabels
    ? await eachRow(files.products, ['site', 'page', 'xpath'], onFault, addLabel)
    : [];
  folder.labelsStock = productColumns.includes('availability');

  if (hasMainLabels) {
    const mainColumns = await eachRow(files.main, ['site', 'page', 'title'], onFault, (labelRow, columns) => {
      const { page } = listed(labelRow);
      if (page.main) throw new InputError(`${pageName(page)} already has a main product, in row ${page.main.row}`);
      page.main = toMainLabel(labelRow, columns);
      countSuggestion(page, page.main);
    });
    folder.mainFields = MAIN_FIELDS.filter((field) => mainColumns.includes(field));
  }

  if (existsSync(files.ignore)) {
    await eachRow(files.ignore, ['site', 'page', 'xpath'], onFault, (labelRow) => {
      listed(labelRow).page.ignored.push({ row: labelRow.row, xpath: labelRow.cell('xpath') });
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
