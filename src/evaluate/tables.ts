import { type CorpusPage, labelsLists, type Pool } from '../corpus/corpus.ts';
import { groupPages } from '../corpus/read.ts';
import type { ProductFields } from '../methods/method.ts';
import type { Row, Table } from '../report/table.ts';
import { caveats, syntheticPages } from './caveats.ts';
import { percent, percentColumn, plainColumns, RATE_COLUMNS, share } from './columns.ts';
import {
  type Counts,
  f1,
  givenCount,
  METRICS,
  type Metric,
  macro,
  precision,
  ratio,
  recall,
  recordF1,
  type SiteCounts,
} from './counts.ts';
import { detailCells, detailTables } from './detail-tables.ts';
import type { Scores } from './score.ts';
import { corpusSignature, markedName, signatureOf } from './signature.ts';

/** Those of regions are null for a system that has none. */
export function rates(counts: SiteCounts, hasRegions = true) {
  const { products, found, correct, records } = counts;
  const ofRegions = (value: number) => (hasRegions ? value : null);
  return {
    products,
    found,
    correct: ofRegions(correct),
    records,
    precision: ofRegions(percent(precision(counts))),
    recall: ofRegions(percent(recall(counts))),
    f1: ofRegions(percent(f1(counts))),
  };
}

export function summaryRow(scores: Scores) {
  const [total, sites] = [scores.total(), scores.bySite('records')];
  const [hasRegions, hasRecords] = [scores.has('correct'), scores.has('records')];
  return {
    ...rates(total, hasRegions),
    macro_precision: hasRegions ? percent(macro(precision)(sites)) : null,
    macro_recall: hasRegions ? percent(macro(recall)(sites)) : null,
    macro_f1: hasRegions ? percent(macro(f1)(sites)) : null,
    record_f1: hasRecords ? percent(recordF1(total)) : null,
    macro_record_f1: hasRecords ? percent(macro(recordF1)(sites)) : null,
    main_f1: scores.has('main') ? percent(METRICS['main-f1'].overall(scores.bySite('main'))) : null,
    unresolved: total.unresolved,
    on_training_data: String(scores.isOnTrainingData),
    synthetic: String(syntheticPages(scores.corpus) > 0),
    signature: signatureOf(scores),
  };
}

/** Table 10: a row a site and a group of columns a method, ending with each method's precision and recall. */
export function siteTable(corpus: Pool, all: readonly Scores[]): Table {
  const successes = all.flatMap((scores, i) =>
    (['correct', 'records'] as const).map((count) => ({
      key: `${count}${i}`,
      scores,
      count,
      applies: scores.has(count),
    })),
  );
  const row = (site: string, pages = corpus.pages): Row => ({
    site,
    products: pages.reduce((sum, { products }) => sum + products, 0),
    ...Object.fromEntries(all.map((scores, i) => [`found${i}`, scores.total(pages).found])),
    ...Object.fromEntries(
      successes.map(({ key, scores, count, applies }) => [key, applies ? scores.total(pages)[count] : null]),
    ),
  });
  const rateRow = (site: string, whole: 'found' | 'products'): Row => ({
    site,
    ...Object.fromEntries(
      successes.map(({ key, scores, count, applies }) => {
        const total = scores.total();
        return [key, applies ? `${percent(ratio(total[count], total[whole])).toFixed(1)}%` : null];
      }),
    ),
  });
  return {
    title: `Table 10 on ${corpus.name}`,
    keyColumns: 2,
    columns: [
      ...plainColumns('site', 'products'),
      ...all.flatMap((scores, i) =>
        ['found', 'correct', ...(scores.has('records') ? ['records'] : [])].map((label) => ({
          key: `${label}${i}`,
          label,
          group: markedName(scores),
          isFigure: true,
        })),
      ),
    ],
    rows: [...corpus.sites].filter(([, pages]) => labelsLists({ pages })).map(([site, pages]) => row(site, pages)),
    totals: [row('total'), rateRow('precision', 'found'), rateRow('recall', 'products')],
  };
}

export function summaryTable(corpus: Pool, all: readonly Scores[]): Table {
  return {
    title: `Precision, recall and F1 on ${corpus.name}, in percent`,
    columns: [
      { key: 'method' },
      ...RATE_COLUMNS.map((column) => ({ ...column, group: 'micro' })),
      ...RATE_COLUMNS.map((column) => ({ ...column, key: `macro_${column.key}`, group: 'macro' })),
      ...(all.some((scores) => scores.has('records'))
        ? [percentColumn('record_f1', 'micro', 'record F1'), percentColumn('macro_record_f1', 'macro', 'record F1')]
        : []),
    ],
    rows: all.map((scores) => ({ method: markedName(scores), ...summaryRow(scores) })),
  };
}

/**
 * The fields whose accuracy means something. One that is never given would score the share of blank labels, and the
 * title of a prediction that was matched by its title is right by construction.
 */
function judgedFields(scores: Scores): (keyof ProductFields)[] {
  const total = scores.total();
  return scores.corpus.fields.filter(
    (name) => total[givenCount(name)] > 0 && (name !== 'title' || scores.has('correct')),
  );
}

export function fieldTable(corpus: Pool, all: readonly Scores[]): Table | undefined {
  const described = all.filter((scores) => scores.has('records'));
  if (described.length === 0) return undefined;
  return {
    title: 'Fields right among the correct regions, in percent',
    columns: [
      { key: 'method' },
      ...corpus.fields.map((name) => percentColumn(name, name)),
      { key: 'priced', label: 'given', group: 'amounts' },
      { key: 'mispriced', label: 'wrong', group: 'amounts' },
      percentColumn('mispriced_share', '%', 'amounts'),
      ...(corpus.fields.includes('currency')
        ? [
            { key: 'wrong_currencies', label: 'wrong', group: 'currencies' },
            percentColumn('wrong_currency_share', '%', 'currencies'),
          ]
        : []),
    ],
    rows: described.map((scores) => {
      const [total, judged] = [scores.total(), judgedFields(scores)];
      const shares = corpus.fields.map((name) => [
        name,
        judged.includes(name) ? percent(ratio(total[name], total.correct)) : null,
      ]);
      return {
        method: markedName(scores),
        ...Object.fromEntries(shares),
        priced: total.priced,
        mispriced: total.mispriced,
        mispriced_share: share(total.mispriced, total.priced),
        wrong_currencies: total.wrong_currencies,
        wrong_currency_share: share(total.wrong_currencies, total.currencies),
      };
    }),
    notes: described.every((scores) => scores.has('correct'))
      ? []
      : ['Without XPaths, the shares are of the predictions whose title matched a label.'],
  };
}

export function sortedGroups({ pages }: Pool, column: string): [value: string, pages: CorpusPage[]][] {
  return [...groupPages(pages, column)]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([value, group]) => [value || '(blank)', group]);
}

/** The metric for each value of a column of pages.csv. Where a group sells nothing, only false finds can be counted. */
export function groupTable(corpus: Pool, all: readonly Scores[], column: string, metric: Metric = METRICS.f1): Table {
  return {
    title: `Results by ${column}`,
    keyColumns: 3,
    columns: [
      { key: 'value', label: column },
      ...plainColumns('pages', 'products'),
      ...all.flatMap((scores, i) => [
        { key: `found${i}`, label: 'found', group: markedName(scores) },
        percentColumn(`f1${i}`, metric.label, markedName(scores)),
      ]),
    ],
    rows: sortedGroups(corpus, column).map(([value, pages]) => {
      const isOfMain = metric.counts === 'main';
      const products = pages.reduce((sum, page) => sum + (isOfMain ? Number(Boolean(page.main)) : page.products), 0);
      const sites = [...groupPages(pages, 'site').values()];
      const cells = all.flatMap((scores, i) => [
        [`found${i}`, scores.total(pages)[isOfMain ? 'main_found' : 'found']],
        [
          `f1${i}`,
          products > 0 && scores.has(metric.counts)
            ? percent(metric.overall(scores.bySite(metric.counts, sites)))
            : null,
        ],
      ]);
      return { value, pages: pages.length, products, ...Object.fromEntries(cells) };
    }),
  };
}

/** Caveats and signatures, to stand under a table. */
export function footnotes(corpus: Pool, all: readonly Scores[]): string[] {
  const signatures = all.map(({ system }) => `${system.name} = ${system.signature}`);
  return [...caveats(corpus, all), `Signature: ${corpusSignature(corpus)}`, ...signatures];
}

/** Every score over all sites, by the names of the tables' files in a report. */
export function overallTables(corpus: Pool, all: readonly Scores[]): [name: string, table: Table][] {
  const tables = {
    summary: labelsLists(corpus) ? summaryTable(corpus, all) : undefined,
    fields: fieldTable(corpus, all),
    ...detailTables(corpus, all),
  };
  return Object.entries(tables).filter((named): named is [string, Table] => named[1] !== undefined);
}

/** The comparison as people read it. */
export function comparisonTables(corpus: Pool, all: readonly Scores[], { bySite = true } = {}): Table[] {
  const tables = [
    ...(bySite && labelsLists(corpus) ? [siteTable(corpus, all)] : []),
    ...overallTables(corpus, all).map(([, table]) => table),
  ];
  return tables.map((table, i) =>
    i === tables.length - 1 ? { ...table, notes: [...(table.notes ?? []), ...footnotes(corpus, all)] } : table,
  );
}

/** A table that leaves as CSV or JSON alone still says which pages it is of, and whether any were missing. */
export function withCorpusSignature(table: Table, corpus: Pool, all: readonly Scores[]): Table {
  const signature = corpusSignature(corpus);
  return {
    ...table,
    columns: [...table.columns, { key: 'corpus_signature' }],
    rows: table.rows.map((row) => ({ ...row, corpus_signature: signature })),
    notes: [...(table.notes ?? []), ...caveats(corpus, all)],
  };
}

/** The comparison as programs read it: a row a method and site. */
export function countsTable(corpus: Pool, all: readonly Scores[]): Table {
  const fieldCounts = (counts: Counts, judged: readonly string[]) =>
    Object.fromEntries(corpus.fields.map((name) => [`right_${name}`, judged.includes(name) ? counts[name] : null]));
  const rowsOf = (scores: Scores) => {
    const trained = new Set(scores.seenSites());
    const [signature, judged, details] = [signatureOf(scores), judgedFields(scores), detailCells(scores)];
    return [...corpus.sites].map(([site, pages]) => {
      const counts = scores.total(pages);
      const synthetic = String(pages.some((page) => page.synthetic));
      return {
        method: scores.system.name,
        site,
        ...rates(counts, scores.has('correct')),
        ...fieldCounts(counts, judged),
        on_training_data: String(trained.has(site)),
        synthetic,
        signature,
        unresolved: counts.unresolved,
        ...details(pages),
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
      'unresolved',
      ...Object.keys(all[0] ? detailCells(all[0])([]) : {}),
    ),
    rows: all.flatMap(rowsOf),
    totals: all.map((scores) => ({
      method: scores.system.name,
      ...summaryRow(scores),
      ...fieldCounts(scores.total(), judgedFields(scores)),
      ...detailCells(scores)(),
    })),
    notes: caveats(corpus, all),
  };
}
