import type { DescribedTitle } from './describe.ts';
import { likeness, type Rarity } from './likeness.ts';
import { arePlain, contradicts, samePlain } from './rules.ts';

/** A leaf's value, or a feature's number, a threshold, and the trees for values up to it and above it. */
export type Tree = number | [feature: number, threshold: number, low: Tree, high: Tree];

/** What bench/identity/train.ts learns. */
export interface Model {
  /** The measures of `likeness` that the trees test, by number. */
  readonly features: readonly string[];
  /** Common words, joined by spaces, under their rarity. Any other word has a rarity of 1. */
  readonly commonWords: Readonly<Record<string, string>>;
  /** Their sum is the log-odds that two titles name one product. */
  readonly trees: readonly Tree[];
}

/** Above even odds, because a false match shows a wrong cheapest price and a missed one only lengthens the list. */
const LEAST_LOG_ODDS = 0.25;

export function treeValue(tree: Tree, row: readonly number[]): number {
  let node = tree;
  while (typeof node !== 'number') node = (row[node[0]] as number) <= node[1] ? node[2] : node[3];
  return node;
}

export function rarityFrom(commonWords: Model['commonWords']): Rarity {
  const rarities = new Map(
    Object.entries(commonWords).flatMap(([rarity, words]) => words.split(' ').map((word) => [word, Number(rarity)])),
  );
  return (word) => rarities.get(word) ?? 1;
}

/** Rules decide plain titles. The trees decide the rest, unless a rule forbids the match. */
export function matcher({ features, commonWords, trees }: Model): (a: DescribedTitle, b: DescribedTitle) => boolean {
  const rarity = rarityFrom(commonWords);
  return (a, b) => {
    if (a.text === b.text) return a.text !== '';
    if (arePlain(a, b)) return samePlain(a, b);
    if (contradicts(a, b)) return false;
    const measures = likeness(a, b, rarity);
    const row = features.map((feature) => measures[feature] as number);
    return trees.reduce((sum: number, tree) => sum + treeValue(tree, row), 0) > LEAST_LOG_ODDS;
  };
}
