import { describeSetting } from '../../evaluate/grid.ts';
import { bestCell, type Sweep } from '../../evaluate/sweep.ts';
import { cellScore, settingOf, sweepTable, sweepTitle } from '../../evaluate/sweep-tables.ts';
import { heatMap } from '../../report/charts/heat-map.ts';
import type { Block, Section } from '../../report/document.ts';
import type { Results } from '../run.ts';
import { chart, chartFootnote, fileName, stylesOf } from './blocks.ts';

export const sweepFileName = (sweep: Sweep, index: number) => fileName('sweep', index, sweep.base.name);

/** Over the first two parameters, with any others held at the best setting. */
function sweepChart(sweep: Sweep, index: number, colour: string): Block[] {
  const [across, up, ...held] = sweep.axes;
  if (!across) return [];
  const best = bestCell(sweep);
  const cells = sweep.cells
    .filter((cell) => held.every((axis) => settingOf(cell, axis) === settingOf(best, axis)))
    .map((cell) => ({
      x: `${settingOf(cell, across)}`,
      y: up ? `${settingOf(cell, up)}` : '',
      value: cellScore(sweep, cell),
      isBest: cell === best,
    }));
  const { corpus, isOnTrainingData } = best.scores;
  const svg = heatMap(
    cells,
    across.name,
    up?.name ?? null,
    colour,
    `${sweep.metric.label} (%) of ${sweep.base.name}${isOnTrainingData ? ' †' : ''} on ${chartFootnote(corpus, isOnTrainingData)}`,
  );
  return [
    chart(
      sweepFileName(sweep, index),
      `${sweepTitle(sweep)}. The best setting, ${describeSetting(best.extractor, sweep.axes)}, is outlined${held.length > 0 ? ', and the other parameters are held at it' : ''}.`,
      svg,
    ),
  ];
}

export function sweepSection(results: Results): Section {
  const blocks = results.sweeps.flatMap((sweep, index): Block[] => [
    ...sweepChart(sweep, index, stylesOf(results)(sweep.base.name).stroke),
    { kind: 'table', name: sweepFileName(sweep, index), table: sweepTable(sweep), weight: 'charted' },
  ]);
  return { title: 'Sweeps', blocks };
}
