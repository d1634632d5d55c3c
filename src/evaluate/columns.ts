import type { Column } from '../report/table.ts';
import type { Metric } from './counts.ts';

/** Machine formats keep four decimals of a percentage, which is stable across platforms. */
export const percent = (fraction: number) => Math.round(fraction * 1e6) / 1e4;

/** In percent. Nothing has no shares. */
export const share = (part: number, whole: number) => (whole === 0 ? null : percent(part / whole));

export const percentColumn = (key: string, label: string, group?: string): Column => ({
  key,
  label,
  group,
  decimals: 1,
  isFigure: true,
});

export const RATE_COLUMNS = [
  percentColumn('precision', 'precision'),
  percentColumn('recall', 'recall'),
  percentColumn('f1', 'F1'),
];

export const plainColumns = (...keys: string[]): Column[] => keys.map((key) => ({ key }));

export const metricColumn = ({ name, label }: Metric) => percentColumn(name.replaceAll('-', '_'), label);
