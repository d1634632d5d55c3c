export type Value = string | number | null;

export interface Column {
  /** Its name in CSV and JSON. */
  key: string;
  /** Its heading for people; the key by default. */
  label?: string;
  /** A heading over neighbouring columns of the same group. */
  group?: string;
  /** Fixed decimals for people. CSV and JSON keep the value. */
  decimals?: number;
  /** Aligns it as numbers even where they are written as text, and shows null as a dash. */
  isFigure?: boolean;
}

export type Row = Readonly<Record<string, Value | undefined>>;

/** The one model behind every format. All its text is plain: each renderer escapes for itself. */
export interface Table {
  title?: string;
  columns: readonly Column[];
  /** How many leading columns each part repeats, where it is too wide to stay whole. 1 by default. */
  keyColumns?: number;
  rows: readonly Row[];
  /** Summary rows, which CSV leaves out. */
  totals?: readonly Row[];
  notes?: readonly string[];
}

export function cellText(column: Column, row: Row): string {
  if (column.isFigure && row[column.key] === null) return '–';
  const value = row[column.key] ?? '';
  return typeof value === 'number' && column.decimals !== undefined ? value.toFixed(column.decimals) : String(value);
}

export function isNumeric(table: Table, column: Column): boolean {
  return column.isFigure ?? [...table.rows, ...(table.totals ?? [])].some((row) => typeof row[column.key] === 'number');
}

/** The runs of columns that share a group heading; empty for a table that has none. */
export function columnGroups({ columns }: Table): { label: string; start: number; span: number }[] {
  const groups: ReturnType<typeof columnGroups> = [];
  columns.forEach(({ group = '' }, start) => {
    const last = groups.at(-1);
    if (last?.label === group) last.span++;
    else groups.push({ label: group, start, span: 1 });
  });
  return groups.some(({ label }) => label !== '') ? groups : [];
}
