import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { FIELD_NAMES } from '../methods/method.ts';
import { columnKey } from '../support/csv.ts';
import { InputError } from '../support/errors.ts';
import { truncate } from '../support/text.ts';
import { PACKAGE_ROOT } from '../support/version.ts';
import { type Corpus, type CorpusPage, type Pool, pageName, type Where } from './corpus.ts';
import { findPublished, PUBLISHED } from './download/registry.ts';
import { limitHeapGrowth } from './heap.ts';
import { pageDigest } from './open.ts';
import { groupPages, loadCorpus } from './read.ts';

const BUNDLED = 'thesis-24';

/** Gets what is not here of a published corpus, and gives its folder. */
export type Download = (name: string) => Promise<string>;

/** Which pages to score, as a command or an experiment file says it. */
export interface Selection {
  /** Folders, or names of published corpora. */
  corpus: readonly string[];
  labels?: string | undefined;
  where?: Readonly<Record<string, string | number | readonly (string | number)[]>> | undefined;
}

export const pathFrom = (directory: string, path: string) => (isAbsolute(path) ? path : join(directory, path));

/** The folder of a corpus given by its path from `directory`, or else by its name. It need not exist. */
export async function locateCorpus(given: string, download: Download, directory = '.'): Promise<string> {
  const path = directory === '.' ? given : pathFrom(directory, given);
  if (existsSync(path)) return path;
  if (given === BUNDLED) return join(PACKAGE_ROOT, 'datasets', BUNDLED);
  return findPublished(given) ? download(given) : path;
}

export function describeWhere(where: Where): string[] {
  return Object.entries(where).map(([column, values]) => `${column}=${values.join('/')}`);
}

export function columnsOf(pages: readonly CorpusPage[]): string[] {
  return [...new Set(pages.flatMap(({ columns }) => Object.keys(columns)))];
}

export function checkColumn({ pages, folders }: Pick<Pool, 'pages' | 'folders'>, column: string): void {
  const names = columnsOf(pages);
  if (names.includes(column)) return;
  const files = folders.map(({ files }) => files.pages).join(', ');
  throw new InputError(`${files}: no column named ${column}; it has ${names.join(', ')}`);
}

/** A column's values are alternatives, in any order. */
function normalise(where: Selection['where'] = {}): Where {
  const values = new Map<string, string[]>();
  for (const [column, given] of Object.entries(where)) {
    const texts = [given].flat().map((value) => String(value).trim().normalize());
    values.set(columnKey(column), [...new Set([...(values.get(columnKey(column)) ?? []), ...texts])].sort());
  }
  return Object.fromEntries([...values].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function keepMatching(all: Pick<Pool, 'pages' | 'folders'>, where: Where): CorpusPage[] {
  const cellOf = ({ columns }: CorpusPage, column: string) => (columns[column] ?? '').normalize();
  const conditions = Object.entries(where);
  for (const [column, values] of conditions) {
    checkColumn(all, column);
    const present = new Set(all.pages.map((page) => cellOf(page, column)));
    const absent = values.find((value) => !present.has(value));
    if (absent !== undefined)
      throw new InputError(`no page has ${column}=${absent}; the values are ${truncate([...present].join(', '), 200)}`);
  }
  const kept = all.pages.filter((page) =>
    conditions.every(([column, values]) => values.includes(cellOf(page, column))),
  );
  if (kept.length === 0 && conditions.length > 0)
    throw new InputError(`no page has ${describeWhere(where).join(' and ')}`);
  return kept;
}

function checkCountedOnce(corpora: readonly Corpus[]): void {
  const byName = new Map<string, CorpusPage>();
  for (const page of corpora.flatMap(({ pages }) => pages)) {
    const twin = byName.get(pageName(page));
    if (twin && pageDigest(twin) === pageDigest(page))
      throw new InputError(
        `${pageName(page)} is in both ${twin.folder.directory} and ${page.folder.directory}, and would count twice`,
      );
    byName.set(pageName(page), page);
  }
  const twice = corpora.find(({ name }, i) => corpora.findIndex((other) => other.name === name) < i);
  if (twice) throw new InputError(`two corpora are named ${twice.name}; rename one`);
}

/** A site that is in several corpora stays one site, so that folds and resampling never part its pages. */
export function poolCorpora(corpora: readonly Corpus[], given?: Selection['where']): Pool {
  checkCountedOnce(corpora);
  const folders = corpora.flatMap((corpus) => corpus.folders);
  const where = normalise(given);
  const all = corpora.flatMap(({ name, pages }) =>
    corpora.length > 1 ? pages.map((page) => ({ ...page, columns: { corpus: name, ...page.columns } })) : pages,
  );
  const pages = keepMatching({ pages: all, folders }, where).map((page, index) => ({ ...page, index }));
  // A corpus that sells nothing has no fields to lack.
  const selling = corpora.filter(({ files }) => pages.some((page) => page.folder.files === files && page.products > 0));
  const qualifiers = [
    ...describeWhere(where),
    ...(folders.some(({ missing }) => missing.length > 0) ? ['incomplete'] : []),
  ];
  return {
    name: `${folders.map(({ name }) => name).join(' + ')}${qualifiers.length > 0 ? ` (${qualifiers.join(', ')})` : ''}`,
    folders,
    where,
    pages,
    sites: groupPages(pages, 'site'),
    fields: FIELD_NAMES.filter((name) =>
      (selling.length > 0 ? selling : corpora).every(({ fields }) => fields.includes(name)),
    ),
  };
}

/** The one step by which every command and experiment opens its pages. Paths are relative to `directory`. */
export async function openPool(
  { corpus, labels, where }: Selection,
  download: Download,
  directory = '.',
): Promise<Pool> {
  if (labels !== undefined && corpus.length > 1) throw new InputError('--labels needs exactly one --corpus');
  const corpora: Corpus[] = [];
  for (const given of corpus) {
    const folder = await locateCorpus(given, download, directory);
    if (!existsSync(folder) && /^[\w-]+$/.test(given)) {
      const names = [BUNDLED, ...PUBLISHED.map(({ name }) => name)].join(', ');
      throw new InputError(`${folder}: no such corpus folder, and it is none of ${names}`);
    }
    corpora.push(await loadCorpus(folder, labels));
  }
  const pool = poolCorpora(corpora, where);
  limitHeapGrowth(pool.pages.length);
  return pool;
}
