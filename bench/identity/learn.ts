import { type DescribedTitle, describeTitle } from '../../src/shops/identity/describe.ts';
import { likeness, passagesOf } from '../../src/shops/identity/likeness.ts';
import { type Model, rarityFrom } from '../../src/shops/identity/model.ts';
import { boost } from './boost.ts';
import { type Pair, productsOf } from './pairs.ts';

/** A word of fewer products is left out, so that the model knows no product by name. */
const LEAST_PRODUCTS = 8;

function commonWordsOf(
  titles: Map<string, DescribedTitle>,
  productOf: (title: string) => string,
): Model['commonWords'] {
  const productsWith = new Map<string, Set<string>>();
  for (const [title, described] of titles) {
    for (const word of passagesOf(described).whole.words) {
      productsWith.set(word, (productsWith.get(word) ?? new Set<string>()).add(productOf(title)));
    }
  }
  const total = new Set([...titles.keys()].map(productOf)).size;
  const groups = new Map<string, string[]>();
  for (const [word, { size }] of productsWith) {
    if (size < LEAST_PRODUCTS || /\d{3}| /.test(word)) continue;
    const rarity = (Math.log(total / size) / Math.log((2 * total) / LEAST_PRODUCTS)).toFixed(1);
    groups.set(rarity, [...(groups.get(rarity) ?? []), word]);
  }
  return Object.fromEntries([...groups].map(([rarity, words]) => [rarity, words.sort().join(' ')]).sort());
}

export function learnModel(pairs: readonly Pair[]): Model {
  const titles = new Map(
    [...new Set(pairs.flatMap(({ a, b }) => [a, b]))].map((title) => [title, describeTitle(title)]),
  );
  const commonWords = commonWordsOf(titles, productsOf(pairs));
  const rarity = rarityFrom(commonWords);
  const described = (title: string) => titles.get(title) as DescribedTitle;
  const rows = pairs.map(({ a, b }) => likeness(described(a), described(b), rarity));
  const trees = boost(
    rows.map(Object.values),
    pairs.map(({ same }) => same),
  );
  return { features: Object.keys(rows[0] ?? {}), commonWords, trees };
}
