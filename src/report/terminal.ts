import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from '../support/text.ts';
import { cellText, columnGroups, isNumeric, type Row, type Table } from './table.ts';

const GAP = '  ';

/** In terminal cells. Splitting into graphemes would be exact for joined emoji too, but costs 40 ms at start-up. */
function widthOf(text: string): number {
  let width = 0;
  for (const character of text.replace(/[\p{Mn}\p{Cf}]/gu, ''))
    width += eastAsianWidth(character.codePointAt(0) as number);
  return width;
}

function pad(text: string, width: number, right: boolean): string {
  const space = ' '.repeat(Math.max(0, width - widthOf(text)));
  return right ? space + text : text + space;
}

export function renderTerminal(table: Table): string {
  const { columns } = table;
  const cellsOf = (row: Row) => columns.map((column) => printable(cellText(column, row)));
  const header = columns.map(({ key, label = key }) => printable(label));
  const body = table.rows.map(cellsOf);
  const totals = (table.totals ?? []).map(cellsOf);
  const all = [header, ...body, ...totals];
  const widths = columns.map((_, index) => all.reduce((most, cells) => Math.max(most, widthOf(cells[index] ?? '')), 0));
  const spanWidth = (start: number, span: number) =>
    widths.slice(start, start + span).reduce((sum, width) => sum + width + GAP.length, -GAP.length);

  const groups = columnGroups(table);
  for (const { label, start, span } of groups) {
    widths[start] = (widths[start] ?? 0) + Math.max(0, widthOf(label) - spanWidth(start, span));
  }
  const numeric = columns.map((column) => isNumeric(table, column));
  const line = (cells: string[]) =>
    cells.map((cell, index) => pad(cell, widths[index] ?? 0, numeric[index] ?? false)).join(GAP);
  const rule = widths.map((width) => '─'.repeat(width)).join(GAP);
  const groupLine = groups
    .map(({ label, start, span }) => pad(printable(label), spanWidth(start, span), true))
    .join(GAP);
  return [
    ...(table.title ? [printable(table.title), ''] : []),
    ...(groups.length > 0 ? [groupLine] : []),
    line(header),
    rule,
    ...body.map(line),
    ...(totals.length > 0 ? [rule, ...totals.map(line)] : []),
    ...(table.notes?.length ? ['', ...table.notes.map(printable)] : []),
  ]
    .map((text) => `${text.trimEnd()}\n`)
    .join('');
}
