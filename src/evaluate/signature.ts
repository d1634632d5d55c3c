import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Pool } from '../corpus/corpus.ts';
import { describeWhere } from '../corpus/pool.ts';
import { oncePer } from '../support/collections.ts';
import { eachBlock } from '../support/files.ts';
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
export const corpusSignature = oncePer(({ folders, pages, where }: Pool) => {
  const corpora = folders.map((folder) => {
    const { name, files, listed, missing } = folder;
    const paths = pages.filter((page) => page.folder === folder).map(({ path }) => path);
    const labels = hashFiles([files.pages, files.products, files.ignore, files.main].filter(existsSync));
    const gap = missing.length > 0 ? `|incomplete:${listed.length}/${listed.length + missing.length}` : '';
    return `corpus:${name}#${hashFiles(paths)}|labels:${labels}${gap}`;
  });
  return [`shelfscan:${VERSION}`, ...corpora, ...describeWhere(where).map((condition) => `where:${condition}`)].join(
    '|',
  );
});

export function signatureOf({ corpus, system }: Scores): string {
  return `${corpusSignature(corpus)}|${system.signature}`;
}

export const TRAINED_MARK = '†';

/** A system's name wherever its score is shown. */
export function markedName(scores: Scores): string {
  return scores.isOnTrainingData ? `${scores.system.name} ${TRAINED_MARK}` : scores.system.name;
}
