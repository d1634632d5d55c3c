import type { Curve } from '../report/curve.ts';
import type { Table } from '../report/table.ts';
import { plural } from '../support/text.ts';
import { caveats } from './caveats.ts';
import { metricColumn, percent, percentColumn, plainColumns, RATE_COLUMNS } from './columns.ts';
import { METRICS } from './counts.ts';
import { type Axis, describeSetting } from './grid.ts';
import { signatureOf } from './signature.ts';
import { bestCell, type Sweep, type SweepCell } from './sweep.ts';
import { summaryRow } from './tables.ts';

export function settingOf({ extractor }: SweepCell, { name }: Axis): string | number {
  const setting = extractor.bindings[name]?.setting;
  return typeof setting === 'number' ? setting : String(setting);
}

export const cellScore = ({ metric }: Sweep, { scores }: SweepCell) =>
  percent(metric.overall(scores.bySite(metric.counts)));

export function sweepTitle({ base, axes }: Sweep): string {
  return `${base.name} over ${axes.map(({ name }) => name).join(' × ')}`;
}

/** The best setting and its score, as the end of a sentence. */
export function describeBest(sweep: Sweep): string {
  const best = bestCell(sweep);
  const top = cellScore(sweep, best);
  const equals = sweep.cells.filter((cell) => cellScore(sweep, cell) === top).length - 1;
  const tie = equals > 0 ? `, tied with ${plural(equals, 'other')}` : '';
  const { label } = sweep.metric;
  return `${describeSetting(best.extractor, sweep.axes)}, with ${label === 'F1' ? 'an' : 'a'} ${label} of ${top.toFixed(1)}${tie}`;
}

export const SWEEP_CAVEAT = 'It was chosen on these pages, which flatters it; cross-validation gives a fair figure.';

function sweepNotes(sweep: Sweep): string[] {
  const { scores } = bestCell(sweep);
  return [
    `Best setting: ${describeBest(sweep)}. ${SWEEP_CAVEAT}`,
    ...caveats(
      scores.corpus,
      sweep.cells.map((cell) => cell.scores),
    ),
    `Signature of the best: ${signatureOf(scores)}|metric:${sweep.metric.name}`,
  ];
}

/** A row a setting. */
export function settingsTable(sweep: Sweep, forPrograms: boolean): Table {
  const extra = forPrograms
    ? plainColumns('record_f1', 'on_training_data', 'synthetic', 'signature', 'macro_record_f1', 'main_f1')
    : sweep.metric.counts !== 'correct'
      ? [metricColumn(sweep.metric)]
      : [];
  // A user's parameter may share a name with a count.
  const axisKey = ({ name }: Axis, row: object) => (name in row ? `parameter_${name}` : name);
  const summaries = sweep.cells.map(({ scores }) => summaryRow(scores));
  return {
    title: `Sweep of ${sweepTitle(sweep)}`,
    keyColumns: sweep.axes.length,
    columns: [
      ...plainColumns(
        ...sweep.axes.map((axis) => axisKey(axis, summaries[0] ?? {})),
        'products',
        'found',
        'correct',
        'records',
      ),
      ...RATE_COLUMNS,
      metricColumn(METRICS['macro-f1']),
      ...extra,
    ],
    rows: summaries.map((row, i) => ({
      ...row,
      ...Object.fromEntries(
        sweep.axes.map((axis) => [axisKey(axis, row), settingOf(sweep.cells[i] as SweepCell, axis)]),
      ),
    })),
    notes: sweepNotes(sweep),
  };
}

/** The sweep as people read it: two parameters make a matrix. */
export function sweepTable(sweep: Sweep): Table {
  const [down, across, third] = sweep.axes;
  if (!down || !across || third) return settingsTable(sweep, false);
  const width = across.values.length;
  return {
    title: `Sweep of ${sweepTitle(sweep)}: ${sweep.metric.label} in percent`,
    columns: [
      { key: 'setting', label: down.name },
      ...across.values.map(({ setting }, i) => percentColumn(`${i}`, `${setting}`, across.name)),
    ],
    rows: down.values.map((_, row) => {
      const cells = sweep.cells.slice(row * width, (row + 1) * width);
      return {
        setting: settingOf(cells[0] as SweepCell, down),
        ...Object.fromEntries(cells.map((cell) => cellScore(sweep, cell)).entries()),
      };
    }),
    notes: sweepNotes(sweep),
  };
}

/** The metric along each numeric parameter, with the others held at the best setting. */
export function sweepCurves(sweep: Sweep): Curve[] {
  const best = bestCell(sweep);
  const numeric = sweep.axes.filter(({ values }) => values.length > 1 && typeof values[0]?.setting === 'number');
  return numeric.map((axis) => {
    const others = sweep.axes.filter((other) => other !== axis);
    const cells = sweep.cells.filter((cell) =>
      others.every((other) => settingOf(cell, other) === settingOf(best, other)),
    );
    return {
      title: `${sweep.metric.label} against ${axis.name}${others.length > 0 ? `, at ${describeSetting(best.extractor, others)}` : ''}`,
      axis: axis.name,
      points: cells
        .map((cell) => ({ x: Number(settingOf(cell, axis)), y: cellScore(sweep, cell) }))
        .sort((a, b) => a.x - b.x),
    };
  });
}
