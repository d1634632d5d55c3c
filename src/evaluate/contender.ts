import type { CorpusPage } from '../corpus/corpus.ts';
import type { Extractor } from '../methods/extractor.ts';
import type { Candidate } from '../methods/method.ts';
import type { Page } from '../page/tree.ts';
import { InputError } from '../support/errors.ts';

/** Anything that can be scored: a method's setting, a predictions file, or a method tuned fold by fold. */
export interface Contender {
  name: string;
  /** All that decides its output. */
  signature: string;
  notes: readonly string[];
  /** The sites that it has learnt from, and on which its score is therefore no test. */
  trainingSites: readonly string[];
  /** The corpora that its author looked at. */
  developedOn?: readonly string[];
  candidates(page: Page, entry: CorpusPage): readonly Candidate[];
}

export function methodContender(extractor: Extractor, name = extractor.name): Contender {
  const { signature, trainingSites, method } = extractor;
  return {
    name,
    signature,
    trainingSites,
    developedOn: method.developedOn,
    notes: method.note ? [method.note] : [],
    candidates: (page) => extractor.candidates(page),
  };
}

/** Rows of a table are told apart by name, so one name must not stand for two different things. */
export function checkNames(contenders: readonly Contender[]): void {
  const clash = contenders.find(({ name, signature }) =>
    contenders.some((other) => other.name === name && other.signature !== signature),
  );
  if (clash) throw new InputError(`two different entries are named "${clash.name}"; rename one`);
}
