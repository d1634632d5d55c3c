import { MIMEType } from 'node:util';
import { checkPageSize } from '../page/limits.ts';

/** A page as `parsePage(page.bytes, page)` takes it. */
export interface PageBytes {
  bytes: Uint8Array;
  url?: string | undefined;
  /** From an HTTP header or an archive's record. */
  charset?: string | undefined;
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

/** Gathers a stream, and stops as soon as it is longer than a page may be. */
export async function collectPage(chunks: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkPageSize(size);
    parts.push(chunk);
  }
  return Buffer.concat(parts, size);
}
