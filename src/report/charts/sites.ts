import * as Plot from '@observablehq/plot';
import { drawSvg, INK, widthOf } from './plot.ts';
import type { SeriesStyle } from './styles.ts';

export interface SiteSeries {
  name: string;
  style: SeriesStyle;
  overall: number;
  interval?: { low: number; high: number };
  /** In the order of the chart's sites. */
  bySite: number[];
}

const ROW_HEIGHT = 20;

/** F1 with its interval for each method, which is also the legend, above a row of dots for each site. */
export function siteChart(
  sites: readonly string[],
  series: readonly SiteSeries[],
  axis: string,
  footnote: string,
): string {
  const labels = [...series.map(({ name }) => name), ...(sites.length > 0 ? ['', ...sites] : [])];
  const firstSite = series.length + 1;
  const marginLeft = widthOf(labels) + 20;
  // Methods often tie on a site, so each sits on its own level of the row.
  const level = (i: number) => (series.length > 1 ? (i / (series.length - 1) - 0.5) * 0.45 : 0);
  const marks = series.flatMap(({ style, overall, interval, bySite }, i) => [
    interval &&
      Plot.ruleY([i], {
        x1: interval.low,
        x2: interval.high,
        stroke: style.stroke,
        strokeWidth: 2,
        strokeLinecap: 'round',
      }),
    Plot.dot([[overall, i]], { ...style, fillOpacity: 1 }),
    Plot.text([[100, i]], { text: () => overall.toFixed(1), dx: 44, textAnchor: 'end', fontWeight: 'bold' }),
    Plot.dot(
      sites.map((_, site) => [bySite[site], firstSite + site + level(i)]),
      { ...style, r: 3.5 },
    ),
  ]);
  const rows = labels.flatMap((label, row) => (label ? [row] : []));
  return drawSvg(
    {
      width: marginLeft + 620,
      height: labels.length * ROW_HEIGHT + 72,
      marginLeft,
      marginRight: 52,
      marginTop: 16,
      marginBottom: 56,
      x: {
        domain: [0, 100],
        inset: 8,
        grid: true,
        label: axis,
        labelAnchor: 'center',
        labelArrow: 'none',
        labelOffset: 36,
      },
      y: { domain: [labels.length - 0.5, -0.5], axis: null },
      marks: [
        Plot.ruleY(rows, { stroke: INK, strokeOpacity: 0.08 }),
        ...[true, false].map((isMethod) =>
          Plot.text(
            rows.filter((row) => row < firstSite === isMethod),
            {
              y: (row) => row,
              text: (row) => labels[row],
              frameAnchor: 'left',
              textAnchor: 'end',
              dx: -6,
              fontWeight: isMethod ? 'bold' : 'normal',
            },
          ),
        ),
        ...marks,
      ],
    },
    footnote,
  );
}
