import { type Column, cellText, columnGroups, type Table } from './table.ts';

/** The room for a table, in characters. */
export interface Room {
  width: number;
  /** Whether headings and long cells go on over several lines. */
  wraps: boolean;
}

const GAP = 2;
/** Where text wraps, a longer cell does. */
export const MAX_CELL = 42;

/** The parts between which a text may break: a method's name also breaks between its parameters. */
const piecesOf = (text: string) => text.split(/(?<=[ :,|])(?![ †])/);

const longest = (texts: readonly string[]) => texts.reduce((most, text) => Math.max(most, text.trim().length), 0);

export function wrap(text: string, width: number): string[] {
  const lines = [''];
  for (const piece of piecesOf(text).flatMap((whole) => whole.match(new RegExp(`.{1,${MAX_CELL}} ?`, 'gsu')) ?? [])) {
    const last = lines.length - 1;
    if (lines[last] && `${lines[last]}${piece}`.trim().length > width) lines.push(piece);
    else lines[last] += piece;
  }
  return lines.map((line) => line.trim());
}

const headingWidth = (text: string, wraps: boolean) =>
  wraps ? Math.min(MAX_CELL, longest(piecesOf(text))) : text.length;

export const spanOf = (widths: readonly number[]) => widths.reduce((sum, width) => sum + width + GAP, -GAP);

/** Each column's width. The first of a group is as much wider as the group's heading needs. */
export function columnWidths(table: Table, wraps: boolean): number[] {
  const rows = [...table.rows, ...(table.totals ?? [])];
  const widths = table.columns.map((column) => {
    const cells = longest(rows.map((row) => cellText(column, row)));
    return Math.max(wraps ? Math.min(MAX_CELL, cells) : cells, headingWidth(column.label ?? column.key, wraps));
  });
  for (const { label, start, span } of columnGroups(table))
    (widths[start] as number) += Math.max(0, headingWidth(label, wraps) - spanOf(widths.slice(start, start + span)));
  return widths;
}

/** A table as parts that each fit, with its key columns repeated. A group stays whole where it can. */
export function splitTable(table: Table, { width, wraps }: Room): Table[] {
  const { columns, keyColumns = 1, title, notes } = table;
  const widths = columnWidths(table, wraps);
  const fits = (part: readonly Column[]) =>
    spanOf([...columns.slice(0, keyColumns), ...part].map((column) => widths[columns.indexOf(column)] as number)) <=
    width;
  const groups: Column[][] = [];
  for (const column of columns.slice(keyColumns)) {
    const last = groups.at(-1);
    if (column.group && last?.[0]?.group === column.group) last.push(column);
    else groups.push([column]);
  }
  const units = groups.flatMap((group) => (fits(group) ? [group] : group.map((column) => [column])));
  const parts: Column[][] = [];
  for (const unit of units) {
    const last = parts.at(-1);
    if (last && fits([...last, ...unit])) last.push(...unit);
    else parts.push([...unit]);
  }
  if (parts.length < 2) return [table];
  return parts.map((part, i) => ({
    ...table,
    title: title && `${title} (part ${i + 1} of ${parts.length})`,
    columns: [...columns.slice(0, keyColumns), ...part],
    notes: i === parts.length - 1 ? notes : [],
  }));
}
