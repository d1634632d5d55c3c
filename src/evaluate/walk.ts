import type { Corpus, CorpusPage } from '../corpus/corpus.ts';
import { readCorpusPage, resolveLabels } from '../corpus/open.ts';
import type { Candidate } from '../methods/method.ts';
import type { Page } from '../page/tree.ts';
import { describeError } from '../support/errors.ts';
import type { Contender } from './contender.ts';
import { Matcher } from './match.ts';

export interface Observer {
  /** A page that could not be read, or on which a method threw. It counts as finding nothing. */
  onFailure?(message: string): void;
  onProgress?(done: number, total: number): void;
}

export interface OpenPage {
  matcher: Matcher;
  /** Undefined if the contender failed on this page. */
  candidatesOf(contender: Contender): readonly Candidate[] | undefined;
}

/** Parses each page once and lets it go before the next. `open` is undefined for a page that could not be read. */
export function eachPage(
  corpus: Corpus,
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
    matcher: new Matcher(resolveLabels(corpus, entry, page)),
    candidatesOf: (contender) =>
      attempt(() => contender.candidates(page, entry), `${entry.path}: ${contender.name} failed: `),
  });
  for (const entry of corpus.pages) {
    const page = attempt(() => readCorpusPage(entry));
    visit(entry, page && open(entry, page));
    observer.onProgress?.(entry.index + 1, corpus.pages.length);
  }
}
