import { readdirSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { InputError } from '../support/errors.ts';

const PAGE_NAME = /\.([sx]?html?|mht(ml)?|warc|har|webarchive)(\.gz)?$/i;

/** A path, with the reason if it is a folder that could not be listed. */
export interface Listed {
  path: string;
  error?: unknown;
}

function* walk(folder: string): Generator<Listed> {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    // "Save page as" puts a page's frames and adverts in such a folder beside it.
    const companions = new Set(
      entries.flatMap(({ name }) => (PAGE_NAME.test(name) ? name.replace(PAGE_NAME, '_files') : [])),
    );
    for (const entry of entries) {
      if (entry.name.startsWith('.') || companions.has(entry.name)) continue;
      // Not `join`, which would tidy the path that the user gave.
      const path = (folder.endsWith(sep) || folder.endsWith('/') ? folder : folder + sep) + entry.name;
      if (entry.isDirectory()) yield* walk(path);
      else if (PAGE_NAME.test(entry.name) && (entry.isFile() || entry.isSymbolicLink())) yield { path };
    }
  } catch (error) {
    yield { path: folder, error };
  }
}

/** A file itself, or the pages and archives under a folder, in order of name. Links to folders are not followed. */
export function* listFiles(path: string): Generator<Listed> {
  if (!statSync(path).isDirectory()) return yield { path };
  let isEmpty = true;
  for (const listed of walk(path)) {
    isEmpty = false;
    yield listed;
  }
  if (isEmpty) throw new InputError('the folder holds no .html, .mhtml, .warc or .har file');
}
