import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { columnKey, formatCsv, readCsv } from '../../support/csv.ts';

/** A page of a published corpus that could not be got. */
export interface MissingPage {
  site: string;
  page: string;
  source: string;
  reason: string;
}

/** It lies with the labels, so an incomplete corpus stays marked when it is moved, renamed or opened by path. */
export const MISSING_FILE = 'missing.csv';
const COLUMNS = ['site', 'page', 'source', 'reason'] as const;

/** The pages that a corpus lacks, given the folder of its labels. None if it is whole. */
export function missingPages(labelsFolder: string): MissingPage[] {
  const path = join(labelsFolder, MISSING_FILE);
  if (!existsSync(path)) return [];
  const { header, rows } = readCsv(path, COLUMNS);
  const keys = header.map(columnKey);
  return rows.map(({ cells }) => {
    const cell = (column: string) => cells[keys.indexOf(column)] ?? '';
    return { site: cell('site'), page: cell('page'), source: cell('source'), reason: cell('reason') };
  });
}

export function formatMissing(pages: readonly MissingPage[]): string {
  return formatCsv([COLUMNS, ...pages.map((page) => COLUMNS.map((column) => page[column]))]);
}
