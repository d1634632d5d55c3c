import { printable } from '../support/text.ts';
import { columnWidths, MAX_CELL, spanOf, splitTable, wrap } from './layout.ts';
import { cellText, columnGroups, isNumeric, type Row, type Table } from './table.ts';

const COMMANDS: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // After `\\` or a rule, these two would be read as its argument.
  '[': '{[}',
  '*': '{*}',
  '−': '$-$',
  '–': '\\textendash{}',
  '≤': '$\\le$',
  '≥': '$\\ge$',
  '\ufffd': '?',
};

/** In characters of \footnotesize: what fits one column of a two-column paper, and what fits across both. */
const COLUMN_WIDTH = 52;
const ACROSS = { width: 112, isTypeset: true };
const LINES_PER_FLOAT = 40;
/** LaTeX stops with an error when too many floats wait for a place. */
const FLOATS_AT_ONCE = 16;

function escapeLatex(text: string): string {
  return printable(text.normalize())
    .replace(/[\\~^<>|[*−–≤≥\ufffd{}$&#%_]/g, (character) => COMMANDS[character] ?? `\\${character}`)
    .replace(/-(?=-)/g, '-{}');
}

/** A cell of as many lines as `width` needs. `edge` is the line that stands level with the row. */
function cell(text: string, width: number, align: string, edge: 't' | 'b'): string {
  const lines = wrap(text, width).map(escapeLatex);
  return lines.length > 1
    ? `\\begin{tabular}[${edge}]{@{}${align}@{}}${lines.join('\\\\')}\\end{tabular}`
    : lines.join('');
}

function renderFloat(table: Table, widths: readonly number[]): string {
  const { columns } = table;
  const float = spanOf(widths) > COLUMN_WIDTH ? 'table*' : 'table';
  const aligns = columns.map((column) => (isNumeric(table, column) ? 'r' : 'l'));
  const line = (cells: string[]) => `${cells.join(' & ')} \\\\`;
  const rowLine = (row: Row) =>
    line(columns.map((column, i) => cell(cellText(column, row), MAX_CELL, aligns[i] ?? 'l', 't')));
  const groups = columnGroups(table);
  const groupLines = [
    line(
      groups.map(
        ({ label, start, span }) =>
          `\\multicolumn{${span}}{c}{${cell(label, spanOf(widths.slice(start, start + span)), 'c', 'b')}}`,
      ),
    ),
    groups.map(({ label, start, span }) => (label ? `\\cmidrule(lr){${start + 1}-${start + span}}` : '')).join(''),
  ];
  return [
    '% Needs \\usepackage{booktabs,graphicx} and, for Vietnamese under pdfLaTeX, \\usepackage[T5]{fontenc}.',
    `\\begin{${float}}[tp]`,
    '\\centering\\footnotesize\\setlength{\\tabcolsep}{4pt}',
    ...(table.title ? [`\\caption{${escapeLatex(table.title)}}`] : []),
    // Only a narrower page than a two-column paper's makes it shrink.
    '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `\\begin{tabular}{@{}${aligns.join('')}@{}}`,
    '\\toprule',
    ...(groups.length > 0 ? groupLines : []),
    line(columns.map(({ key, label = key }, i) => cell(label, widths[i] ?? 0, aligns[i] ?? 'l', 'b'))),
    '\\midrule',
    ...table.rows.map(rowLine),
    ...(table.totals?.length ? ['\\midrule', ...table.totals.map(rowLine)] : []),
    '\\bottomrule',
    '\\end{tabular}}',
    ...(table.notes ?? []).map(
      (note, i) =>
        `\\par${i === 0 ? '\\smallskip' : ''}{\\scriptsize\\raggedright ${escapeLatex(note).replace(/(,|\\textbar\{\})(?=\S)/g, '$1\\allowbreak{}')}\\par}`,
    ),
    `\\end{${float}}`,
    '',
  ].join('\n');
}

/** A long table goes on over several floats of even length. */
function floatsOf(table: Table, standing: readonly string[]): string[] {
  const { columns, rows, title } = table;
  const heights = rows.map((row) => Math.max(...columns.map((column) => wrap(cellText(column, row), MAX_CELL).length)));
  const count = Math.max(1, Math.ceil(heights.reduce((sum, height) => sum + height, 0) / LINES_PER_FLOAT));
  const size = Math.ceil(rows.length / count);
  const widths = columnWidths(table, true);
  const last = size === 0 ? 0 : Math.ceil(rows.length / size) - 1;
  return Array.from({ length: last + 1 }, (_, page) =>
    renderFloat(
      {
        columns,
        title: page > 0 && title ? `${title}, continued` : title,
        rows: rows.slice(page * size, (page + 1) * size),
        totals: page === last ? table.totals : [],
        notes: [...new Set([...((page === last && table.notes) || []), ...standing])],
      },
      widths,
    ),
  );
}

/** Booktabs floats to `\input`. A wide table is cut into parts, and every float carries the `standing` notes. */
export function renderLatexTables(tables: readonly Table[], standing: readonly string[] = []): string {
  return tables
    .flatMap((table) => splitTable(table, ACROSS))
    .flatMap((part) => floatsOf(part, standing))
    .map((float, i) => (i > 0 && i % FLOATS_AT_ONCE === 0 ? `\\clearpage\n${float}` : float))
    .join('\n');
}

export const renderLatex = (table: Table) => renderLatexTables([table]);
