import * as Plot from '@observablehq/plot';
import { drawSvg, seriesStyle, widthOf } from '../../report/charts/plot.ts';
import type { PricePeriod } from '../../shops/store/history.ts';
import { amountText, priceText, timeText, vatText } from '../../shops/wording.ts';
import { groupBy } from '../../support/collections.ts';

export interface PriceChart {
  svg: string;
  legend: { label: string; colour: string }[];
}

const HOUR = 3_600_000;

function drawChart(periods: readonly PricePeriod[], currency: string | null): PriceChart {
  const offers = [...groupBy(periods, ({ offer }) => offer).values()].filter((own) =>
    own.some((period) => period.price !== null),
  );
  const series = offers.map((own) =>
    own.flatMap((period) =>
      [...new Set([period.first_seen, period.last_seen])].map((seen) => ({
        time: new Date(seen),
        // A stretch without an amount is a gap in the line.
        price: period.price ?? Number.NaN,
        tip: `${period.shop}: ${priceText(period)} ${vatText(period)} on ${timeText(seen)}`,
      })),
    ),
  );
  const points = series.flat().filter(({ price }) => !Number.isNaN(price));
  const extent = (values: number[]) =>
    [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))] as const;
  const [start, end] = extent(points.map(({ time }) => time.getTime()));
  // Two searches a moment apart would give an axis in milliseconds.
  const margin = Math.max(0, HOUR - (end - start) / 2);
  const [low, high] = extent(points.map(({ price }) => price));
  const svg = drawSvg(
    {
      width: 1000,
      height: 260,
      marginLeft: widthOf([amountText(high)]) + 24,
      marginTop: 28,
      marginBottom: 44,
      ariaLabel: `Prices in ${currency ?? 'an unknown currency'} over time`,
      x: { type: 'time', domain: [start - margin, end + margin], inset: 14, ticks: 6 },
      y: {
        domain: [low * 0.98, high * 1.02],
        nice: true,
        ticks: 5,
        grid: true,
        label: currency,
        tickFormat: amountText,
      },
      marks: series.flatMap((data, index) => [
        Plot.line(data, {
          x: 'time',
          y: 'price',
          curve: 'step-after',
          stroke: seriesStyle(index).stroke,
          strokeWidth: 2,
        }),
        Plot.dot(data, { x: 'time', y: 'price', title: 'tip', ...seriesStyle(index) }),
      ]),
    },
    'listed prices',
  );
  const legend = offers.map((own, index) => {
    const { shop, title, vat_extra } = own.at(-1) as PricePeriod;
    const hasTwin = offers.some((other) => other !== own && other[0]?.shop === shop);
    return {
      label: `${shop}${hasTwin ? `: ${title}` : ''}${vat_extra ? ' (+ VAT)' : ''}`,
      colour: seriesStyle(index).stroke,
    };
  });
  return { svg, legend };
}

/** A product's prices over time: one chart for each currency, with a line for each offer. */
export function priceCharts(periods: readonly PricePeriod[]): PriceChart[] {
  const currencies = new Set(periods.filter(({ price }) => price !== null).map(({ currency }) => currency));
  return [...currencies].map((currency) =>
    drawChart(
      periods.map((period) => (period.currency === currency ? period : { ...period, price: null })),
      currency,
    ),
  );
}
