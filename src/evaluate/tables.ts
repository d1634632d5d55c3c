import { type Corpus, labelsRecords } from '../corpus/corpus.ts';
import { groupPages } from '../corpus/read.ts';
import type { Column, Row, Table } from '../report/table.ts';
import { InputError } from '../support/errors.ts';
import { type Counts, f1, macro, precision, ratio, recall, recordF1, type SiteCounts } from './counts.ts';
import type { Scores } from './score.ts';
import { caveats, corpusSignature, markedName, signatureOf } from './signature.ts';

/** Machine formats keep four decimals of a percentage, which is stable across platforms. */
export const percent = (fraction: number) => Math.round(fraction * 1e6) / 1e4;

export const percentColumn = (key: string, label: string, group?: string): Column => ({
  key,
  label,
  group,
  decimals: 1,
});

export const RATE_COLUMNS = [
  percentColumn('precision', 'precision'),
  percentColumn('recall', 'recall'),
  percentColumn('f1', 'F1'),
];

export const plainColumns = (...keys: string[]): Column[] => keys.map((key) => ({ key }));

/** Whether record scores mean anything: the labels allow them, and the contender gave fields. */
export function hasRecords(scores: Scores): boolean {
  return labelsRecords(scores.corpus) && scores.total().described > 0;
}

export function rates(counts: SiteCounts) {
  const { products, found, correct, records } = counts;
  return {
    products,
    found,
    correct,
    records,
    precision: percent(precision(counts)),
    recall: percent(recall(counts)),
    f1: percent(f1(counts)),
  };
}

export function summaryRow(scores: Scores) {
  const [total, sites] = [scores.total(), scores.bySite()];
  const withRecords = hasRecords(scores);
  return {
    ...rates(total),
    macro_precision: percent(macro(precision)(sites)),
    macro_recall: percent(macro(recall)(sites)),
    macro_f1: percent(macro(f1)(sites)),
    record_f1: withRecords ? percent(recordF1(total)) : null,
    macro_record_f1: withRecords ? percent(macro(recordF1)(sites)) : null,
    on_training_data: String(scores.isOnTrainingData),
    synthetic: String(scores.corpus.syntheticPages > 0),
    signature: signatureOf(scores),
  };
}

/** Table 10: a row a site, a pair of columns a method. */
export function siteTable(corpus: Corpus, all: readonly Scores[]): Table {
  const counted = all.map(
    (scores) => ['found', 'correct', ...(hasRecords(scores) ? ['records' as const] : [])] as const,
  );
  const row = (site: string, pages = corpus.pages): Row => ({
    site,
    products: pages.reduce((sum, { products }) => sum + products, 0),
    ...Object.fromEntries(
      all.flatMap((scores, i) => Object.entries(scores.total(pages)).map(([name, count]) => [`${name}${i}`, count])),
    ),
  });
  return {
    title: `Table 10 on ${corpus.name}`,
    columns: [
      ...plainColumns('site', 'products'),
      ...all.flatMap((scores, i) =>
        (counted[i] ?? []).map((label) => ({ key: `${label}${i}`, label, group: markedName(scores) })),
      ),
    ],
    rows: [...corpus.sites].map(([site, pages]) => row(site, pages)),
    totals: [row('total')],
  };
}

export function summaryTable(corpus: Corpus, all: readonly Scores[]): Table {
  return {
    title: `Precision, recall and F1 on ${corpus.name}, in percent`,
    columns: [
      { key: 'method' },
      ...RATE_COLUMNS.map((column) => ({ ...column, group: 'micro' })),
      ...RATE_COLUMNS.map((column) => ({ ...column, key: `macro_${column.key}`, group: 'macro' })),
      ...(all.some(hasRecords)
        ? [percentColumn('record_f1', 'micro', 'record F1'), percentColumn('macro_record_f1', 'macro', 'record F1')]
        : []),
    ],
    rows: all.map((scores) => ({ method: markedName(scores), ...summaryRow(scores) })),
  };
}

export function fieldTable(corpus: Corpus, all: readonly Scores[]): Table | undefined {
  const described = all.filter(hasRecords);
  if (described.length === 0) return undefined;
  return {
    title: 'Fields right among the correct regions, in percent',
    columns: [
      { key: 'method' },
      ...corpus.fields.map((name) => percentColumn(name, name)),
      { key: 'priced', label: 'given', group: 'amounts' },
      { key: 'mispriced', label: 'wrong', group: 'amounts' },
    ],
    rows: described.map((scores) => {
      const total = scores.total();
      const shares = corpus.fields.map((name) => [name, percent(ratio(total[name], total.correct))]);
      return {
        method: markedName(scores),
        ...Object.fromEntries(shares),
        priced: total.priced,
        mispriced: total.mispriced,
      };
    }),
  };
}

export function checkColumn({ pages, files }: Corpus, column: string): void {
  const names = Object.keys(pages[0]?.columns ?? {});
  if (!names.includes(column))
    throw new InputError(`${files.pages}: no column named ${column}; it has ${names.join(', ')}`);
}

/** Region F1 for each value of a column of pages.csv. Where a group sells nothing, only false finds can be counted. */
export function groupTable(corpus: Corpus, all: readonly Scores[], column: string): Table {
  const groups = [...groupPages(corpus.pages, column)].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  return {
    title: `Results by ${column}`,
    columns: [
      { key: 'value', label: column },
      ...plainColumns('pages', 'products'),
      ...all.flatMap((scores, i) => [
        { key: `found${i}`, label: 'found', group: markedName(scores) },
        percentColumn(`f1${i}`, 'F1', markedName(scores)),
      ]),
    ],
    rows: groups.map(([value, pages]) => {
      const totals = all.map((scores) => scores.total(pages));
      const cells = totals.flatMap((counts, i) => [
        [`found${i}`, counts.found],
        [`f1${i}`, counts.products > 0 ? percent(f1(counts)) : null],
      ]);
      return {
        value: value || '(blank)',
        pages: pages.length,
        products: totals[0]?.products,
        ...Object.fromEntries(cells),
      };
    }),
  };
}

/** Caveats and signatures, to stand under a table. */
export function footnotes(corpus: Corpus, all: readonly Scores[]): string[] {
  const signatures = all.map(({ contender }) => `${contender.name} = ${contender.signature}`);
  return [...caveats(corpus, all), `Signature: ${corpusSignature(corpus)}`, ...signatures];
}

/** The comparison as people read it. */
export function comparisonTables(corpus: Corpus, all: readonly Scores[]): Table[] {
  const tables = [siteTable(corpus, all), summaryTable(corpus, all), fieldTable(corpus, all)].filter(
    (table) => table !== undefined,
  );
  return tables.map((table, i) => (i === tables.length - 1 ? { ...table, notes: footnotes(corpus, all) } : table));
}

/** The comparison as programs read it: a row a method and site. */
export function countsTable(corpus: Corpus, all: readonly Scores[]): Table {
  const fieldCounts = (counts: Counts) =>
    Object.fromEntries(corpus.fields.map((name) => [`right_${name}`, counts[name]]));
  const rowsOf = (scores: Scores) => {
    const trained = new Set(scores.seenSites());
    const signature = signatureOf(scores);
    return [...corpus.sites].map(([site, pages]) => {
      const counts = scores.total(pages);
      const synthetic = String(pages.some((page) => page.synthetic));
      return {
        method: scores.contender.name,
        site,
        ...rates(counts),
        ...fieldCounts(counts),
        on_training_data: String(trained.has(site)),
        synthetic,
        signature,
      };
    });
  };
  const keys = ['method', 'site', 'products', 'found', 'correct', 'records', 'precision', 'recall', 'f1'];
  return {
    title: `Table 10 on ${corpus.name}`,
    columns: plainColumns(
      ...keys,
      ...corpus.fields.map((name) => `right_${name}`),
      'on_training_data',
      'synthetic',
      'signature',
    ),
    rows: all.flatMap(rowsOf),
    totals: all.map((scores) => ({
      method: scores.contender.name,
      ...summaryRow(scores),
      ...fieldCounts(scores.total()),
    })),
    notes: caveats(corpus, all),
  };
}
