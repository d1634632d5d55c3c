import { HTTPParser } from 'http-parser-js';
import { checkPageSize, MAX_PAGE_BYTES } from '../page/limits.ts';
import { InputError } from '../support/errors.ts';
import { decompress } from './compression.ts';
import { type ArchivedPage, asBuffer, checkIsPage, headOf, isHtmlType, parseContentType } from './content.ts';
import { type Message, splitMessage } from './message.ts';

const MAX_HEADER_BYTES = 2 ** 16;

/** The bytes that have arrived and are not yet read, and a way to wait for more. */
interface Reader {
  pending: Buffer;
  /** False at the end of the archive. */
  fill(): Promise<boolean>;
}

const truncated = () => new InputError('the WARC archive is truncated');

/** The next record's header, or undefined at the end of the archive. */
async function readHeader(reader: Reader): Promise<Message['header'] | undefined> {
  for (;;) {
    const start = reader.pending.findIndex((byte) => byte > 0x20);
    reader.pending = reader.pending.subarray(start < 0 ? reader.pending.length : start);
    const head = reader.pending.subarray(0, MAX_HEADER_BYTES);
    if (head.includes('\n\r\n') || head.includes('\n\n')) {
      const { firstLine, header, body } = splitMessage(reader.pending);
      if (!firstLine.startsWith('WARC/') || !/^\d+$/.test(header('content-length') ?? '')) break;
      reader.pending = body;
      return header;
    }
    if (head.length === MAX_HEADER_BYTES) break;
    if (await reader.fill()) continue;
    if (head.length > 0) throw truncated();
    return undefined;
  }
  throw new InputError('the WARC archive is damaged: a record has no valid header');
}

/** A record's content, or as much of it as shows that it is past the limit. */
async function readBlock(reader: Reader, length: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  for (let size = 0; size < length; ) {
    if (reader.pending.length === 0 && !(await reader.fill())) throw truncated();
    const part = reader.pending.subarray(0, length - size);
    reader.pending = reader.pending.subarray(part.length);
    if (size <= MAX_PAGE_BYTES + MAX_HEADER_BYTES) parts.push(part);
    size += part.length;
  }
  return Buffer.concat(parts);
}

/** Undoes the chunked transfer coding. A body that is cut gives what it holds. */
function joinChunks(body: Buffer): Buffer {
  const parts: Buffer[] = [];
  let isWhole = false;
  const parser = new HTTPParser(HTTPParser.RESPONSE);
  parser[HTTPParser.kOnBody] = (part) => void (isWhole || parts.push(part));
  parser[HTTPParser.kOnMessageComplete] = () => {
    isWhole = true;
  };
  parser.execute(Buffer.from('HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n'));
  if (parser.execute(body) instanceof Error && !isWhole) throw new InputError('the chunked body is damaged');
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
    const joined = isChunked ? joinChunks(body) : body;
    const bytes = codings.reduceRight<Uint8Array>((packed, coding) => decompress(packed, coding, isMarkedCut), joined);
    return checkIsPage({ bytes, url, charset, truncated: isMarkedCut });
  };
  return { url, load };
}

/** The HTML pages of an unpacked WARC stream that were fetched with success. Holds one record at a time. */
export async function* readWarc(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<ArchivedPage> {
  const source = chunks[Symbol.asyncIterator]();
  const reader: Reader = {
    pending: Buffer.alloc(0),
    async fill() {
      const { done, value } = await source.next();
      if (!done) this.pending = this.pending.length > 0 ? Buffer.concat([this.pending, value]) : asBuffer(value);
      return !done;
    },
  };
  try {
    for (let field = await readHeader(reader); field; field = await readHeader(reader)) {
      const page = pageOf(field, await readBlock(reader, Number(field('content-length'))));
      if (page) yield page;
    }
  } finally {
    await source.return?.();
  }
}
