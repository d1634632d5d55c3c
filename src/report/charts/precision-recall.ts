import * as Plot from '@observablehq/plot';
import { drawSvg, SOFT, widthOf } from './plot.ts';
import type { SeriesStyle } from './styles.ts';

export interface RatePoint {
  name: string;
  style: SeriesStyle;
  precision: number;
  recall: number;
  /** A figure from elsewhere, drawn hollow. */
  quoted?: boolean;
}

const SIDE = 420;
const F1_LEVELS = [20, 40, 60, 80, 90];

/** The points of equal F1, from full precision to full recall. */
function equalF1(level: number): [number, number][] {
  const least = (100 * level) / (200 - level);
  return Array.from({ length: 41 }, (_, step) => {
    const recall = least + (100 - least) * (step / 40) ** 2;
    return [recall, (level * recall) / (2 * recall - level)];
  });
}

export function precisionRecallChart(points: readonly RatePoint[], footnote: string): string {
  const marginRight = widthOf(points.map(({ name }) => name)) + 100;
  const marks = points.flatMap(({ name, style: own, precision, recall, quoted }, i) => {
    const style = { ...own, r: 5.5, fillOpacity: quoted ? 0 : 0.75, strokeWidth: quoted ? 1.5 : 1 };
    const key = { frameAnchor: 'top-right', dy: 8 + i * 20 } as const;
    return [
      Plot.dot([[recall, precision]], style),
      Plot.dot([0], { ...style, ...key, dx: 66 }),
      Plot.text([name], { ...key, dx: 80, textAnchor: 'start', lineAnchor: 'middle' }),
    ];
  });
  const axis = { domain: [0, 100], grid: true, labelAnchor: 'center', labelArrow: 'none' } as const;
  return drawSvg(
    {
      width: 52 + SIDE + marginRight,
      height: Math.max(SIDE, points.length * 20) + 72,
      marginLeft: 52,
      marginRight,
      marginTop: 16,
      marginBottom: 56,
      x: { ...axis, label: 'Recall (%)', labelOffset: 36 },
      y: { ...axis, label: 'Precision (%)' },
      marks: [
        ...F1_LEVELS.map((level) =>
          Plot.line(equalF1(level), { stroke: SOFT, strokeWidth: 0.7, strokeDasharray: '3 3' }),
        ),
        Plot.text(F1_LEVELS, {
          x: 100,
          y: (level) => (100 * level) / (200 - level),
          text: (level) => `F1 ${level}`,
          dx: 8,
          textAnchor: 'start',
          fill: SOFT,
          fontSize: 10,
        }),
        ...marks,
      ],
    },
    footnote,
  );
}
