import { Hint } from './hints.ts';
import { Doubt, isPriceWord } from './labels.ts';
import { isCalledPrice, type Mention } from './mention.ts';
import { countUnknown, type Reading } from './reading.ts';
import type { Region } from './region.ts';

type Sum = Mention & { value: number };

export interface Pricing {
  /** The amount to pay, or the stand-in. */
  price: Mention | undefined;
  old: Mention | undefined;
}

/** The lowest share of an unmarked old price that the amount after it is believed to be. Less is likely a saving. */
const DEEPEST_CUT = 0.25;
/** How many tokens apart an old price and a new one may be. */
const NEARBY = 4;
const MAX_SUMS = 24;

const TIER = /^(?:\D{1,12} \d{1,4}(?: \D{1,12})?|\d{1,4} ?(?:\+|[-–] ?\d{1,4})\D{0,12}):?$/;

const isStruck = ({ hints }: Mention) => (hints & Hint.struck) !== 0;
const isOld = (sum: Mention) =>
  isStruck(sum) || sum.role === 'old' || (sum.role !== 'sale' && (sum.hints & Hint.old) !== 0);
const isSale = (sum: Mention) => sum.role === 'sale' || sum.role === 'offer' || (sum.hints & Hint.sale) !== 0;
const mayBeSaving = (sum: Mention) => sum.role === 'offer' || (sum.hints & Hint.saving) !== 0;
const isBold = ({ first: { element } }: Mention) =>
  [element.tag, element.parent?.tag].some((tag) => tag === 'b' || tag === 'strong');
const doubtOf = (sum: Mention) => sum.doubt + (sum.hints & Hint.extra ? 1 : 0);

/** A slight doubt does not lose the amount that the page calls its price to one that it calls nothing. */
function isSurer(other: Mention, sum: Mention): boolean {
  const allowance = isCalledPrice(sum) && !isCalledPrice(other) && !(sum.hints & Hint.extra) ? Doubt.slight : 0;
  return doubtOf(other) + allowance < doubtOf(sum);
}

function areComparable(a: Mention, b: Mention): boolean {
  return a.currencies.length === 0 || b.currencies.length === 0 || a.currencies[0] === b.currencies[0];
}

/** Those that pass a test, or all if none does. */
function preferring(sums: Sum[], test: (sum: Sum, sums: Sum[]) => boolean): Sum[] {
  const passed = sums.length > 1 ? sums.filter((sum) => test(sum, sums)) : sums;
  return passed.length > 0 ? passed : sums;
}

function isVisible({ hints }: Reading, card: Region, { first: { element } }: Mention): boolean {
  const top = card.elements.findLast(({ index }) => index <= element.index);
  return !top || !(hints.between(element, top) & (Hint.hidden | Hint.popup));
}

/** The amounts that are likeliest to be what a buyer pays, in order. */
function likeliest(reading: Reading, card: Region, sums: Sum[]): Sum[] {
  const isShown = (sum: Sum) => isVisible(reading, card, sum);
  const undercuts = (other: Sum, sum: Sum) => {
    if (isOld(other) || !areComparable(other, sum)) return !isOld(other) && isSale(other);
    // A price per unit is lower than a "regular price" too, but by more than a sale's.
    return (
      other.value < sum.value &&
      doubtOf(other) + (other.perUnit ? 1 : 0) <= doubtOf(sum) + (other.value > sum.value * 0.4 ? 1 : 0)
    );
  };
  let live = preferring(sums, (sum) => !isStruck(sum));
  live = preferring(
    live,
    (sum, all) => isShown(sum) || !all.some((other) => other.doubt < Doubt.real && isShown(other)),
  );
  live = preferring(
    live,
    (sum, all) => !mayBeSaving(sum) || !all.some((other) => other.value > sum.value * (isOld(other) ? 10 : 2)),
  );
  live = preferring(live, (sum, all) => !isOld(sum) || !all.some((other) => undercuts(other, sum)));
  live = preferring(live, (sum, all) => all.every((other) => !isSurer(other, sum)));
  // The first amount may be for a box or a kilogram. A later one of that kind only helps to compare.
  return live.filter((sum, place) => place === 0 || !sum.perUnit || (live[0] as Sum).perUnit);
}

/** Whether two amounts stand together as an old price and a new one do, with no words of another offer between. */
function arePair(reading: Reading, first: Sum, second: Sum): boolean {
  const { stream } = reading;
  if (second.first.index - first.last.index > NEARBY || second.wordy) return false;
  if (first.kind === 'range' && second.kind !== 'range') return false;
  const tokens = stream.tokens.slice(first.last.index + 1, second.first.index);
  if (tokens.some(({ href, text }) => text !== '' && href !== undefined && href !== first.first.href)) return false;
  // "Từ 10 cái", "10+" or a row's bare number starts the next tier of a bulk price.
  const box = stream.around(first.first, second.first).tag;
  if (tokens.some(({ text }) => TIER.test(text) || (box === 'tbody' && /^\d+$/.test(text)))) return false;
  const between = tokens.flatMap(({ text }) => reading.meaningsOf(text.slice(0, 80)));
  // A word or two before the lower amount may announce it. Before a higher one, they name a larger size.
  if (countUnknown(between) > (second.value < first.value ? 2 : 0) || between.flat().includes('otherPrice'))
    return false;
  // A price with a name of its own, after one with none, is for students or members.
  if (!first.named && countUnknown(between) > 0 && between.some(isPriceWord)) return false;
  // Two cells of a row are two prices, such as retail and wholesale, unless the second is set off.
  return box !== 'tr' || (isBold(second) && !isBold(first));
}

/** Whether a card has no price but a stand-in, though it shows an amount: an old price, or a doubtful one. */
function yieldsTo(standIn: Mention, price: Sum): boolean {
  if (isStruck(price) || price.kind === 'guess') return true;
  if (standIn.kind === 'soldOut' || isStruck(standIn)) return false;
  return doubtOf(price) >= Doubt.real || (isOld(price) && isCalledPrice(standIn) && !isOld(standIn));
}

/** The amount that a card's own arithmetic shows to be `full` less a saving or a percentage. */
function reducedByArithmetic(card: Region, full: Sum, others: readonly Sum[]): Sum | undefined {
  const percentages = card.tokens
    .flatMap(({ text }) => (text.length < 40 && /(\d\d?) ?%/.exec(text)?.[1]) || [])
    .map(Number);
  const isLessSaving = (sum: Sum) =>
    others.some((saving) => saving.value < sum.value && Math.abs(full.value - saving.value - sum.value) < 0.011);
  const isLessPercentage = (sum: Sum) =>
    percentages.some((off) => off > 0 && Math.abs(100 - (100 * sum.value) / full.value - off) < 1);
  return others.find(isLessPercentage) ?? others.find(isLessSaving);
}

/** The reduced price, where a card shows its old price first and does not mark it as old. */
function reducedOf(
  reading: Reading,
  card: Region,
  first: Sum,
  later: readonly Sum[],
  hasOld: boolean,
): Sum | undefined {
  const cheaper = later.filter((sum) => sum.value < first.value && (isOld(first) || !isOld(sum)));
  if (cheaper.length === 0 || isSale(first)) return undefined;
  const sale = cheaper.find(
    (sum) =>
      isSale(sum) &&
      sum.value > first.value * (sum.role === 'sale' ? 0 : 0.1) &&
      (!hasOld || (sum.role !== 'plain' && arePair(reading, first, sum))),
  );
  if (sale || hasOld) return sale;
  const [next, third] = later as [Sum, Sum?];
  const isPair =
    next === cheaper[0] &&
    first.perUnit === next.perUnit &&
    arePair(reading, first, next) &&
    next.value >= first.value * DEEPEST_CUT;
  // Three amounts in a row are the prices of three sizes.
  const areSizes =
    third !== undefined &&
    third.value > next.value &&
    third.value !== first.value &&
    third.first.index - next.last.index <= 2;
  return reducedByArithmetic(card, first, cheaper) ?? (isPair && !areSizes ? next : undefined);
}

/** The first of the likeliest amounts, unless that is a sticker on the picture, or merely looks like money. */
function firstOf(reading: Reading, { name }: Region, live: readonly Sum[]): Sum {
  const [first] = live as [Sum];
  const titleAt = name?.first.index ?? 0;
  const below = live.find((sum) => sum.first.index > titleAt && !isOld(sum));
  if (below && first.first.index < titleAt && first.value * 2 < below.value) return below;
  const called = live.find((sum) => sum.hints & Hint.price || (sum.named && !areComparable(sum, first)));
  if (!called || isCalledPrice(first)) return first;
  const isPair =
    first.perUnit === called.perUnit &&
    areComparable(first, called) &&
    first.value > called.value * DEEPEST_CUT &&
    arePair(reading, first, called);
  return isPair ? first : called;
}

/** Picks, from the amounts in a card, what a buyer pays now and what it cost before. */
export function choosePrice(reading: Reading, card: Region): Pricing {
  const sums = card.mentions.filter((mention): mention is Sum => mention.value !== null).slice(0, MAX_SUMS);
  const standIns = card.mentions.filter(({ value }) => value === null);
  const standIn = standIns.find(isCalledPrice) ?? standIns[0];
  if (sums.length === 0 || card.mentions.length === 1 || !reading.steps.roles)
    return { price: sums[0] ?? standIn, old: undefined };

  const live = likeliest(reading, card, sums);
  const price = firstOf(reading, card, live);
  const isOutshone =
    standIn?.kind === 'standIn' && isVisible(reading, card, standIn) && !isVisible(reading, card, price);
  if (standIn && (isOutshone || yieldsTo(standIn, price)))
    return { price: standIn, old: isOld(price) ? price : undefined };

  const higher = sums.filter((sum) => sum.value > price.value && areComparable(sum, price));
  const old = higher.find(isOld);
  const later = live.slice(live.indexOf(price)).filter((sum) => sum.value !== price.value && areComparable(sum, price));
  const reduced = reducedOf(reading, card, price, later, old !== undefined);
  if (reduced) return { price: reduced, old: old ?? price };
  const isUnmarkedOld = (sum: Sum) => {
    if (sum.kind === 'guess' && price.kind !== 'guess')
      return sum.value < price.value * 4 && Math.abs(sum.first.index - price.first.index) === 1;
    if (sum !== later[0] || !arePair(reading, price, sum)) return false;
    return higher.every(({ value }) => value === sum.value) || reducedByArithmetic(card, sum, [price]) !== undefined;
  };
  return { price, old: old ?? higher.find(isUnmarkedOld) };
}
