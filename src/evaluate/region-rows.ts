import type { Pool } from '../corpus/corpus.ts';
import type { Extractor } from '../methods/extractor.ts';
import type { FilterTrainer, RegionRow } from '../methods/learnt-filter.ts';
import type { AnyMethod } from '../methods/method.ts';
import { regionTrainer } from '../methods/regions/filter.ts';
import { gatherExamples, learnableParameter } from './training.ts';
import type { Observer } from './walk.ts';

export type { RegionRow };

/** What makes a method's feature table. One that declares no features has the thesis's. */
export function tableTrainerOf(method: AnyMethod): FilterTrainer {
  const trainer = learnableParameter(method)?.trainer;
  return trainer?.table ? (trainer as FilterTrainer) : regionTrainer('tree');
}

/** A row for every candidate that a method proposes, kept or not, but for those that the matching rule ignores. */
export function regionRows(corpus: Pool, extractor: Extractor, observer: Observer = {}): RegionRow[] {
  return [...gatherExamples(corpus, extractor, tableTrainerOf(extractor.method), observer).values()].flat();
}
