import { formatCsv } from '../support/csv.ts';
import { renderLatex } from './latex.ts';
import { renderMarkdown } from './markdown.ts';
import type { Row, Table } from './table.ts';
import { renderTerminal } from './terminal.ts';

const valuesOf = (table: Table, row: Row) => table.columns.map(({ key }) => row[key] ?? null);

function renderCsv(table: Table): string {
  return formatCsv([table.columns.map(({ key }) => key), ...table.rows.map((row) => valuesOf(table, row))]);
}

function renderJson(table: Table): string {
  const records = (rows: readonly Row[]) =>
    rows.map((row) => Object.fromEntries(table.columns.map(({ key }) => [key, row[key] ?? null])));
  const { title, rows, totals = [], notes = [] } = table;
  return `${JSON.stringify({ title, rows: records(rows), totals: records(totals), notes }, null, 2)}\n`;
}

const RENDERERS = {
  table: renderTerminal,
  csv: renderCsv,
  json: renderJson,
  markdown: renderMarkdown,
  latex: renderLatex,
};

export type Format = keyof typeof RENDERERS;
export const FORMATS = Object.keys(RENDERERS) as Format[];

export function renderTable(table: Table, format: Format): string {
  return RENDERERS[format](table);
}
