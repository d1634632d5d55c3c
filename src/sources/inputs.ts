import { createReadStream, statSync } from 'node:fs';
import { describeError, InputError } from '../support/errors.ts';
import { gunzipStream, isGzip } from './compression.ts';
import { collectPage, type PageBytes } from './content.ts';
import { archiveFormat, loadFile, readStart, START_LENGTH, unpackPage } from './file.ts';
import { listFiles } from './listing.ts';

/** One page to read, as plain data that can go to another thread. A file is read only where it is used. */
export type Input = { source: string } & (
  | { kind: 'file' }
  | { kind: 'packed'; bytes: Uint8Array }
  | { kind: 'url' | 'record'; page: PageBytes }
  | { kind: 'failed'; error: string }
);

export const STANDARD_INPUT = '-';

export function isUrl(name: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(name);
}

function failed(source: string, error: unknown): Input {
  return { source, kind: 'failed', error: describeError(error) };
}

/** Turns what `inputs` throws into a last, failed input. */
async function* contained(source: string, inputs: AsyncIterable<Input>): AsyncGenerator<Input> {
  try {
    yield* inputs;
  } catch (error) {
    yield failed(source, error);
  }
}

async function* readStream(source: string, stream: AsyncIterable<Uint8Array>): AsyncGenerator<Input> {
  const rest = stream[Symbol.asyncIterator]();
  try {
    let start: Uint8Array = new Uint8Array();
    while (start.length < START_LENGTH) {
      const next = await rest.next();
      if (next.done) break;
      start = Buffer.concat([start, next.value]);
    }
    const whole = (async function* () {
      yield start;
      yield* { [Symbol.asyncIterator]: () => rest };
    })();
    const format = archiveFormat(start);
    if (!format) return yield { source, kind: 'packed', bytes: await collectPage(whole) };

    const read = format === 'HAR' ? (await import('./har.ts')).readHar : (await import('./warc.ts')).readWarc;
    for await (const { url, load } of read(isGzip(start) ? gunzipStream(whole) : whole)) {
      const name = `${source}#${url}`;
      yield await load().then(
        (page): Input => ({ source: name, kind: 'record', page }),
        (error) => failed(name, error),
      );
    }
  } finally {
    await rest.return?.();
  }
}

async function* readFile(path: string): AsyncGenerator<Input> {
  if (statSync(path).isFile() && !archiveFormat(readStart(path))) yield { source: path, kind: 'file' };
  else yield* readStream(path, createReadStream(path));
}

async function* readPath(name: string): AsyncGenerator<Input> {
  if (name.startsWith('www.') && !statSync(name, { throwIfNoEntry: false }))
    throw new InputError('no such file; if it is a URL, start it with https://');
  for (const { path, error } of listFiles(name)) {
    if (error) yield failed(path, error);
    else yield* contained(path, readFile(path));
  }
}

/** The pages that files, folders, URLs and `-` stand for, in order. A fault in one input never ends the rest. */
export async function* readInputs(
  names: AsyncIterable<string> | Iterable<string>,
  loadUrl: (url: string) => Promise<PageBytes>,
): AsyncGenerator<Input> {
  for await (const name of names) {
    if (isUrl(name)) {
      const source = name.replace(/(?<=^[^/]*\/\/)[^/?#]*@/, '');
      yield await loadUrl(name).then(
        (page): Input => ({ source, kind: 'url', page }),
        (error) => failed(source, error),
      );
    } else {
      yield* contained(name, name === STANDARD_INPUT ? readStream(name, process.stdin) : readPath(name));
    }
  }
}

export async function loadInput(input: Input): Promise<PageBytes> {
  switch (input.kind) {
    case 'failed':
      throw new InputError(input.error);
    case 'file':
      return loadFile(input.source);
    case 'packed':
      return unpackPage(input.bytes);
    default:
      return input.page;
  }
}
