import { type CorpusPage, labelsLists, labelsMain, labelsRecords, type Pool } from '../corpus/corpus.ts';
import { Extractor } from '../methods/extractor.ts';
import { type PortableExtractor, portableExtractor } from '../methods/portable.ts';
import { COUNT_NAMES, type Counts, type Metric, noCounts, type SiteCounts } from './counts.ts';
import { eachPage, type RunOptions } from './each-page.ts';
import type { Mistake } from './mistakes.ts';
import { predictionsIn } from './predictions.ts';
import { type PageScore, type Pass, type PduPattern, scorePage } from './score-page.ts';
import type { PredictionLine, System } from './system.ts';

const columnsOf = (...names: (keyof Counts)[]) => names.map((name) => COUNT_NAMES.indexOf(name));
const LIST_COLUMNS = columnsOf('products', 'found', 'correct', 'records');
const MAIN_COLUMNS = columnsOf('main_products', 'main_found', 'main_records', 'main_records');

/** One system's counts on each page of a corpus. Every table and statistic is computed from these. */
export class Scores {
  readonly corpus: Pool;
  readonly system: System;
  mistakes: Mistake[] = [];
  readonly failedPages: CorpusPage[] = [];
  // An array for each count that is ever above 0, because a sweep keeps hundreds of these for thousands of pages.
  private readonly columns: (Int32Array | undefined)[] = [];
  private hasSeenAny?: boolean;

  constructor(corpus: Pool, system: System) {
    this.corpus = corpus;
    this.system = system;
  }

  record(entry: CorpusPage, { counts, hasFailed, mistakes = [] }: PageScore): void {
    for (let i = 0; i < counts.length; i += 2) {
      const column = counts[i] as number;
      this.columns[column] ??= new Int32Array(this.corpus.pages.length);
      this.columns[column][entry.index] = counts[i + 1] as number;
    }
    if (hasFailed) this.failedPages.push(entry);
    for (const mistake of mistakes) this.mistakes.push(mistake);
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
      .filter(([, pages]) => pages.some((page) => this.system.hasSeen?.(page)))
      .map(([site]) => site);
  }

  get isOnTrainingData(): boolean {
    this.hasSeenAny ??= this.corpus.pages.some((page) => this.system.hasSeen?.(page));
    return this.hasSeenAny;
  }

  /** Whether scores of regions, or of records, mean anything for it. Records need fields from both sides. */
  has(count: Metric['counts']): boolean {
    if (count === 'main') return labelsMain(this.corpus);
    if (count === 'correct') return labelsLists(this.corpus) && !this.system.lacksRegions;
    return labelsRecords(this.corpus) && (!this.has('correct') || this.total().described > 0);
  }

  private sum(column: number, pages: readonly CorpusPage[]): number {
    const values = this.columns[column];
    return values ? pages.reduce((sum, { index }) => sum + (values[index] as number), 0) : 0;
  }
}

export interface ScoreOptions extends RunOptions {
  /** The systems whose misses and false finds are listed. */
  explain?: readonly System[];
  /** Is given the pattern that `pdu` chooses on each page that can be read and whose lists are labelled. */
  onPattern?: ((entry: CorpusPage, pattern: PduPattern) => void) | undefined;
}

export interface ScoreSettings {
  kind: 'score';
  pass: Pass;
  extractors: PortableExtractor[];
}

/** How a worker is told to answer a page: by a place in `ScoreSettings.extractors`, or with these lines. */
export type Answer = number | readonly PredictionLine[];

function portablePass({ sites }: Pool, systems: readonly System[], pass: Pass) {
  const places = new Map<Extractor, number>();
  // A system has one extractor for a whole site.
  for (const [first] of sites.values()) {
    for (const system of systems) {
      const answer = system.answerTo(first as CorpusPage);
      if (answer instanceof Extractor && !places.has(answer)) places.set(answer, places.size);
    }
  }
  const extractors = [...places.keys()].flatMap((extractor) => portableExtractor(extractor) ?? []);
  const extra = (entry: CorpusPage) =>
    systems.map((system): Answer => {
      const answer = system.answerTo(entry);
      return answer instanceof Extractor ? (places.get(answer) as number) : answer;
    });
  const settings: ScoreSettings = { kind: 'score', pass, extractors };
  return extractors.length === places.size ? { settings, extra } : undefined;
}

/** Scores any number of systems in one pass over a corpus. */
export async function scoreCorpus(
  corpus: Pool,
  systems: readonly System[],
  options: ScoreOptions = {},
): Promise<Scores[]> {
  const all = systems.map((system) => new Scores(corpus, system));
  const explained = new Set(options.explain);
  const pass: Pass = {
    systems: systems.map((system) => ({ name: system.name, isExplained: explained.has(system) })),
    needsPatterns: options.onPattern !== undefined,
  };
  await eachPage(corpus, options, {
    visit: (entry, open) =>
      scorePage(pass, entry, open, (i, page) => {
        const answer = (systems[i] as System).answerTo(entry);
        return answer instanceof Extractor ? answer.candidates(page) : predictionsIn(page, answer);
      }),
    take(entry, { scores, pattern }) {
      for (const [i, score] of scores.entries()) all[i]?.record(entry, score);
      if (pattern !== null) options.onPattern?.(entry, pattern);
    },
    portable: portablePass(corpus, systems, pass),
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
