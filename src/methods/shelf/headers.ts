import { attribute, isElement, oncePer, type PageElement, textOf } from '../../page/tree.ts';
import type { Reading } from './reading.ts';

const HEADER_DEPTH = 12;
const MAX_CELL_TOKENS = 6;
const MAX_ROW_TOKENS = 80;
const MAX_HEADER_TOKENS = 40;

const VALUE = /\d[.,]\d\d|^\W?\d+\W?$/;

const spanOf = (cell: PageElement) => Math.min(Math.max(Number(attribute(cell, 'colspan')) || 1, 1), 50);
const cellsOf = (row: PageElement) => row.children.filter(isElement);

/** Knows what the header of a price table says of each cell below it. */
export class Headers {
  private readonly reading: Reading;
  private readonly columnsOf = oncePer((table: PageElement) => this.readHeader(table));
  private readonly attributesOf = oncePer((row: PageElement) => this.readRow(row));

  constructor(reading: Reading) {
    this.reading = reading;
  }

  /** The attribute, such as `name` or `price`, of the column that an element lies in. */
  over(element: PageElement): string | undefined {
    let cell: PageElement | null = element;
    for (let level = 0; cell && cell.tag !== 'td' && cell.tag !== 'th'; level++) cell = level < 5 ? cell.parent : null;
    return cell?.parent && this.reading.steps.headers ? this.attributesOf(cell.parent)?.get(cell) : undefined;
  }

  private readRow(row: PageElement): Map<PageElement, string | undefined> | undefined {
    const table = row.parent?.parent;
    const header = table && this.columnsOf(table);
    if (!header || row.index <= header.row.index) return undefined;
    const cells = cellsOf(row);
    // A layout table's rows are not under its menu as a price list's are under its header.
    if (cells.length < 2 || cells.length > header.columns.length + 1 || this.reading.stream.size(row) > MAX_ROW_TOKENS)
      return undefined;
    // Cells that an earlier row spans are usually the first ones: a group's name or picture.
    let column = Math.max(header.columns.length - cells.reduce((width, cell) => width + spanOf(cell), 0), 0);
    const attributes = new Map<PageElement, string | undefined>();
    for (const cell of cells) {
      attributes.set(cell, header.columns[column]);
      column += spanOf(cell);
    }
    return attributes;
  }

  private readHeader(table: PageElement) {
    const { stream } = this.reading;
    const rows = cellsOf(table).flatMap((section) =>
      section.tag === 'colgroup' ? [] : cellsOf(section).slice(0, HEADER_DEPTH),
    );
    for (const row of rows.slice(0, HEADER_DEPTH)) {
      const size = stream.size(row);
      // "Giá | 120.000đ" is a label and its value, not a header.
      if (size < 2 || size > MAX_HEADER_TOKENS || stream.tokensOf(row).some(({ text }) => VALUE.test(text))) continue;
      const cells = cellsOf(row);
      if (cells.length < 2) continue;
      const columns = cells.flatMap((cell) => Array<string | undefined>(spanOf(cell)).fill(this.readCell(cell)));
      if ((columns.includes('price') || columns.includes('fee')) && new Set(columns).size > 1) return { row, columns };
    }
    return undefined;
  }

  private readCell(cell: PageElement): string | undefined {
    const { stream, terms } = this.reading;
    const text = stream.size(cell) <= MAX_CELL_TOKENS ? textOf(cell) : '';
    if (text === '' || text.length > 50) return undefined;
    const exact = terms.attributeOf(text);
    if (exact) return exact;
    const kinds = this.reading.meaningsOf(text).flat();
    if (kinds.includes('otherPrice')) return 'otherPrice';
    if (kinds.includes('delivery')) return 'fee';
    const mentioned = terms.mentioned(text);
    return ['oldPrice', 'price', 'code', 'name'].find((name) => mentioned.includes(name));
  }
}
