import { InputError } from '../support/errors.ts';
import { total } from './counts.ts';
import { type Dataset, modelHeader, PRODUCT } from './dataset.ts';
import { type Conjunction, findRules, rowsOf, type Sides } from './find-rules.ts';
import type { Condition, RuleModel } from './model.ts';
import { forEachMember, sumOver } from './row-set.ts';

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
const SURE_POINTS = 10;
export const PASS_POINTS = 15;

function pointsOf({ confidence }: Conjunction): number {
  return Math.round(SURE_POINTS * confidence);
}

function implies(narrow: Condition, wide: Condition): boolean {
  if (narrow.feature !== wide.feature || narrow.is !== wide.is) return false;
  return narrow.is === '>' ? narrow.threshold >= wide.threshold : narrow.threshold <= wide.threshold;
}

/** Whether `wide` fires wherever `narrow` does, and is as sure. */
function makesRedundant(wide: Conjunction, narrow: Conjunction): boolean {
  return (
    wide.confidence >= narrow.confidence &&
    wide.items.every((a) => narrow.items.some((b) => implies(b.condition, a.condition)))
  );
}

/** The rules chosen so far, and what they give each training row. */
class RuleSet {
  readonly rules: Conjunction[] = [];
  /** Of the target's rows. Each rule that covers one halves it, so that later rules turn to the rest. */
  readonly weights: number[];
  private readonly points: Sides<Int32Array>;

  constructor({ hits, misses }: Sides<Int32Array>) {
    this.weights = Array(hits.length).fill(1);
    this.points = { hits: new Int32Array(hits.length), misses: new Int32Array(misses.length) };
  }

  weightOf({ items }: Conjunction): number {
    return sumOver(rowsOf(items, 'hits'), (row) => this.weights[row] as number);
  }

  /** Points add up, so a rule that is good alone can lift more wrong rows than right ones over the pass mark. */
  isHarmedBy(rule: Conjunction): boolean {
    const enough = PASS_POINTS - pointsOf(rule);
    const lifted = (side: keyof Sides<unknown>) =>
      sumOver(rowsOf(rule.items, side), (row) => {
        const points = this.points[side][row] as number;
        return points >= enough && points < PASS_POINTS ? 1 : 0;
      });
    return lifted('misses') > lifted('hits');
  }

  add(rule: Conjunction): void {
    this.rules.push(rule);
    for (const side of ['hits', 'misses'] as const) {
      forEachMember(rowsOf(rule.items, side), (row) => {
        (this.points[side][row] as number) += pointsOf(rule);
        if (side === 'hits') (this.weights[row] as number) /= 2;
      });
    }
  }
}

/** Weighted covering: the next rule has the largest share of the target's weight, less its share of the other rows. */
function chooseRules(found: Conjunction[], rows: Sides<Int32Array>, wanted: number): Conjunction[] {
  const chosen = new RuleSet(rows);
  // Weights only fall, so a rule's last weight bounds its present one, and few rules need weighing again.
  const open = new Map(found.map((rule) => [rule, rule.hits]));
  while (chosen.rules.length < wanted) {
    const allWeight = total(chosen.weights);
    const merit = (rule: Conjunction, weight: number) => weight / allWeight - rule.misses / (rows.misses.length || 1);
    let best: Conjunction | undefined;
    let bestMerit = -Infinity;
    for (const [rule, lastWeight] of open) {
      if (merit(rule, lastWeight) <= bestMerit) continue;
      const weight = chosen.weightOf(rule);
      open.set(rule, weight);
      if (merit(rule, weight) <= bestMerit) continue;
      if (chosen.isHarmedBy(rule)) open.delete(rule);
      else [best, bestMerit] = [rule, merit(rule, weight)];
    }
    if (!best) break;
    chosen.add(best);
    for (const rule of open.keys()) if (makesRedundant(best, rule)) open.delete(rule);
  }
  return chosen.rules;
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
  const all = dataset.labels.map((_, row) => row);
  const rows = {
    hits: all.filter((row) => dataset.labels[row] === label),
    misses: all.filter((row) => dataset.labels[row] !== label),
  };
  const rules = chooseRules(findRules(dataset, rows, minSupport, minConfidence), rows, maxRules).map((rule) => ({
    conditions: rule.items.map(({ condition }) => condition),
    points: pointsOf(rule),
    support: rule.hits / rows.hits.length,
    confidence: rule.confidence,
  }));
  return { ...modelHeader('rules', dataset), target, rules };
}
