import { printable } from '../support/text.ts';
import { cellText, isNumeric, type Row, type Table } from './table.ts';

export function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~$]|^[#+-]/g, '\\$&');
}

export function renderMarkdown(table: Table, level = 2): string {
  const { columns } = table;
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const cellsOf = (row: Row) =>
    columns.map((column) =>
      typeof row[column.key] === 'number' ? cellText(column, row) : escapeMarkdown(cellText(column, row)),
    );
  const grid = [
    line(columns.map(({ key, label = key, group }) => escapeMarkdown(group ? `${group} ${label}` : label))),
    line(columns.map((column) => (isNumeric(table, column) ? '---:' : '---'))),
    ...table.rows.map((row) => line(cellsOf(row))),
    ...(table.totals ?? []).map((row) => line(cellsOf(row).map((cell) => cell && `**${cell}**`))),
  ];
  const title = table.title ? [`${'#'.repeat(level)} ${escapeMarkdown(table.title)}`] : [];
  return `${[...title, grid.join('\n'), ...(table.notes ?? []).map(escapeMarkdown)].join('\n\n')}\n`;
}
