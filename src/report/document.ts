import { printable } from '../support/text.ts';
import { type Curve, renderCurve } from './curve.ts';
import { renderLatex } from './latex.ts';
import { escapeMarkdown, renderMarkdown } from './markdown.ts';
import type { Table } from './table.ts';
import { renderTerminal } from './terminal.ts';

export interface Chart {
  /** Its file's name, without `.svg`. */
  name: string;
  caption: string;
  svg: string;
}

/** Preformatted text, such as a tree in J48's form. */
export interface Listing {
  title: string;
  text: string;
}

export type Block =
  /** HTML folds away a table that a chart repeats, and a minor one; the terminal and LaTeX leave a minor one out. */
  | { kind: 'table'; table: Table; weight?: 'charted' | 'minor' }
  | { kind: 'chart'; chart: Chart }
  | { kind: 'curve'; curve: Curve }
  | { kind: 'listings'; listings: Listing[] }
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
  caveats: string[];
  sections: Section[];
}

const SIDE_BY_SIDE_WIDTH = 120;

const blocksOf = ({ sections }: Document) => sections.flatMap(({ blocks }) => blocks);

export function chartsOf(document: Document): Chart[] {
  return blocksOf(document).flatMap((block) => (block.kind === 'chart' ? [block.chart] : []));
}

function renderListings(listings: readonly Listing[]): string {
  const columns = listings.map(({ title, text }) => [title, '', ...text.trimEnd().split('\n')].map(printable));
  const widths = columns.map((lines) => Math.max(...lines.map(({ length }) => length)) + 4);
  if (widths.reduce((sum, width) => sum + width, 0) > SIDE_BY_SIDE_WIDTH)
    return columns.map((lines) => `${lines.join('\n')}\n`).join('\n');
  const line = (_: unknown, row: number) =>
    `${columns
      .map((lines, i) => (lines[row] ?? '').padEnd(widths[i] ?? 0))
      .join('')
      .trimEnd()}\n`;
  return Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, line).join('');
}

export function documentToTerminal(document: Document): string {
  const parts = blocksOf(document).flatMap((block) => {
    if (block.kind === 'table') return block.weight === 'minor' ? [] : renderTerminal(block.table);
    if (block.kind === 'curve') return renderCurve(block.curve);
    return block.kind === 'listings' ? renderListings(block.listings) : [];
  });
  const head = [document.title, '═'.repeat(document.title.length), ...document.caveats];
  return [head.map((line) => `${printable(line)}\n`).join(''), ...parts].join('\n');
}

export function documentToMarkdown({ title, description, caveats, sections }: Document): string {
  const render = (block: Block) => {
    if (block.kind === 'table') return renderMarkdown(block.table, 3);
    if (block.kind === 'chart')
      return `![${block.chart.name}](${block.chart.name}.svg)\n\n${escapeMarkdown(block.chart.caption)}\n`;
    // Indented, since no text can close that as it could a fence.
    return block.kind === 'listings' ? renderListings(block.listings).replace(/^(?=.)/gm, '    ') : [];
  };
  return [
    `# ${escapeMarkdown(title)}\n`,
    ...(description ? [`${escapeMarkdown(description)}\n`] : []),
    ...caveats.map((caveat) => `> ${escapeMarkdown(caveat)}\n`),
    ...sections.flatMap((section) => [`## ${escapeMarkdown(section.title)}\n`, ...section.blocks.flatMap(render)]),
  ].join('\n');
}

export function documentToLatex(document: Document): string {
  // A table is copied into a paper alone, so each carries the caveats.
  const withCaveats = (table: Table) => ({
    ...table,
    notes: [...new Set([...(table.notes ?? []), ...document.caveats])],
  });
  return blocksOf(document)
    .flatMap((block) =>
      block.kind === 'table' && block.weight !== 'minor' ? renderLatex(withCaveats(block.table)) : [],
    )
    .join('\\clearpage\n');
}
