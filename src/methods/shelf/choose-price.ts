import { Hint } from './hints.ts';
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

const isStruck = ({ hints }: Mention) => (hints & Hint.struck) !== 0;
const isOld = (sum: Mention) =>
  isStruck(sum) || sum.role === 'old' || (sum.role !== 'sale' && (sum.hints & Hint.old) !== 0);
const isSale = (sum: Mention) => sum.role === 'sale' || sum.role === 'offer' || (sum.hints & Hint.sale) !== 0;
const mayBeSaving = (sum: Mention) => sum.role === 'offer' || (sum.hints & Hint.saving) !== 0;
const doubtOf = (sum: Mention) => sum.doubt + (sum.hints & Hint.extra ? 1 : 0);

function areComparable(a: Mention, b: Mention): boolean {
  return a.currencies.length === 0 || b.currencies.length === 0 || a.currencies[0] === b.currencies[0];
}

/** Those that pass a test, or all if none does. */
function preferring(sums: Sum[], test: (sum: Sum, sums: Sum[]) => boolean): Sum[] {
  const passed = sums.length > 1 ? sums.filter((sum) => test(sum, sums)) : sums;
  return passed.length > 0 ? passed : sums;
}

/** The amounts that are likeliest to be what a buyer pays, in order. */
function likeliest(reading: Reading, card: Region, sums: Sum[]): Sum[] {
  const isShown = ({ first: { element } }: Sum) => {
    const top = card.elements.findLast(({ index }) => index <= element.index);
    return !top || !(reading.hints.between(element, top) & (Hint.hidden | Hint.popup));
  };
  const undercuts = (other: Sum, sum: Sum) =>
    !isOld(other) &&
    (areComparable(other, sum) ? other.value < sum.value : isSale(other)) &&
    doubtOf(other) <= doubtOf(sum) + 1;
  let live = preferring(sums, (sum) => !isStruck(sum));
  live = preferring(live, (sum, all) => isShown(sum) || !all.some((other) => other.doubt < 2 && isShown(other)));
  live = preferring(
    live,
    (sum, all) => !mayBeSaving(sum) || !all.some((other) => !isOld(other) && other.value > sum.value * 2),
  );
  live = preferring(live, (sum, all) => !isOld(sum) || !all.some((other) => undercuts(other, sum)));
  return preferring(live, (sum, all) => all.every((other) => doubtOf(other) >= doubtOf(sum)));
}

/** Whether two amounts stand together as an old price and a new one do, with no words of another offer between. */
function arePair(reading: Reading, first: Sum, second: Sum): boolean {
  const { stream } = reading;
  if (second.first.index - first.last.index > NEARBY || second.wordy) return false;
  if ((first.kind === 'range') !== (second.kind === 'range')) return false;
  const between = stream.tokens
    .slice(first.last.index + 1, second.first.index)
    .flatMap(({ text }) => reading.meaningsOf(text.slice(0, 80)));
  // A word or two before the lower amount may announce it. Before a higher one, they name a larger size.
  if (countUnknown(between) > (second.value < first.value ? 2 : 0) || between.flat().includes('otherPrice'))
    return false;
  // Two cells of a row are two prices, such as retail and wholesale.
  return stream.around(first.first, second.first).tag !== 'tr';
}

/** Whether a card has no price but a stand-in, though it shows an amount: an old price, or a doubtful one. */
function yieldsTo(standIn: Mention, price: Sum): boolean {
  if (isStruck(price) || price.kind === 'guess') return true;
  if (standIn.kind === 'soldOut' || isStruck(standIn)) return false;
  return doubtOf(price) > 1 || (isOld(price) && isCalledPrice(standIn) && !isOld(standIn));
}

/** Picks, from the amounts in a card, what a buyer pays now and what it cost before. */
export function choosePrice(reading: Reading, card: Region): Pricing {
  const sums = card.mentions.filter((mention): mention is Sum => mention.value !== null).slice(0, 24);
  const standIns = card.mentions.filter(({ value }) => value === null);
  const standIn = standIns.find(isCalledPrice) ?? standIns[0];
  if (sums.length === 0 || !reading.steps.roles) return { price: sums[0] ?? standIn, old: undefined };

  const live = likeliest(reading, card, sums);
  const [first] = live as [Sum];
  // An amount that the page calls a price wins over an earlier one that merely looks like money.
  const called = live.find(isCalledPrice);
  const price =
    called && called !== first && !(areComparable(first, called) && arePair(reading, first, called)) ? called : first;
  if (standIn && yieldsTo(standIn, price)) return { price: standIn, old: isOld(price) ? price : undefined };

  const higher = sums.filter((sum) => sum.value > price.value && areComparable(sum, price));
  const isUnmarkedOld = (sum: Sum) =>
    sum.kind === 'guess' && sum.value < price.value * 4 && Math.abs(sum.first.index - price.first.index) === 1;
  const old = higher.find(isOld) ?? (price.kind === 'guess' ? undefined : higher.find(isUnmarkedOld));
  const rival = live.slice(live.indexOf(price)).find((sum) => sum.value !== price.value && areComparable(sum, price));
  if (!rival) return { price, old };
  const isPair = arePair(reading, price, rival);
  if (rival.value > price.value) return { price, old: old ?? (isPair ? rival : undefined) };
  const isReduction = isSale(rival)
    ? !isSale(price) && (!old || isPair)
    : isPair && !old && !isSale(price) && rival.value >= price.value * DEEPEST_CUT;
  return isReduction ? { price: rival, old: old ?? price } : { price, old };
}
