import { codesIn, type DescribedTitle } from './describe.ts';
import { bareAmounts, valuesOf } from './rules.ts';
import { isNumber } from './words.ts';

const MOST_CODES = 4;
const MOST_BARE_AMOUNTS = 2;

function nameKey(title: DescribedTitle, words: readonly string[], variants = title.variants): string {
  const distinct = [...new Set(words)];
  // Sorted letters are the same however the words are ordered or spaced.
  const letters = [...distinct.filter((word) => !isNumber(word)).join('')].sort().join('');
  const numbers = distinct.filter(isNumber).sort();
  // A title may leave its maker out only where it has a model's name and number, and its kind only where it has a name or a maker.
  const maker = letters && numbers.length > 0 ? [] : title.brands;
  const kind = title.accessory ?? (distinct.length + title.brands.length > 0 ? '' : title.category);
  return [letters, numbers, maker, kind, variants, [...new Set(valuesOf(title, 'pack'))]].join(':');
}

/** A long title's later words are specifications, which another shop's title for the product will not have. */
function openingKeys(title: DescribedTitle): string[] {
  const variants = [...new Set(title.modelVariants.map(([, variant]) => variant))].sort();
  const ends = title.name.flatMap((word, place) => (isNumber(word) ? place + 1 : [])).slice(0, 2);
  const openings = [title.opening, ...ends.map((end) => title.name.slice(0, end))];
  return openings.filter((words) => words.length > 0).map((words) => nameKey(title, words, variants));
}

/** Index keys for a title: its part numbers and its name. Titles of one product share a key, and few others do. */
export function blockingKeys(title: DescribedTitle): string[] {
  const codes = [...title.codes, ...(title.hasTrailer ? codesIn(title.text) : [])];
  const names = [title.name, title.name.filter((word) => !title.remarks.has(word))];
  const bare = [...new Set(bareAmounts(title))].slice(0, MOST_BARE_AMOUNTS);
  const readings = names.flatMap((name) => [name, ...bare.map((amount) => [...name, amount])]);
  return [
    ...new Set([
      ...[...new Set(codes)].slice(0, MOST_CODES),
      ...readings.map((words) => nameKey(title, words)),
      ...(title.isPlain ? [] : openingKeys(title)),
    ]),
  ];
}

/** The same for titles that differ only in what the matcher ignores, such as a promotion. */
export function wordingOf({ text, head, remarks, ...facts }: DescribedTitle): string {
  // The rules read the facts alone. The trees, which judge long titles, read the text too.
  return JSON.stringify([facts, [...remarks], facts.isPlain || facts.isVietnamese ? '' : text]);
}
