import { closeSync, createReadStream, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { checkPageSize, MAX_PAGE_BYTES } from '../page/limits.ts';
import { InputError } from '../support/errors.ts';
import { decompress, gunzipStart, isGzip } from './compression.ts';
import { checkIsPage, collectPage, headOf, type PageBytes } from './content.ts';
import { refuseOtherFormats } from './formats.ts';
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

/** Which archive of many pages a file is, by its first bytes; undefined for one page. Throws for what we do not read. */
export function archiveFormat(start: Uint8Array): 'WARC' | 'HAR' | undefined {
  const head = headOf(isGzip(start) ? gunzipStart(start.subarray(0, START_LENGTH)) : start);
  refuseOtherFormats(head);
  // Without a byte-order mark and the zero bytes of UTF-16.
  const text = head.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)|\0/g, '').trimStart();
  if (/^WARC\/\d/.test(text)) return 'WARC';
  // With anything before it, such as a comment, it is a damaged archive and still no HTML.
  if (/^[^<]*\{\s*"log"\s*:/.test(text)) return 'HAR';
  if (/^(\[\s*)?\{\s*"/.test(text)) throw new InputError('JSON, but no HAR archive; save the HTML in it as a file');
  return undefined;
}

/** The page in a file's bytes: HTML or MHTML, gzipped or not, told by content. Errors leave the name to the caller. */
export function unpackPage(packed: Uint8Array): PageBytes {
  const format = archiveFormat(packed);
  if (format)
    throw new InputError(`a ${format} archive holds many pages; \`shelfscan extract\` and \`corpus add\` read it`);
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
