import { closeSync, mkdirSync, openSync, readFileSync, readSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeBuffer } from 'encoding-sniffer';
import writeFileAtomic from 'write-file-atomic';
import { at } from './errors.ts';

/** Reads a text file that a user may have saved: UTF-8, or UTF-16 with a byte-order mark. */
export function readText(path: string): string {
  return at(path, () => decodeBuffer(readFileSync(path), { userEncoding: 'utf-8' }));
}

export function readJson(path: string): unknown {
  const text = readText(path);
  return at(`${path}: not valid JSON`, () => JSON.parse(text));
}

/** Writes a file whole or not at all, making its folder first. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  at(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, typeof content === 'string' ? content : Buffer.from(content));
  });
}

/** Reads a file of any size in constant memory. A block is valid only until `use` returns. */
export function eachBlock(path: string, use: (block: Uint8Array) => void): void {
  const buffer = Buffer.allocUnsafe(1 << 18);
  const file = openSync(path, 'r');
  try {
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer))
      use(buffer.subarray(0, length));
  } finally {
    closeSync(file);
  }
}
