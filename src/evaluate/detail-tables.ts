// The figures on what a method gives beyond lists of titles and prices: main products, stock and confidence.

import { type CorpusPage, labelsLists, labelsMain, MAIN_FIELDS, type MainField, type Pool } from '../corpus/corpus.ts';
import type { Row, Table } from '../report/table.ts';
import { percent, percentColumn, plainColumns, RATE_COLUMNS, share } from './columns.ts';
import { CONFIDENT, type Counts, f1, macro, mainCount, precision, recall, type SiteCounts } from './counts.ts';
import type { Scores } from './score.ts';
import { markedName } from './signature.ts';

const figure = (key: string, label: string, group?: string) => ({ key, label, group, isFigure: true });
const tally = (products: number, found: number, correct: number): SiteCounts => ({
  products,
  found,
  correct,
  records: 0,
});
const soldOutCards = (counts: Counts) => tally(counts.sold_out, counts.sold_out_found, counts.sold_out_correct);

/** Null agrees with `in_stock` only from a method that ever says otherwise, or says so. */
const givesStock = (scores: Scores) => scores.total().gave_availability > 0;
const judgesCardStock = (scores: Scores) =>
  givesStock(scores) && scores.corpus.pages.some(({ folder, products }) => folder.labelsStock && products > 0);

function rateCells(counts: SiteCounts | undefined) {
  const applies = counts !== undefined && counts.products + counts.found > 0;
  return {
    labelled: counts?.products ?? null,
    given: counts?.found ?? null,
    right: counts?.correct ?? null,
    precision: applies ? percent(precision(counts)) : null,
    recall: applies ? percent(recall(counts)) : null,
    f1: applies ? percent(f1(counts)) : null,
  };
}

const COUNT_COLUMNS = ['labelled', 'given', 'right'].map((key) => figure(key, key));

/** Each field of main.csv, and then `out_of_stock`, with its counts. */
function mainFieldCells(scores: Scores, counts: Counts) {
  const { folders } = scores.corpus;
  const fields = MAIN_FIELDS.filter((field) => folders.some(({ mainFields }) => mainFields?.includes(field)));
  const of = (field: MainField) =>
    tally(counts[mainCount(field, 'labelled')], counts[mainCount(field, 'given')], counts[mainCount(field, 'right')]);
  const soldOut = tally(counts.main_sold_out, counts.main_sold_out_found, counts.main_sold_out_correct);
  const hasStock = givesStock(scores);
  return [
    ...fields.map((field) => ({ field, ...rateCells(field !== 'availability' || hasStock ? of(field) : undefined) })),
    ...(fields.includes('availability')
      ? [{ field: 'out_of_stock', ...rateCells(hasStock ? soldOut : undefined) }]
      : []),
  ];
}

function mainTable(corpus: Pool, all: readonly Scores[]): Table | undefined {
  const isLabelled = labelsMain(corpus);
  if (!isLabelled && labelsLists(corpus) && all.every((scores) => scores.total().gave_main === 0)) return undefined;
  const ofProductPages = [
    figure('main_products', 'pages', 'with a main product'),
    figure('main_found', 'found', 'with a main product'),
    figure('main_records', 'title and price right', 'with a main product'),
    percentColumn('main_right', '%', 'with a main product'),
  ];
  const ofOthers = [
    figure('other_pages', 'pages', 'without one'),
    figure('other_pages_with_main', 'given one', 'without one'),
    percentColumn('false_main', '%', 'without one'),
  ];
  return {
    title: `Main products on ${corpus.name}`,
    columns: [
      { key: 'method' },
      ...(isLabelled ? ofProductPages : []),
      ...(corpus.pages.some(({ main }) => main === null) ? ofOthers : []),
    ],
    rows: all.map((scores) => ({
      method: markedName(scores),
      ...scores.total(),
      main_found: scores.total(corpus.pages.filter(({ main }) => main)).main_found,
      ...mainShares(scores.total()),
    })),
  };
}

const mainShares = (counts: Counts) => ({
  main_right: share(counts.main_records, counts.main_products),
  false_main: share(counts.other_pages_with_main, counts.other_pages),
});

function mainFieldTable(corpus: Pool, all: readonly Scores[]): Table | undefined {
  const answering = all.filter((scores) => scores.total().main_found > 0);
  if (answering.length === 0) return undefined;
  return {
    title: `Fields of the main products on ${corpus.name}, in percent`,
    keyColumns: 2,
    columns: [...plainColumns('method', 'field'), ...COUNT_COLUMNS, ...RATE_COLUMNS],
    rows: answering.flatMap((scores) =>
      mainFieldCells(scores, scores.total()).map((cells) => ({ method: markedName(scores), ...cells })),
    ),
  };
}

const soldOutBySite = (scores: Scores) =>
  [...scores.corpus.sites.values()].map((pages) => soldOutCards(scores.total(pages)));

function stockTable(all: readonly Scores[]): Table | undefined {
  const judged = all.filter(judgesCardStock);
  if (judged.length === 0) return undefined;
  return {
    title: 'Stock in lists, in percent',
    columns: [
      { key: 'method' },
      percentColumn('availability', 'availability right'),
      ...[...COUNT_COLUMNS, ...RATE_COLUMNS].map((column) => ({ ...column, group: 'out_of_stock' })),
      figure('sites', 'sites', 'by site'),
      percentColumn('macro_f1', 'mean F1', 'by site'),
      figure('false_sites', 'other sites given some', 'by site'),
    ],
    rows: judged.map((scores) => {
      const [total, sites] = [scores.total(), soldOutBySite(scores)];
      return {
        method: markedName(scores),
        availability: share(total.availability, total.stock_labelled),
        ...rateCells(soldOutCards(total)),
        sites: sites.filter(({ products }) => products > 0).length,
        macro_f1: total.sold_out > 0 ? percent(macro(f1)(sites)) : null,
        false_sites: sites.filter(({ products, found }) => products === 0 && found > 0).length,
      };
    }),
  };
}

function confidenceTable(all: readonly Scores[]): Table | undefined {
  const rows = all.flatMap((scores) => {
    const total = scores.total();
    const row = (of: string, found: number, confident: number, right: number) => ({
      method: markedName(scores),
      ...{ of, found, confident, right },
      confident_share: share(confident, found),
      right_share: share(right, confident),
    });
    return [
      ...(total.gave_confidence > 0 && scores.has('records')
        ? [row('listed', total.found, total.confident, total.confident_records)]
        : []),
      ...(total.main_gave_confidence > 0
        ? [row('main', total.main_found, total.main_confident, total.main_confident_records)]
        : []),
    ];
  });
  if (rows.length === 0) return undefined;
  return {
    title: 'Confidence',
    keyColumns: 2,
    columns: [
      { key: 'method' },
      { key: 'of', label: 'products' },
      { key: 'found' },
      figure('confident', 'count', `at ${CONFIDENT} or more`),
      percentColumn('confident_share', '%', `at ${CONFIDENT} or more`),
      figure('right', 'count', 'of those, title and price right'),
      percentColumn('right_share', '%', 'of those, title and price right'),
    ],
    rows,
  };
}

/** One that does not apply is undefined. */
export function detailTables(corpus: Pool, all: readonly Scores[]): Record<string, Table | undefined> {
  return {
    'main-products': mainTable(corpus, all),
    'main-fields': mainFieldTable(corpus, all),
    stock: stockTable(all),
    confidence: confidenceTable(all),
  };
}

const PLAIN_COUNTS = [
  ...(['priced', 'mispriced', 'currencies', 'wrong_currencies', 'confident', 'confident_records'] as const),
  ...(['other_pages', 'other_pages_with_main'] as const),
];
const STOCK_COUNTS = ['sold_out', 'sold_out_found', 'sold_out_correct'] as const;
const MAIN_COUNTS = [
  'main_products',
  'main_found',
  'main_records',
  'main_confident',
  'main_confident_records',
] as const;

/** Gives the same figures for programs, as the cells of a site's row or, without `pages`, of a method's total. */
export function detailCells(scores: Scores): (pages?: readonly CorpusPage[]) => Row {
  const [hasStock, hasMain] = [judgesCardStock(scores), labelsMain(scores.corpus)];
  return (pages) => {
    const counts = scores.total(pages);
    const fields = mainFieldCells(scores, counts).flatMap(({ field, precision, recall, f1, ...tallies }) =>
      Object.entries(pages ? tallies : { ...tallies, precision, recall, f1 }).map(([key, value]) => [
        `main_${field}_${key}`,
        value,
      ]),
    );
    const hasSoldOut = hasStock && counts.sold_out > 0;
    return {
      ...Object.fromEntries(PLAIN_COUNTS.map((name) => [name, counts[name]])),
      right_availability: hasStock ? counts.availability : null,
      ...Object.fromEntries(STOCK_COUNTS.map((name) => [name, hasStock ? counts[name] : null])),
      ...(hasMain && Object.fromEntries([...MAIN_COUNTS.map((name) => [name, counts[name]]), ...fields])),
      ...(!pages && {
        ...mainShares(counts),
        sold_out_f1: hasSoldOut ? percent(f1(soldOutCards(counts))) : null,
        macro_sold_out_f1: hasSoldOut ? percent(macro(f1)(soldOutBySite(scores))) : null,
      }),
    };
  };
}
