import { type Corpus, type CorpusPage, labelsRecords } from '../corpus/corpus.ts';
import type { Page } from '../page/tree.ts';
import type { Contender } from './contender.ts';
import { COUNT_NAMES, type Counts, countPage, noCounts } from './counts.ts';
import { findMistakes, type Mistake, unreadPageMistakes } from './mistakes.ts';
import { eachPage, type Observer } from './walk.ts';

/** One contender's counts on each page of a corpus. Every table and statistic is computed from these. */
export class Scores {
  readonly corpus: Corpus;
  readonly contender: Contender;
  readonly mistakes: Mistake[] = [];
  readonly failedPages: CorpusPage[] = [];
  // An array for each count that is ever above 0, because a sweep keeps hundreds of these for thousands of pages.
  private readonly columns: (Int32Array | undefined)[] = [];

  constructor(corpus: Corpus, contender: Contender) {
    this.corpus = corpus;
    this.contender = contender;
  }

  record({ index }: CorpusPage, counts: Counts): void {
    COUNT_NAMES.forEach((name, column) => {
      if (counts[name] === 0) return;
      this.columns[column] ??= new Int32Array(this.corpus.pages.length);
      this.columns[column][index] = counts[name];
    });
  }

  total(pages: readonly CorpusPage[] = this.corpus.pages): Counts {
    const counts = noCounts();
    COUNT_NAMES.forEach((name, column) => {
      const values = this.columns[column];
      if (values) counts[name] = pages.reduce((sum, { index }) => sum + (values[index] as number), 0);
    });
    return counts;
  }

  /** In the order of `corpus.sites`. */
  bySite(): Counts[] {
    return [...this.corpus.sites.values()].map((pages) => this.total(pages));
  }

  /** The sites on which its score is no test, since it was trained or developed on them. */
  seenSites(): string[] {
    const { trainingSites, developedOn } = this.contender;
    const { name, sites } = this.corpus;
    return developedOn?.includes(name) ? [...sites.keys()] : trainingSites.filter((site) => sites.has(site));
  }

  get isOnTrainingData(): boolean {
    return this.seenSites().length > 0;
  }
}

export interface ScoreOptions extends Observer {
  /** The contenders whose misses and false finds are listed. */
  explain?: readonly Contender[];
  /** For other work that needs the parsed page. */
  onPage?(entry: CorpusPage, page: Page): void;
}

/** Scores any number of contenders in one pass over a corpus. */
export function scoreCorpus(corpus: Corpus, contenders: readonly Contender[], options: ScoreOptions = {}): Scores[] {
  const all = contenders.map((contender) => new Scores(corpus, contender));
  const explained = new Set(options.explain);
  eachPage(corpus, options, (entry, open) => {
    if (open) options.onPage?.(entry, open.matcher.labelled.page);
    for (const scores of all) {
      const candidates = open?.candidatesOf(scores.contender);
      scores.record(entry, open && candidates ? countPage(open.matcher, candidates) : noCounts(entry.products));
      if (!candidates) scores.failedPages.push(entry);
      if (!explained.has(scores.contender)) continue;
      const mistakes = open && candidates ? findMistakes(entry, open.matcher, candidates) : unreadPageMistakes(entry);
      for (const mistake of mistakes)
        if (mistake.kind !== 'wrong field' || labelsRecords(corpus)) scores.mistakes.push(mistake);
    }
  });
  return all;
}
