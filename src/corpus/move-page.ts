import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { columnKey, streamCsv } from '../support/csv.ts';
import { at, InputError } from '../support/errors.ts';
import { writeWhole } from '../support/write.ts';
import { type CorpusPage, pageName } from './corpus.ts';
import type { CorpusLocation } from './location.ts';
import { checkInside, checkName } from './names.ts';
import { type Edits, editCorpus, type Transaction } from './transaction.ts';

type Names = Pick<CorpusPage, 'site' | 'page'>;

/** Renames or removes every row of a page, faulty ones too, and gives the page. */
async function editRowsOf({ corpus, edits }: Transaction, names: Names, change: Names | null): Promise<CorpusPage> {
  const entry = corpus?.pages.find((listed) => pageName(listed) === pageName(names));
  if (!corpus || !entry) throw new InputError(`the corpus lists no page ${pageName(names)}`);
  checkInside(corpus.directory, entry.path);
  for (const kind of Object.keys(edits) as (keyof Edits)[]) {
    if (!existsSync(corpus.files[kind])) continue;
    const { header, rows } = await streamCsv(corpus.files[kind], ['site', 'page']);
    const columns = header.map(columnKey);
    for await (const { row, cells } of rows) {
      const [site = '', page = ''] = ['site', 'page'].map((name) => cells[columns.indexOf(name)]);
      if (pageName({ site, page }) === pageName(entry)) edits[kind].changed.set(row, change);
    }
  }
  return entry;
}

/** Gives a page and its labels another name. The old file goes last, so that a crash loses nothing. */
export function renamePage(location: CorpusLocation, from: Names, to: Names): Promise<Names> {
  const names = { site: to.site.normalize(), page: to.page.normalize() };
  checkName('site', names.site);
  checkName('page', names.page);
  return editCorpus(location, async (transaction) => {
    const { path: old } = await editRowsOf(transaction, from, names);
    if (pageName(names) === pageName(from)) return from;
    const path = join(location.directory, pageName(names));
    checkInside(location.directory, path);
    if (existsSync(path) || transaction.corpus?.pages.some((listed) => pageName(listed) === pageName(names)))
      throw new InputError(`the corpus has a page named ${pageName(names)}; choose another name`);
    writeWhole(
      path,
      at(old, () => readFileSync(old)),
    );
    await transaction.commit().catch((error: unknown) => {
      rmSync(path);
      throw error;
    });
    at(old, () => rmSync(old));
    return names;
  });
}

/** Deletes a page and its labels. */
export function removePage(location: CorpusLocation, names: Names): Promise<void> {
  return editCorpus(location, async (transaction) => {
    const { path } = await editRowsOf(transaction, names, null);
    await transaction.commit();
    at(path, () => rmSync(path, { force: true }));
  });
}
