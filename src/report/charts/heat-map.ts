import * as Plot from '@observablehq/plot';
import { drawSvg, INK, widthOf } from './plot.ts';

export interface HeatCell {
  x: string;
  y: string;
  value: number;
  isBest: boolean;
}

/** A score over a grid, in shades of the method's colour and written in each cell. A grid of one parameter has a single, unnamed row. */
export function heatMap(
  cells: readonly HeatCell[],
  xLabel: string,
  yLabel: string | null,
  colour: string,
  footnote: string,
): string {
  const [columns, rows] = [[...new Set(cells.map(({ x }) => x))], [...new Set(cells.map(({ y }) => y))]];
  const marginLeft = widthOf(rows) + 44;
  const values = cells.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const place = { x: 'x', y: 'y' };
  return drawSvg(
    {
      width: Math.max(widthOf([footnote]), marginLeft + 10 + columns.length * Math.max(30, widthOf(columns) + 2)),
      height: rows.length * 24 + 66,
      marginLeft,
      marginRight: 10,
      marginTop: 10,
      marginBottom: 56,
      padding: 0.04,
      x: { type: 'band', domain: columns, label: xLabel, tickSize: 0, tickPadding: 6, labelOffset: 36 },
      y: { type: 'band', domain: rows, label: yLabel, tickSize: 0, tickPadding: 6, reverse: true },
      // Never so dark that ink cannot be read on it.
      opacity: { type: 'linear', domain: [Math.min(low, high - 1), high], range: [0.04, 0.55] },
      marks: [
        Plot.cell(cells, { ...place, fill: colour, fillOpacity: 'value' }),
        Plot.text(cells, {
          ...place,
          text: ({ value }) => value.toFixed(1),
          fill: INK,
          fontSize: 9.5,
        }),
        Plot.cell(
          cells.filter(({ isBest }) => isBest),
          { ...place, stroke: INK, strokeWidth: 2 },
        ),
      ],
    },
    footnote,
  );
}
