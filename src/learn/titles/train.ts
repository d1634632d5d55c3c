import { boost } from './boost.ts';
import { type Likeness, rarityFrom, type TitleModel } from './model.ts';
import { type Pair, productsOf } from './pairs.ts';

/** How the caller reads and compares titles, of which training knows nothing. */
export interface TitleReader<Title> {
  read(title: string): Title;
  wordsOf(title: Title): Iterable<string>;
  likeness: Likeness<Title>;
}

/** A word of fewer products is left out, so that the model knows no product by name. */
const LEAST_PRODUCTS = 8;
const SEED = 0.5;

function commonWordsOf(words: Map<string, Iterable<string>>, productOf: (title: string) => string) {
  const productsWith = new Map<string, Set<string>>();
  for (const [title, own] of words)
    for (const word of own) productsWith.set(word, (productsWith.get(word) ?? new Set<string>()).add(productOf(title)));
  const total = new Set([...words.keys()].map(productOf)).size;
  const groups = new Map<string, string[]>();
  for (const [word, { size }] of productsWith) {
    if (size < LEAST_PRODUCTS || /\d{3}| /.test(word)) continue;
    const rarity = (Math.log(total / size) / Math.log((2 * total) / LEAST_PRODUCTS)).toFixed(1);
    groups.set(rarity, [...(groups.get(rarity) ?? []), word]);
  }
  return Object.fromEntries([...groups].map(([rarity, group]) => [rarity, group.sort().join(' ')]).sort());
}

/** The same pairs always give the same model. */
export function trainTitleModel<Title>(pairs: readonly Pair[], reader: TitleReader<Title>): TitleModel {
  const titles = new Map([...new Set(pairs.flatMap(({ a, b }) => [a, b]))].map((text) => [text, reader.read(text)]));
  const words = new Map([...titles].map(([text, title]) => [text, reader.wordsOf(title)]));
  const commonWords = commonWordsOf(words, productsOf(pairs));
  const rarity = rarityFrom(commonWords);
  const rows = pairs.map(({ a, b }) => reader.likeness(titles.get(a) as Title, titles.get(b) as Title, rarity));
  const labels = pairs.map(({ same }) => same);
  const trees = boost(rows.map(Object.values), labels, SEED).map((tree) => JSON.stringify(tree));
  return { features: Object.keys(rows[0] ?? {}), commonWords, trees };
}
