import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '../page/tree.ts';
import { xpathOf } from '../page/xpath.ts';
import { at, InputError } from '../support/errors.ts';
import { writeWhole } from '../support/write.ts';
import { type Corpus, pageName } from './corpus.ts';
import type { Cells, CsvEdit } from './csv-edit.ts';
import { fitToCorpus } from './left-out.ts';
import type { CorpusLocation } from './location.ts';
import { elementsAt, keyOf, type Mark, type Marks, NO_MARKS, type ProductMark, readMarks } from './marks.ts';
import { mergeMarks } from './merge.ts';
import { checkInside, checkName } from './names.ts';
import { type Edits, editCorpus } from './transaction.ts';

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
  /** Whether columns and label files may be added, though they are blank for the other pages. */
  addColumns?: boolean | undefined;
}

export interface SavedPage {
  /** What the corpus now holds, other editors' work included. */
  marks: Marks;
  /** What the corpus has no column or file for. */
  leftOut: string[];
  /** `marks` with that. */
  whole: Marks;
}

function editRows<Kind extends Mark>(
  edit: CsvEdit,
  saved: Kind[],
  merged: Kind[],
  rows: Map<Mark, number>,
  cellsOf: (mark: Kind) => Cells,
  key = keyOf,
): void {
  const kept = new Map(merged.map((mark) => [key(mark), mark]));
  for (const old of saved) {
    const mark = kept.get(key(old));
    if (mark && rows.has(mark)) continue;
    const before = cellsOf(old);
    const changes = mark && Object.entries(cellsOf(mark)).filter(([name, value]) => value !== before[name]);
    edit.changed.set(rows.get(old) as number, changes ? Object.fromEntries(changes) : null);
  }
  for (const old of saved) kept.delete(key(old));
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
  if (marks.main?.fields.title === null) throw new InputError('the main product needs a title');
  if (!exists) writeWhole(path, bytes);
  if (!entry) edits.pages.added.push({ ...(marks.main && { kind: 'detail' }), ...toSave.columns, site, page });

  const { kept, leftOut } =
    corpus && !toSave.addColumns ? fitToCorpus(corpus, entry, marks) : { kept: marks, leftOut: [] };
  const { products, main } = kept;
  const xpath = (indexes: number[]) => xpathOf(elementsAt(tree, indexes));
  const regionCells = ({ elements }: Mark) => ({ site, page, xpath: xpath(elements) });
  const productCells = ({ title, fields, suggestedBy }: ProductMark) => ({
    site,
    page,
    title_xpath: xpath(title),
    ...fields,
    suggested_by: suggestedBy,
  });
  editRows(edits.ignore, saved.ignored, marks.ignored, rows, regionCells);
  editRows(edits.products, saved.products, products, rows, (mark: ProductMark) => ({
    ...regionCells(mark),
    ...productCells(mark),
    price_xpath: xpath(mark.price),
  }));
  const listOf = (mark: ProductMark | undefined) => (mark ? [mark] : []);
  editRows(edits.main, listOf(saved.main), listOf(main), rows, productCells, () => 'main');
  return { marks: kept, leftOut, whole: marks };
}

/**
 * Saves pages and their marks into a corpus, which it makes if need be, all in one atomic step. A page that is refused
 * gives its error in place of a result, and does not hold the others back.
 */
export async function savePages(
  location: CorpusLocation,
  pages: readonly PageToSave[],
): Promise<(SavedPage | InputError)[]> {
  return editCorpus(location, async ({ corpus, edits, commit }) => {
    const results = pages.map((page) => {
      try {
        return planPage(location.directory, corpus, page, edits);
      } catch (error) {
        if (error instanceof InputError) return error;
        throw error;
      }
    });
    await commit();
    return results;
  });
}
