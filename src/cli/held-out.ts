import type { Corpus } from '../corpus/corpus.ts';
import { methodContender } from '../evaluate/contender.ts';
import { type CrossValidation, crossValidate, type FoldOptions, type Trial } from '../evaluate/cross-validation.ts';
import { foldTable } from '../evaluate/fold-tables.ts';
import { type Scores, scoreCorpus } from '../evaluate/score.ts';
import { footnotes, summaryTable } from '../evaluate/tables.ts';
import type { Table } from '../report/table.ts';

/** What `--folds` adds to `sweep` and `train`: the held-out score, beside that of the method as it was given. */
export function heldOutTables(corpus: Corpus, trial: Trial, options: FoldOptions): Table[] {
  const [result] = crossValidate(corpus, [trial], options) as [CrossValidation];
  const all = scoreCorpus(corpus, [result.contender, methodContender(trial.base)], options);
  return [foldTable(result, all[0] as Scores), { ...summaryTable(corpus, all), notes: footnotes(corpus, all) }];
}
