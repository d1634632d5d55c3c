import { sum } from 'simple-statistics';
import type { Pair } from './pairs.ts';

const tokensOf = (title: string): string[] => title.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** The baseline: cosine of TF-IDF vectors that count a word once, with the threshold that gives the training pairs their best F1. */
export function learnTfIdf(pairs: readonly Pair[]): (pair: Pair) => boolean {
  const titles = new Set(pairs.flatMap(({ a, b }) => [a, b]));
  const counts = new Map<string, number>();
  for (const title of titles)
    for (const token of new Set(tokensOf(title))) counts.set(token, (counts.get(token) ?? 0) + 1);

  const vectorOf = (title: string) => {
    const vector = new Map<string, number>();
    for (const token of new Set(tokensOf(title))) {
      vector.set(token, Math.log((titles.size + 1) / ((counts.get(token) ?? 0) + 1)) + 1);
    }
    return vector;
  };
  const cosine = (pair: Pair) => {
    const [a, b] = [vectorOf(pair.a), vectorOf(pair.b)];
    const product = sum([...a].map(([token, weight]) => weight * (b.get(token) ?? 0)));
    return product === 0 ? 0 : product / Math.hypot(...a.values()) / Math.hypot(...b.values());
  };

  const ranked = pairs.map((pair) => ({ score: cosine(pair), same: pair.same })).sort((a, b) => b.score - a.score);
  const matches = pairs.filter(({ same }) => same).length;
  let [correct, best, threshold] = [0, 0, 1];
  for (const [place, { score, same }] of ranked.entries()) {
    correct += Number(same);
    const f1 = (2 * correct) / (place + 1 + matches);
    if (f1 > best) [best, threshold] = [f1, score];
  }
  return (pair) => cosine(pair) >= threshold;
}
