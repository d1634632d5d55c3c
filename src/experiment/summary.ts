import { labelsLists } from '../corpus/corpus.ts';
import { corpusSignature } from '../evaluate/signature.ts';
import { overallTables, siteTable, summaryTable } from '../evaluate/tables.ts';
import type { Document } from '../report/document.ts';
import { splitTable } from '../report/layout.ts';
import type { Table } from '../report/table.ts';
import { renderTerminal } from '../report/terminal.ts';
import { plural, printable } from '../support/text.ts';
import type { Results } from './run.ts';
import { groupIntervalTables } from './tables.ts';

/** Leaves room under 120 for what npm and a download print first. */
const MAX_LINES = 104;
const MAX_FINDINGS = 20;
const TERMINAL = { width: 140, isTypeset: false };

const paragraph = (lines: readonly string[]) => lines.map((line) => `${printable(line)}\n`).join('');

/** Choices of what to print, the fullest first. */
function tableChoices(results: Results): Table[][] {
  const {
    scores,
    experiment: { corpus },
  } = results;
  if (scores.length === 0) return [[]];
  const ofMain = overallTables(corpus, scores).flatMap(([name, table]) => (name.startsWith('main') ? [table] : []));
  if (!labelsLists(corpus)) return [ofMain, ofMain.slice(0, 1), []];
  const whole = siteTable(corpus, scores);
  const lastRows = {
    ...whole,
    title: `${whole.title}: the last rows, for all ${plural(whole.rows.length, 'site')}`,
    rows: whole.totals ?? [],
    totals: [],
  };
  const grouped = groupIntervalTables(results);
  const summary = [...(grouped.length > 0 ? grouped : [summaryTable(corpus, scores)]), ...ofMain.slice(0, 1)];
  return [[whole, ...summary], [whole, ...grouped], [lastRows, ...summary], [lastRows], summary, []];
}

/** What `run` prints. The findings come last, since that is what stays on the screen. */
export function terminalSummary(results: Results, { title, caveats, findings }: Document, reportPath: string): string {
  const more = findings.length - MAX_FINDINGS;
  const head = paragraph([title, '═'.repeat(title.length), ...caveats]);
  const tail = [
    paragraph([
      'Findings',
      ...findings.slice(0, MAX_FINDINGS).map((finding) => `- ${finding}`),
      ...(more > 0 ? [`- The report has ${more} more.`] : []),
    ]),
    paragraph([
      `Signature: ${corpusSignature(results.experiment.corpus)}`,
      `The rest is in ${reportPath}, with its tables and charts beside it.`,
    ]),
  ];
  const summaries = tableChoices(results).map((tables) =>
    [head, ...tables.flatMap((table) => splitTable(table, TERMINAL)).map(renderTerminal), ...tail].join('\n'),
  );
  return summaries.find((summary) => summary.split('\n').length <= MAX_LINES) ?? (summaries.at(-1) as string);
}
