import type { Dimension } from './amounts.ts';
import type { DescribedTitle as Title } from './describe.ts';
import type { NameWord } from './name.ts';
import { isNumber } from './words.ts';

/** Amounts of which a product has one, so that even long titles may not give two. */
const SINGLE: readonly Dimension[] = ['data', 'mass', 'liquid', 'content', 'size', 'inch', 'part', 'modules', 'charge'];
/** In gigabytes. No more than this is a processor's or a disk's cache, and no capacity. */
const CACHE = 0.256;

const includesAll = <Item>(outer: readonly Item[], inner: readonly Item[]) =>
  inner.every((item) => outer.includes(item));
export const equal = <Item>(a: readonly Item[], b: readonly Item[]) => includesAll(a, b) && includesAll(b, a);
export const eitherWay = (a: Title, b: Title, test: (one: Title, other: Title) => boolean) => test(a, b) || test(b, a);

/** Whether each side has something that the other lacks. */
export const clash = <Item>(a: readonly Item[], b: readonly Item[]) => !includesAll(a, b) && !includesAll(b, a);

export const textsOf = (name: readonly NameWord[]) => name.map(({ text }) => text);

export const valuesOf = (title: Title, dimension: Dimension) =>
  title.amounts.filter((amount) => amount.dimension === dimension).map(({ value }) => value);

export function amountsClash(
  a: Title,
  b: Title,
  dimensions: readonly Dimension[] = a.amounts.map(({ dimension }) => dimension),
): boolean {
  return dimensions.some((dimension) => clash(valuesOf(a, dimension), valuesOf(b, dimension)));
}

function rivalsClash(a: Title, b: Title): boolean {
  const inGroup = (title: Title, group: string) => title.rivals.flatMap(([of, rival]) => (of === group ? rival : []));
  return a.rivals.some(([group]) => clash(inGroup(a, group), inGroup(b, group)));
}

/** An accessory's title names the kind that it fits, or none. */
const kindsDiffer = (a: Title, b: Title) =>
  !a.accessory &&
  !b.accessory &&
  a.category !== undefined &&
  b.category !== undefined &&
  !eitherWay(a, b, (one, other) => `${one.category} `.startsWith(`${other.category} `));

/** The first maker is the product's own. A later one may have made a part of it, or what it fits. */
const makersDiffer = (a: Title, b: Title) =>
  a.brands.length > 0 &&
  b.brands.length > 0 &&
  (clash(a.brands, b.brands) || eitherWay(a, b, (one, other) => !other.brands.includes(one.brands[0] as string)));

/** Whether the same letter leads to different numbers: K2 V3 is not K3 V2. */
export function numbersClash(a: Title, b: Title): boolean {
  const numbersAfter = ({ name }: Title, letter: string) =>
    textsOf(name.filter(({ text }, place) => name[place - 1]?.text === letter && isNumber(text)));
  return a.name.some(({ text }) => /^\D$/.test(text) && clash(numbersAfter(a, text), numbersAfter(b, text)));
}

/** The numbers that another title may give without their unit, as in "MacBook Air 13" or "iPhone 15 128". */
export function bareAmounts(title: Title, other?: Title): string[] {
  return title.amounts
    .filter(
      ({ dimension, value }) => ['inch', 'part', 'size'].includes(dimension) || (dimension === 'data' && value >= 32),
    )
    .filter(({ dimension }) => !other || valuesOf(other, dimension).length === 0)
    .map(({ written }) => written);
}

/** The words of one name that the other lacks, however the two space them. */
export function unmatched(title: Title, other: Title): NameWord[] {
  const [mine, theirs] = [textsOf(title.name), textsOf(other.name)];
  const pairs = (name: string[]) => name.map((word, place) => (isNumber(word) ? '' : word + name[place + 1]));
  const known = new Set([...theirs, ...pairs(theirs), ...other.features, ...bareAmounts(other, title)]);
  const joined = pairs(mine);
  const isJoined = (place: number) => theirs.includes(joined[place] ?? '');
  const count = (name: string[], word: string) => name.filter((each) => each === word).length;
  // The second S of S10s is not the first one again.
  const isExtraLetter = (word: string) => /^[a-z]$/.test(word) && count(mine, word) > Math.max(count(theirs, word), 1);
  return title.name.filter(
    ({ text }, place) => (!known.has(text) || isExtraLetter(text)) && !isJoined(place) && !isJoined(place - 1),
  );
}

/** Whether one title gives an amount and the other gives none, or gives its memory but not its storage. */
export function leavesOut(a: Title, b: Title, dimensions: readonly Dimension[]): boolean {
  return eitherWay(a, b, (one, other) => {
    const givenBare = bareAmounts(one, other).filter((number) => textsOf(other.name).includes(number));
    return dimensions.some(
      (dimension) =>
        Math.max(...valuesOf(one, dimension)) >
          Math.max(dimension === 'data' ? CACHE : -1, ...valuesOf(other, dimension)) &&
        !one.amounts.some((amount) => amount.dimension === dimension && givenBare.includes(amount.written)),
    );
  });
}

/** Whether two titles offer different things even if they describe the same goods, so that no identifier joins them. */
export const offersDiffer = (a: Title, b: Title) =>
  !equal(a.conditions, b.conditions) || !equal(valuesOf(a, 'pack'), valuesOf(b, 'pack')) || amountsClash(a, b, SINGLE);

/** Whether two titles say things that cannot both be true of one product. */
export function factsDiffer(a: Title, b: Title): boolean {
  return (
    offersDiffer(a, b) ||
    amountsClash(a, b) ||
    leavesOut(a, b, ['part']) ||
    a.accessory !== b.accessory ||
    kindsDiffer(a, b) ||
    makersDiffer(a, b) ||
    !equal(a.variants, b.variants) ||
    eitherWay(a, b, (one, other) => one.mayBePart && other.category === undefined) ||
    (a.colours.length > 0 && b.colours.length > 0 && !equal(a.colours, b.colours)) ||
    clash(a.audiences, b.audiences) ||
    rivalsClash(a, b)
  );
}

/** Whether each name has a number or a lone letter that the other lacks, which makes them two models. */
export const modelsDiffer = (a: Title, b: Title) =>
  numbersClash(a, b) ||
  [unmatched(a, b), unmatched(b, a)].every((words) => words.some(({ text }) => isNumber(text) || text.length === 1));

/** A difference that no likeness of the rest outweighs, even in long titles, where most extra words mean nothing. */
export function contradicts(a: Title, b: Title): boolean {
  const addsVariant = (one: Title, other: Title) =>
    one.modelVariants.some(
      ([model, variant]) => textsOf(other.name).includes(model) && !other.variants.includes(variant),
    );
  // A computer's case is a product of its own, whose title may leave the word out. A phone's is not.
  const fitsOther = (one: Title, other: Title) =>
    one.accessory !== undefined && one.accessory !== other.accessory && (one.line !== undefined || one.fitsAnother);
  const hasOtherGeneration = ({ generation }: Title, other: Title) =>
    generation !== undefined && ![...textsOf(other.name), ...bareAmounts(other)].includes(generation);
  const sharesCode = a.codes.some((code) => b.codes.includes(code));
  // However long a listing's title, its first words are the product's name.
  const opensOtherwise = (one: Title, other: Title) =>
    unmatched(one, other).some(
      ({ text, code, spareGiven }) => one.opening.includes(text) && !(sharesCode && (spareGiven ?? code)),
    );
  if (!a.hasTrailer && !b.hasTrailer) {
    if (factsDiffer(a, b) || numbersClash(a, b) || clash(a.codes, b.codes) || eitherWay(a, b, opensOtherwise))
      return true;
  }
  const sharesLine = a.line !== undefined && a.line === b.line;
  return (
    offersDiffer(a, b) ||
    clash(a.brands, b.brands) ||
    eitherWay(a, b, addsVariant) ||
    eitherWay(a, b, fitsOther) ||
    (!sharesCode && sharesLine && (kindsDiffer(a, b) || eitherWay(a, b, hasOtherGeneration)))
  );
}
