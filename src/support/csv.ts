import { pipeline } from 'node:stream';
import { Parser } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { at, describeError, InputError } from './errors.ts';
import { readText, streamText } from './files.ts';

export type Cell = string | number | boolean | null | undefined;

export interface CsvRow {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
}

export interface CsvTable<Rows = CsvRow[]> {
  header: string[];
  /** Each has one cell for each column. Empty rows are left out. */
  rows: Rows;
  /** Whether a comma in a number can only be a decimal mark: it is where semicolons separate the cells. */
  decimalComma: boolean;
}

const DELIMITERS = [',', ';', '\t'];
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
const HEADER_SEARCH_ROWS = 20;
const HEADER_SEARCH_LENGTH = 1 << 18;

/** Column names compare without regard to case, spaces or hyphens. */
export function columnKey(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

function dialect(delimiter: string) {
  return {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
  };
}

/** Also undoes the apostrophe with which `formatCsv` keeps a formula text. */
function cleanCell(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && FORMULA.test(text.slice(1)) ? text.slice(1) : text;
}

/** The row that names most of the `expected` columns, then the fullest; titles above a header have neither. */
function findHeader(text: string, expected: readonly string[]) {
  let best = { delimiter: ',', row: 0, cells: [] as string[], named: 0, filled: -1 };
  for (const delimiter of DELIMITERS) {
    const options = { ...dialect(delimiter), skip_records_with_error: true, to: HEADER_SEARCH_ROWS };
    for (const [index, record] of parse(text.slice(0, HEADER_SEARCH_LENGTH), options).entries()) {
      const cells = record.map(cleanCell);
      if (!cells.some(Boolean)) continue;
      const named = cells.filter((cell) => expected.includes(columnKey(cell))).length;
      const filled = cells.filter((cell) => /\p{L}/u.test(cell)).length;
      if (named > best.named || (named === best.named && filled > best.filled))
        best = { delimiter, row: index + 1, cells, named, filled };
    }
  }
  return best;
}

/** How a table is laid out, judged by the start of its text. `nextRow` must be given every record of the file in turn. */
function layoutOf(text: string, path: string, expected: readonly string[]) {
  const { delimiter, row: headerRow, cells: names } = findHeader(text, expected);
  if (headerRow === 0) {
    const fault = /[^\s,;]/.test(text) ? `has no header in its first ${HEADER_SEARCH_ROWS} rows` : 'is empty';
    throw new InputError(`${path}: the file ${fault}`);
  }
  const start = names.findIndex(Boolean);
  const end = names.findLastIndex(Boolean) + 1;
  const header = names.slice(start, end);
  const keys = header.map(columnKey);
  const twice = header.find((name, index) => name && keys.indexOf(columnKey(name)) < index);
  if (twice) throw new InputError(`${path}, row ${headerRow}: the column "${twice}" appears twice`);
  let row = 0;
  const nextRow = (record: string[]): CsvRow | undefined => {
    if (++row <= headerRow) return undefined;
    if (record.length > end && record.slice(end).some(cleanCell)) {
      throw new InputError(
        `${path}, row ${row}: more cells than the header has columns; quote any cell that holds "${delimiter}"`,
      );
    }
    const cells = header.map((_, column) => cleanCell(record[start + column] ?? ''));
    return cells.some(Boolean) ? { row, cells } : undefined;
  };
  return { header, headerRow, start, decimalComma: delimiter === ';', options: dialect(delimiter), nextRow };
}

/** Reads a table as a spreadsheet saves it. `expected` column names, as `columnKey` gives them, help to find the header. */
export function readCsv(path: string, expected: readonly string[] = []): CsvTable {
  return parseCsv(readText(path), path, expected);
}

/** `readCsv` for text that is already read; `path` is for messages. */
export function parseCsv(text: string, path: string, expected: readonly string[] = []): CsvTable {
  const { header, decimalComma, options, nextRow } = layoutOf(text, path, expected);
  const records = at(path, () => parse(text, options));
  return { header, decimalComma, rows: records.map(nextRow).filter((row) => row !== undefined) };
}

/** Puts the path in front of whatever `items` throws. */
async function* from<T>(path: string, items: AsyncIterable<T>): AsyncGenerator<T> {
  try {
    yield* items;
  } catch (error) {
    throw new InputError(`${path}: ${describeError(error)}`, { cause: error });
  }
}

/** How a file's table is laid out. `start` is the place of its first column in a record. */
export async function csvLayout(path: string, expected: readonly string[] = []) {
  let opening = '';
  for await (const text of from(path, streamText(path))) {
    opening += text;
    if (opening.length >= HEADER_SEARCH_LENGTH) break;
  }
  return layoutOf(opening, path, expected);
}

/** `readCsv` in constant memory. The rows can be read once, and the file is open only while they are. */
export async function streamCsv(
  path: string,
  expected: readonly string[] = [],
): Promise<CsvTable<AsyncIterable<CsvRow>>> {
  const { header, decimalComma, options, nextRow } = await csvLayout(path, expected);
  async function* rows() {
    // An error anywhere in the pipeline reaches the loop through the parser.
    const records = pipeline(streamText(path), new Parser(options), () => {});
    for await (const record of from<string[]>(path, records)) {
      const row = nextRow(record);
      if (row) yield row;
    }
  }
  return { header, decimalComma, rows: rows() };
}

/** Reads `12.5`, `12,5`, `1,250,000` or `1.250,50`. Refuses `1,250` or `1.250` where it could mean either. */
export function parseCsvNumber(cell: string, { decimalComma }: Pick<CsvTable, 'decimalComma'>): number {
  if ((decimalComma ? /^\d{1,300}$/ : /^-?\d{1,300}(\.\d+)?$/).test(cell)) return Number(cell);
  const text = cell.replace(/(?<=\d)[\s'’](?=\d{3})/g, '').replace('−', '-');
  if (/^[-+]?[1-9]\d{0,2}[.,]\d{3}$/.test(text) && text.includes(decimalComma ? '.' : ',')) {
    throw new InputError(
      `"${cell}" could be a fraction or thousands; write it without a thousands separator, and fractions with a ${decimalComma ? 'comma' : 'point'}`,
    );
  }
  const plain = Number(text.replace(',', '.'));
  if (/^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i.test(text) && Number.isFinite(plain)) return plain;
  if (/^[-+]?\d{1,3}(,\d{3})+(\.\d+)?$/.test(text)) return Number(text.replaceAll(',', ''));
  if (/^[-+]?\d{1,3}(\.\d{3})+(,\d+)?$/.test(text)) return Number(text.replaceAll('.', '').replace(',', '.'));
  throw new InputError(`"${cell}" is not a number`);
}

/** CSV lines in which text stays text in a spreadsheet, and in a terminal. */
export function formatCsv(rows: readonly (readonly Cell[])[]): string {
  const asText = (text: string) => text.replace(/[^\P{Cc}\n]/gu, ' ').replace(FORMULA, "'$&");
  // Semicolons are quoted too, since some spreadsheets would start a new cell there.
  return stringify(rows as Cell[][], { cast: { string: asText, boolean: String }, quoted_match: /;/ });
}
