import type { Dimension } from './amounts.ts';
import { compact } from './codes.ts';
import type { DescribedTitle as Title } from './describe.ts';
import {
  clash,
  eitherWay,
  equal,
  factsDiffer,
  leavesOut,
  modelsDiffer,
  numbersClash,
  textsOf,
  unmatched,
} from './differences.ts';
import { isNumber } from './words.ts';

const CONTENTS: readonly Dimension[] = ['mass', 'liquid', 'ounce', 'content'];
/** Amounts that pick one product of a line, so that a title without them names no single product. */
const DEFINING: readonly Dimension[] = [...CONTENTS, 'data', 'length', 'size'];
/** Amounts that tell the products of a line apart where no model number or defining amount does. */
const RATINGS: readonly Dimension[] = ['inch', 'power', 'horsepower', 'cooling', 'charge', 'voltage', 'keys'];
/** A code this long is one maker's; a shorter one may be a standard, as CR2032 is. */
const UNIQUE_CODE_LENGTH = 8;
const FEW_WORDS = 4;

const hasModel = ({ hasModel, name }: Title) => hasModel && textsOf(name).some(isNumber);
const hasDefiningAmount = ({ amounts }: Title) => amounts.some(({ dimension }) => DEFINING.includes(dimension));

/** Whether a name picks one product, so that a stock code or a feature beside it adds nothing. */
export function isWhole(title: Title): boolean {
  const words =
    title.name.filter(({ text }) => text.length > 1).length +
    title.variants.length +
    (title.name.length > 0 && hasDefiningAmount(title) ? title.colours.length : 0);
  const anchors = Number(title.brands.length > 0) + Number(hasDefiningAmount(title));
  return hasModel(title) || (anchors > 0 && words + anchors >= 3);
}

/** A title without the stock codes that the other lacks, if its name is whole without them. */
function withoutOwnCodes(title: Title, other: Title): Title {
  const theirs = compact(other.head);
  const bare = { ...title, name: title.name.filter(({ code }) => !code || theirs.includes(code)) };
  const isAside = title.name.some((word) => word.isAside) && bare.name.length > 0 && bare.brands.length > 0;
  return bare.name.length < title.name.length && (isAside || isWhole(bare)) ? bare : title;
}

function sameByCode(a: Title, b: Title, code: string): boolean {
  const extras = [unmatched(a, b), unmatched(b, a)];
  if (clash(a.codes, b.codes) || modelsDiffer(a, b) || extras.flat().some((word) => !word.spareGiven)) return false;
  const sharesMaker = a.brands.some((brand) => b.brands.includes(brand));
  return sharesMaker || code.length >= UNIQUE_CODE_LENGTH || extras.some((words) => words.length === 0);
}

const ownFeatures = ({ features, category }: Title) => features.filter((feature) => feature !== category);

/** With no model number, the maker, the wearer and the amounts are part of the name. */
function sameWithoutModel(a: Title, b: Title): boolean {
  if (!equal(a.brands, b.brands) || !equal(a.audiences, b.audiences)) return false;
  const hasMaker = a.brands.length > 0;
  // A colour may be a flavour or the name itself, as in "Fanta Orange 1.5L" and "WD Purple".
  const mayOmitColour =
    hasMaker && a.name.length > 0 && !a.amounts.some(({ dimension }) => CONTENTS.includes(dimension));
  if (!mayOmitColour && !equal(a.colours, b.colours)) return false;
  const isNamed = a.name.length + b.name.length > 0 || (hasMaker && a.colours.length > 0);
  if ((isWhole(a) && isWhole(b)) || (hasMaker && isNamed))
    return !clash(ownFeatures(a), ownFeatures(b)) && (hasDefiningAmount(a) || !leavesOut(a, b, RATINGS));
  // A description that is no name, such as "wireless desk lamp", is all features.
  const addsFeature = (one: Title, other: Title) =>
    one.features.some((feature) => feature !== other.category && !other.features.includes(feature));
  const dimensions = [...a.amounts, ...b.amounts].map(({ dimension }) => dimension);
  if (eitherWay(a, b, addsFeature) || leavesOut(a, b, dimensions)) return false;
  return isNamed || (a.category === b.category && (hasMaker || a.amounts.length > 0 || !!(a.category ?? a.accessory)));
}

function sameByName(a: Title, b: Title): boolean {
  const [onlyA, onlyB] = [unmatched(a, b), unmatched(b, a)];
  if (leavesOut(a, b, DEFINING) || numbersClash(a, b) || (onlyA.length > 0 && onlyB.length > 0)) return false;
  const extras = [...onlyA, ...onlyB];
  if (!hasModel(a) && !hasModel(b)) return extras.length === 0 && sameWithoutModel(a, b);
  if (extras.some((word) => word.spareGiven !== 'model')) return false;
  const hasLetters = [a, b].every(({ name }) => !textsOf(name).every(isNumber));
  return hasLetters || (equal(a.brands, b.brands) && (a.brands.length > 0 || a.category === b.category));
}

/** Decides two titles in which every word counts: what one says and the other does not must be known to be harmless. */
export function samePlain(titleA: Title, titleB: Title): boolean {
  if (factsDiffer(titleA, titleB)) return false;
  const [a, b] = [withoutOwnCodes(titleA, titleB), withoutOwnCodes(titleB, titleA)];
  if (a !== titleA && b !== titleB) return false;
  // An accessory's code is as often that of the product which it fits.
  const codes = a.accessory ? [] : a.codes.filter((code) => b.codes.includes(code));
  return codes.length > 0 ? codes.some((code) => sameByCode(a, b, code)) : sameByName(a, b);
}

/** Whether every word of two titles counts. It does in long titles too, if they differ in so few that one was copied from the other. */
export function arePlain(a: Title, b: Title): boolean {
  if ((a.isPlain && b.isPlain) || a.isVietnamese || b.isVietnamese) return true;
  return !a.hasTrailer && !b.hasTrailer && unmatched(a, b).length + unmatched(b, a).length <= FEW_WORDS;
}
