import { fold } from '../../language/fold.ts';
import { groupBy } from '../../support/collections.ts';

/** For a shop that shows no product until it is asked. */
export const COMMON_WORDS = ['samsung', 'laptop', 'điện thoại', 'máy', 'sách', 'áo', 'shirt', 'book'];

const wordsIn = (text: string) => (text.match(/[\p{L}\p{M}]{3,}/gu) ?? []).map((word) => word.slice(0, 20));

/** Words to try a search with. The best stands in several titles, but not in most, so that it brings a list of its own. */
export function probesFrom(titles: readonly string[]): string[] {
  const distinct = [...new Set(titles)];
  const uses = groupBy(
    distinct.flatMap((title) => [...new Set(wordsIn(title))]),
    fold,
  );
  // Many shops ignore short words, and some mangle accents.
  const worth = ([word = '', ...more]: string[]) =>
    (more.length < distinct.length * 0.6 ? Math.min(more.length, 3) * 2 : 1) +
    (word.length > 3 ? 3 : 0) +
    (/^\w+$/.test(word) ? 1 : 0);
  const best = [...uses.values()].sort((a, b) => worth(b) - worth(a)).map(([word]) => word as string);
  // Some searches look only at how a title starts.
  return [...new Set([...best.slice(0, 3), ...wordsIn(distinct[0] ?? '').slice(0, 1)])];
}
