import { join } from 'node:path';
import { readCsv } from '../../support/csv.ts';
import { InputError } from '../../support/errors.ts';
import { readJson } from '../../support/files.ts';
import { PACKAGE_ROOT } from '../../support/version.ts';

/** An entry of corpora/registry.json. */
export interface PublishedCorpus {
  name: string;
  description: string;
  /** Who made the labels, as a sentence for reports. */
  labels: string;
  /** Who saved the pages. */
  credit: string;
  citation: string;
  sites: number;
  pages: number;
  products: number;
  /** Of the pages, unpacked. */
  bytes: number;
}

/** Holds the registry, and a folder of stand-off labels for each corpus. */
export const CORPORA = join(PACKAGE_ROOT, 'corpora');
export const REGISTRY_FILE = join(CORPORA, 'registry.json');
export const PUBLISHED = readJson(REGISTRY_FILE) as readonly PublishedCorpus[];

export function findPublished(name: string): PublishedCorpus | undefined {
  return PUBLISHED.find((corpus) => corpus.name === name);
}

export function requirePublished(name: string): PublishedCorpus {
  const corpus = findPublished(name);
  if (corpus) return corpus;
  throw new InputError(`there is no corpus named ${name}; there are ${PUBLISHED.map(({ name }) => name).join(', ')}`);
}

let byPage: Map<string | undefined, PublishedCorpus> | undefined;

/** The corpus that holds a page, by the `sha256` cell of pages.csv, so that a renamed copy keeps its credit. */
export function publishedOf(sha256: string): PublishedCorpus | undefined {
  byPage ??= new Map(
    PUBLISHED.flatMap((corpus) => {
      const { header, rows } = readCsv(join(CORPORA, corpus.name, 'pages.csv'));
      return rows.map(({ cells }) => [cells[header.indexOf('sha256')], corpus] as const);
    }),
  );
  return byPage.get(sha256);
}
