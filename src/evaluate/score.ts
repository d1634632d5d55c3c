import { type CorpusPage, labelsLists, labelsMain, labelsRecords, type Pool } from '../corpus/corpus.ts';
import type { Page } from '../page/tree.ts';
import type { Contender } from './contender.ts';
import { countLabels, countPage } from './count-page.ts';
import { COUNT_NAMES, type Counts, type Metric, noCounts, type SiteCounts } from './counts.ts';
import { findMainMistakes } from './main-mistakes.ts';
import { findMistakes, type Mistake, unreadPageMistakes } from './mistakes.ts';
import { eachPage, type Observer } from './walk.ts';

const columnsOf = (...names: (keyof Counts)[]) => names.map((name) => COUNT_NAMES.indexOf(name));
const LIST_COLUMNS = columnsOf('products', 'found', 'correct', 'records');
const MAIN_COLUMNS = columnsOf('main_products', 'main_found', 'main_records', 'main_records');

/** One contender's counts on each page of a corpus. Every table and statistic is computed from these. */
export class Scores {
  readonly corpus: Pool;
  readonly contender: Contender;
  mistakes: Mistake[] = [];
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

  /** What a metric rests on, for each site that is labelled for it. In the order of `corpus.sites`, unless others are given. */
  bySite(counts: Metric['counts'], sites: Iterable<readonly CorpusPage[]> = this.corpus.sites.values()): SiteCounts[] {
    const isLabelled = ({ folder }: CorpusPage) => (counts === 'main' ? folder.mainFields : folder.hasListLabels);
    const columns = counts === 'main' ? MAIN_COLUMNS : LIST_COLUMNS;
    return [...sites]
      .filter((pages) => pages.some(isLabelled))
      .map((pages) => {
        const [products, found, correct, records] = columns.map((column) => this.sum(column, pages));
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
    if (count === 'main') return labelsMain(this.corpus);
    if (count === 'correct') return labelsLists(this.corpus) && !this.contender.lacksRegions;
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
      scores.record(entry, open && candidates ? countPage(entry, open.matcher, candidates) : countLabels(entry));
      if (!candidates) scores.failedPages.push(entry);
      if (!explained.has(scores.contender)) continue;
      const found = open && candidates && { page: open.matcher.labelled.page, candidates };
      const listed = open && candidates ? findMistakes(entry, open.matcher, candidates) : unreadPageMistakes(entry);
      for (const mistake of [...findMainMistakes(entry, found), ...(entry.folder.hasListLabels ? listed : [])])
        scores.mistakes.push(mistake);
    }
  });
  for (const scores of all.filter(({ mistakes }) => mistakes.length > 0)) {
    // Only the whole corpus tells whether a method gives availability at all.
    const givesStock = scores.total().gave_availability > 0;
    scores.mistakes = scores.mistakes.filter(
      ({ kind, cause }) =>
        (kind !== 'wrong field' || labelsRecords(corpus)) && (cause !== 'wrong availability' || givesStock),
    );
  }
  return all;
}
