import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { at, InputError } from './errors.ts';
import { readText } from './files.ts';

export type Cell = string | number | boolean | null | undefined;

export interface CsvRow {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
}

export interface CsvTable {
  header: string[];
  rows: CsvRow[];
  /** Whether a comma in a number can only be a decimal mark: it is where semicolons separate the cells. */
  decimalComma: boolean;
}

const DELIMITERS = [',', ';', '\t'];
const HEADER_SEARCH_ROWS = 20;

/** Column names compare without regard to case, spaces or hyphens. */
export function columnKey(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

function parseRows(text: string, delimiter: string, to?: number): CsvRow[] {
  const records = parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
    skip_records_with_error: to !== undefined,
    to,
  });
  return records
    .map((cells, index) => ({ row: index + 1, cells: cells.map(cleanCell) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
}

/** Also undoes the apostrophe with which `formatCsv` keeps a formula text. */
function cleanCell(cell: string): string {
  return cell.trim().replace(/^'(?=[=+\-@])/, '');
}

/** The row that names most of the `expected` columns, then the fullest; titles above a header have neither. */
function findHeader(text: string, expected: readonly string[]) {
  let best = { delimiter: ',', row: 0, named: 0, filled: 0 };
  for (const delimiter of DELIMITERS) {
    for (const { row, cells } of parseRows(text, delimiter, HEADER_SEARCH_ROWS)) {
      const named = cells.filter((cell) => expected.includes(columnKey(cell))).length;
      const filled = cells.filter((cell) => /\p{L}/u.test(cell)).length;
      if (named > best.named || (named === best.named && filled > best.filled))
        best = { delimiter, row, named, filled };
    }
  }
  return best;
}

/** Reads a table as a spreadsheet saves it. `expected` column names, as `columnKey` gives them, help to find the header. */
export function readCsv(path: string, expected: readonly string[] = []): CsvTable {
  return parseCsv(readText(path), path, expected);
}

/** `readCsv` for text that is already read; `path` is for messages. */
export function parseCsv(text: string, path: string, expected: readonly string[] = []): CsvTable {
  const { delimiter, row: headerRow } = findHeader(text, expected);
  const [first, ...rows] = at(path, () => parseRows(text, delimiter)).filter(({ row }) => row >= headerRow);
  if (!first) throw new InputError(`${path}: the file is empty`);
  const start = first.cells.findIndex((name) => name !== '');
  const end = first.cells.findLastIndex((name) => name !== '') + 1;
  const header = first.cells.slice(start, end);
  const twice = header.find(
    (name, index) => name && header.findIndex((other) => columnKey(other) === columnKey(name)) < index,
  );
  if (twice) throw new InputError(`${path}, row ${first.row}: the column "${twice}" appears twice`);
  for (const entry of rows) {
    if (entry.cells.slice(end).some((cell) => cell !== '')) {
      throw new InputError(
        `${path}, row ${entry.row}: more cells than the header has columns; quote any cell that holds "${delimiter}"`,
      );
    }
    entry.cells = header.map((_, column) => entry.cells[start + column] ?? '');
  }
  return { header, rows, decimalComma: delimiter === ';' };
}

/** Reads `12.5`, `12,5`, `1,250,000` or `1.250,50`. Refuses `1,250` or `1.250` where it could mean either. */
export function parseCsvNumber(cell: string, { decimalComma }: Pick<CsvTable, 'decimalComma'>): number {
  const text = cell.replace(/(?<=\d)[\s'’](?=\d{3})/g, '').replace('−', '-');
  if (/^[-+]?[1-9]\d{0,2}[.,]\d{3}$/.test(text) && text.includes(decimalComma ? '.' : ',')) {
    throw new InputError(
      `"${cell}" could be a fraction or thousands; write it without a thousands separator, and fractions with a ${decimalComma ? 'comma' : 'point'}`,
    );
  }
  if (/^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(text)) return Number(text.replace(',', '.'));
  if (/^[-+]?\d{1,3}(,\d{3})+(\.\d+)?$/.test(text)) return Number(text.replaceAll(',', ''));
  if (/^[-+]?\d{1,3}(\.\d{3})+(,\d+)?$/.test(text)) return Number(text.replaceAll('.', '').replace(',', '.'));
  throw new InputError(`"${cell}" is not a number`);
}

/** CSV lines in which text stays text in a spreadsheet, and in a terminal. */
export function formatCsv(rows: readonly (readonly Cell[])[]): string {
  const asText = (text: string) => text.replace(/[^\P{Cc}\n]/gu, ' ').replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
  // Semicolons are quoted too, since some spreadsheets would start a new cell there.
  return stringify(rows as Cell[][], { cast: { string: asText, boolean: String }, quoted_match: /;/ });
}
