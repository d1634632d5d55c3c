import { labelsLists } from '../../corpus/corpus.ts';
import { columnsOf } from '../../corpus/pool.ts';
import { groupPages } from '../../corpus/read.ts';
import { percent, plainColumns } from '../../evaluate/columns.ts';
import { precision, recall, type SiteCounts } from '../../evaluate/counts.ts';
import { corpusSignature, markedName } from '../../evaluate/signature.ts';
import { contrastTable } from '../../evaluate/statistic-tables.ts';
import { groupTable, overallTables, siteTable } from '../../evaluate/tables.ts';
import { precisionRecallChart } from '../../report/charts/precision-recall.ts';
import { siteChart } from '../../report/charts/sites.ts';
import { markStyle } from '../../report/charts/styles.ts';
import type { Block, Section } from '../../report/document.ts';
import type { Participant } from '../experiment.ts';
import { estimatesOf, questionTests, type Results } from '../run.ts';
import { baselineTables, groupIntervalTables, intervalsOf } from '../tables.ts';
import { chart, chartFootnote, fileName, identityOf, minorTableBlock, stylesOf, tableBlock } from './blocks.ts';
import { involvesThesis, THESIS_FIGURES } from './thesis.ts';

/** More would not fit on a printed page. */
const MAX_CHARTED_SITES = 60;
const MAX_GROUPS = 20;

const styleAt = (results: Results, index: number) =>
  stylesOf(results)(identityOf(results.experiment.participants[index] as Participant));

function siteBlocks(results: Results, footnote: string): Block[] {
  const { corpus, metric } = results.experiment;
  const shops = [...corpus.sites].filter(([, pages]) =>
    pages.some(({ products, main }) => (metric.counts === 'main' ? main : products > 0)),
  );
  const charted = shops.length > MAX_CHARTED_SITES ? [] : shops;
  const series = estimatesOf(results).flatMap(({ scores, measures }, i) => {
    const { value, interval } = measures.get(metric) ?? {};
    if (value === undefined) return [];
    return {
      name: markedName(scores),
      style: styleAt(results, i),
      overall: percent(value),
      interval: interval && { low: percent(interval.low), high: percent(interval.high) },
      bySite: scores
        .bySite(
          metric.counts,
          charted.map(([, pages]) => pages),
        )
        .map((site) => percent(metric.onSite(site))),
    };
  });
  if (series.length === 0) return [];
  const caption = [
    series[0]?.interval
      ? `Each method's ${metric.label} with its 95% bootstrap interval over sites.`
      : `Each method's ${metric.label}; there are too few sites for an interval.`,
    ...(charted.length > 0 ? ['Below it, the score on each site that has products.'] : []),
  ];
  const axis = `${{ correct: 'Region', records: 'Record', main: 'Main product' }[metric.counts]} F1 (%)`;
  return [
    chart(
      'sites',
      caption.join(' '),
      siteChart(
        charted.map(([site]) => site),
        series,
        axis,
        footnote,
      ),
    ),
  ];
}

function rateBlocks(results: Results, footnote: string): Block[] {
  const ratesOf = (counts: SiteCounts) => ({ precision: percent(precision(counts)), recall: percent(recall(counts)) });
  const own = results.scores.flatMap((scores, i) =>
    scores.has('correct') ? { name: markedName(scores), style: styleAt(results, i), ...ratesOf(scores.total()) } : [],
  );
  const quoted = (involvesThesis(results) ? THESIS_FIGURES : []).map((figures, i) => ({
    name: figures.name,
    // Two are of one method, so shapes tell them apart.
    style: markStyle(stylesOf(results)(figures.method).stroke, i),
    ...ratesOf(figures),
    quoted: true,
  }));
  const caption = `Precision against recall, with curves of equal F1.${quoted.length > 0 ? ' Hollow marks are what the thesis reports on its own pages.' : ''}`;
  return own.length > 0
    ? [chart('precision-recall', caption, precisionRecallChart([...own, ...quoted], footnote))]
    : [];
}

export function comparisonSections(results: Results): Section[] {
  const { scores: all, experiment } = results;
  if (all.length === 0) return [];
  const { corpus, seed, metric } = experiment;
  const footnote = chartFootnote(
    corpus,
    all.some((scores) => scores.isOnTrainingData),
  );
  const overall = overallTables(corpus, all).map(([name, table]) => tableBlock(name, table));
  const questions = questionTests(results);
  return [
    {
      title: 'Questions',
      blocks:
        questions.length > 0
          ? [tableBlock('questions', contrastTable('What this experiment asks', questions, metric, seed))]
          : [],
    },
    {
      title: 'Comparison',
      blocks: [
        ...groupIntervalTables(results).map((table, i) => tableBlock(fileName('group-intervals', i, ''), table)),
        ...overall.slice(0, 1),
        ...siteBlocks(results, footnote),
        ...(labelsLists(corpus) ? [tableBlock('table-10', siteTable(corpus, all))] : []),
        ...overall.slice(1),
        ...rateBlocks(results, footnote),
      ],
    },
    {
      title: 'Statistics',
      blocks: [
        tableBlock('intervals', intervalsOf(results)),
        ...baselineTables(results).map((table) => tableBlock('baseline', table)),
      ],
    },
  ];
}

export function groupSection({ scores, experiment: { corpus, groupBy, metric } }: Results): Section {
  const isTelling = (column: string) => {
    const { size } = groupPages(corpus.pages, column);
    return size > 1 && size <= MAX_GROUPS && !['site', 'page', 'url', 'sha256'].includes(column);
  };
  const columns = scores.length > 0 ? (groupBy ?? columnsOf(corpus.pages).filter(isTelling)) : [];
  return {
    title: 'Breakdowns',
    blocks: columns.map((column, i) =>
      (groupBy ? tableBlock : minorTableBlock)(fileName('by', i, column), groupTable(corpus, scores, column, metric)),
    ),
  };
}

export function signatureSection({ scores, experiment: { corpus, seed, metric } }: Results): Section {
  const table = {
    title: 'What produced these figures',
    notes: [`${corpusSignature(corpus)}|metric:${metric.name}|seed:${seed}`],
    columns: plainColumns('method', 'signature'),
    rows: scores.map(({ system }) => ({ method: system.name, signature: system.signature })),
  };
  return { title: 'Signature', blocks: scores.length > 0 ? [tableBlock('signature', table)] : [] };
}
