import { readFileSync } from 'node:fs';
import { escapeHtml, printable } from '../support/text.ts';
import type { Block, Document } from './document.ts';
import { MAX_CELL, splitTable } from './layout.ts';
import { cellText, columnGroups, isNumeric, type Row, type Table } from './table.ts';

// Nothing may run or load, whatever a quoted page holds.
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** What fits both the page's width on screen and A4 in print, in the widest of the usual system fonts. */
const ROOM = { width: 110, isTypeset: true };

const text = (value: string) => escapeHtml(printable(value));
const each = <Item>(items: readonly Item[] | undefined, render: (item: Item, index: number) => string) =>
  (items ?? []).map(render).join('');

/** Lets a long method name wrap between its parameters. */
const wrappable = (value: string) => text(value).replace(/[:,|](?=\S)/g, '$&<wbr>');

function grid(table: Table): string {
  const { columns } = table;
  const groups = columnGroups(table);
  const classes = columns.map((column, i) => {
    const names = [
      isNumeric(table, column) && 'number',
      table.rows.some((values) => cellText(column, values).length > MAX_CELL) && 'long',
      i > 0 && groups.some(({ start }) => start === i) && 'first',
    ].filter(Boolean);
    return names.length > 0 ? ` class="${names.join(' ')}"` : '';
  });
  const row = (values: Row) =>
    `<tr>${each(columns, (column, i) => `<td${classes[i]}>${(classes[i]?.includes('long') ? wrappable : text)(cellText(column, values))}`)}\n`;
  const groupRow = each(groups, ({ label, span }) =>
    label ? `<th colspan="${span}" class="group">${wrappable(label)}` : `<td colspan="${span}">`,
  );
  return `<div class="scroll" tabindex="0"><table><thead>${groupRow && `<tr>${groupRow}`}<tr>${each(columns, ({ key, label = key }, i) => `<th${classes[i]}>${wrappable(label)}`)}
<tbody>${each(table.rows, row)}${table.totals ? `<tfoot>${each(table.totals, row)}` : ''}</table></div>
${each(table.notes, (note) => `<p class="note">${text(note)}</p>\n`)}`;
}

const folded = (title: string, content: string) => `<details><summary>${text(title)}</summary>\n${content}</details>\n`;

function renderBlock(block: Block): string {
  switch (block.kind) {
    case 'table': {
      const { title = '' } = block.table;
      const links = `<p class="files"><a href="${block.name}.tex">LaTeX</a> <a href="${block.name}.csv">CSV</a></p>\n`;
      const content = links + each(splitTable(block.table, ROOM), grid);
      return block.weight ? folded(title, content) : `<h3>${text(title)}</h3>\n${content}`;
    }
    case 'chart':
      return `<figure><div class="scroll" tabindex="0">${block.chart.svg}</div><figcaption>${text(block.chart.caption)}</figcaption></figure>\n`;
    case 'listing':
      return folded(block.title, `<pre>${escapeHtml(block.text)}</pre>`);
    case 'quotes':
      return folded(
        block.title,
        `<div class="quotes">${each(block.tables, (table) => folded(table.title ?? '', grid(table)))}</div>`,
      );
  }
}

/** One file that needs no network and no scripts. */
export function documentToHtml({ title, description, findings, caveats, sections }: Document): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${text(title)}</title>
<style>
${readFileSync(new URL('report.css', import.meta.url), 'utf8')}</style>
<header>
<p class="brand">shelfscan report</p>
<h1>${text(title)}</h1>
<p class="lead">${text(description)}</p>
<h2>Findings</h2>
<ul class="findings">${each(findings, (finding) => `<li>${text(finding)}\n`)}</ul>
${caveats.length > 0 ? `<ul class="caveats">${each(caveats, (caveat) => `<li>${text(caveat)}`)}</ul>` : ''}
</header>
<nav aria-label="Sections">${each(sections, (section, i) => `<a href="#section-${i + 1}">${text(section.title)}</a>`)}</nav>
<main>
${each(sections, (section, i) => `<section id="section-${i + 1}">\n<h2>${text(section.title)}</h2>\n${each(section.blocks, renderBlock)}</section>\n`)}</main>
</html>
`;
}
