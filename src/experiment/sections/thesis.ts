import { labelsLists } from '../../corpus/corpus.ts';
import { plainColumns, RATE_COLUMNS } from '../../evaluate/columns.ts';
import { markedName } from '../../evaluate/signature.ts';
import { rates } from '../../evaluate/tables.ts';
import type { Section } from '../../report/document.ts';
import { truncate } from '../../support/text.ts';
import type { Results } from '../run.ts';
import { minorTableBlock, tableBlock } from './blocks.ts';

const quoted = (method: string, name: string, found: number, correct: number) => ({
  method,
  name,
  products: 2048,
  found,
  correct,
  records: 0,
});

export const THESIS_SIMHASH = quoted('simhash', 'thesis: Simhash, printed total', 2015, 2011);

/** Table 10 of Phạm Nguyễn Tuấn Anh's thesis (2011), on its own 24 sites. */
export const THESIS_FIGURES = [
  THESIS_SIMHASH,
  quoted('simhash', 'thesis: Simhash, sum of its rows', 1915, 1911),
  quoted('peweb', 'thesis: PEWeb', 1948, 1813),
];

export function involvesThesis({ experiment }: Results): boolean {
  return (
    labelsLists(experiment.corpus) &&
    experiment.participants.some(({ extractor }) => ['simhash', 'peweb'].includes(extractor?.method.name ?? ''))
  );
}

export function thesisSection(results: Results): Section {
  const { corpus } = results.experiment;
  const table = {
    title: "The thesis's figures beside ours, in percent",
    columns: [
      ...plainColumns('method', 'corpus', 'products', 'found'),
      { key: 'correct', isFigure: true },
      ...RATE_COLUMNS,
    ],
    rows: [
      ...THESIS_FIGURES.map((figures) => ({ method: figures.name, corpus: 'its own', ...rates(figures) })),
      ...results.scores.map((scores) => ({
        method: markedName(scores),
        corpus: corpus.name,
        ...rates(scores.total(), scores.has('correct')),
      })),
    ],
    notes: [
      "The thesis's pages are not available, so its figures and ours are on different pages. Its printed Simhash rows add up to 100 less than their printed total.",
    ],
  };
  return { title: 'The thesis', blocks: involvesThesis(results) ? [tableBlock('thesis', table)] : [] };
}

/** Table 3-3 of the second thesis. */
export function patternSection({ patterns, experiment }: Results): Section {
  const table = {
    title: `Table 3-3 on ${experiment.corpus.name}: the pattern that pdu chose on each page`,
    keyColumns: 2,
    columns: plainColumns('site', 'page', 'products', 'share', 'pattern'),
    rows: [...patterns].map(([{ site, page, products }, winner]) => ({
      site,
      page,
      products,
      share: winner && `${winner.count}/${winner.total}`,
      pattern: winner && truncate(winner.pattern, 32),
    })),
    notes: [
      'A pattern runs from a title (3) to a price (1) over other text (0), tags (2) and table tags (8). The share is of all the units found.',
    ],
  };
  return {
    title: 'PDU patterns',
    blocks: patterns.size > 0 ? [(patterns.size > 100 ? minorTableBlock : tableBlock)('table-3-3', table)] : [],
  };
}
