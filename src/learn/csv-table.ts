import { type CsvRow, parseCsv, parseCsvNumber } from '../support/csv.ts';
import { at, describeError, InputError } from '../support/errors.ts';
import { CLASS_COLUMN, IDENTIFIERS, looseName, missingValue, rolesOf, type TableOptions } from './columns.ts';
import { type Dataset, datasetFrom, OTHER, PRODUCT } from './dataset.ts';

const NUMBER = /^[-+]?[\d.,]+(e[-+]?\d+)?$/i;

/** Spreadsheets capitalise what is typed, which must not make a third class of `Product` or `product.`. */
function className(cell: string): string {
  if (cell === PRODUCT || cell === OTHER) return cell;
  const word = looseName(cell);
  return word === PRODUCT || word === OTHER ? word : cell.normalize('NFC');
}

/** Reads a table with a header row, as a spreadsheet saves it. */
export function parseCsvTable(text: string, path: string, options: TableOptions = {}): Dataset {
  const table = parseCsv(text, path, [CLASS_COLUMN, ...IDENTIFIERS]);
  const { header, rows } = table;
  if (header.filter((name) => NUMBER.test(name)).length > header.length / 2) {
    throw new InputError(`${path}: the table has no header; add a first row that names its columns`);
  }
  const roles = at(path, () => rolesOf(header, options));
  const cellsOf = (column: number) => rows.map(({ cells }) => cells[column] as string);

  const unnamed = header.findIndex((name, column) => name === '' && cellsOf(column).some((cell) => cell !== ''));
  if (unnamed >= 0) throw new InputError(`${path}: the column after "${header[unnamed - 1]}" has no name`);
  if (!roles.classIsNamed && rows.length > 0 && cellsOf(roles.class).every((cell) => NUMBER.test(cell))) {
    throw new InputError(
      `${path}: no column is named "${CLASS_COLUMN}", and the last one, "${header[roles.class]}", holds numbers; name the class column, or choose it with --class`,
    );
  }

  const refuse = ({ row }: CsvRow, column: number, cause: string): never => {
    throw new InputError(`${path}, row ${row}, column "${header[column]}": ${cause}`);
  };
  const numberAt = (row: CsvRow, column: number): number => {
    const cell = row.cells[column] as string;
    try {
      return parseCsvNumber(cell, table);
    } catch (error) {
      const isText = !cellsOf(column).some((other) => NUMBER.test(other));
      const advice = isText ? '; only numeric features are supported, so delete or recode the column' : '';
      return refuse(row, column, missingValue(cell)?.message ?? describeError(error) + advice);
    }
  };
  const classAt = (row: CsvRow): string => {
    const cell = row.cells[roles.class] as string;
    const missing = missingValue(cell);
    if (missing) refuse(row, roles.class, missing.message);
    if (/^[-+]?\d*[.,]\d*[1-9]\d*$/.test(cell)) refuse(row, roles.class, `${cell} is a measurement, not a class`);
    return className(cell);
  };
  return datasetFrom(
    roles.features.map(({ name }) => name),
    rows.map((row) => ({
      values: roles.features.map(({ column }) => numberAt(row, column)),
      class: classAt(row),
      site: row.cells[roles.site],
    })),
  );
}
