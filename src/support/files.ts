import { closeSync, createReadStream, openSync, readFileSync, readSync } from 'node:fs';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { at, describeError, InputError } from './errors.ts';

/** Decodes what a user may have saved: UTF-8, or UTF-16 with a byte-order mark. Any other encoding would be a guess. */
function decoderFor(start: Uint8Array): (bytes?: Uint8Array, stream?: boolean) => string {
  const decoder = new TextDecoder(getEncoding(start, { userEncoding: 'utf-8' }), { fatal: true });
  return (bytes, stream) => {
    try {
      return decoder.decode(bytes, { stream });
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      throw new InputError('this is not UTF-8 text; save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")');
    }
  };
}

export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes)(bytes);
}

export function readText(path: string): string {
  return at(path, () => decodeText(readFileSync(path)));
}

/** `readText` in pieces, for a file of any size. Its errors leave the path to the caller. */
export async function* streamText(path: string): AsyncGenerator<string> {
  let decode: ReturnType<typeof decoderFor> | undefined;
  for await (const bytes of createReadStream(path)) {
    decode ??= decoderFor(bytes);
    yield decode(bytes, true);
  }
  decode?.();
}

const lineAt = (text: string, offset: number) => text.slice(0, offset).split(/\r\n?|\n/).length;

/** V8's message gives an offset, or quotes the text around a fault, line breaks and all. */
function jsonFault(text: string, message: string): string {
  if (text.trim() === '') return 'it is empty';
  const [, fault, offset] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (offset === undefined) return message.replace(/\s+/g, ' ');
  const before = text.slice(0, Number(offset));
  const hasLastComma = text[before.length] === '}' && before.trimEnd().endsWith(',');
  return `line ${lineAt(text, before.length)}: ${hasLastComma ? 'remove the comma before "}"' : fault}`;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(jsonFault(text, describeError(error)));
  }
}

/** Of a key that an object has twice, `JSON.parse` would drop the first value in silence. */
function checkKeys(json: string): void {
  const objects: Set<string>[] = [];
  for (const { 0: token, 1: key, 2: colon, index } of json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (token === '{') objects.push(new Set());
    else if (token === '}') objects.pop();
    else if (key && colon) {
      const [keys, name] = [objects.at(-1) as Set<string>, JSON.parse(key) as string];
      if (keys.has(name)) throw new InputError(`line ${lineAt(json, index)}: ${key} stands twice; join the two`);
      keys.add(name);
    }
  }
}

export function readJson(path: string): unknown {
  const text = readText(path);
  const value = at(`${path}: not valid JSON`, () => parseJson(text));
  at(path, () => checkKeys(text));
  return value;
}

// Shared, since a buffer for each of thousands of files would pile up faster than it is collected.
const buffer = Buffer.allocUnsafe(1 << 16);

/** Reads a file of any size in constant memory. A block is valid only until `use` returns. */
export function eachBlock(path: string, use: (block: Uint8Array) => void): void {
  const file = openSync(path, 'r');
  try {
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer))
      use(buffer.subarray(0, length));
  } finally {
    closeSync(file);
  }
}
