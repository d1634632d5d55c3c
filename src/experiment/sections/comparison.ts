import { groupPages } from '../../corpus/read.ts';
import { f1 } from '../../evaluate/counts.ts';
import { corpusSignature, markedName } from '../../evaluate/signature.ts';
import { baselineTable, contrastTable, estimate, intervalTable } from '../../evaluate/statistic-tables.ts';
import {
  fieldTable,
  groupTable,
  percent,
  plainColumns,
  rates,
  siteTable,
  summaryTable,
} from '../../evaluate/tables.ts';
import { precisionRecallChart } from '../../report/charts/precision-recall.ts';
import { siteChart } from '../../report/charts/sites.ts';
import type { Section } from '../../report/document.ts';
import { type Results, scoresNamed } from '../run.ts';
import { chart, chartFootnote, minor, shown } from './blocks.ts';
import { involvesThesis, THESIS_FIGURES } from './thesis.ts';

const MAX_CHARTED_SITES = 120;
const MAX_GROUPS = 20;

export function comparisonSections(results: Results): Section[] {
  const { scores: all, experiment } = results;
  if (all.length === 0) return [];
  const { corpus, seed, baseline, questions } = experiment;
  const footnote = chartFootnote(
    corpus,
    all.some((scores) => scores.isOnTrainingData),
  );
  const estimates = all.map((scores) => estimate(scores, seed));

  const shops = [...corpus.sites].filter(([, pages]) => pages.some(({ products }) => products > 0));
  const charted = shops.length > MAX_CHARTED_SITES ? [] : shops;
  const series = estimates.map(({ scores, measures }) => ({
    name: markedName(scores),
    overall: measures.F1.value,
    interval: measures.F1.interval,
    bySite: charted.map(([, pages]) => percent(f1(scores.total(pages)))),
  }));
  const siteCaption = [
    series[0]?.interval
      ? 'Micro F1 with its 95% bootstrap interval over sites.'
      : 'Micro F1; there are too few sites for an interval.',
    charted.length > 0 ? 'Below it, F1 on each site that has products.' : '',
  ];
  const points = [
    ...all.map((scores) => ({ name: markedName(scores), ...rates(scores.total()) })),
    ...(involvesThesis(results) ? THESIS_FIGURES : []).map((figures) => ({
      name: figures.name,
      ...rates(figures),
      quoted: true,
    })),
  ];
  const pointCaption = `Precision against recall, with curves of equal F1.${points.length > all.length ? ' Hollow marks are what the thesis reports on its own pages.' : ''}`;
  const fields = fieldTable(corpus, all);
  const contrasts = questions.map(({ question, method, against }) => ({
    question,
    method: scoresNamed(results, method),
    against: scoresNamed(results, against),
  }));

  return [
    {
      title: 'Questions',
      blocks: contrasts.length > 0 ? [shown(contrastTable('What this experiment asks', contrasts, seed))] : [],
    },
    {
      title: 'Comparison',
      blocks: [
        shown(summaryTable(corpus, all)),
        chart(
          'sites',
          siteCaption.join(' ').trim(),
          siteChart(
            charted.map(([site]) => site),
            series,
            footnote,
          ),
        ),
        shown(siteTable(corpus, all)),
        ...(fields ? [shown(fields)] : []),
        chart('precision-recall', pointCaption, precisionRecallChart(points, footnote)),
      ],
    },
    {
      title: 'Statistics',
      blocks: [
        shown(intervalTable(estimates, seed)),
        ...(baseline && all.length > 1 ? [shown(baselineTable(all, scoresNamed(results, baseline), seed))] : []),
      ],
    },
  ];
}

export function groupSection({ scores, experiment: { corpus, groupBy } }: Results): Section {
  const isTelling = (column: string) => {
    const { size } = groupPages(corpus.pages, column);
    return size > 1 && size <= MAX_GROUPS && !['site', 'page', 'url'].includes(column);
  };
  const columns = scores.length > 0 ? (groupBy ?? Object.keys(corpus.pages[0]?.columns ?? {}).filter(isTelling)) : [];
  return {
    title: 'Breakdowns',
    blocks: columns.map((column) => (groupBy ? shown : minor)(groupTable(corpus, scores, column))),
  };
}

export function signatureSection({ scores, experiment: { corpus, seed } }: Results): Section {
  const table = {
    title: 'What produced these figures',
    notes: [`${corpusSignature(corpus)}|seed:${seed}`],
    columns: plainColumns('method', 'signature'),
    rows: scores.map(({ contender }) => ({ method: contender.name, signature: contender.signature })),
  };
  return { title: 'Signature', blocks: scores.length > 0 ? [shown(table)] : [] };
}
