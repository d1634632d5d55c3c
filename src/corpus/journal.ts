import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describeError, InputError } from '../support/errors.ts';
import type { CorpusFiles } from './corpus.ts';

// A save changes several label files at once. They are written into STAGED, and renaming that folder to COMMITTED
// is the one step at which the save happens. They are then moved into place, by this save or, after a crash, the next.
const STAGED = '.save-staged';
const COMMITTED = '.save-committed';

const committedPath = (path: string) => join(dirname(path), COMMITTED, basename(path));

/** Where the labels are now: a crash can leave the files of a finished save unmoved. */
export function committedFiles(files: CorpusFiles): CorpusFiles {
  const current = (path: string) => (existsSync(committedPath(path)) ? committedPath(path) : path);
  const moved = Object.entries(files).map(([kind, path]) => [kind, current(path)]);
  return { ...files, ...Object.fromEntries(moved) };
}

/** Completes a committed save and discards an unfinished one. The caller holds the lock. */
export function settle(files: CorpusFiles): void {
  // Pages first, so that a reader which knows nothing of this folder never meets a label of an unlisted page.
  for (const path of new Set<string>([files.pages, ...Object.values(files)]))
    if (existsSync(committedPath(path))) renameSync(committedPath(path), path);
  for (const name of [COMMITTED, STAGED]) rmSync(join(dirname(files.pages), name), { recursive: true, force: true });
}

function flush(path: string): void {
  const file = openSync(path, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Replaces all the files that `write` writes, or none. `stage` gives the place to write a file's new content. */
export async function commit(
  files: CorpusFiles,
  write: (stage: (path: string) => string) => Promise<void>,
): Promise<void> {
  const folder = dirname(files.pages);
  const staged: string[] = [];
  mkdirSync(join(folder, STAGED));
  try {
    await write((path) => {
      staged.push(join(folder, STAGED, basename(path)));
      return staged.at(-1) as string;
    });
    staged.forEach(flush);
    renameSync(join(folder, STAGED), join(folder, COMMITTED));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${folder}: ${describeError(error)}; nothing was saved`, { cause: error });
  } finally {
    settle(files);
  }
}
