import { type DescribedTitle, isNumber } from './describe.ts';
import { valuesOf } from './rules.ts';

const MOST_CODES = 4;

/** Index keys for a title. Titles of one product share at least one, and few others do. */
export function blockingKeys(title: DescribedTitle): string[] {
  const { name, brands, codes } = title;
  const numbers = [...new Set(name.filter(isNumber))].sort();
  // Sorted letters are the same however the words are ordered or spaced.
  const letters = [...[...new Set(name.filter((word) => !isNumber(word)))].join('')].sort().join('');
  const kind = [title.accessory ?? '', ...title.variants, ...valuesOf(title, 'pack')].join(' ');
  const keys = codes.slice(0, MOST_CODES).map((code) => `code:${code}`);
  // Another title may give a size or a volume as a bare number.
  const bare = title.amounts.map(({ written }) => written).filter(isNumber);
  const readings = [numbers, ...bare.slice(0, 3).map((number) => [...new Set([...numbers, number])].sort())];
  for (const reading of readings) {
    const model = reading.join(' ');
    keys.push(
      `name:${letters}:${model || brands.join(' ')}:${kind}:${letters || model ? '' : (title.category ?? title.text)}`,
    );
    if (model && brands.length > 0) keys.push(`model:${brands.join(' ')}:${model}:${kind}`);
  }
  return [...new Set(keys)];
}
