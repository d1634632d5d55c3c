import { type DescribedTitle, isNumber } from './describe.ts';
import { bareAmounts, valuesOf } from './rules.ts';

const MOST_CODES = 4;

const kindOf = (title: DescribedTitle, variants: readonly string[]) =>
  [title.accessory ?? '', ...variants, ...new Set(valuesOf(title, 'pack'))].join(' ');

/** Index keys for a title. Titles of one product share at least one, and few others do. */
export function blockingKeys(title: DescribedTitle): string[] {
  const { name, brands, codes } = title;
  const numbers = [...new Set(name.filter(isNumber))].sort();
  // Sorted letters are the same however the words are ordered or spaced.
  const letters = [...[...new Set(name.filter((word) => !isNumber(word)))].join('')].sort().join('');
  const kind = kindOf(title, title.variants);
  const keys = codes.slice(0, MOST_CODES).map((code) => `code:${code}`);
  // Another title may give a size or a volume as a bare number.
  const bare = [...new Set(bareAmounts(title))].filter(isNumber);
  const readings = [numbers, ...bare.slice(0, 3).map((number) => [...new Set([...numbers, number])].sort())];
  for (const reading of readings) {
    const model = reading.join(' ');
    keys.push(
      `name:${letters}:${model || brands.join(' ')}:${kind}:${letters || model ? '' : (title.category ?? title.text)}`,
    );
    if (model && brands.length > 0) keys.push(`model:${brands.join(' ')}:${model}:${kind}`);
  }
  if (!title.isPlain && brands.length > 0) {
    // A long title's later numbers are specifications, which another shop's title for it will not have.
    const leading = name.filter(isNumber).slice(0, 2);
    const variants = [...new Set(title.modelVariants.map(([, variant]) => variant))].sort();
    for (const count of leading.keys()) {
      keys.push(
        `model:${brands.join(' ')}:${leading
          .slice(0, count + 1)
          .sort()
          .join(' ')}:${kindOf(title, variants)}`,
      );
    }
  }
  return [...new Set(keys)];
}
