import { randomLcg } from 'd3-random';
import { shuffle } from 'simple-statistics';
import { InputError } from '../support/errors.ts';

/** A number of folds, or one fold a site. */
export type FoldCount = number | 'loo';

export const DEFAULT_SEED = 1;

/** Assigns whole sites to folds. The result depends on the seed, and not on the order of pages.csv. */
export function assignFolds(sites: Iterable<string>, folds: FoldCount, seed: number): string[][] {
  const sorted = [...sites].sort();
  if (sorted.length < 2) throw new InputError('cross-validation by site needs at least 2 sites');
  if (folds === 'loo') return sorted.map((site) => [site]);
  if (folds > sorted.length)
    throw new InputError(`${folds} folds need as many sites, but the corpus has ${sorted.length}`);
  const shuffled = shuffle(sorted, randomLcg(seed));
  return Array.from({ length: folds }, (_, fold) => shuffled.filter((_, i) => i % folds === fold).sort());
}
