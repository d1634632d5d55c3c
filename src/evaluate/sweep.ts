import type { CorpusPage } from '../corpus/corpus.ts';
import type { Extractor } from '../methods/extractor.ts';
import { InputError } from '../support/errors.ts';
import { METRICS, type Metric } from './counts.ts';
import { type Axis, gridSettings } from './grid.ts';
import type { Scores } from './score.ts';
import { methodSystem, type System } from './system.ts';

export interface SweepCell {
  extractor: Extractor;
  scores: Scores;
}

export interface Sweep {
  base: Extractor;
  axes: readonly Axis[];
  metric: Metric;
  cells: SweepCell[];
}

/** A sweep is an evaluation with a system for each setting, so that it can share a pass with any others. */
export interface SweepPlan {
  systems: System[];
  /** Takes the scores of a pass that included `systems`. */
  collect(all: readonly Scores[]): Sweep;
}

export function planSweep(base: Extractor, axes: readonly Axis[], metric: Metric = METRICS.f1): SweepPlan {
  const settings = new Map(gridSettings(base, axes).map((extractor) => [methodSystem(extractor), extractor]));
  const collect = (all: readonly Scores[]) => {
    const cells = all.flatMap((scores) => {
      const extractor = settings.get(scores.system);
      return extractor ? [{ extractor, scores }] : [];
    });
    if (!cells.some(({ scores }) => scores.has(metric.counts)))
      throw new InputError(`${base.name} gave no titles or prices, so it has no ${metric.label} to tune or sweep`);
    return { base, axes, metric, cells };
  };
  return { systems: [...settings.keys()], collect };
}

/** The setting with the highest score on `sites`, or on all; of equals, the first in the grid. */
export function bestCell({ cells, metric }: Sweep, sites?: readonly CorpusPage[][]): SweepCell {
  const values = cells.map(({ scores }) => metric.overall(scores.bySite(metric.counts, sites)));
  return cells[values.indexOf(Math.max(...values))] as SweepCell;
}
