import { InputError } from '../support/errors.ts';
import { isAtMost, total } from './counts.ts';
import { type Dataset, modelHeader, PRODUCT } from './dataset.ts';
import { type Branch, growTree } from './grow.ts';
import type { Condition, RuleModel } from './model.ts';
import { forEachMember, intersection, overlap, type RowSet, rowSet } from './row-set.ts';

export interface RuleOptions {
  /** The class that the rules speak for. */
  target?: string;
  /** The least share of the target's rows that a rule must cover. */
  minSupport?: number;
  /** The least share of a rule's rows that must be the target's. */
  minConfidence?: number;
  maxRules?: number;
}

export const RULE_DEFAULTS = { target: PRODUCT, minSupport: 0.05, minConfidence: 0.8, maxRules: 30 } as const;

/** What a sure rule is worth, and what a row needs: one sure rule is not enough, and two are. */
export const SURE_POINTS = 10;
export const PASS_POINTS = 15;

const MAX_CONDITIONS = 3;
/** A feature is cut where a tree of this depth on that feature alone would cut it. */
const CUT_DEPTH = 2;

/** A condition, with the target's rows (hits) and the other rows (misses) that meet it. */
interface Item {
  condition: Condition;
  hits: RowSet;
  misses: RowSet;
}

interface Conjunction {
  /** Indexes of items, rising. */
  items: number[];
  hits: number;
  misses: number;
  confidence: number;
  /** The best confidence of any part of it, itself included. */
  bestOfParts: number;
}

function thresholdsOf({ fork }: Branch): number[] {
  return fork ? [...thresholdsOf(fork.atMost), fork.threshold + 0, ...thresholdsOf(fork.above)] : [];
}

function itemsOf(dataset: Dataset, hitRows: Int32Array, missRows: Int32Array): Item[] {
  const labels = new Int32Array(dataset.labels.length);
  for (const row of missRows) labels[row] = 1;
  return dataset.columns.flatMap((values, column) => {
    const feature = dataset.features[column] as string;
    const alone = { features: [feature], columns: [values], classes: ['hit', 'miss'], labels, sites: [] };
    return thresholdsOf(growTree(alone, 1, CUT_DEPTH)).flatMap((threshold) =>
      (['>', '<='] as const).map((is) => {
        const meets = (row: number) => isAtMost(values[row] as number, threshold) === (is === '<=');
        return { condition: { feature, is, threshold }, hits: rowSet(hitRows, meets), misses: rowSet(missRows, meets) };
      }),
    );
  });
}

function rowsOf(items: Item[], indexes: number[], side: 'hits' | 'misses'): RowSet {
  return indexes.map((index) => (items[index] as Item)[side]).reduce(intersection);
}

/** Apriori: every frequent conjunction that is confident enough, and more confident than each of its parts. */
function findRules(
  items: Item[],
  everything: Omit<Item, 'condition'>,
  minHits: number,
  minConfidence: number,
): Conjunction[] {
  const found: Conjunction[] = [];
  let level = new Map<string, Pick<Conjunction, 'items' | 'bestOfParts'>>([['', { items: [], bestOfParts: 0 }]]);
  for (let length = 1; length <= MAX_CONDITIONS; length++) {
    const next: typeof level = new Map();
    for (const { items: stem } of level.values()) {
      const stemHits = length > 1 ? rowsOf(items, stem, 'hits') : everything.hits;
      const stemMisses = length > 1 ? rowsOf(items, stem, 'misses') : everything.misses;
      for (let index = (stem.at(-1) ?? -1) + 1; index < items.length; index++) {
        const hits = overlap(stemHits, (items[index] as Item).hits);
        if (hits < minHits) continue;
        const misses = overlap(stemMisses, (items[index] as Item).misses);
        const confidence = hits / (hits + misses);
        if (length === MAX_CONDITIONS && confidence < minConfidence) continue;
        const whole = [...stem, index];
        const toBeat = Math.max(...whole.map((_, out) => level.get(whole.toSpliced(out, 1).join())?.bestOfParts ?? 1));
        const rule = { items: whole, hits, misses, confidence, bestOfParts: Math.max(toBeat, confidence) };
        if (confidence > toBeat && confidence >= minConfidence) found.push(rule);
        if (length < MAX_CONDITIONS) next.set(whole.join(), rule);
      }
    }
    level = next;
  }
  return found;
}

function implies(narrow: Condition, wide: Condition): boolean {
  if (narrow.feature !== wide.feature || narrow.is !== wide.is) return false;
  return narrow.is === '>' ? narrow.threshold >= wide.threshold : narrow.threshold <= wide.threshold;
}

/** Whether `wide` fires wherever `narrow` does, and is as sure. */
function makesRedundant(items: Item[], wide: Conjunction, narrow: Conjunction): boolean {
  const conditionAt = (index: number) => (items[index] as Item).condition;
  return (
    wide.confidence >= narrow.confidence &&
    wide.items.every((a) => narrow.items.some((b) => implies(conditionAt(b), conditionAt(a))))
  );
}

/**
 * Weighted covering: takes the rule with the largest share of the target's weight less its share of the other rows,
 * then halves the weight of the rows that it covers, so that later rules turn to the rows that still lack points.
 */
function chooseRules(items: Item[], found: Conjunction[], hitCount: number, missCount: number, wanted: number) {
  const weights = Array<number>(hitCount).fill(1);
  const chosen: Conjunction[] = [];
  // Weights only fall, so a rule's last weight bounds its present one, and few rules need weighing again.
  let open = found.map((rule) => ({ rule, weight: rule.hits }));
  while (chosen.length < wanted && open.length > 0) {
    const allWeight = total(weights);
    const merit = ({ rule, weight }: (typeof open)[number]) => weight / allWeight - rule.misses / (missCount || 1);
    const { rule: best } = open.reduce(
      (leader, entry, place) => {
        if (place > 0 && merit(entry) <= merit(leader)) return leader;
        entry.weight = 0;
        forEachMember(rowsOf(items, entry.rule.items, 'hits'), (row) => {
          entry.weight += weights[row] as number;
        });
        return merit(entry) > merit(leader) ? entry : leader;
      },
      open[0] as (typeof open)[number],
    );
    chosen.push(best);
    forEachMember(rowsOf(items, best.items, 'hits'), (row) => {
      (weights[row] as number) /= 2;
    });
    open = open.filter(({ rule }) => !makesRedundant(items, best, rule));
  }
  return chosen;
}

/** Mines association rules for one class. There may be fewer than `maxRules`, or none. */
export function mineRules(dataset: Dataset, options: RuleOptions = {}): RuleModel {
  const {
    target = RULE_DEFAULTS.target,
    minSupport = RULE_DEFAULTS.minSupport,
    minConfidence = RULE_DEFAULTS.minConfidence,
    maxRules = RULE_DEFAULTS.maxRules,
  } = options;
  for (const [name, share] of Object.entries({ support: minSupport, confidence: minConfidence })) {
    if (!(share > 0 && share <= 1))
      throw new InputError(`the least ${name} must be above 0 and at most 1, not ${share}`);
  }
  if (!Number.isInteger(maxRules) || maxRules < 1) {
    throw new InputError(`the number of rules must be a whole number, 1 or more, not ${maxRules}`);
  }
  const label = dataset.classes.indexOf(target);
  if (label < 0) {
    throw new InputError(`rules are mined for the class "${target}", and the table has ${dataset.classes.join(', ')}`);
  }
  const rows = dataset.labels.map((_, row) => row);
  const hitRows = rows.filter((row) => dataset.labels[row] === label);
  const missRows = rows.filter((row) => dataset.labels[row] !== label);
  const items = itemsOf(dataset, hitRows, missRows);
  const everything = { hits: rowSet(hitRows, () => true), misses: rowSet(missRows, () => true) };
  const found = findRules(items, everything, minSupport * hitRows.length, minConfidence);
  const rules = chooseRules(items, found, hitRows.length, missRows.length, maxRules).map((rule) => ({
    conditions: rule.items.map((index) => (items[index] as Item).condition),
    points: Math.round(SURE_POINTS * rule.confidence),
    support: rule.hits / hitRows.length,
    confidence: rule.confidence,
  }));
  return { ...modelHeader('rules', dataset), target, rules };
}
