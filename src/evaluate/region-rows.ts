import type { Pool } from '../corpus/corpus.ts';
import type { Extractor } from '../methods/extractor.ts';
import type { FilterTrainer, RegionRow } from '../methods/learnt-filter.ts';
import type { AnyMethod } from '../methods/method.ts';
import type { RunOptions } from './each-page.ts';
import { gatherExamples, trainerOf } from './training.ts';

export type { RegionRow };

/** The columns of a method's feature table. One that declares no features has the thesis's. */
export const featureNamesOf = (method: AnyMethod) => (trainerOf(method, true) as FilterTrainer).table.features;

/** A row for every candidate that a method proposes, kept or not, but for those that the matching rule ignores. */
export async function regionRows(corpus: Pool, extractor: Extractor, options: RunOptions = {}): Promise<RegionRow[]> {
  const examples = await gatherExamples(corpus, extractor, { method: extractor.method, asTable: true }, options);
  return [...examples.values()].flat() as RegionRow[];
}
