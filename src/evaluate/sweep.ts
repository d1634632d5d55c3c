import type { CorpusPage } from '../corpus/corpus.ts';
import type { Extractor } from '../methods/extractor.ts';
import { type Contender, methodContender } from './contender.ts';
import { f1 } from './counts.ts';
import { type Axis, gridSettings } from './grid.ts';
import type { Scores } from './score.ts';

export interface Cell {
  extractor: Extractor;
  scores: Scores;
}

export interface Sweep {
  base: Extractor;
  axes: readonly Axis[];
  cells: Cell[];
}

/** A sweep is an evaluation with a contender for each setting, so that it can share a pass with any others. */
export interface SweepPlan {
  contenders: Contender[];
  /** Takes the scores of a pass that included `contenders`. */
  collect(all: readonly Scores[]): Sweep;
}

export function planSweep(base: Extractor, axes: readonly Axis[]): SweepPlan {
  const settings = new Map(gridSettings(base, axes).map((extractor) => [methodContender(extractor), extractor]));
  const collect = (all: readonly Scores[]) => {
    const cells = all.flatMap((scores) => {
      const extractor = settings.get(scores.contender);
      return extractor ? [{ extractor, scores }] : [];
    });
    return { base, axes, cells };
  };
  return { contenders: [...settings.keys()], collect };
}

/** The setting with the highest micro F1 on `pages`, or on all; of equals, the first in the grid. */
export function bestCell({ cells }: Sweep, pages?: readonly CorpusPage[]): Cell {
  const values = cells.map(({ scores }) => f1(scores.total(pages)));
  return cells[values.indexOf(Math.max(...values))] as Cell;
}
