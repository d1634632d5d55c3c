import type { Dimension } from './amounts.ts';
import { type DescribedTitle, isNumber } from './describe.ts';
import { RIVALS } from './lexicon.ts';

type Title = DescribedTitle;

/** Amounts that pick one product of a line, so that a title without them names no single product. */
export const DEFINING: readonly Dimension[] = ['data', 'mass', 'liquid', 'ounce', 'content', 'size'];

const includesAll = <Item>(outer: readonly Item[], inner: readonly Item[]) =>
  inner.every((item) => outer.includes(item));
const equal = <Item>(a: readonly Item[], b: readonly Item[]) => includesAll(a, b) && includesAll(b, a);
/** Each side has something that the other lacks. */
export const clash = <Item>(a: readonly Item[], b: readonly Item[]) => !includesAll(a, b) && !includesAll(b, a);

export const valuesOf = (title: Title, dimension: Dimension) =>
  title.amounts.filter((amount) => amount.dimension === dimension).map(({ value }) => value);

export function amountsClash(a: Title, b: Title): boolean {
  return a.amounts.some(({ dimension }) => clash(valuesOf(a, dimension), valuesOf(b, dimension)));
}

const RIVAL_GROUPS = RIVALS.map((group) => group.split(',').map((entry) => entry.trim().split('/')[0]));

function rivalsClash(a: Title, b: Title): boolean {
  return RIVAL_GROUPS.some((group) => {
    const inGroup = (title: Title) => title.rivals.filter((rival) => group.includes(rival));
    return clash(inGroup(a), inGroup(b));
  });
}

/** A difference that no likeness of the rest outweighs, in titles of any style. */
export function contradicts(a: Title, b: Title): boolean {
  return (
    amountsClash(a, b) ||
    a.isUsed !== b.isUsed ||
    !equal(valuesOf(a, 'pack'), valuesOf(b, 'pack')) ||
    !equal(a.variants, b.variants) ||
    a.accessory !== b.accessory ||
    clash(a.brands, b.brands)
  );
}

/** The words of one name that the other lacks, however the two space them. */
function unmatched(title: Title, other: Title): string[] {
  const pairs = (name: readonly string[]) => name.map((word, place) => (isNumber(word) ? '' : word + name[place + 1]));
  const known = new Set([...other.name, ...pairs(other.name), ...other.amounts.map(({ written }) => written)]);
  const joined = pairs(title.name);
  const isJoined = (place: number) => other.name.includes(joined[place] ?? '');
  return title.name.filter((word, place) => !known.has(word) && !isJoined(place) && !isJoined(place - 1));
}

/** Whether one title gives a defining amount and the other gives none, or gives its memory but not its storage. */
function leavesOutAmount(a: Title, b: Title, dimension: Dimension): boolean {
  const [mine, theirs] = [valuesOf(a, dimension), valuesOf(b, dimension)];
  if (mine.length === 0 || Math.max(...mine) <= Math.max(...theirs)) return false;
  return !a.amounts.some((amount) => amount.dimension === dimension && b.name.includes(amount.written));
}

/** Decides two titles in which every word counts: whatever one says and the other does not must be known to be harmless. */
export function samePlain(a: Title, b: Title): boolean {
  if (contradicts(a, b) || clash(a.colours, b.colours) || clash(a.audiences, b.audiences) || rivalsClash(a, b))
    return false;
  if (a.category && b.category && a.category !== b.category && !a.accessory) return false;
  const leavesOut = (dimension: Dimension) => leavesOutAmount(a, b, dimension) || leavesOutAmount(b, a, dimension);
  if (leavesOut('part') || a.name.includes('5g') !== b.name.includes('5g')) return false;

  const [onlyA, onlyB] = [unmatched(a, b), unmatched(b, a)];
  const sharesCode = a.codes.some((code) => b.codes.includes(code));
  // An accessory's code is as often that of the product which it fits.
  if (sharesCode && !a.accessory) {
    const isOtherKind = (title: Title, only: string[], other: Title) =>
      title.lead.length > 0 &&
      includesAll(only, title.lead) &&
      Boolean(title.category ?? other.category ?? other.lead[0]);
    if (isOtherKind(a, onlyA, b) || isOtherKind(b, onlyB, a)) return false;
    const isMark = (word: string) => isNumber(word) || word.length === 1;
    return !clash(a.codes, b.codes) && !(onlyA.some(isMark) && onlyB.some(isMark));
  }
  if (DEFINING.some(leavesOut)) return false;

  const hasModel = a.name.some(isNumber) && b.name.some(isNumber);
  const hasMaker = a.brands.length > 0 && equal(a.brands, b.brands);
  if (onlyA.length + onlyB.length > 0) {
    const onlyRemarks = onlyA.every((word) => a.remarks.has(word)) && onlyB.every((word) => b.remarks.has(word));
    return hasModel && hasMaker && onlyRemarks && (onlyA.length === 0 || onlyB.length === 0);
  }
  if (hasModel) return hasMaker || a.name.some((word) => !isNumber(word)) || a.category === b.category;
  // With no model number, the maker, the wearer and the colour are part of the name.
  if (!equal(a.brands, b.brands) || !equal(a.audiences, b.audiences)) return false;
  if (!hasMaker && !equal(a.colours, b.colours)) return false;
  if (a.name.length > 0) return true;
  return a.category === b.category && (hasMaker || (a.category ?? a.accessory) !== undefined);
}
