import { MIMEType } from 'node:util';
import { checkPageSize } from '../page/limits.ts';
import { InputError } from '../support/errors.ts';
import { refuseOtherFormats } from './formats.ts';

/** A page as `parsePage(page.bytes, page)` takes it. */
export interface PageBytes {
  bytes: Uint8Array;
  url?: string | undefined;
  /** From an HTTP header or an archive's record. */
  charset?: string | undefined;
  /** Set where an archive says that it holds only the page's start. */
  truncated?: boolean | undefined;
}

/** One page of an archive. Its faults are kept for `load`, since the pages after it are still good. */
export interface ArchivedPage {
  url: string;
  load(): Promise<PageBytes>;
}

/** The media type, in lower case, and the charset of a Content-Type header. */
export function parseContentType(header: string | null | undefined): { type?: string; charset?: string | undefined } {
  try {
    const { essence, params } = new MIMEType(header ?? '');
    return { type: essence, charset: params.get('charset') ?? undefined };
  } catch {
    // As in a browser, a malformed header counts as none.
    return {};
  }
}

/** Gathers a stream, and stops as soon as it is longer than a page, or whatever `checkSize` allows, may be. */
export async function collectPage(chunks: AsyncIterable<Uint8Array>, checkSize = checkPageSize): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(size);
    parts.push(chunk);
  }
  return Buffer.concat(parts, size);
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The first bytes, one character each, for telling formats apart. */
export function headOf(bytes: Uint8Array, length = 1024): string {
  return asBuffer(bytes).toString('latin1', 0, length);
}

/** Refuses what would parse as HTML, since anything does, and then give no products without saying why. */
export function checkIsPage<Page extends PageBytes>(page: Page): Page {
  checkPageSize(page.bytes.length);
  const head = headOf(page.bytes);
  refuseOtherFormats(head);
  if (/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*$/.test(head) && head.length === page.bytes.length)
    throw new InputError('the page is empty');
  if (/^(\xff\xfe|\xfe\xff)/.test(head) || /^utf-?16/i.test(page.charset ?? '')) return page;
  if (/^\0?<\0[!-z]\0/.test(head)) throw new InputError('UTF-16 without a byte-order mark; save it as UTF-8');
  // One byte in ten of compressed data is a control code; a page may have a stray one.
  const controls = page.bytes.subarray(0, head.length).filter((byte) => byte < 9 || (byte > 13 && byte < 27)).length;
  if (controls > head.length / 40 || head.startsWith('%PDF-')) throw new InputError('binary data, not an HTML page');
  return page;
}

export function isHtmlType(type: string | undefined): boolean {
  return type === 'text/html' || type === 'application/xhtml+xml';
}
