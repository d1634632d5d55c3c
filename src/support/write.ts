import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { at } from './errors.ts';

/** Writes a file whole or not at all, making its folder first. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  at(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, typeof content === 'string' ? content : Buffer.from(content));
  });
}
