import { attribute, isElement, type PageElement } from '../../../page/tree.ts';
import { FEW, LARGE_CARD, MANY, SAMPLE } from '../../../page/view/index.ts';
import { most } from '../../../support/collections.ts';
import { VERY_LIKE } from './likeness.ts';
import { hasPhoto, hasStrongName, isComplete, type Region, type Regions } from './region.ts';

interface Row {
  cells: Region[];
  isTableRow: boolean;
  /** What most of its filled cells show. */
  shows: { photo: boolean; name: boolean; price: boolean };
}

const spansOneRow = (cell: PageElement) => !(Number(attribute(cell, 'rowspan')) > 1);
const hasPrice = ({ mentions }: Region) => mentions.length > 0;
/** A spacer cell is empty, or holds an invisible picture. */
const isFilled = (cell: Region) => hasPhoto(cell) || cell.tokens.some(({ text, href }) => text || href);
const areAlike = ({ shows: a }: Row, { shows: b }: Row) =>
  a.photo === b.photo && a.name === b.name && a.price === b.price;

function readRow(regions: Regions, row: PageElement): Row | undefined {
  const { stream } = regions.reading;
  const isTableRow = row.tag === 'tr';
  // An empty cell keeps its place, since one product may have no picture.
  const parts = isTableRow ? row.children.filter(isElement).filter(spansOneRow) : stream.partsOf(row);
  if (parts.length > MANY || stream.size(row) > LARGE_CARD) return undefined;
  const cells = parts.map((part) => regions.of(part));
  const filled = cells.filter(isFilled);
  if (filled.length === 0 || filled.some(({ mentions }) => mentions.length > FEW + 1)) return undefined;
  const shows = { photo: most(filled, hasPhoto), name: most(filled, hasStrongName), price: most(filled, hasPrice) };
  return { cells, isTableRow, shows };
}

/** Groups rows into blocks, each of which shows one row of products. A second row of pictures or names starts one. */
function blocksOf(rows: readonly Row[]): Row[][] {
  const blocks: Row[][] = [];
  for (const row of rows) {
    const block = blocks.at(-1) ?? [];
    const isRepeat =
      (row.shows.photo || row.shows.name) &&
      block.some((other) => areAlike(other, row)) &&
      block.some(({ shows }) => shows.price);
    if (block[0]?.cells.length === row.cells.length && !isRepeat && block.length < SAMPLE) block.push(row);
    else blocks.push([row]);
  }
  return blocks;
}

function columnsOf(regions: Regions, block: readonly Row[]): Region[] {
  const [first, second] = block;
  if (!first || !second || !block.some(({ shows }) => shows.price)) return [];
  const stacks = first.cells
    .map((_, place) => block.map(({ cells }) => cells[place] as Region).filter(isFilled))
    .filter((cells) => cells.some(hasPrice));
  // Two cells with a title and a price each are two products.
  if (
    stacks.some((cells) => cells.length < 2 || cells.filter((cell) => hasPrice(cell) && hasStrongName(cell)).length > 1)
  )
    return [];
  const columns = stacks.map((cells) => regions.over(cells.flatMap(({ elements }) => elements)));
  const isProduct = (column: Region) =>
    first.isTableRow ? column.name && (hasPhoto(column) || hasStrongName(column)) : isComplete(column);
  const areDistinct = new Set(columns.map(({ name }) => name?.first.href ?? name?.text)).size === columns.length;
  return columns.every(isProduct) && areDistinct ? columns : [];
}

function isPriceRow(regions: Regions, row: PageElement): boolean {
  const { prices, reading } = regions;
  if (prices.count(row) < 2 || reading.stream.size(row) > LARGE_CARD) return false;
  const parts = reading.stream.partsOf(row);
  const priced = parts.filter((cell) => prices.isIn(cell));
  if (priced.length < 2 || priced.some(({ tag }) => tag !== priced[0]?.tag)) return false;
  const written = parts.filter((cell) => reading.stream.tokensOf(cell).some(({ text }) => text));
  return priced.length >= written.length * VERY_LIKE && !most(priced, (cell) => isComplete(regions.of(cell)));
}

/** The products of a grid that is written row by row: all pictures, then all names, then all prices. */
export function readColumns(regions: Regions, parts: readonly PageElement[]): Region[] | undefined {
  if (!parts.some((part, place) => place > 0 && isPriceRow(regions, part))) return undefined;
  const rows = parts.flatMap((part) => readRow(regions, part) ?? []);
  const blocks = blocksOf(rows).map((block) => ({ block, columns: columnsOf(regions, block) }));
  const wide = blocks.find(({ columns }) => columns.length > 1)?.block;
  // A block may have a single column, if it is built like the others.
  const isLikeWide = (block: Row[]) =>
    block.length === wide?.length && block.every(({ shows }, place) => shows.price === wide[place]?.shows.price);
  return wide && blocks.flatMap(({ block, columns }) => (columns.length > 1 || isLikeWide(block) ? columns : []));
}
