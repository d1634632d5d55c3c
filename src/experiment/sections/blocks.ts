import type { Pool } from '../../corpus/corpus.ts';
import { syntheticPages } from '../../evaluate/caveats.ts';
import { methodStyles } from '../../report/charts/styles.ts';
import type { Block } from '../../report/document.ts';
import type { Table } from '../../report/table.ts';
import { oncePer } from '../../support/collections.ts';
import type { Participant } from '../experiment.ts';
import type { Results } from '../run.ts';

export const tableBlock = (name: string, table: Table): Block => ({ kind: 'table', name, table });

export const minorTableBlock = (name: string, table: Table): Block => ({ kind: 'table', name, table, weight: 'minor' });

/** What an entry is, whatever an experiment calls it. */
export function identityOf(participant: Participant): string {
  if (!('trial' in participant)) return participant.extractor?.name ?? participant.name;
  const { base, axes, training } = participant.trial;
  return `${base.name}${training ? ' retrained' : ''}${axes.length > 0 ? ' tuned' : ''}`;
}

/** Gives the style of an entry's identity, or of a swept method's name. */
export const stylesOf = oncePer(({ experiment: { participants, sweeps } }: Results) =>
  methodStyles([...participants.map(identityOf), ...sweeps.map(({ base }) => base.name)]),
);

export const chart = (name: string, caption: string, svg: string): Block => ({
  kind: 'chart',
  chart: { name, caption, svg },
});

export function chartFootnote(corpus: Pool, isMarked = false): string {
  return `${corpus.name}${syntheticPages(corpus) > 0 ? ' (synthetic)' : ''}${isMarked ? '; † scored on sites that it was trained or developed on' : ''}`;
}

/** A file name for each title. The number keeps them distinct. */
export function fileName(prefix: string, index: number, title: string): string {
  const words = title.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return [prefix, index + 1, ...words].join('-').slice(0, 80);
}
