import type { CorpusPage, Label, Pool } from '../corpus/corpus.ts';
import { readCorpusPage, resolveLabels } from '../corpus/open.ts';
import type { Page } from '../page/tree.ts';
import { describeError } from '../support/errors.ts';
import { QUEUED_PAGES, runInOrder, type Workers } from '../support/threads.ts';
import { Matcher } from './match.ts';

export interface Observer {
  /** A page that could not be read, or on which a method threw. It counts as finding nothing. */
  onFailure?(message: string): void;
  onProgress?(done: number, total: number): void;
}

export interface RunOptions extends Observer {
  /** Threads to use. By default, every core once the work has proved long. */
  jobs?: number | undefined;
}

export interface ParsedPage {
  matcher: Matcher;
  /** Runs a method's code on the page. Undefined if it fails. */
  attempt<T>(method: string, work: (page: Page) => T): T | undefined;
}

/** `open` is undefined for a page that could not be read. */
type Visit<Result> = (entry: CorpusPage, open: ParsedPage | undefined) => Result;

export function visitPage<Result>(entry: CorpusPage, visit: Visit<Result>): { result: Result; failures: string[] } {
  const failures: string[] = [];
  const attempt = <T>(work: () => T, prefix = ''): T | undefined => {
    try {
      return work();
    } catch (error) {
      failures.push(`${prefix}${describeError(error)}; counted as finding nothing`);
      return undefined;
    }
  };
  const page = attempt(() => readCorpusPage(entry));
  const open: ParsedPage | undefined = page && {
    matcher: new Matcher(resolveLabels(entry.folder, entry, page)),
    attempt: (method, work) => attempt(() => work(page), `${entry.path}: ${method} failed: `),
  };
  return { result: visit(entry, open), failures };
}

/** Workers that hand back whatever they cannot do, so that an error reads as it would on one thread. */
export function harnessWorkers<Input, Outcome>(
  { settings, task, queued }: Pick<Workers<Input, Outcome>, 'settings' | 'task' | 'queued'>,
  runHere: (input: Input) => Outcome,
): Workers<Input, Outcome> {
  let hasFailed = false;
  return {
    module: new URL('./worker.js', import.meta.url),
    settings,
    queued,
    task: (input) => (hasFailed ? undefined : task(input)),
    onError(input) {
      hasFailed = true;
      return runHere(input);
    },
  };
}

/** A page as it is sent to a worker. */
export interface PageTask<Extra = unknown> {
  entry: Omit<CorpusPage, 'labels'> & { labels: Label[] };
  extra: Extra;
}

interface PageJob<Result> {
  visit: Visit<Result>;
  /** Is given each page's result, in the corpus's order. */
  take(entry: CorpusPage, result: Result): void;
  /** What worker.ts needs to visit a page in the same way: once, and for each page. Undefined if it cannot. */
  portable: { settings: object; extra?(entry: CorpusPage): unknown } | undefined;
}

/** Parses each page once, on whichever thread is free, and lets it go before the next. */
export function eachPage<Result>(
  corpus: Pool,
  options: RunOptions,
  { visit, take, portable }: PageJob<Result>,
): Promise<void> {
  const runHere = (entry: CorpusPage) => visitPage(entry, visit);
  const task = (entry: CorpusPage): PageTask => ({
    // The names of all the other pages would cost more to copy than this one's labels.
    entry: { ...entry, folder: { ...entry.folder, listed: [], missing: [] }, labels: entry.labels() },
    extra: portable?.extra?.(entry),
  });
  return runInOrder(corpus.pages, {
    jobs: options.jobs,
    runHere,
    workers: portable && harnessWorkers({ settings: portable.settings, task, queued: QUEUED_PAGES }, runHere),
    emit({ result, failures }, entry) {
      for (const failure of failures) options.onFailure?.(failure);
      take(entry, result);
      options.onProgress?.(entry.index + 1, corpus.pages.length);
    },
  });
}
