import { printable } from '../support/text.ts';
import { renderLatexTables } from './latex.ts';
import { escapeMarkdown, renderMarkdown } from './markdown.ts';
import type { Table } from './table.ts';

export interface Chart {
  /** Its file's name, without `.svg`. */
  name: string;
  caption: string;
  svg: string;
}

export type Block =
  /**
   * `name` is that of its .tex and .csv files. HTML folds away a table that a chart repeats, and a minor one;
   * tables.tex leaves a minor one out.
   */
  | { kind: 'table'; name: string; table: Table; weight?: 'charted' | 'minor' }
  | { kind: 'chart'; chart: Chart }
  /** Preformatted text, such as a tree in J48's form. */
  | { kind: 'listing'; title: string; text: string }
  /** Quotes pages, so only the HTML report shows it. */
  | { kind: 'quotes'; title: string; tables: Table[] };

export interface Section {
  title: string;
  blocks: Block[];
}

/** A report, before it takes any format. */
export interface Document {
  title: string;
  description: string;
  findings: string[];
  caveats: string[];
  sections: Section[];
}

const blocksOf = ({ sections }: Document) => sections.flatMap(({ blocks }) => blocks);

export function chartsOf(document: Document): Chart[] {
  return blocksOf(document).flatMap((block) => (block.kind === 'chart' ? [block.chart] : []));
}

export function tablesOf(document: Document) {
  return blocksOf(document).filter((block) => block.kind === 'table');
}

export function documentToMarkdown({ title, description, findings, caveats, sections }: Document): string {
  const render = (block: Block) => {
    if (block.kind === 'table') return renderMarkdown(block.table, 3);
    if (block.kind === 'chart')
      return `![${block.chart.name}](${block.chart.name}.svg)\n\n${escapeMarkdown(block.chart.caption)}\n`;
    if (block.kind !== 'listing') return [];
    // Indented, since no text can close that as it could a fence.
    const lines = block.text
      .trimEnd()
      .split('\n')
      .map((line) => `${`    ${printable(line)}`.trimEnd()}\n`);
    return `${escapeMarkdown(block.title)}:\n\n${lines.join('')}`;
  };
  return [
    `# ${escapeMarkdown(title)}\n`,
    ...(description ? [`${escapeMarkdown(description)}\n`] : []),
    '## Findings\n',
    findings.map((finding) => `- ${escapeMarkdown(finding)}\n`).join(''),
    ...caveats.map((caveat) => `> ${escapeMarkdown(caveat)}\n`),
    ...sections.flatMap((section) => [`## ${escapeMarkdown(section.title)}\n`, ...section.blocks.flatMap(render)]),
  ].join('\n');
}

/** A table is copied into a paper alone, so each carries the caveats. */
export const latexOf = (table: Table, { caveats }: Document) => renderLatexTables([table], caveats);

export function documentToLatex(document: Document): string {
  const tables = tablesOf(document).flatMap(({ table, weight }) => (weight === 'minor' ? [] : table));
  return renderLatexTables(tables, document.caveats);
}
