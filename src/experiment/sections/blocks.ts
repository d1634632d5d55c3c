import type { Corpus } from '../../corpus/corpus.ts';
import type { Block } from '../../report/document.ts';
import type { Table } from '../../report/table.ts';

export const shown = (table: Table): Block => ({ kind: 'table', table });

export const minor = (table: Table): Block => ({ kind: 'table', table, weight: 'minor' });

export const chart = (name: string, caption: string, svg: string): Block => ({
  kind: 'chart',
  chart: { name, caption, svg },
});

export function chartFootnote({ name, syntheticPages }: Corpus, isMarked = false): string {
  return `${name}${syntheticPages > 0 ? ' (synthetic)' : ''}${isMarked ? '; † scored on sites that it was trained or developed on' : ''}`;
}

/** A file name for each title. The number keeps them distinct. */
export function fileName(prefix: string, index: number, title: string): string {
  const words = title.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return [prefix, index + 1, ...words].join('-').slice(0, 80);
}
