import { type CorpusPage, labelsRecords, type Pool } from '../corpus/corpus.ts';
import type { Page } from '../page/tree.ts';
import type { Contender } from './contender.ts';
import { COUNT_NAMES, type Counts, countPage, type Metric, noCounts, type SiteCounts } from './counts.ts';
import { findMistakes, type Mistake, unreadPageMistakes } from './mistakes.ts';
import { eachPage, type Observer } from './walk.ts';

const SITE_COLUMNS = (['products', 'found', 'correct', 'records'] as const).map((name) => COUNT_NAMES.indexOf(name));

/** One contender's counts on each page of a corpus. Every table and statistic is computed from these. */
export class Scores {
  readonly corpus: Pool;
  readonly contender: Contender;
  readonly mistakes: Mistake[] = [];
  readonly failedPages: CorpusPage[] = [];
  // An array for each count that is ever above 0, because a sweep keeps hundreds of these for thousands of pages.
  private readonly columns: (Int32Array | undefined)[] = [];
  private hasSeenAny?: boolean;

  constructor(corpus: Pool, contender: Contender) {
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
      counts[name] = this.sum(column, pages);
    });
    return counts;
  }

  /** In the order of `corpus.sites`, unless others are given. */
  bySite(sites: Iterable<readonly CorpusPage[]> = this.corpus.sites.values()): SiteCounts[] {
    return Array.from(sites, (pages) => {
      const [products, found, correct, records] = SITE_COLUMNS.map((column) => this.sum(column, pages));
      return { products, found, correct, records } as SiteCounts;
    });
  }

  /** The sites on which its score is no test, since it was trained or developed on them. */
  seenSites(): string[] {
    return [...this.corpus.sites]
      .filter(([, pages]) => pages.some((page) => this.contender.hasSeen?.(page)))
      .map(([site]) => site);
  }

  get isOnTrainingData(): boolean {
    this.hasSeenAny ??= this.corpus.pages.some((page) => this.contender.hasSeen?.(page));
    return this.hasSeenAny;
  }

  /** Whether scores of regions, or of records, mean anything for it. Records need fields from both sides. */
  has(count: Metric['counts']): boolean {
    if (count === 'correct') return !this.contender.lacksRegions;
    return labelsRecords(this.corpus) && (!this.has('correct') || this.total().described > 0);
  }

  private sum(column: number, pages: readonly CorpusPage[]): number {
    const values = this.columns[column];
    return values ? pages.reduce((sum, { index }) => sum + (values[index] as number), 0) : 0;
  }
}

export interface ScoreOptions extends Observer {
  /** The contenders whose misses and false finds are listed. */
  explain?: readonly Contender[];
  /** For other work that needs the parsed page. */
  onPage?(entry: CorpusPage, page: Page): void;
}

/** Scores any number of contenders in one pass over a corpus. */
export function scoreCorpus(corpus: Pool, contenders: readonly Contender[], options: ScoreOptions = {}): Scores[] {
  const all = contenders.map((contender) => new Scores(corpus, contender));
  const explained = new Set(options.explain);
  eachPage(corpus, options, (entry, open) => {
    if (open) options.onPage?.(entry, open.matcher.labelled.page);
    for (const scores of all) {
      const candidates = open?.attempt(scores.contender.name, (page) => scores.contender.candidates(page, entry));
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
