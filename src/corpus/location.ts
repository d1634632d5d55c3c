import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { InputError } from '../support/errors.ts';
import type { CorpusFiles } from './corpus.ts';
import { committedFiles } from './journal.ts';
import { checkInside } from './names.ts';
import { corpusFiles } from './read.ts';

export interface CorpusLocation {
  directory: string;
  labels?: string | undefined;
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
