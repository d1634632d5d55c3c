import type { Table } from '../report/table.ts';
import { plainColumns } from './columns.ts';
import { CAUSES } from './mistakes.ts';
import type { Scores } from './score.ts';
import { markedName } from './signature.ts';

/** Counts only, so it may be published for any corpus. */
export function causeTable(all: readonly Scores[]): Table {
  const rows = Object.entries(CAUSES).flatMap(([kind, causes]) =>
    causes.map((cause) => {
      const counts = all.map(
        ({ mistakes }) => mistakes.filter((mistake) => mistake.kind === kind && mistake.cause === cause).length,
      );
      return { kind, cause, counts };
    }),
  );
  return {
    title: 'Errors by cause',
    columns: [
      ...plainColumns('kind', 'cause'),
      ...all.map((scores, i) => ({ key: `${i}`, label: markedName(scores) })),
    ],
    rows: rows
      .filter(({ counts }) => counts.some(Boolean))
      .map(({ kind, cause, counts }) => ({ kind, cause, ...Object.fromEntries(counts.entries()) })),
  };
}

/** Quotes the pages. */
export function mistakeTable(all: readonly Scores[]): Table {
  return {
    title: 'Every error',
    columns: plainColumns('method', 'site', 'page', 'kind', 'cause', 'snippet', 'detail', 'xpath'),
    rows: all.flatMap(({ system, mistakes }) => mistakes.map((mistake) => ({ method: system.name, ...mistake }))),
  };
}
