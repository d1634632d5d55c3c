import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { at, describeError, InputError } from '../support/errors.ts';
import { type Corpus, type CorpusFiles, MAIN_FIELDS } from './corpus.ts';
import { type CsvEdit, editCsv } from './csv-edit.ts';
import { commit, settle } from './journal.ts';
import { type CorpusLocation, checkedFiles } from './location.ts';
import { loadCorpus } from './read.ts';

/** The header of each new file. */
const COLUMNS = {
  pages: ['site', 'page', 'kind', 'language', 'year', 'url', 'source'],
  products:
    'site page xpath title_xpath price_xpath title price old_price currency link image suggested_by availability'.split(
      ' ',
    ),
  ignore: ['site', 'page', 'xpath'],
  main: ['site', 'page', 'title_xpath', ...MAIN_FIELDS],
};
// A crashed writer's lock is taken over after `stale`; a live writer keeps its lock fresh.
const LOCKING = { stale: 10_000, retries: { retries: 600, minTimeout: 20, maxTimeout: 200 } };

export type Edits = Record<keyof CorpusFiles, CsvEdit>;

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

export interface Transaction {
  /** Undefined before its first save. */
  corpus: Corpus | undefined;
  edits: Edits;
  /** Makes the edits, all or none. */
  commit(): Promise<void>;
}

/** Lets `work` change a corpus's label files, as they are once no other writer has them. */
export async function editCorpus<Result>(
  location: CorpusLocation,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const files = checkedFiles(location);
  return locked(files, async (checkHeld) => {
    const corpus = existsSync(files.pages)
      ? await loadCorpus(location.directory, location.labels, () => {})
      : undefined;
    const blank = (columns: string[]): CsvEdit => ({ columns, changed: new Map(), added: [] });
    const edits = {
      pages: blank(COLUMNS.pages),
      products: blank(COLUMNS.products),
      ignore: blank(COLUMNS.ignore),
      main: blank(COLUMNS.main),
    };
    const write = async (stage: (path: string) => string) => {
      // A corpus of main products alone has no products.csv, which would say that its pages list nothing.
      const lacksLabels =
        edits.pages.added.length > 0 &&
        edits.main.added.length === 0 &&
        !existsSync(files.main) &&
        !existsSync(files.products);
      for (const kind of Object.keys(edits) as (keyof Edits)[]) {
        const { changed, added } = edits[kind];
        if (changed.size + added.length > 0 || (kind === 'products' && lacksLabels))
          await editCsv(files[kind], stage(files[kind]), edits[kind]);
      }
      checkHeld();
    };
    return work({ corpus, edits, commit: () => commit(files, write) });
  });
}
