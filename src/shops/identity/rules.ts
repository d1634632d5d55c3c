import type { Dimension } from './amounts.ts';
import type { DescribedTitle } from './describe.ts';
import { RIVALS } from './lexicon.ts';
import { isNumber } from './words.ts';

type Title = DescribedTitle;

/** Amounts that pick one product of a line, so that a title without them names no single product. */
const DEFINING: readonly Dimension[] = ['data', 'mass', 'liquid', 'ounce', 'length', 'content', 'size'];
/** One product has several of these, such as a base and a turbo clock, and long titles pick among them. */
const MANIFOLD: readonly Dimension[] = ['clock', 'power', 'refresh', 'length', 'pixels', 'ounce'];
const RIVAL_GROUPS = RIVALS.map((group) => group.split(',').map((entry) => entry.trim().split('/')[0]));
/** A code this long is one maker's; a shorter one may be a standard, as CR2032 is. */
const UNIQUE_CODE_LENGTH = 8;
const FEW_WORDS = 4;

const includesAll = <Item>(outer: readonly Item[], inner: readonly Item[]) =>
  inner.every((item) => outer.includes(item));
const equal = <Item>(a: readonly Item[], b: readonly Item[]) => includesAll(a, b) && includesAll(b, a);
const eitherWay = (a: Title, b: Title, test: (one: Title, other: Title) => boolean) => test(a, b) || test(b, a);

/** Whether each side has something that the other lacks. */
export const clash = <Item>(a: readonly Item[], b: readonly Item[]) => !includesAll(a, b) && !includesAll(b, a);

export const valuesOf = (title: Title, dimension: Dimension) =>
  title.amounts.filter((amount) => amount.dimension === dimension).map(({ value }) => value);

export function amountsClash(a: Title, b: Title, ignored: readonly Dimension[] = []): boolean {
  return a.amounts.some(
    ({ dimension }) => !ignored.includes(dimension) && clash(valuesOf(a, dimension), valuesOf(b, dimension)),
  );
}

function rivalsClash(a: Title, b: Title): boolean {
  return RIVAL_GROUPS.some((group) => {
    const inGroup = (title: Title) => title.rivals.filter((rival) => group.includes(rival));
    return clash(inGroup(a), inGroup(b));
  });
}

/** An accessory's title names the kind that it fits, or none. */
const kindsDiffer = (a: Title, b: Title) =>
  !a.accessory &&
  !b.accessory &&
  a.category !== undefined &&
  b.category !== undefined &&
  !eitherWay(a, b, (one, other) => `${one.category} `.startsWith(`${other.category} `));

/** The numbers that follow a word, as 15 follows `iphone`. */
const numbersAfter = ({ name }: Title, word: string) =>
  name.filter((next, place) => name[place - 1] === word && isNumber(next));

/** Whether the same word leads to different numbers: K2 V3 is not K3 V2. */
function numbersClash(a: Title, b: Title, isStem: (word: string) => boolean): boolean {
  return a.name.some((word) => isStem(word) && clash(numbersAfter(a, word), numbersAfter(b, word)));
}

/** A difference that no likeness of the rest outweighs, even in long titles, where most extra words mean nothing. */
export function contradicts(a: Title, b: Title): boolean {
  const addsVariant = (one: Title, other: Title) =>
    one.modelVariants.some(([model, variant]) => other.name.includes(model) && !other.variants.includes(variant));
  // A computer's case is a product of its own, whose title may leave the word out. A phone's is not.
  const fitsOther = (one: Title, other: Title) =>
    one.accessory !== undefined && one.accessory !== other.accessory && (one.line !== undefined || one.fitsAnother);
  const generationsDiffer = eitherWay(
    a,
    b,
    ({ generation }, other) => generation !== undefined && ![...other.name, ...bareAmounts(other)].includes(generation),
  );
  const sharesCode = a.codes.some((code) => b.codes.includes(code));
  // However long a listing's title, its first words are the product's name.
  const opensOtherwise = (one: Title, other: Title) => unmatched(one, other).some((word) => one.opening.includes(word));
  if (!a.hasTrailer && !b.hasTrailer) {
    if (plainlyDiffer(a, b) || clash(a.codes, b.codes) || (!sharesCode && eitherWay(a, b, opensOtherwise))) return true;
  }
  return (
    amountsClash(a, b, MANIFOLD) ||
    !equal(valuesOf(a, 'pack'), valuesOf(b, 'pack')) ||
    a.isUsed !== b.isUsed ||
    clash(a.brands, b.brands) ||
    eitherWay(a, b, addsVariant) ||
    eitherWay(a, b, fitsOther) ||
    (!sharesCode && a.line !== undefined && a.line === b.line && (kindsDiffer(a, b) || generationsDiffer))
  );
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
function unmatched(title: Title, other: Title): string[] {
  const pairs = (name: readonly string[]) => name.map((word, place) => (isNumber(word) ? '' : word + name[place + 1]));
  const known = new Set([...other.name, ...pairs(other.name), ...bareAmounts(other, title)]);
  const joined = pairs(title.name);
  const isJoined = (place: number) => other.name.includes(joined[place] ?? '');
  const count = ({ name }: Title, word: string) => name.filter((each) => each === word).length;
  // The second S of S10s is not the first one again.
  const isExtraLetter = (word: string) => /^[a-z]$/.test(word) && count(title, word) > Math.max(count(other, word), 1);
  return title.name.filter(
    (word, place) => (!known.has(word) || isExtraLetter(word)) && !isJoined(place) && !isJoined(place - 1),
  );
}

/** Whether one title gives an amount and the other gives none, or gives its memory but not its storage. */
function leavesOut(a: Title, b: Title, dimensions: readonly Dimension[]): boolean {
  return eitherWay(a, b, (one, other) =>
    dimensions.some(
      (dimension) =>
        Math.max(...valuesOf(one, dimension)) > Math.max(...valuesOf(other, dimension)) &&
        !one.amounts.some(
          (amount) =>
            amount.dimension === dimension &&
            other.name.includes(amount.written) &&
            bareAmounts(one, other).includes(amount.written),
        ),
    ),
  );
}

function plainlyDiffer(a: Title, b: Title): boolean {
  return (
    amountsClash(a, b) ||
    !equal(valuesOf(a, 'pack'), valuesOf(b, 'pack')) ||
    leavesOut(a, b, ['part']) ||
    a.isUsed !== b.isUsed ||
    a.accessory !== b.accessory ||
    kindsDiffer(a, b) ||
    !equal(a.variants, b.variants) ||
    clash(a.brands, b.brands) ||
    clash(a.colours, b.colours) ||
    clash(a.audiences, b.audiences) ||
    rivalsClash(a, b) ||
    numbersClash(a, b, (word) => word.length === 1 && !isNumber(word))
  );
}

/** With a part number in common, other words are description, unless they name another kind of thing or another code. */
function sameByCode(a: Title, b: Title, code: string): boolean {
  const namesOtherKind = (one: Title, other: Title) =>
    one.lead.length > 0 &&
    includesAll(unmatched(one, other), one.lead) &&
    Boolean(one.category ?? other.category ?? other.lead[0]);
  // English names the kind last, so an unknown last word may be one: "WH-1000XM5 Headband Cushion".
  const endsInOtherKind = (one: Title, other: Title) => {
    const last = one.name.at(-1) ?? '';
    return (
      !one.category &&
      last.length > 3 &&
      !isNumber(last) &&
      !one.remarks.has(last) &&
      unmatched(one, other).includes(last)
    );
  };
  if (clash(a.codes, b.codes) || eitherWay(a, b, namesOtherKind) || eitherWay(a, b, endsInOtherKind)) return false;
  const extras = [unmatched(a, b), unmatched(b, a)];
  if (extras.every((words) => words.some((word) => isNumber(word) || word.length === 1))) return false;
  const sharesMaker = a.brands.some((brand) => b.brands.includes(brand));
  return sharesMaker || code.length >= UNIQUE_CODE_LENGTH || extras.some((words) => words.length === 0);
}

function sameByName(a: Title, b: Title): boolean {
  if (leavesOut(a, b, DEFINING)) return false;
  const hasModel = a.name.some(isNumber) && b.name.some(isNumber);
  const hasMaker = a.brands.length > 0 && equal(a.brands, b.brands);
  const [onlyA, onlyB] = [unmatched(a, b), unmatched(b, a)];
  const addsDetail = (one: Title, other: Title) =>
    one.details.some((detail) => detail !== other.category && !other.details.includes(detail));
  if (a.brands.length + b.brands.length === 0 && eitherWay(a, b, addsDetail)) return false;
  if (onlyA.length > 0 && onlyB.length > 0) return false;
  if (onlyA.length + onlyB.length > 0) {
    return (
      hasModel && hasMaker && onlyA.every((word) => a.remarks.has(word)) && onlyB.every((word) => b.remarks.has(word))
    );
  }
  if (hasModel) return hasMaker || !a.name.every(isNumber) || (equal(a.brands, b.brands) && a.category === b.category);
  // With no model number, the maker, the wearer and every amount are part of the name.
  if (!equal(a.brands, b.brands) || !equal(a.audiences, b.audiences)) return false;
  if (
    leavesOut(
      a,
      b,
      [...a.amounts, ...b.amounts].map(({ dimension }) => dimension),
    )
  )
    return false;
  // Without accents a colour may be another word: `cam` is also the fruit, and `den` a lamp.
  if (!hasMaker && !equal(a.colours, b.colours)) return false;
  // Some lines are named by a colour alone, as WD Purple is.
  if (a.name.length + b.name.length > 0 || (hasMaker && a.colours.length > 0 && b.colours.length > 0)) return true;
  return a.category === b.category && (hasMaker || a.amounts.length > 0 || (a.category ?? a.accessory) !== undefined);
}

/** Decides two titles in which every word counts: what one says and the other does not must be known to be harmless. */
export function samePlain(a: Title, b: Title): boolean {
  if (plainlyDiffer(a, b)) return false;
  // An accessory's code is as often that of the product which it fits.
  const codes = a.accessory ? [] : a.codes.filter((code) => b.codes.includes(code));
  return codes.length > 0 ? codes.some((code) => sameByCode(a, b, code)) : sameByName(a, b);
}

/** Whether every word of two titles counts. It does in long titles too, if they differ in so few that one was copied from the other. */
export function arePlain(a: Title, b: Title): boolean {
  if ((a.isPlain && b.isPlain) || a.isVietnamese || b.isVietnamese) return true;
  return !a.hasTrailer && !b.hasTrailer && unmatched(a, b).length + unmatched(b, a).length <= FEW_WORDS;
}
