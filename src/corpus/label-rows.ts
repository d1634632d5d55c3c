import { AVAILABILITIES } from '../methods/method.ts';
import type { Availability } from '../page/structured/index.ts';
import { columnKey, parseCsvNumber, streamCsv } from '../support/csv.ts';
import { at, describeError, InputError } from '../support/errors.ts';
import type { Label, MainLabel, OnFault } from './corpus.ts';

/** A row of a label file. */
export interface LabelRow {
  row: number;
  cell(column: string): string;
  amount(column: string): number | null;
}

/** People write 150.000 for a price in đồng whatever their spreadsheet's decimal mark, and no program pads 150 so. */
function parseAmount(cell: string, table: { decimalComma: boolean }): number {
  if (!/^[1-9]\d{0,2}[.,]\d\d0$/.test(cell)) return parseCsvNumber(cell, table);
  const [thousands, fraction] = [cell.replace(/[.,]/, ''), cell.replace(/[.,]?0+$/, '')];
  throw new InputError(`"${cell}" could be thousands or a fraction; write ${thousands} or ${fraction}`);
}

/** Reads a label file row by row, turning whatever `use` throws into a fault at that row. Gives the column names. */
export async function eachRow(
  path: string,
  required: string[],
  onFault: OnFault,
  use: (labelRow: LabelRow, columns: string[]) => void,
) {
  const table = await streamCsv(path, required);
  const columns = table.header.map(columnKey);
  const missing = required.filter((name) => !columns.includes(name));
  if (missing.length > 0)
    throw new InputError(`${path}: no column named ${missing.join(' or ')}; it has ${table.header.join(', ')}`);
  for await (const { row, cells } of table.rows) {
    const cell = (column: string) => cells[columns.indexOf(column)] ?? '';
    const amount = (column: string) =>
      cell(column) === '' ? null : at(column, () => parseAmount(cell(column), table));
    try {
      const blank = required.find((name) => cell(name) === '');
      if (blank) throw new InputError(`${blank} is blank`);
      use({ row, cell, amount }, columns);
    } catch (error) {
      onFault(`${path}, row ${row}: ${describeError(error)}`);
    }
  }
  return columns;
}

const lettersOf = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');

/** Takes `Out of stock` and schema.org's `https://schema.org/OutOfStock` too. Undefined for any other word. */
export function availabilityNamed(text: string): Availability | undefined {
  const letters = lettersOf(text.replace(/^https?:\/\/schema\.org\//i, ''));
  return AVAILABILITIES.find((name) => lettersOf(name) === letters);
}

/** A blank cell is in stock, as a card is that shows nothing. */
function availabilityOf({ cell }: LabelRow, columns: readonly string[]): Label['availability'] {
  return columns.includes('availability') ? (availabilityNamed(cell('availability') || 'in_stock') ?? null) : undefined;
}

/** A spreadsheet saves a long code as `5.0287E+12`, and its digits are lost. */
function codeIn({ cell }: LabelRow, column: string): string | null {
  if (/^\d(?:[.,]\d+)?E\+\d+$/i.test(cell(column)))
    throw new InputError(`${column}: a spreadsheet has rounded it to ${cell(column)}; enter it again as text`);
  return cell(column) || null;
}

export function toLabel(labelRow: LabelRow, columns: readonly string[]): Label {
  const { row, cell, amount } = labelRow;
  const xpath = cell('xpath');
  const text = (column: string) => cell(column) || null;
  return {
    row,
    xpath,
    titleXpath: cell('title_xpath') || xpath,
    priceXpath: cell('price_xpath') || xpath,
    suggestedBy: text('suggested_by'),
    availability: availabilityOf(labelRow, columns),
    fields: {
      title: text('title'),
      price: amount('price'),
      old_price: amount('old_price'),
      currency: text('currency'),
      link: text('link'),
      image: text('image'),
    },
  };
}

export function toMainLabel(labelRow: LabelRow, columns: readonly string[]): MainLabel {
  const { row, cell, amount } = labelRow;
  const availability = availabilityOf(labelRow, columns);
  if (cell('availability') && !availability)
    throw new InputError(`availability must be ${AVAILABILITIES.join(', ')} or blank, not "${cell('availability')}"`);
  return {
    row,
    titleXpath: cell('title_xpath'),
    suggestedBy: cell('suggested_by') || null,
    fields: {
      title: cell('title'),
      price: amount('price'),
      old_price: amount('old_price'),
      currency: cell('currency') || null,
      availability: availability ?? null,
      sku: (codeIn(labelRow, 'sku') ?? '').split('|').flatMap((code) => code.trim() || []),
      brand: cell('brand') || null,
      gtin: codeIn(labelRow, 'gtin'),
    },
  };
}
