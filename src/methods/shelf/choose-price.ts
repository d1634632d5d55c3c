import type { PageElement } from '../../page/tree.ts';
import { Hint } from './hints.ts';
import type { Mention } from './mentions.ts';
import type { Reading } from './reading.ts';
import type { Region } from './region.ts';

type Sum = Mention & { value: number };

export interface Pricing {
  /** The amount to pay, or the stand-in. */
  price: Mention | undefined;
  old: Mention | undefined;
}

/** The lowest share of an unmarked old price that the amount after it is believed to be. Less is likely a saving. */
const DEEPEST_CUT = 0.25;
const NEARBY = 4;

const isStruck = ({ hints }: Mention) => (hints & Hint.struck) !== 0;
const isOld = (sum: Mention) =>
  isStruck(sum) || sum.role === 'old' || (sum.role !== 'sale' && (sum.hints & Hint.old) !== 0);
const isSale = (sum: Mention) => sum.role === 'sale' || (sum.hints & Hint.sale) !== 0;
const mayBeSaving = (sum: Mention) => sum.role === 'offer' || (sum.hints & Hint.saving) !== 0;
const doubtOf = (sum: Mention) => sum.doubt + (sum.hints & Hint.extra ? 1 : 0);

function areComparable(a: Mention, b: Mention): boolean {
  return a.currencies.length === 0 || b.currencies.length === 0 || a.currencies[0] === b.currencies[0];
}

/** Those that pass a test, or all if none does. */
function preferring(sums: Sum[], test: (sum: Sum) => boolean): Sum[] {
  const passed = sums.filter(test);
  return passed.length > 0 ? passed : sums;
}

/** Picks, from the amounts in a card, what a buyer pays now and what it cost before. */
export function choosePrice(reading: Reading, card: Region): Pricing {
  const sums = card.mentions.filter((mention): mention is Sum => mention.value !== null);
  const standIns = card.mentions.filter(({ value }) => value === null);
  const standIn = standIns.find(({ named, hints }) => named || hints & Hint.price) ?? standIns[0];
  const isPlacedStandIn =
    standIn !== undefined && (standIn.named || (standIn.hints & Hint.price) !== 0 || standIn.currencies.length > 0);
  if (sums.length === 0) return { price: standIn, old: undefined };
  if (!reading.steps.roles) return { price: sums[0], old: undefined };

  const isShown = ({ first }: Sum) => {
    const top = card.elements.findLast(({ index }) => index <= first.element.index) as PageElement | undefined;
    return !top || !(reading.hints.between(first.element, top) & (Hint.hidden | Hint.popup));
  };
  let live = sums;
  if (sums.length > 1) {
    live = preferring(live, (sum) => !isStruck(sum));
    live = preferring(live, (sum) => isShown(sum) || !live.some((other) => isShown(other) && !other.guessed));
    live = preferring(
      live,
      (sum) => !mayBeSaving(sum) || !live.some((other) => !isOld(other) && other.value > sum.value * 2),
    );
    const hasCheaper = (sum: Sum) =>
      live.some((other) => !isOld(other) && other.value < sum.value && doubtOf(other) <= doubtOf(sum) + 1);
    live = preferring(live, (sum) => !isOld(sum) || !hasCheaper(sum));
    const least = live.reduce((doubt, sum) => Math.min(doubt, doubtOf(sum)), Infinity);
    live = live.filter((sum) => doubtOf(sum) === least);
  }
  let price = live[0] as Sum;
  if (standIn && (isStruck(price) || (isPlacedStandIn && (price.role === 'old' || doubtOf(price) > 1)))) {
    return { price: standIn, old: isOld(price) ? price : undefined };
  }

  const marked = (current: Sum) =>
    sums.find((sum) => isOld(sum) && sum.value > current.value && areComparable(sum, current));
  const rival = live.find((sum) => sum.value !== price.value && areComparable(sum, price));
  let old = marked(price);
  if (rival && !old) {
    const isPair =
      rival.first.index - price.last.index <= NEARBY && !price.isRange && !rival.isRange && rival.lead === undefined;
    const areColumns = reading.stream.around(price.first, rival.first).tag === 'tr';
    const isCheaper = rival.value < price.value && rival.value >= price.value * (isSale(rival) ? 0.05 : DEEPEST_CUT);
    if (isCheaper && (isSale(rival) || rival.role === 'offer' || (isPair && !areColumns && !isSale(price))))
      [old, price] = [price, rival];
    else if (rival.value > price.value && isPair && !areColumns) old = rival;
  }
  return { price, old };
}
