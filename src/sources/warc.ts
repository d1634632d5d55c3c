import { AsyncIterReader, LimitReader } from 'warcio';
import { checkPageSize, MAX_PAGE_BYTES } from '../page/limits.ts';
import { InputError } from '../support/errors.ts';
import { decompress } from './compression.ts';
import { type ArchivedPage, checkIsPage, collectPage, headOf, isHtmlType, parseContentType } from './content.ts';
import { type Message, splitMessage } from './message.ts';

const MAX_HEADER_BYTES = 2 ** 16;

// Records are framed here, on warcio's readers. Its WARCParser loses the end of a header that arrives in small chunks,
// and waits for ever on a truncated record.

/** The next record's header, or undefined at the end of the archive. */
async function readHeader(reader: AsyncIterReader): Promise<Message['header'] | undefined> {
  let text = '';
  for (let size = 0; size < MAX_HEADER_BYTES; ) {
    const line = await reader.readline(MAX_HEADER_BYTES);
    if (line === '') {
      if (text === '') return undefined;
      throw new InputError('the WARC archive is truncated');
    }
    size += line.length;
    if (line.trim() !== '') text += line;
    else if (text !== '' && line.endsWith('\n')) {
      const { firstLine, header } = splitMessage(Buffer.from(text));
      if (firstLine.startsWith('WARC/') && /^\d+$/.test(header('content-length') ?? '')) return header;
      break;
    }
  }
  throw new InputError('the WARC archive is damaged: a record has no valid header');
}

/** A record's content, or as much of it as shows that it is past the limit. */
async function readBlock(reader: AsyncIterReader, length: number): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of new LimitReader(reader, length)) {
    if (size <= MAX_PAGE_BYTES + MAX_HEADER_BYTES) parts.push(chunk);
    size += chunk.length;
  }
  if (size < length) throw new InputError('the WARC archive is truncated');
  return Buffer.concat(parts);
}

/** Its content type says HTML, or it has none and looks the part. */
function holdsHtml(type: string | undefined, body: Uint8Array): boolean {
  return type === undefined ? /<(!doctype )?html/i.test(headOf(body)) : isHtmlType(type);
}

function pageOf(field: Message['header'], block: Buffer): ArchivedPage | undefined {
  // WARC 1.0's grammar, which wget follows, has brackets around the address.
  const url = field('warc-target-uri')?.replace(/^<(.*)>$/, '$1') ?? '';
  // A first segment is a page's start too; we do not join the rest to it.
  const isMarkedCut = (field('warc-truncated') ?? field('warc-segment-number')) !== undefined;
  if (field('warc-type') === 'resource') {
    const { type, charset } = parseContentType(field('content-type'));
    return holdsHtml(type, block)
      ? { url, load: async () => checkIsPage({ bytes: block, url, charset, truncated: isMarkedCut }) }
      : undefined;
  }
  if (field('warc-type') !== 'response') return undefined;
  const { firstLine, header, body } = splitMessage(block);
  const { type, charset } = parseContentType(header('content-type'));
  if (!/^HTTP\/\S+ +2/.test(firstLine) || body.length === 0 || !holdsHtml(type, body)) return undefined;
  const load = async () => {
    checkPageSize(body.length);
    const codings = `${header('content-encoding') ?? ''},${header('transfer-encoding') ?? ''}`
      .toLowerCase()
      .split(/\s*,\s*/);
    // Crawlers often store a body joined up and keep its header.
    const isChunked = codings.includes('chunked') && /^[\da-f]+(;.*| *)\r\n/i.test(headOf(body, 64));
    const joined = isChunked ? await collectPage(new AsyncIterReader([body], null, true)) : body;
    const bytes = codings.reduceRight<Uint8Array>((packed, coding) => decompress(packed, coding, isMarkedCut), joined);
    return checkIsPage({ bytes, url, charset, truncated: isMarkedCut });
  };
  return { url, load };
}

/** The HTML pages of an unpacked WARC stream that were fetched with success. Holds one record at a time. */
export async function* readWarc(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<ArchivedPage> {
  const reader = new AsyncIterReader(chunks, null);
  for (let field = await readHeader(reader); field; field = await readHeader(reader)) {
    const page = pageOf(field, await readBlock(reader, Number(field('content-length'))));
    if (page) yield page;
  }
}
