/** A leaf's value, or a feature's number, a threshold, and the trees for values up to it and above it. */
export type Tree = number | [feature: number, threshold: number, low: Tree, high: Tree];

/** How much a word says about which thing is meant, from 0 (a word of every title) to 1. */
export type Rarity = (word: string) => number;

/** Named measures of how alike two titles are. */
export type Likeness<Title> = (a: Title, b: Title, rarity: Rarity) => Record<string, number>;

export interface TitleModel {
  /** The measures that the trees test, by number. */
  readonly features: readonly string[];
  /** Common words, joined by spaces, under their rarity. Any other word has a rarity of 1. */
  readonly commonWords: Readonly<Record<string, string>>;
  /** Each as JSON, which keeps the file to a line for a tree. */
  readonly trees: readonly string[];
}

export function treeValue(tree: Tree, row: readonly number[]): number {
  let node = tree;
  while (typeof node !== 'number') node = (row[node[0]] as number) <= node[1] ? node[2] : node[3];
  return node;
}

export function rarityFrom(commonWords: TitleModel['commonWords']): Rarity {
  const rarities = new Map(
    Object.entries(commonWords).flatMap(([rarity, words]) => words.split(' ').map((word) => [word, Number(rarity)])),
  );
  return (word) => rarities.get(word) ?? 1;
}

/** Gives the log-odds that two titles name one thing. */
export function scorer<Title>(model: TitleModel, likeness: Likeness<Title>): (a: Title, b: Title) => number {
  const rarity = rarityFrom(model.commonWords);
  const trees = model.trees.map((tree): Tree => JSON.parse(tree));
  return (a, b) => {
    const measures = likeness(a, b, rarity);
    const row = model.features.map((feature) => measures[feature] as number);
    return trees.reduce((sum: number, tree) => sum + treeValue(tree, row), 0);
  };
}
