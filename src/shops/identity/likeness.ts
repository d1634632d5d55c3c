import type { Rarity } from '../../learn/titles/model.ts';
import type { TitleReader } from '../../learn/titles/train.ts';
import { oncePer } from '../../support/collections.ts';
import { takeAmounts } from './amounts.ts';
import { codesIn, compact } from './codes.ts';
import { type DescribedTitle, describeTitle } from './describe.ts';
import { amountsClash, clash, valuesOf } from './differences.ts';
import { samePlain } from './rules.ts';
import { isNumber, readWords } from './words.ts';

interface Passage {
  readonly words: ReadonlySet<string>;
  /** Letters and digits only, in which a code is found however it is punctuated. */
  readonly compact: string;
  readonly trigrams: ReadonlySet<string>;
  readonly codes: readonly string[];
  readonly numbers: readonly string[];
}

function passageOf(text: string): Passage {
  const words = readWords(text).map((word) => word.text);
  const letters = compact(text);
  const trigrams = new Set(Array.from({ length: letters.length - 2 }, (_, place) => letters.slice(place, place + 3)));
  const codes = codesIn(takeAmounts(text).rest);
  return {
    words: new Set(words),
    compact: letters,
    trigrams,
    codes,
    numbers: [...new Set(words.filter(isNumber))],
  };
}

/** A page's title is the product's name and then the shop's trailer, which may name other products. */
const passagesOf = oncePer((title: DescribedTitle) => ({
  head: passageOf(title.head.split(' | ')[0] as string),
  whole: passageOf(title.text),
  /** Words with digits, too short or too common to be codes. */
  models: [...new Set(title.head.match(/[a-z]*\d[a-z\d]*/g))],
}));

function commonPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

const most = (values: number[]) => Math.max(0, ...values);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
/** A share, or -1 where there is nothing to share. */
const share = (part: number, whole: number) => (whole > 0 ? part / whole : -1);

/** How much of `mine` is found in `theirs`, and what is left over. */
function coverage(mine: Passage, theirs: Passage, rarity: Rarity): Record<string, number> {
  const words = [...mine.words];
  const isFound = (word: string) => theirs.words.has(word) || (word.length > 3 && theirs.compact.includes(word));
  const missing = words.filter((word) => !isFound(word));
  const missingText = missing.filter((word) => word.length > 2 && !isNumber(word));
  const missingNumbers = mine.numbers.filter((number) => !isFound(number));
  const missingCodes = mine.codes.filter((code) => !theirs.compact.includes(code));
  const foundWeight = sum(words.filter(isFound).map(rarity));
  const nearness = (code: string) => most(theirs.codes.map((other) => commonPrefix(code, other) / code.length));
  return {
    words: share(foundWeight, sum(words.map(rarity))),
    foundWeight,
    missingWeight: sum(missing.map(rarity)),
    missingRareWords: missingText.filter((word) => rarity(word) > 0.7).length,
    missingShortWords: missing.filter((word) => word.length <= 2 && !isNumber(word)).length,
    trigrams: share([...mine.trigrams].filter((gram) => theirs.trigrams.has(gram)).length, mine.trigrams.size),
    numbers: share(mine.numbers.length - missingNumbers.length, mine.numbers.length),
    missingNumbers: missingNumbers.length,
    longestFoundNumber: most(mine.numbers.filter(isFound).map((number) => number.length)),
    longestMissingNumber: most(missingNumbers.map((number) => number.length)),
    codes: share(mine.codes.length - missingCodes.length, mine.codes.length),
    longestFoundCode: most(mine.codes.filter((code) => !missingCodes.includes(code)).map((code) => code.length)),
    longestMissingCode: most(missingCodes.map((code) => code.length)),
    nearestMissingCode: most(missingCodes.map(nearness)),
  };
}

/** 1 where two lists agree, -1 where they clash, 0.5 where one extends the other, and 0 where one is empty. */
function agreement<Item>(a: readonly Item[], b: readonly Item[]): number {
  if (a.length === 0 || b.length === 0) return 0;
  if (clash(a, b)) return a.some((item) => b.includes(item)) ? -0.5 : -1;
  return new Set(a).size === new Set(b).size ? 1 : 0.5;
}

function oneWay(a: DescribedTitle, b: DescribedTitle, rarity: Rarity): Record<string, number> {
  const [mine, theirs] = [passagesOf(a), passagesOf(b)];
  const missingModels = mine.models.filter((model) => !theirs.whole.compact.includes(model));
  const firstWords = [...mine.head.words].slice(0, 4);
  const measures: Record<string, number> = {
    length: mine.head.words.size,
    firstWords: share(firstWords.filter((word) => theirs.whole.words.has(word)).length, firstWords.length),
    firstModel: mine.models.length > 0 ? Number(!missingModels.includes(mine.models[0] as string)) : -1,
    missingModels: missingModels.length,
    missingVariants: a.variants.filter((variant) => !b.variants.includes(variant)).length,
    missingColours: a.colours.filter((colour) => !b.colours.includes(colour)).length,
    missingAudiences: a.audiences.filter((audience) => !b.audiences.includes(audience)).length,
  };
  const views = {
    name: [mine.head, theirs.head],
    nameInAll: [mine.head, theirs.whole],
    all: [mine.whole, theirs.whole],
  } as const;
  for (const [view, [from, to]] of Object.entries(views)) {
    for (const [name, value] of Object.entries(coverage(from, to, rarity))) measures[`${view}.${name}`] = value;
  }
  return measures;
}

/** Named measures of how alike two titles are. None depends on their order, or on which words they have. */
export function likeness(a: DescribedTitle, b: DescribedTitle, rarity: Rarity): Record<string, number> {
  const dimensions = [...new Set(a.amounts.map(({ dimension }) => dimension))];
  const measures: Record<string, number> = {
    passesRules: Number(samePlain(a, b)),
    amountsClash: Number(amountsClash(a, b)),
    amountsAgreeing: dimensions.filter((dimension) => agreement(valuesOf(a, dimension), valuesOf(b, dimension)) > 0)
      .length,
    packsDiffer: Number(most(valuesOf(a, 'pack')) !== most(valuesOf(b, 'pack'))),
    accessoriesDiffer: Number(a.accessory !== b.accessory),
    categories: a.category && b.category ? (a.category === b.category ? 1 : -1) : 0,
    brands: agreement(a.brands, b.brands),
    variants: agreement(a.variants, b.variants),
    colours: agreement(a.colours, b.colours),
    audiences: agreement(a.audiences, b.audiences),
  };
  const backward = oneWay(b, a, rarity);
  for (const [name, forward] of Object.entries(oneWay(a, b, rarity))) {
    measures[`${name}.least`] = Math.min(forward, backward[name] as number);
    measures[`${name}.most`] = Math.max(forward, backward[name] as number);
  }
  return measures;
}

/** What the model is trained on. */
export const titleReader: TitleReader<DescribedTitle> = {
  read: describeTitle,
  wordsOf: (title) => passagesOf(title).whole.words,
  likeness,
};
