import { type Column, cellText, columnGroups, type Table } from './table.ts';

/** The room for a table, in characters. */
export interface Room {
  width: number;
  /** Set in a proportional font, with headings and long cells wrapped, unlike in a terminal. */
  isTypeset: boolean;
}

const GAP = 2;
/** Where text wraps, a longer cell does. */
export const MAX_CELL = 42;

/** The parts between which a text may break: a method's name also breaks between its parameters. */
const piecesOf = (text: string) => text.split(/(?<=[ :,|])(?![ †])/);

const longest = (texts: readonly string[]) => texts.reduce((most, text) => Math.max(most, text.trim().length), 0);

/** A space or a punctuation mark takes about half a digit's room. */
const typesetLength = (text: string) => Math.min(MAX_CELL, text.length - (text.match(/[ .,[\]]/g)?.length ?? 0) / 2);

export function wrap(text: string, width: number): string[] {
  const lines = [''];
  for (const piece of piecesOf(text).flatMap((whole) => whole.match(new RegExp(`.{1,${MAX_CELL}} ?`, 'gsu')) ?? [])) {
    const last = lines.length - 1;
    if (lines[last] && `${lines[last]}${piece}`.trim().length > width) lines.push(piece);
    else lines[last] += piece;
  }
  return lines.map((line) => line.trim());
}

const headingWidth = (text: string, isTypeset: boolean) =>
  isTypeset ? Math.min(MAX_CELL, longest(piecesOf(text))) : text.length;

export const spanOf = (widths: readonly number[]) => widths.reduce((sum, width) => sum + width + GAP, -GAP);

/** Each column's width. The first of a group is as much wider as the group's heading needs. */
export function columnWidths(table: Table, isTypeset: boolean): number[] {
  const rows = [...table.rows, ...(table.totals ?? [])];
  const widths = table.columns.map((column) => {
    const lengths = rows
      .map((row) => cellText(column, row))
      .map((text) => (isTypeset ? typesetLength(text) : text.length));
    return lengths.reduce(
      (most, length) => Math.max(most, length),
      headingWidth(column.label ?? column.key, isTypeset),
    );
  });
  for (const { label, start, span } of columnGroups(table))
    (widths[start] as number) += Math.max(
      0,
      headingWidth(label, isTypeset) - spanOf(widths.slice(start, start + span)),
    );
  return widths;
}

/** A table as parts that each fit, with its key columns repeated. A group stays whole where it can. */
export function splitTable(table: Table, { width, isTypeset }: Room): Table[] {
  const { columns, keyColumns = 1, title, notes } = table;
  const widths = columnWidths(table, isTypeset);
  const fits = (part: readonly Column[], room = width) =>
    spanOf([...columns.slice(0, keyColumns), ...part].map((column) => widths[columns.indexOf(column)] as number)) <=
    room;
  const groups: Column[][] = [];
  for (const column of columns.slice(keyColumns)) {
    const last = groups.at(-1);
    if (column.group && last?.[0]?.group === column.group) last.push(column);
    else groups.push([column]);
  }
  const units = groups.flatMap((group) => (fits(group) ? [group] : group.map((column) => [column])));
  const pack = (room: number) => {
    const packed: Column[][] = [];
    for (const unit of units) {
      const last = packed.at(-1);
      if (last && fits([...last, ...unit], room)) last.push(...unit);
      else packed.push([...unit]);
    }
    return packed;
  };
  const count = pack(width).length;
  if (count < 2) return [table];
  // The narrowest room that needs no more parts makes them even.
  let room = width;
  while (room > 0 && pack(room - 1).length === count) room--;
  const parts = pack(room);
  return parts.map((part, i) => ({
    ...table,
    title: title && `${title} (part ${i + 1} of ${parts.length})`,
    columns: [...columns.slice(0, keyColumns), ...part],
    notes: i === parts.length - 1 ? notes : [],
  }));
}
