import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parsePage } from '../../page/parse.ts';
import { at, InputError } from '../../support/errors.ts';
import { writeWhole } from '../../support/write.ts';
import { formatChecksums, sha256 } from './checksums.ts';
import { MISSING_FILE } from './missing.ts';
import type { PublishedCorpus } from './registry.ts';
import { parseSource } from './source.ts';
import {
  CHECKSUMS_FILE,
  convert,
  fillLabels,
  formatTable,
  LABEL_FILES,
  labelPath,
  PAGES_FILE,
  type PublishedPage,
  pagePath,
  readTable,
  TO_STAND_OFF,
} from './stand-off.ts';

type Size = Pick<PublishedCorpus, 'sites' | 'pages' | 'products' | 'bytes'>;

/** Writes into `folder` the stand-off form of the corpus of that folder's name under `dir`. */
export function publish(dir: string, folder: string): Size {
  const name = basename(folder);
  const labelFile = (file: string) => join(dir, labelPath(name, file));
  if (existsSync(labelFile(MISSING_FILE)))
    throw new InputError(`${name} is incomplete; see ${labelFile(MISSING_FILE)}`);

  const checksums = new Map<string, string>();
  let bytes = 0;
  const listed = readTable(labelFile(PAGES_FILE));
  const pages = listed.rows.map((row) =>
    at(pagePath(name, row), () => {
      parseSource(row.source ?? '');
      if (!/^[\da-f]{64}$/.test(row.sha256 ?? '')) throw new InputError('pages.csv lacks the sha256 of its original');
      const page = readFileSync(join(dir, pagePath(name, row)));
      checksums.set(pagePath(name, row), sha256(page));
      bytes += page.length;
      return { ...row, encoding: parsePage(page).encoding.toLowerCase() } as PublishedPage;
    }),
  );

  const files = LABEL_FILES.filter((file) => existsSync(labelFile(file)));
  const full = new Map(files.map((file) => [file, readTable(labelFile(file))]));
  for (const [file, { rows }] of full) {
    const stray = rows.find((row) => !checksums.has(pagePath(name, row)));
    if (stray) throw new InputError(`${labelFile(file)}: ${pagePath(name, stray)} is not listed in pages.csv`);
  }
  full.set(PAGES_FILE, { header: [...listed.header, 'encoding'], rows: pages });
  const tables = convert({ name, pages, tables: full }, dir, TO_STAND_OFF);
  for (const [file, text] of fillLabels({ name, pages, tables }, dir))
    checksums.set(labelPath(name, file), sha256(text));

  for (const file of LABEL_FILES) rmSync(join(folder, file), { force: true });
  for (const [file, table] of tables) writeWhole(join(folder, file), formatTable(table));
  writeWhole(join(folder, CHECKSUMS_FILE), formatChecksums(checksums));
  const count = (file: string) => tables.get(file)?.rows.length ?? 0;
  const sites = new Set(pages.map(({ site }) => site)).size;
  return { sites, pages: pages.length, products: count('products.csv') + count('main.csv'), bytes };
}
