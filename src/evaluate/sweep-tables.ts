import type { Curve } from '../report/curve.ts';
import type { Table } from '../report/table.ts';
import { plural } from '../support/text.ts';
import { f1 } from './counts.ts';
import { type Axis, describeSetting } from './grid.ts';
import { caveats, corpusSignature } from './signature.ts';
import { bestCell, type Cell, type Sweep } from './sweep.ts';
import { percent, percentColumn, plainColumns, RATE_COLUMNS, summaryRow } from './tables.ts';

export function settingOf({ extractor }: Cell, { name }: Axis): string | number {
  const setting = extractor.bindings[name]?.setting;
  return typeof setting === 'number' ? setting : String(setting);
}

export const cellF1 = ({ scores }: Cell) => percent(f1(scores.total()));

export function sweepTitle({ base, axes }: Sweep): string {
  return `${base.name} over ${axes.map(({ name }) => name).join(' × ')}`;
}

function sweepNotes(sweep: Sweep): string[] {
  const best = bestCell(sweep);
  const { corpus } = best.scores;
  const top = cellF1(best);
  const equals = sweep.cells.filter((cell) => cellF1(cell) === top).length - 1;
  const tie = equals > 0 ? `, tied with ${plural(equals, 'other')}` : '';
  return [
    `Best setting: ${describeSetting(best.extractor, sweep.axes)}, with an F1 of ${top.toFixed(1)}${tie}. It was chosen on these pages, which flatters it; cross-validation gives a fair figure.`,
    ...caveats(
      corpus,
      sweep.cells.map(({ scores }) => scores),
    ),
    `Signature of the best: ${corpusSignature(corpus)}|${best.extractor.signature}`,
  ];
}

/** A row a setting. */
export function settingsTable(sweep: Sweep, forPrograms: boolean): Table {
  const extra = forPrograms ? plainColumns('record_f1', 'on_training_data', 'synthetic', 'signature') : [];
  // A user's parameter may share a name with a count.
  const axisKey = ({ name }: Axis, row: object) => (name in row ? `parameter_${name}` : name);
  const summaries = sweep.cells.map(({ scores }) => summaryRow(scores));
  return {
    title: `Sweep of ${sweepTitle(sweep)}`,
    columns: [
      ...plainColumns(
        ...sweep.axes.map((axis) => axisKey(axis, summaries[0] ?? {})),
        'products',
        'found',
        'correct',
        'records',
      ),
      ...RATE_COLUMNS,
      percentColumn('macro_f1', 'macro F1'),
      ...extra,
    ],
    rows: summaries.map((row, i) => ({
      ...row,
      ...Object.fromEntries(sweep.axes.map((axis) => [axisKey(axis, row), settingOf(sweep.cells[i] as Cell, axis)])),
    })),
    notes: sweepNotes(sweep),
  };
}

/** The sweep as people read it: two parameters make a matrix of F1. */
export function sweepTable(sweep: Sweep): Table {
  const [down, across, third] = sweep.axes;
  if (!down || !across || third) return settingsTable(sweep, false);
  const width = across.values.length;
  return {
    title: `Sweep of ${sweepTitle(sweep)}: micro F1 in percent`,
    columns: [
      { key: 'setting', label: down.name },
      ...across.values.map(({ setting }, i) => percentColumn(`${i}`, `${setting}`, across.name)),
    ],
    rows: down.values.map((_, row) => {
      const cells = sweep.cells.slice(row * width, (row + 1) * width);
      return { setting: settingOf(cells[0] as Cell, down), ...Object.fromEntries(cells.map(cellF1).entries()) };
    }),
    notes: sweepNotes(sweep),
  };
}

/** F1 along each numeric parameter, with the others held at the best setting. */
export function sweepCurves(sweep: Sweep): Curve[] {
  const best = bestCell(sweep);
  const numeric = sweep.axes.filter(({ values }) => values.length > 1 && typeof values[0]?.setting === 'number');
  return numeric.map((axis) => {
    const others = sweep.axes.filter((other) => other !== axis);
    const cells = sweep.cells.filter((cell) =>
      others.every((other) => settingOf(cell, other) === settingOf(best, other)),
    );
    return {
      title: `F1 against ${axis.name}${others.length > 0 ? `, at ${describeSetting(best.extractor, others)}` : ''}`,
      axis: axis.name,
      points: cells.map((cell) => ({ x: Number(settingOf(cell, axis)), y: cellF1(cell) })).sort((a, b) => a.x - b.x),
    };
  });
}
