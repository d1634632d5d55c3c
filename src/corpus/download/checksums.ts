import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { at } from '../../support/errors.ts';
import { readText } from '../../support/files.ts';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Undefined if there is no such file. */
export function fileSha256(path: string): string | undefined {
  return existsSync(path) ? sha256(at(path, () => readFileSync(path))) : undefined;
}

/** Checksums by path, from a file in the format of `sha256sum`. */
export function readChecksums(path: string): Map<string, string> {
  const lines = readText(path).split('\n').filter(Boolean);
  return new Map(lines.map((line) => [line.slice(66), line.slice(0, 64)]));
}

export function formatChecksums(checksums: ReadonlyMap<string, string>): string {
  return [...checksums].map(([path, checksum]) => `${checksum}  ${path}\n`).join('');
}
