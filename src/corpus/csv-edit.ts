import { createWriteStream, existsSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Parser } from 'csv-parse';
import { stringify } from 'csv-stringify/sync';
import { columnKey, csvLayout, formatCsv } from '../support/csv.ts';
import { streamText } from '../support/files.ts';

/** Cells by `columnKey`. */
export type Cells = Record<string, string | number | null>;

export interface CsvEdit {
  /** The header of a new file. An existing file gains only the columns that a new value needs. */
  columns: readonly string[];
  /** By row number: the cells that change, or null to remove the row. */
  changed: Map<number, Cells | null>;
  added: Cells[];
}

const BLOCK_LENGTH = 1 << 16;

function columnsInUse({ changed, added }: CsvEdit): string[] {
  const filled = [...changed.values(), ...added].flatMap((cells) => Object.entries(cells ?? {}));
  return [...new Set(filled.filter(([, value]) => value !== null && value !== '').map(([name]) => name))];
}

/** Without its byte-order mark, Excel would misread a file. */
async function hasByteOrderMark(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(3)).finally(() => file.close());
  return /^(efbbbf|fffe|feff)/.test(buffer.toString('hex'));
}

async function rewrite(path: string, target: string, edit: CsvEdit): Promise<void> {
  const { header, headerRow, start, decimalComma, options } = await csvLayout(path, edit.columns);
  const known = [...Array<string>(start).fill(''), ...header.map(columnKey)];
  const gained = columnsInUse(edit).filter((name) => !known.includes(name));
  const columns = [...known, ...gained];
  const newCell = (value: Cells[string] = null) =>
    formatCsv([[typeof value === 'number' && decimalComma ? String(value).replace('.', ',') : value]]).slice(0, -1);
  const oldCell = (value = '') => stringify([[value]], { quoted_match: /[;\t\r]/, eof: false });
  const line = (cells: Cells, old: string[] = []) =>
    columns
      .map((name, i) => (Object.hasOwn(cells, name) ? newCell(cells[name]) : oldCell(old[i])))
      .join(options.delimiter);

  async function* edited(records: AsyncIterable<{ record: string[]; raw: string }>) {
    let block = (await hasByteOrderMark(path)) ? '\ufeff' : '';
    let row = 0;
    let lineEnd = '\n';
    for await (const { record, raw } of records) {
      if (++row === 1 && /\r\n?$/.test(raw)) lineEnd = '\r\n';
      const change = edit.changed.get(row);
      if (change === null) continue;
      const text = raw.replace(/\r?\n$|\r$/, '');
      const isTable = row > headerRow && text !== '';
      const padding = options.delimiter.repeat(
        isTable && gained.length > 0 ? Math.max(columns.length - record.length, 0) : 0,
      );
      if (change) block += line(change, record);
      else if (row === headerRow && gained.length > 0) block += line({}, [...record.slice(0, known.length), ...gained]);
      else block += text + padding;
      block += lineEnd;
      if (block.length < BLOCK_LENGTH) continue;
      yield block;
      block = '';
    }
    yield block + edit.added.map((cells) => line(cells) + lineEnd).join('');
  }
  const output = createWriteStream(target, { mode: statSync(path).mode });
  await pipeline(streamText(path), new Parser({ ...options, raw: true }), edited, output);
}

/** Writes the table at `path` to `target` with `edit` made. Other rows, other columns and the dialect stay as they are. */
export async function editCsv(path: string, target: string, edit: CsvEdit): Promise<void> {
  if (existsSync(path)) return rewrite(path, target, edit);
  const columns = [...new Set([...edit.columns, ...columnsInUse(edit)])];
  const rows = edit.added.map((cells) => columns.map((name) => cells[name]));
  await pipeline([formatCsv([columns, ...rows])], createWriteStream(target));
}
