import { CALLED, NO_PRICE, RESTRICTED, Role, rolesOf } from '../../language/roles.ts';
import type { Terms, Wording } from '../../language/terms.ts';
import { cached } from '../../support/collections.ts';
import { attribute, isElement, type PageElement, textOf } from '../tree.ts';
import { LABEL_TEXT, MANY, SAMPLE, SEVERAL, SMALL_CARD } from './scales.ts';
import type { Stream } from './tokens.ts';

/** What a table's header says of a column. */
export interface HeaderColumn {
  heading: string;
  /** Such as `name` or `warranty`. */
  attribute: string | undefined;
  /** The roles of the amounts below it. */
  roles: number;
}

/** A row's cells, each with its column. */
type Cells = Map<PageElement, HeaderColumn | undefined>;

interface Header {
  row: PageElement;
  columns: HeaderColumn[];
}

interface Reader {
  stream: Stream;
  terms: Terms;
  wording(text: string): Wording;
}

const VALUE = /\d[.,]\d\d|^\W?\d+\W?$/;

const spanOf = (cell: PageElement) => Math.min(Math.max(Number(attribute(cell, 'colspan')) || 1, 1), MANY);
const cellsOf = (row: PageElement) => row.children.filter(isElement);

/** Knows the column of each cell of a price table. */
export class Headers {
  private readonly view: Reader;
  private readonly isOn: boolean;
  private readonly headers = new Map<PageElement, Header | null>();
  private readonly headings = new Map<string, HeaderColumn>();
  private readonly rows = new Map<PageElement, Cells | null>();

  constructor(view: Reader, isOn: boolean) {
    this.view = view;
    this.isOn = isOn;
  }

  over(element: PageElement): HeaderColumn | undefined {
    let cell: PageElement | null = element;
    for (let level = 1; cell && cell.tag !== 'td' && cell.tag !== 'th'; level++)
      cell = level < SAMPLE ? cell.parent : null;
    return cell?.parent ? this.columnsOf(cell.parent)?.get(cell) : undefined;
  }

  columnsOf(row: PageElement): Cells | null {
    return row.tag === 'tr' && this.isOn ? cached(this.rows, row, () => this.readRow(row)) : null;
  }

  private readRow(row: PageElement): Cells | null {
    const table = row.parent?.parent;
    const header = table && cached(this.headers, table, () => this.readHeader(table));
    if (!header || row.index <= header.row.index) return null;
    const cells = cellsOf(row);
    // A layout table's rows are not under its menu as a price list's are under its header.
    if (cells.length < 2 || cells.length > header.columns.length + 1 || this.view.stream.size(row) > SMALL_CARD)
      return null;
    // Cells that an earlier row spans are usually the first ones: a group's name or picture.
    let column = Math.max(header.columns.length - cells.reduce((width, cell) => width + spanOf(cell), 0), 0);
    return new Map(
      cells.map((cell) => {
        column += spanOf(cell);
        return [cell, header.columns[column - spanOf(cell)]];
      }),
    );
  }

  private readHeader(table: PageElement): Header | null {
    const { stream } = this.view;
    const rows = cellsOf(table).flatMap((section) =>
      section.tag === 'colgroup' ? [] : cellsOf(section).slice(0, SAMPLE),
    );
    for (const row of rows.slice(0, SAMPLE)) {
      const size = stream.size(row);
      // "Giá | 120.000đ" is a label and its value, not a header.
      if (size < 2 || size > MANY * 2 || stream.tokensOf(row).some(({ text }) => VALUE.test(text))) continue;
      const columns = cellsOf(row).flatMap((cell) => Array<HeaderColumn>(spanOf(cell)).fill(this.readCell(cell)));
      const isPriced = columns.some(({ roles }) => roles & (Role.price | Role.salePrice | Role.delivery));
      if (isPriced && new Set(columns.map(({ roles }) => roles)).size > 1) return { row, columns };
    }
    return null;
  }

  private readCell(cell: PageElement): HeaderColumn {
    const text = this.view.stream.size(cell) <= SEVERAL ? textOf(cell) : '';
    return cached(this.headings, text.length <= LABEL_TEXT ? text : '', (heading) => this.readHeading(heading));
  }

  private readHeading(heading: string): HeaderColumn {
    const { terms } = this.view;
    const exact = terms.attributeOf(heading);
    const mentioned = exact ? [exact] : terms.mentioned(heading);
    const attribute = exact ?? ['oldPrice', 'price', 'code', 'name'].find((name) => mentioned.includes(name));
    const said = this.view.wording(heading).terms.reduce((roles, meaning) => roles | rolesOf(meaning), 0);
    const isPrice = attribute === 'price' || attribute === 'oldPrice';
    // In a price list, "Unit price" is the price of one item.
    const kept = CALLED | Role.withTax | (exact ? 0 : RESTRICTED) | (isPrice ? 0 : NO_PRICE);
    const roles = isPrice || !attribute ? (said & kept) | (isPrice ? Role[attribute] : 0) : 0;
    return { heading, attribute, roles };
  }
}
