import type { CorpusPage } from '../corpus/corpus.ts';
import { pduPatterns } from '../methods/pdu/index.ts';
import type { Page } from '../page/tree.ts';
import { countLabels, countPage } from './count-page.ts';
import type { ParsedPage } from './each-page.ts';
import { findMainMistakes } from './main-mistakes.ts';
import { findMistakes, type Mistake, unreadPageMistakes } from './mistakes.ts';
import type { Prediction } from './system.ts';

export type PduPattern = ReturnType<typeof pduPatterns>;

/** What one pass over a corpus asks of each page. */
export interface Pass {
  systems: readonly { name: string; isExplained: boolean }[];
  needsPatterns: boolean;
}

/** One system's result on one page. */
export interface PageScore {
  /** Those above 0, each after its place in `COUNT_NAMES`, since a sweep has thousands of these for a page. */
  counts: number[];
  hasFailed: boolean;
  mistakes?: Mistake[];
}

function sparse(values: readonly number[]): number[] {
  const pairs: number[] = [];
  for (let column = 0; column < values.length; column++)
    if (values[column]) pairs.push(column, values[column] as number);
  return pairs;
}

export function scorePage(
  { systems, needsPatterns }: Pass,
  entry: CorpusPage,
  open: ParsedPage | undefined,
  candidatesOf: (system: number, page: Page) => readonly Prediction[],
): { scores: PageScore[]; pattern: PduPattern | null } {
  const scores = systems.map(({ name, isExplained }, i): PageScore => {
    const candidates = open?.attempt(name, (page) => candidatesOf(i, page));
    const found = open && candidates && { matcher: open.matcher, page: open.matcher.labelled.page, candidates };
    const counts = found ? countPage(entry, found.matcher, found.candidates) : countLabels(entry);
    const score = { counts: sparse(Object.values(counts)), hasFailed: !found };
    if (!isExplained) return score;
    const listed = found ? findMistakes(entry, found.matcher, found.candidates) : unreadPageMistakes(entry);
    return { ...score, mistakes: findMainMistakes(entry, found).concat(entry.folder.hasListLabels ? listed : []) };
  });
  return {
    scores,
    pattern: open && needsPatterns && entry.folder.hasListLabels ? pduPatterns(open.matcher.labelled.page) : null,
  };
}
