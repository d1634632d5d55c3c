import { formatCsv } from '../support/csv.ts';
import { formatJson } from '../support/text.ts';
import { renderLatex } from './latex.ts';
import { renderMarkdown } from './markdown.ts';
import type { Row, Table } from './table.ts';
import { renderTerminal } from './terminal.ts';

const valuesOf = (table: Table, row: Row) => table.columns.map(({ key }) => row[key] ?? null);

function renderCsv(table: Table): string {
  return formatCsv([table.columns.map(({ key }) => key), ...table.rows.map((row) => valuesOf(table, row))]);
}

function renderJson(table: Table): string {
  const rows = table.rows.map((row) => Object.fromEntries(table.columns.map(({ key }) => [key, row[key] ?? null])));
  const { title, totals = [], notes = [] } = table;
  return formatJson({ title, rows, totals, notes });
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

/** CSV and JSON hold one table, with a key for each column. The other formats are laid out for people. */
export function isForPrograms(format: Format): boolean {
  return format === 'csv' || format === 'json';
}

export function renderTables(tables: readonly Table[], format: Format): string {
  return tables.map((table) => renderTable(table, format)).join('\n');
}
