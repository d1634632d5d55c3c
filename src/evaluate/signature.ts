import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Corpus } from '../corpus/corpus.ts';
import { oncePer } from '../page/tree.ts';
import { eachBlock } from '../support/files.ts';
import { plural } from '../support/text.ts';
import { VERSION } from '../support/version.ts';
import type { Scores } from './score.ts';

function hashFiles(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const path of paths) {
    try {
      eachBlock(path, (block) => hash.update(block));
    } catch {
      // Scoring has already reported the page.
      hash.update('unreadable');
    }
    hash.update('\0');
  }
  return hash.digest('hex').slice(0, 12);
}

/** The program and the data behind a result. */
export const corpusSignature = oncePer(({ name, pages, files }: Corpus) => {
  const labels = hashFiles([files.pages, files.products, files.ignore].filter(existsSync));
  return `shelfscan:${VERSION}|corpus:${name}#${hashFiles(pages.map(({ path }) => path))}|labels:${labels}`;
});

export function signatureOf({ corpus, contender }: Scores): string {
  return `${corpusSignature(corpus)}|${contender.signature}`;
}

export const TRAINED_MARK = '†';

/** A contender's name wherever its score is shown. */
export function markedName(scores: Scores): string {
  return scores.isOnTrainingData ? `${scores.contender.name} ${TRAINED_MARK}` : scores.contender.name;
}

/** What a reader must know before trusting these scores. */
export function caveats(corpus: Corpus, all: readonly Scores[]): string[] {
  const { name, pages, syntheticPages, suggestedBy } = corpus;
  const failed = new Set(all.flatMap(({ failedPages }) => failedPages));
  const share = syntheticPages === pages.length ? '' : ` in ${syntheticPages} of its ${pages.length} pages`;
  return [
    syntheticPages > 0 &&
      `${name} is synthetic${share}: its pages and labels are generated, so these figures are no evidence about real shops.`,
    all.some((scores) => scores.isOnTrainingData) &&
      `${TRAINED_MARK} Scored on sites that it was trained or developed on, which flatters it.`,
    failed.size > 0 && `${plural(failed.size, 'page')} failed and counted as finding nothing.`,
    ...[...suggestedBy].map(
      ([method, count]) => `${plural(count, 'label')} came from the suggestions of ${method}, which favours it.`,
    ),
    ...new Set(all.flatMap(({ contender }) => contender.notes)),
  ].filter((note) => note !== false);
}
