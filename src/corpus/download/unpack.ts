import { unzipSync } from 'fflate';
import { MAX_PAGE_BYTES } from '../../page/limits.ts';
import { decompress } from '../../sources/compression.ts';

type Members = Map<string, Uint8Array | undefined>;
type Filter = (name: string, size: number) => boolean;

/** Whether a file can hold several pages. */
export function isArchive(file: string): boolean {
  return /\.(zip|rar)$/.test(file);
}

async function unrar(bytes: Uint8Array, isWanted: Filter): Promise<Members> {
  const { createExtractorFromData } = await import('node-unrar-js');
  const extractor = await createExtractorFromData({ data: new Uint8Array(bytes).buffer });
  const { files } = extractor.extract({ files: ({ name, unpSize }) => isWanted(name, unpSize) });
  return new Map([...files].map(({ fileHeader, extraction }) => [fileHeader.name, extraction]));
}

// The library's extractors share one WebAssembly instance, so they take turns.
let lastUnrar: Promise<unknown> = Promise.resolve();

/** The named members of a .gz, .zip or .rar file. One that is absent, or too large for a page, is left out. */
export async function unpack(file: string, bytes: Uint8Array, names: readonly string[]): Promise<Members> {
  const isWanted: Filter = (name, size) => names.includes(name) && size <= MAX_PAGE_BYTES;
  if (file.endsWith('.gz')) return new Map(names.map((name) => [name, decompress(bytes, 'gzip')]));
  if (file.endsWith('.zip'))
    return new Map(Object.entries(unzipSync(bytes, { filter: (entry) => isWanted(entry.name, entry.originalSize) })));
  const members = lastUnrar.then(() => unrar(bytes, isWanted));
  lastUnrar = members.catch(() => {});
  return members;
}
