import { takeAmounts } from './amounts.ts';
import { codesIn, stockCodesIn } from './codes.ts';
import type { DescribedTitle } from './describe.ts';
import { bareAmounts, textsOf, valuesOf } from './differences.ts';
import { isWhole } from './rules.ts';
import { isNumber, readWords, type Sense } from './words.ts';

const MOST_CODES = 4;
const MOST_BARE_AMOUNTS = 2;
/** How many words open a name, and how near each other two must stand to make a key. */
const OPENING_TERMS = 5;
const REACH = 3;

function nameKey(title: DescribedTitle, words: readonly string[]): string {
  const distinct = [...new Set(words)];
  // Sorted letters are the same however the words are ordered or spaced.
  const letters = [...distinct.filter((word) => !isNumber(word)).join('')].sort().join('');
  const numbers = distinct.filter(isNumber).sort();
  // A title may leave its maker out only where it has a model's name and number, and its kind only where it has a name or a maker.
  const maker = letters && numbers.length > 0 ? [] : title.brands.slice(0, 1);
  const kind = title.accessory ?? (distinct.length + title.brands.length > 0 ? '' : title.category);
  return [letters, numbers, maker, kind, title.variants, [...new Set(valuesOf(title, 'pack'))]].join(':');
}

/** The name as written, and as another shop may write it: without its spare words, or with an amount that has no unit. */
function nameKeys(title: DescribedTitle): string[] {
  const needed = title.name.filter((word) => word.spareGiven !== 'model');
  const withoutCodes = { ...title, name: needed.filter((word) => !word.code) };
  const names = [
    title.name,
    needed,
    ...(isWhole(withoutCodes) || needed.some((word) => word.isAside) ? [withoutCodes.name] : []),
  ].map(textsOf);
  const bare = [...new Set(bareAmounts(title))].slice(0, MOST_BARE_AMOUNTS);
  return names
    .flatMap((name) => [name, ...bare.map((amount) => [...name, amount])])
    .map((name) => nameKey(title, name));
}

/** The first words of a name, with a model's letters joined to its number: `rx`, `100` gives `rx100`. */
function termsIn(words: readonly string[]): string[] {
  const terms = words
    .join(' ')
    .replace(/(?<=(?:^| )[a-z]{1,3}) (?=\d)/g, '')
    .split(' ');
  return [...new Set(terms.filter((term) => /..|\d/.test(term)))].slice(0, OPENING_TERMS);
}

/** Long titles match though much of them differs, but they nearly always open with two words in common. */
function pairKeys(maker: string | undefined, words: readonly string[]): string[] {
  return termsIn(words).flatMap((term, place, terms) => [
    ...(/[a-z]\d\d/.test(term) ? [term] : []),
    ...terms.slice(place + 1, place + REACH).map((next) => [term, next].sort().join(' ')),
    ...(maker && place < REACH ? [`${maker} ${term}`] : []),
  ]);
}

/** Index keys for a title. Titles of one product share a key, and the more keys two share, the likelier they match. */
export function blockingKeys(title: DescribedTitle): string[] {
  // A page's title often gives the maker and the part number that the product's own name lacks.
  const trailer = title.hasTrailer ? takeAmounts(title.text.replace(title.head, ' ')).rest : '';
  const inTrailer = (sense?: Sense) => readWords(trailer).flatMap((word) => (word.sense === sense ? word.text : []));
  const stockCodes = [...title.name, ...stockCodesIn(trailer)].flatMap(({ code }) => code ?? []);
  const maker = title.brands[0] ?? inTrailer('brand')[0] ?? title.category;
  return [
    ...new Set([
      ...[...new Set([...title.codes, ...codesIn(trailer), ...stockCodes])].slice(0, MOST_CODES),
      ...nameKeys(title),
      ...pairKeys(maker, textsOf(title.name)),
      ...pairKeys(maker, inTrailer().slice(0, REACH)),
    ]),
  ];
}

/** The same for titles that differ only in what the matcher ignores, such as a promotion. */
export function wordingOf({ text, head, ...facts }: DescribedTitle): string {
  // The rules read the facts alone. The trees, which judge long titles, read the text too.
  return JSON.stringify([facts, facts.isPlain || facts.isVietnamese ? '' : text]);
}
