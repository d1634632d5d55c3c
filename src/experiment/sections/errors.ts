import { plainColumns } from '../../evaluate/columns.ts';
import { causeTable } from '../../evaluate/mistake-tables.ts';
import { CAUSES } from '../../evaluate/mistakes.ts';
import type { Scores } from '../../evaluate/score.ts';
import { markedName } from '../../evaluate/signature.ts';
import type { Block, Section } from '../../report/document.ts';
import { plural } from '../../support/text.ts';
import type { Results } from '../run.ts';
import { tableBlock } from './blocks.ts';

const LISTED_PER_CAUSE = 50;

function quotes(scores: Scores): Block {
  const tables = Object.entries(CAUSES).flatMap(([kind, causes]) =>
    causes.flatMap((cause) => {
      const all = scores.mistakes.filter((mistake) => mistake.kind === kind && mistake.cause === cause);
      // Spread over the list, so that one bad site does not fill it.
      const count = Math.min(all.length, LISTED_PER_CAUSE);
      const listed = Array.from({ length: count }, (_, i) => all[Math.floor((i * all.length) / count)]);
      if (count === 0) return [];
      return {
        title: `${kind}, ${cause}: ${all.length}`,
        columns: plainColumns('page', 'snippet', 'detail', 'xpath'),
        rows: listed.map((mistake) => ({ ...mistake, page: `${mistake?.site}/${mistake?.page}` })),
        notes: count < all.length ? [`${count} of ${all.length}, evenly spaced; errors.csv has them all.`] : [],
      };
    }),
  );
  return { kind: 'quotes', title: `${markedName(scores)}: ${plural(scores.mistakes.length, 'error')}`, tables };
}

export function errorSection({ explained }: Results): Section {
  const erring = explained.filter(({ mistakes }) => mistakes.length > 0);
  return {
    title: 'Errors',
    blocks: erring.length > 0 ? [tableBlock('error-causes', causeTable(explained)), ...erring.map(quotes)] : [],
  };
}
