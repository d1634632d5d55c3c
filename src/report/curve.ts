import asciichart from 'asciichart';
import { printable } from '../support/text.ts';

export interface Curve {
  title: string;
  axis: string;
  points: { x: number; y: number }[];
}

const WIDTH = 66;
const MARGIN = 7;

/** A step a value, with as many of the values named below as fit. */
export function renderCurve({ title, axis, points }: Curve): string {
  const stride = Math.ceil(points.length / WIDTH);
  const shown = points.filter((_, i) => i % stride === 0);
  const step = Math.floor(WIDTH / shown.length);
  const series = shown.flatMap(({ y }) => Array<number>(step).fill(y));
  const [min, max] = [Math.floor(Math.min(...series)), Math.floor(Math.max(...series)) + 1];
  const chart = asciichart.plot(series, {
    height: 8,
    min,
    max,
    format: (y: number) => y.toFixed(1).padStart(MARGIN - 2),
  });
  const ticks = shown.reduce(
    (line, { x }, i) => (i > 0 && line.length >= MARGIN + i * step ? line : line.padEnd(MARGIN + i * step) + x),
    '',
  );
  return [printable(title), ...chart.split('\n'), `${ticks}  ${printable(axis)}`]
    .map((line) => `${line.trimEnd()}\n`)
    .join('');
}
