import { brotliDecompressSync, constants, createGunzip, gunzipSync, inflateRawSync, inflateSync } from 'node:zlib';
import { checkPageSize, MAX_PAGE_BYTES } from '../page/limits.ts';
import { InputError } from '../support/errors.ts';

/** Packed bytes fed at a time. They can unpack to a thousand times as many. */
const STEP = 2 ** 15;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function explain(error: unknown): unknown {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (code === 'ERR_BUFFER_TOO_LARGE') checkPageSize(Number.POSITIVE_INFINITY);
  if (code === 'Z_BUF_ERROR') return new InputError('the compressed data is truncated');
  return /^(Z_|ERR__)/.test(code) ? new InputError('the compressed data is damaged') : error;
}

/** Undoes one HTTP content coding, and stops at the page limit. Data that is known to be cut gives what it holds. */
export function decompress(bytes: Uint8Array, coding: string, isCut = false): Uint8Array {
  const flush = coding === 'br' ? constants.BROTLI_OPERATION_FLUSH : constants.Z_SYNC_FLUSH;
  const options = { maxOutputLength: MAX_PAGE_BYTES, ...(isCut && { finishFlush: flush }) };
  try {
    // Crawlers often store a body unpacked and keep its header.
    if (coding === 'gzip' || coding === 'x-gzip') return isGzip(bytes) ? gunzipSync(bytes, options) : bytes;
    // Servers send deflate both with zlib's header, whose low bits are 8, and without.
    if (coding === 'deflate') return (((bytes[0] ?? 0) & 15) === 8 ? inflateSync : inflateRawSync)(bytes, options);
    if (coding === 'br') return brotliDecompressSync(bytes, options);
  } catch (error) {
    throw explain(error);
  }
  if (coding === 'zstd' || coding === 'compress') throw new InputError(`${coding} compression is not supported`);
  // As in a browser, `identity` and mistakes such as `utf-8` change nothing.
  return bytes;
}

/** What the first bytes of a gzip file unpack to; nothing if they are damaged, which reading the whole will report. */
export function gunzipStart(start: Uint8Array): Uint8Array {
  try {
    return gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return new Uint8Array();
  }
}

/** Gives all that comes before a fault. A pipeline would drop what it had unpacked but not yet handed on. */
export async function* gunzipStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const unpacked: Uint8Array[] = [];
  let failure: unknown;
  let resume = () => {};
  const gunzip = createGunzip({ chunkSize: 2 ** 18 })
    .on('data', (chunk) => unpacked.push(chunk))
    .on('error', (error) => {
      failure = error;
    })
    .on('close', () => resume());
  async function* after(step: (done: () => void) => void) {
    await new Promise<void>((resolve) => {
      resume = resolve;
      step(resolve);
    });
    yield* unpacked.splice(0);
    if (failure) throw explain(failure);
  }
  try {
    for await (const chunk of chunks) {
      for (let start = 0; start < chunk.length; start += STEP)
        yield* after((done) => gunzip.write(chunk.subarray(start, start + STEP), done));
    }
    // The stream closes once it has ended or failed.
    yield* after(() => gunzip.end());
  } finally {
    gunzip.destroy();
  }
}
