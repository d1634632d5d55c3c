import type { CorpusPage, Pool } from '../corpus/corpus.ts';
import { readCorpusPage, resolveLabels } from '../corpus/open.ts';
import type { Page } from '../page/tree.ts';
import { describeError } from '../support/errors.ts';
import { Matcher } from './match.ts';

export interface Observer {
  /** A page that could not be read, or on which a method threw. It counts as finding nothing. */
  onFailure?(message: string): void;
  onProgress?(done: number, total: number): void;
}

export interface OpenPage {
  matcher: Matcher;
  /** Runs a method's code on the page. Undefined if it fails. */
  attempt<T>(method: string, work: (page: Page) => T): T | undefined;
}

/** Parses each page once and lets it go before the next. `open` is undefined for a page that could not be read. */
export function eachPage(
  corpus: Pool,
  observer: Observer,
  visit: (entry: CorpusPage, open: OpenPage | undefined) => void,
): void {
  const attempt = <T>(work: () => T, prefix = ''): T | undefined => {
    try {
      return work();
    } catch (error) {
      observer.onFailure?.(`${prefix}${describeError(error)}; counted as finding nothing`);
      return undefined;
    }
  };
  const open = (entry: CorpusPage, page: Page): OpenPage => ({
    matcher: new Matcher(resolveLabels(entry.folder, entry, page)),
    attempt: (method, work) => attempt(() => work(page), `${entry.path}: ${method} failed: `),
  });
  for (const entry of corpus.pages) {
    const page = attempt(() => readCorpusPage(entry));
    visit(entry, page && open(entry, page));
    observer.onProgress?.(entry.index + 1, corpus.pages.length);
  }
}
