import { isAtMost } from './counts.ts';
import type { Dataset } from './dataset.ts';
import { type Branch, growTree } from './grow.ts';
import type { Condition } from './model.ts';
import { intersection, overlap, type RowSet, rowSet } from './row-set.ts';

const MAX_CONDITIONS = 3;
/** A feature is cut where a tree of this depth on that feature alone would cut it. */
const CUT_DEPTH = 3;

/** The rows of the target class (hits) and the other rows (misses). */
export type Sides<T> = Record<'hits' | 'misses', T>;

/** A condition, and the rows that meet it. */
interface Item extends Sides<RowSet> {
  condition: Condition;
}

/** Conditions that must all hold, and how many rows meet them. */
export interface Conjunction extends Sides<number> {
  items: Item[];
  confidence: number;
}

function thresholdsOf({ fork }: Branch): number[] {
  return fork ? [...thresholdsOf(fork.atMost), fork.threshold, ...thresholdsOf(fork.above)] : [];
}

function itemsOf(dataset: Dataset, { hits, misses }: Sides<Int32Array>): Item[] {
  const labels = new Int32Array(dataset.labels.length);
  for (const row of misses) labels[row] = 1;
  return dataset.columns.flatMap((values, column) => {
    const feature = dataset.features[column] as string;
    const alone = { features: [feature], columns: [values], classes: ['hit', 'miss'], labels, sites: [] };
    return thresholdsOf(growTree(alone, 1, CUT_DEPTH)).flatMap((threshold) =>
      (['>', '<='] as const).map((is) => {
        const meets = (row: number) => isAtMost(values[row] as number, threshold) === (is === '<=');
        return { condition: { feature, is, threshold }, hits: rowSet(hits, meets), misses: rowSet(misses, meets) };
      }),
    );
  });
}

export function rowsOf(items: Item[], side: keyof Sides<unknown>): RowSet {
  return items.map((item) => item[side]).reduce(intersection);
}

/** Apriori: every frequent conjunction that is confident enough, and more confident than each of its parts. */
export function findRules(dataset: Dataset, rows: Sides<Int32Array>, minSupport: number, minConfidence: number) {
  const items = itemsOf(dataset, rows);
  const itemsAt = (indexes: number[]) => indexes.map((index) => items[index] as Item);
  const found: Conjunction[] = [];
  // The frequent conjunctions of one length, each with the best confidence among itself and its parts.
  let level = new Map([['', { stem: [] as number[], best: 0 }]]);
  for (let length = 1; length <= MAX_CONDITIONS; length++) {
    const next: typeof level = new Map();
    for (const { stem, best } of level.values()) {
      if (best === 1) continue;
      const stemRows = stem.length > 0 && {
        hits: rowsOf(itemsAt(stem), 'hits'),
        misses: rowsOf(itemsAt(stem), 'misses'),
      };
      for (let index = (stem.at(-1) ?? -1) + 1; index < items.length; index++) {
        const item = items[index] as Item;
        const hits = overlap((stemRows || item).hits, item.hits);
        if (hits / rows.hits.length < minSupport) continue;
        const misses = overlap((stemRows || item).misses, item.misses);
        const confidence = hits / (hits + misses);
        if (length === MAX_CONDITIONS && confidence < minConfidence) continue;
        const whole = [...stem, index];
        const toBeat = Math.max(...whole.map((_, out) => level.get(whole.toSpliced(out, 1).join())?.best ?? 1));
        if (confidence > toBeat && confidence >= minConfidence)
          found.push({ items: itemsAt(whole), hits, misses, confidence });
        if (length < MAX_CONDITIONS) next.set(whole.join(), { stem: whole, best: Math.max(toBeat, confidence) });
      }
    }
    level = next;
  }
  return found;
}
