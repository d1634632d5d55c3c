import { printable } from '../support/text.ts';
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
  '≤': '$\\le$',
  '≥': '$\\ge$',
  '\ufffd': '?',
};

const ROWS_PER_PAGE = 38;

function escapeLatex(text: string): string {
  return printable(text.normalize())
    .replace(/[\\~^<>|[*−≤≥\ufffd{}$&#%_]/g, (character) => COMMANDS[character] ?? `\\${character}`)
    .replace(/-(?=-)/g, '-{}');
}

function renderFloat(table: Table): string {
  const { columns } = table;
  const line = (cells: string[]) => `${cells.join(' & ')} \\\\`;
  const rowLine = (row: Row) => line(columns.map((column) => escapeLatex(cellText(column, row))));
  const groups = columnGroups(table);
  const groupLines = [
    line(groups.map(({ label, span }) => `\\multicolumn{${span}}{c}{${escapeLatex(label)}}`)),
    groups.map(({ label, start, span }) => (label ? `\\cmidrule(lr){${start + 1}-${start + span}}` : '')).join(''),
  ];
  return [
    '% Needs \\usepackage{booktabs,graphicx} and, for Vietnamese under pdfLaTeX, \\usepackage[T5]{fontenc}.',
    '\\begin{table}[htbp]',
    '\\centering\\small',
    ...(table.title ? [`\\caption{${escapeLatex(table.title)}}`] : []),
    '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `\\begin{tabular}{${columns.map((column) => (isNumeric(table, column) ? 'r' : 'l')).join('')}}`,
    '\\toprule',
    ...(groups.length > 0 ? groupLines : []),
    line(columns.map(({ key, label = key }) => escapeLatex(label))),
    '\\midrule',
    ...table.rows.map(rowLine),
    ...(table.totals?.length ? ['\\midrule', ...table.totals.map(rowLine)] : []),
    '\\bottomrule',
    '\\end{tabular}}',
    ...(table.notes ?? []).map(
      (note) => `\\par{\\scriptsize\\raggedright ${escapeLatex(note).replace(/,(?=\S)/g, ',\\allowbreak{}')}\\par}`,
    ),
    '\\end{table}',
    '',
  ].join('\n');
}

/** Booktabs tables to `\input`. A wide table shrinks to the page, and a long one goes on over several. */
export function renderLatex(table: Table): string {
  const pages = Math.max(1, Math.ceil(table.rows.length / ROWS_PER_PAGE));
  return Array.from({ length: pages }, (_, page) =>
    renderFloat({
      ...(page === pages - 1 ? table : { columns: table.columns }),
      title: page > 0 && table.title ? `${table.title} (continued)` : table.title,
      rows: table.rows.slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE),
    }),
  ).join('\\clearpage\n');
}
