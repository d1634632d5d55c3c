import { baselineTerms } from '../../language/baseline-terms.ts';
import { isElement, type Page, type PageElement, textOf } from '../../page/tree.ts';
import type { Candidate } from '../method.ts';
import { priceReader } from '../plain/price.ts';

/** A larger cell lays out the page; it holds no label or value. */
const MAX_CELL_ELEMENTS = 40;

const childrenOf = (element: PageElement) => element.children.filter(isElement);
const textsOf = (row: PageElement) =>
  childrenOf(row).map((cell) => (cell.end - cell.index > MAX_CELL_ELEMENTS ? '' : textOf(cell)));

function readTable(table: PageElement): Candidate[] {
  const [header, ...rows] = childrenOf(table).flatMap((section) =>
    childrenOf(section).filter(({ tag }) => tag === 'tr'),
  );
  const columns = header ? textsOf(header).map((label) => baselineTerms.attributeOf(label)) : [];
  if (!columns.includes('name') || !columns.includes('price')) return [];
  return rows.flatMap((row) => {
    const cells = textsOf(row);
    const title = cells[columns.indexOf('name')];
    const money = priceReader(false)(cells[columns.indexOf('price')] ?? '');
    if (!title || !money) return [];
    const fields = { title, price: money.value || null, currency: money.currency };
    return [
      { elements: [row], kept: true, reason: 'a row under a header that names the product and its price', fields },
    ];
  });
}

/** The rows of each table whose first row names a product column and a price column. */
export function tableRows({ elements }: Page): Candidate[] {
  let end = -1;
  return elements.flatMap((element) => {
    const rows = element.tag === 'table' && element.index > end ? readTable(element) : [];
    if (rows.length > 0) end = element.end;
    return rows;
  });
}
