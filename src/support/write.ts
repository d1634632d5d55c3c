import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { at } from './errors.ts';

// `writeFileSync` goes on after a short write, and so meets the error of a full disk. write-file-atomic does not.
function writeNew(path: string, content: string | Uint8Array, like: Stats | undefined): void {
  const file = openSync(path, 'wx', like?.mode);
  try {
    if (like && process.getuid?.() === 0) fchownSync(file, like.uid, like.gid);
    if (like) fchmodSync(file, like.mode);
    writeFileSync(file, content);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Writes a file whole or not at all, making its folder first. A file that it replaces keeps its mode and its symbolic links. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  at(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const old = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device, such as /dev/stdout, is written to and never replaced.
    if (old && !old.isFile()) return writeFileSync(path, content);
    const target = old ? realpathSync(path) : path;
    const draft = join(dirname(target), `.shelfscan-${randomUUID()}`);
    try {
      writeNew(draft, content, old);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
