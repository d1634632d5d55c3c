import { closeSync, createReadStream, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { checkPageSize, MAX_PAGE_BYTES } from '../page/limits.ts';
import { InputError } from '../support/errors.ts';
import { decompress, gunzipStart, isGzip } from './compression.ts';
import { checkIsPage, collectPage, headOf, type PageBytes } from './content.ts';
import { isMhtml, readMhtml } from './mhtml.ts';

/** Enough of a file to tell its format by, also through gzip. */
export const START_LENGTH = 1024;

export function readStart(path: string, length = START_LENGTH): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const start = Buffer.allocUnsafe(length);
    return start.subarray(0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

export function isWarc(start: Uint8Array): boolean {
  return /^WARC\/\d/.test(headOf(isGzip(start) ? gunzipStart(start.subarray(0, START_LENGTH)) : start, 8));
}

/** The page in a file's bytes: HTML or MHTML, gzipped or not, told by content. Errors leave the name to the caller. */
export function unpackPage(packed: Uint8Array): PageBytes {
  if (isWarc(packed)) throw new InputError('a WARC archive holds many pages; only `shelfscan extract` reads it');
  const bytes = decompress(packed, 'gzip');
  return checkIsPage(isMhtml(bytes) ? readMhtml(bytes) : { bytes });
}

/** `unpackPage` for a path. A page past the limit is refused unread. */
export async function loadFile(path: string): Promise<PageBytes> {
  const stats = statSync(path);
  // A pipe or a device has no size, and may have no end.
  if (!stats.isFile()) return unpackPage(await collectPage(createReadStream(path)));
  // Pictures can make an MHTML archive of any size, but its page comes first.
  if (stats.size > MAX_PAGE_BYTES && isMhtml(readStart(path, 2 ** 16)))
    return unpackPage(readStart(path, MAX_PAGE_BYTES));
  checkPageSize(stats.size);
  return unpackPage(readFileSync(path));
}
