import type { PageElement } from '../../page/tree.ts';
import { hasPhoto, hasStrongName, isComplete, MAX_CARD_TOKENS, most, type Region, type Regions } from './region.ts';

const MAX_COLUMNS = 8;
const MAX_ROWS = 8;
const MAX_CELL_PRICES = 4;

interface Row {
  cells: Region[];
  /** What most of its cells show. */
  content: string;
}

function readRow(regions: Regions, row: PageElement): Row | undefined {
  const { stream } = regions.reading;
  const parts = stream.size(row) > MAX_CARD_TOKENS ? [] : stream.partsOf(row);
  if (parts.length > MAX_COLUMNS * 2 + 1) return undefined;
  // Spacer cells hold nothing but an invisible picture.
  const cells = parts
    .map((part) => regions.of(part))
    .filter((cell) => hasPhoto(cell) || cell.tokens.some(({ text, href }) => text || href));
  if (cells.length === 0 || cells.some(({ mentions }) => mentions.length > MAX_CELL_PRICES)) return undefined;
  const shows = [hasPhoto, hasStrongName, (cell: Region) => cell.mentions.length > 0].map((test) => most(cells, test));
  return { cells, content: shows.map(Number).join('') };
}

/** Groups rows into blocks, each of which shows one row of products. */
function blocksOf(rows: readonly Row[]): Row[][] {
  const blocks: Row[][] = [];
  for (const row of rows) {
    const block = blocks.at(-1) ?? [];
    const [opener] = block;
    const isRepeat =
      row.content !== '000' && row.content !== '001' && block.some(({ content }) => content === row.content);
    if (opener?.cells.length === row.cells.length && !isRepeat && block.length < MAX_ROWS) block.push(row);
    else blocks.push([row]);
  }
  return blocks;
}

function columnsOf(regions: Regions, block: readonly Row[]): Region[] {
  if (block.length < 2 || !block.some(({ content }) => content.endsWith('1'))) return [];
  const columns = (block[0] as Row).cells.map((_, place) =>
    regions.over(block.flatMap(({ cells }) => cells[place]?.elements ?? [])),
  );
  const isGrid =
    block[0]?.cells[0]?.elements[0]?.tag === 'td'
      ? (column: Region) => hasPhoto(column) || hasStrongName(column)
      : isComplete;
  const isCard = (cell: Region | undefined) => cell && cell.mentions.length > 0 && hasStrongName(cell);
  const areProducts = columns.every(
    (column, place) => column.name && isGrid(column) && block.filter(({ cells }) => isCard(cells[place])).length < 2,
  );
  const areDistinct = new Set(columns.map(({ name }) => name?.first.href ?? name?.text)).size === columns.length;
  return areProducts && areDistinct ? columns.filter(({ mentions }) => mentions.length > 0) : [];
}

/** The products of a grid that is written row by row: all pictures, then all names, then all prices. */
export function readColumns(regions: Regions, parts: readonly PageElement[]): Region[] | undefined {
  const { prices, reading } = regions;
  const isPriceRow = (row: PageElement) => {
    if (prices.count(row) < 2 || reading.stream.size(row) > MAX_CARD_TOKENS) return false;
    const cells = reading.stream.partsOf(row).filter((cell) => reading.stream.tokensOf(cell).some(({ text }) => text));
    const priced = cells.filter((cell) => prices.isIn(cell));
    return (
      priced.length > 1 &&
      priced.length * 4 >= cells.length * 3 &&
      priced.every(({ tag }) => tag === priced[0]?.tag) &&
      !most(priced, (cell) => isComplete(regions.of(cell)))
    );
  };
  if (!parts.slice(1).some(isPriceRow)) return undefined;
  const rows = parts.flatMap((part) => readRow(regions, part) ?? []);
  const blocks = blocksOf(rows).map((block) => ({ block, columns: columnsOf(regions, block) }));
  const first = blocks.find(({ columns }) => columns.length > 1)?.block;
  // The last block may have a single column. It counts if it is built like the first.
  const isLikeFirst = (block: Row[]) => block.every(({ content }, place) => content === first?.[place]?.content);
  return first && blocks.flatMap(({ block, columns }) => (columns.length > 1 || isLikeFirst(block) ? columns : []));
}
