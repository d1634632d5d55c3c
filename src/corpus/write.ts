import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import { FIELD_NAMES } from '../methods/method.ts';
import type { Page } from '../page/tree.ts';
import { xpathOf } from '../page/xpath.ts';
import { at, describeError, InputError } from '../support/errors.ts';
import { writeWhole } from '../support/write.ts';
import { type Corpus, type CorpusFiles, pageName } from './corpus.ts';
import { type Cells, type CsvEdit, editCsv } from './csv-edit.ts';
import { commit, committedFiles, settle } from './journal.ts';
import { elementsAt, keyOf, type Mark, type Marks, NO_MARKS, type ProductMark, readMarks } from './marks.ts';
import { mergeMarks } from './merge.ts';
import { checkInside, checkName } from './names.ts';
import { corpusFiles, loadCorpus } from './read.ts';

export interface CorpusLocation {
  directory: string;
  labels?: string | undefined;
}

export interface PageToSave {
  site: string;
  page: string;
  /** From `selfContained`. */
  bytes: Uint8Array;
  tree: Page;
  /** Its other cells in pages.csv, if it is new there. */
  columns: Cells;
  /** The marks that the editor started from, or `saved` to replace whatever is there. */
  base: Marks | 'saved';
  marks: Marks;
  /** Whether `marks` win over another editor's changes to the same labels. */
  overrule?: boolean | undefined;
}

export interface SavedPage {
  /** What the corpus now holds, other editors' work included. */
  marks: Marks;
  /** The fields that products.csv has no column for. */
  leftOut: string[];
  /** `marks` with those fields. */
  whole: Marks;
}

const COLUMNS = {
  pages: ['site', 'page', 'kind', 'language', 'year', 'url', 'source'],
  products: 'site page xpath title_xpath price_xpath title price old_price currency link image suggested_by'.split(' '),
  ignore: ['site', 'page', 'xpath'],
};
// A crashed writer's lock is taken over after `stale`; a live writer keeps its lock fresh.
const LOCKING = { stale: 10_000, retries: { retries: 600, minTimeout: 20, maxTimeout: 200 } };

type Edits = Record<Exclude<keyof CorpusFiles, 'main'>, CsvEdit>;

export function describeLeftOut(fields: readonly string[]): string {
  return `products.csv has no column for ${fields.join(', ')}, so that was left out; add the column to keep it`;
}

/** A new corpus outside a `datasets` folder would put its labels two folders up, where nobody expects them. */
export function checkLocation({ directory, labels }: CorpusLocation): void {
  const path = resolve(directory);
  if (labels !== undefined || basename(dirname(path)) === 'datasets') return;
  if (existsSync(committedFiles(corpusFiles(directory)).pages)) return;
  throw new InputError(
    `${directory}: put a new corpus in a folder named datasets, as in datasets/${basename(path)}, or name its labels' folder with --labels`,
  );
}

/** A corpus's label files, once it is sure that none of them is a link to elsewhere. */
export function checkedFiles({ directory, labels }: CorpusLocation): CorpusFiles {
  const files = corpusFiles(directory, labels);
  for (const path of Object.values(committedFiles(files))) checkInside(dirname(files.pages), path);
  return files;
}

function editRows<Kind extends Mark>(
  edit: CsvEdit,
  saved: Kind[],
  merged: Kind[],
  rows: Map<Mark, number>,
  cellsOf: (mark: Kind) => Cells,
): void {
  const kept = new Map(merged.map((mark) => [keyOf(mark), mark]));
  for (const old of saved) {
    const mark = kept.get(keyOf(old));
    if (mark && rows.has(mark)) continue;
    const before = cellsOf(old);
    const changes = mark && Object.entries(cellsOf(mark)).filter(([name, value]) => value !== before[name]);
    edit.changed.set(rows.get(old) as number, changes ? Object.fromEntries(changes) : null);
  }
  for (const old of saved) kept.delete(keyOf(old));
  const inPageOrder = [...kept.values()].sort((a, b) => (a.elements[0] as number) - (b.elements[0] as number));
  for (const mark of inPageOrder) edit.added.push(cellsOf(mark));
}

/** Writes a page's file if it is new, where it counts for nothing until it is listed, and adds its rows to `edits`. */
function planPage(directory: string, corpus: Corpus | undefined, toSave: PageToSave, edits: Edits): SavedPage {
  const { tree, bytes, base, overrule } = toSave;
  const name = pageName(toSave);
  const entry = corpus?.pages.find((listed) => pageName(listed) === name);
  const { site, page } = entry ?? { site: toSave.site.normalize(), page: toSave.page.normalize() };
  if (!entry) {
    checkName('site', site);
    checkName('page', page);
    if (edits.pages.added.some((row) => row.site === site && row.page === page))
      throw new InputError(`another page is being saved as ${name}; choose another name`);
  }
  const path = join(directory, site, `${page}.html`);
  checkInside(directory, path);
  const exists = existsSync(path);
  if (exists && !at(path, () => readFileSync(path)).equals(bytes))
    throw new InputError(`the corpus has a different page named ${name}; choose another name`);

  // Rows that do not resolve are no marks, so they are left as they are.
  const { marks: saved, rows } =
    corpus && entry ? readMarks(corpus, entry, tree, () => {}) : { marks: NO_MARKS, rows: new Map() };
  // An unlisted page has lost no label to another editor: it is saved whole.
  const start = base === 'saved' || !entry ? saved : base;
  const marks = mergeMarks(tree, { base: start, edited: toSave.marks, saved }, overrule);
  if (!exists) writeWhole(path, bytes);
  if (!entry) edits.pages.added.push({ ...toSave.columns, site, page });

  // A field's new column would be blank for all other products, and so claim that they have none.
  const hasProducts = corpus?.pages.some(({ products }) => products > 0);
  const absent = FIELD_NAMES.filter((field) => hasProducts && !corpus?.fields.includes(field));
  const blanks = Object.fromEntries(absent.map((field) => [field, null]));
  const leftOut = absent.filter((field) => marks.products.some(({ fields }) => fields[field] !== null));
  const products = marks.products.map((mark) =>
    rows.has(mark) ? mark : { ...mark, fields: { ...mark.fields, ...blanks } },
  );
  const xpath = (indexes: number[]) => xpathOf(elementsAt(tree, indexes));
  const regionCells = ({ elements }: Mark) => ({ site, page, xpath: xpath(elements) });
  editRows(edits.ignore, saved.ignored, marks.ignored, rows, regionCells);
  editRows(edits.products, saved.products, products, rows, (mark: ProductMark) => ({
    ...regionCells(mark),
    title_xpath: xpath(mark.title),
    price_xpath: xpath(mark.price),
    ...mark.fields,
    suggested_by: mark.suggestedBy,
  }));
  return { marks: { ...marks, products }, leftOut, whole: marks };
}

/** Runs `work` as the only writer of a corpus. It must call `checkHeld` just before its changes count. */
async function locked<Result>(files: CorpusFiles, work: (checkHeld: () => void) => Promise<Result>): Promise<Result> {
  const folder = dirname(files.pages);
  at(folder, () => mkdirSync(folder, { recursive: true }));
  let isLost = false;
  const onCompromised = () => {
    isLost = true;
  };
  const release = await lock(folder, { ...LOCKING, lockfilePath: join(folder, '.save-lock'), onCompromised }).catch(
    (error: NodeJS.ErrnoException) => {
      throw new InputError(
        `${folder}: ${error.code === 'ELOCKED' ? 'another save is still running' : describeError(error)}`,
      );
    },
  );
  try {
    settle(files);
    return await work(() => {
      if (isLost) throw new InputError(`${folder}: another save took over; nothing was saved, so save again`);
    });
  } finally {
    if (!isLost) await release();
  }
}

/**
 * Saves pages and their marks into a corpus, which it makes if need be, all in one atomic step. A page that is refused
 * gives its error in place of a result, and does not hold the others back.
 */
export async function savePages(
  location: CorpusLocation,
  pages: readonly PageToSave[],
): Promise<(SavedPage | InputError)[]> {
  const { directory, labels } = location;
  const files = checkedFiles(location);
  return locked(files, async (checkHeld) => {
    const corpus = existsSync(files.pages) ? await loadCorpus(directory, labels, () => {}) : undefined;
    const blank = (columns: string[]): CsvEdit => ({ columns, changed: new Map(), added: [] });
    const edits = { pages: blank(COLUMNS.pages), products: blank(COLUMNS.products), ignore: blank(COLUMNS.ignore) };
    const results = pages.map((page) => {
      try {
        return planPage(directory, corpus, page, edits);
      } catch (error) {
        if (error instanceof InputError) return error;
        throw error;
      }
    });
    await commit(files, async (stage) => {
      for (const kind of ['pages', 'products', 'ignore'] as const) {
        const { changed, added } = edits[kind];
        const isRequired = kind === 'products' && edits.pages.added.length > 0 && !existsSync(files.products);
        if (changed.size + added.length > 0 || isRequired) await editCsv(files[kind], stage(files[kind]), edits[kind]);
      }
      checkHeld();
    });
    return results;
  });
}
