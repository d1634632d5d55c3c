import { Features, featuresOf, type Test } from '../../../learn/choice/features.ts';
import { CALLED, FEW, Hint, NO_PRICE, RESTRICTED, Role, SAMPLE } from '../../../page/view/index.ts';
import { type CardAmounts, isSameAmount, PERCENT, type Signs, type Sum } from '../amounts/card-amounts.ts';
import { isCalledPrice, isClear, isWordy, type Mention } from '../amounts/mention.ts';
import type { Card } from '../lists/card.ts';
import type { Name } from '../names/names.ts';
import table from './table.json' with { type: 'json' };

/** An amount or a stand-in among the others of its card. */
export interface PriceOption {
  mention: Mention;
  card: CardAmounts;
  signs: Signs;
  title: Pick<Name, 'first' | 'last'> | undefined;
  markup: Pick<Card, 'stated' | 'item'>;
  /** The page's usual currency. */
  currency: string | null;
}

/** The amounts that stand in one place of a list's cards. */
export interface PriceSlot {
  /** The share of the cards that have one, and of those in which it is the only amount. */
  coverage: number;
  alone: number;
  isConstant: boolean;
  /** Whether it is doubtful, while most of the list has a clear price in another slot. */
  isStray: boolean;
}

const isInTitle = ({ first }: Mention, title: PriceOption['title']) =>
  title && first.index >= title.first.index && first.index <= title.last.index;

const ofSum =
  (test: (sum: Sum, card: CardAmounts, option: PriceOption) => unknown): Test<PriceOption> =>
  (option) =>
    option.mention.value !== null && test(option.mention as Sum, option.card, option);

/** Each role is three features: by an amount's own words, by those beside it, and by its class. */
export const ROLE = new Features<PriceOption>(
  table.role,
  Object.fromEntries(
    Object.entries(Role).flatMap(([name, role]): [string, Test<PriceOption>][] => [
      [`${name}Words`, ({ mention }) => mention.label.said & role],
      [`${name}Beside`, ({ signs }) => signs.near & role],
      [`${name}Class`, ({ signs }) => signs.classes & role],
    ]),
  ),
);

/** A price is seldom cut to less than this part of itself. Less is likely a saving. */
const DEEPEST_CUT = 4;
export const MOST_TAX = 1.28;

const isUnexplained = (sum: Sum, card: CardAmounts) =>
  card.open.includes(sum) && !(card.rolesOf(sum) & (Role.salePrice | Role.withTax | Role.anyBuyer));
const isReduction = (sum: Sum, card: CardAmounts) => !(card.rolesOf(sum) & Role.meansOfPayment);

/** Two amounts side by side are an old price and a new one, unless the card has an old price, or a third makes them sizes. */
function isFirstOfPair(sum: Sum, card: CardAmounts): boolean {
  if (!isUnexplained(sum, card) || card.above(sum).some((other) => card.isOld(other))) return false;
  const [next, third] = card.open.slice(card.open.indexOf(sum)).filter(({ value }) => value !== sum.value);
  const areSizes = next && third && third.value > next.value && third.first.index - next.last.index <= 2;
  return (
    next !== undefined &&
    card.below(sum).includes(next) &&
    isReduction(next, card) &&
    next.value * DEEPEST_CUT >= sum.value &&
    card.arePair(sum, next) &&
    !areSizes
  );
}

/** Is this amount what a buyer pays now? */
export const AMOUNT = featuresOf<PriceOption>()(table.amount, {
  calledPrice: ({ mention: { label } }) => (label.said | label.near) & (CALLED | Role.from),
  priceClass: ({ mention }) => mention.hints & Hint.price,
  priceItemprop: ({ mention }) => mention.hints & Hint.itemprop,
  struck: ({ mention }) => mention.hints & Hint.struck,
  hiddenPrice: ({ mention, card }) =>
    card.hidden.includes(mention) &&
    card.mentions.some((other) => !card.hidden.includes(other) && other.kind !== 'soldOut'),
  largePrint: ({ mention }) => mention.hints & Hint.large,
  finePrint: ({ mention }) => (mention.hints & (Hint.small | Hint.large)) === Hint.small,
  onBadge: ({ mention }) => (mention.hints & (Hint.badge | Hint.price)) === Hint.badge,
  signed: ({ mention }) => mention.label.isSigned,
  bracketed: ({ mention }) => mention.label.isBracketed,
  perSomething: ({ mention }) => mention.label.isPerSomething,
  amongWords: ({ mention }) => mention.label.strays / FEW,
  inProse: ({ mention }) => mention.label.isProse,
  unknownLabel: ({ mention }) => mention.label.captioned,
  inTitle: ({ mention, title, card }) =>
    isInTitle(mention, title) && card.mentions.some((other) => !isInTitle(other, title)),
  unmarked: ({ mention }) => mention.kind === 'unmarked',
  guess: ({ mention }) => mention.kind === 'guess',
  otherCurrency: ({ mention, currency }) => mention.currency && mention.currency !== currency,
  standIn: ({ mention }) => mention.kind === 'standIn' && mention.currency === null,
  zero: ({ mention }) => mention.kind === 'standIn' && mention.currency !== null,
  soldOut: ({ mention }) => mention.kind === 'soldOut',
  firstOpen: ofSum((sum, { open }) => open[0]?.value === sum.value && open.includes(sum)),
  beforeTitle: ofSum(
    (sum, { open }, { title }) =>
      title &&
      sum.first.index < title.first.index &&
      open.some((other) => other.first.index > title.first.index && other.value > sum.value * 2),
  ),
  dwarfed: ofSum(
    (sum, card) =>
      !isCalledPrice(sum) &&
      !sum.label.captioned &&
      card
        .above(sum)
        .some(
          (other) =>
            isClear(other) &&
            !(card.rolesOf(other) & (RESTRICTED | NO_PRICE)) &&
            other.value > sum.value * (card.isOld(other) ? SAMPLE : DEEPEST_CUT),
        ),
  ),
  reducedBelow: ofSum(
    (sum, card) =>
      card.rolesOf(sum) & (Role.regular | Role.oldPrice) &&
      card.below(sum).some((other) => isReduction(other, card) || card.isOld(sum)),
  ),
  listPrice: ofSum(
    (sum, card) =>
      card.isOld(sum) &&
      card.open.length === 0 &&
      card.sums.some(
        (other) => other.value < sum.value && card.rolesOf(other) & (Role.used | Role.withoutTax | Role.period),
      ),
  ),
  fullPrice: ofSum(
    (sum, card) =>
      card.isOld(sum) &&
      card.open.length === 0 &&
      card.sums.some(
        (other) => other.value < sum.value && !card.isOld(other) && other.label.said & (Role.member | Role.coupon),
      ),
  ),
  taxAbove: ofSum(
    (sum, card) =>
      !(card.rolesOf(sum) & Role.withTax) &&
      card
        .above(sum)
        .some(
          (other) =>
            card.open.includes(other) && card.rolesOf(other) & Role.withTax && other.value < sum.value * MOST_TAX,
        ),
  ),
  saleBelow: ofSum(
    (sum, card) =>
      isUnexplained(sum, card) &&
      card.below(sum).some((other) => card.rolesOf(other) & (Role.salePrice | Role.offer) && isReduction(other, card)),
  ),
  firstOfPair: ofSum(isFirstOfPair),
  oldBesideStandIn: ofSum(
    (sum, card) =>
      card.isOld(sum) &&
      card.mentions.some((other) => other.kind === 'standIn' && isCalledPrice(other) && !card.isOld(other)),
  ),
  lessPercentage: ofSum(
    (sum, card) =>
      card.open.includes(sum) && isReduction(sum, card) && card.above(sum).some((full) => card.isPercentOff(full, sum)),
  ),
  lessSaving: ofSum(
    (sum, card) =>
      card.open.includes(sum) &&
      card.complements(sum).some((other) => other.value < sum.value || !card.open.includes(other)),
  ),
  centsLeftOut: ofSum((sum, card) =>
    card
      .above(sum)
      .some(
        (other) => Math.floor(other.value) === sum.value && (sum.hints & Hint.spoken || isWordy(sum) || !sum.currency),
      ),
  ),
  difference: ofSum((sum, card) =>
    card.complements(sum).some((other) => other.value > sum.value && card.open.includes(other)),
  ),
  fraction: ofSum(
    (sum, card) =>
      sum.label.times &&
      card
        .above(sum)
        .some(({ value }) => Math.abs(sum.value - value / (sum.label.times as number)) < sum.value / PERCENT),
  ),
  itemPrice: ofSum(
    (sum, card, { markup }) =>
      card.sums.length > 1 && markup.item?.offers.some(({ price }) => isSameAmount(price, sum.value)),
  ),
  attributePrice: ofSum(
    (sum, card, { markup }) =>
      card.sums.length > 1 && markup.stated.prices.some((price) => isSameAmount(price, sum.value)),
  ),
});

export const PRICE_SLOT = featuresOf<PriceSlot>()(table.priceSlot, {
  everyCardPriced: ({ coverage }) => coverage,
  aloneElsewhere: ({ alone }) => alone > 0,
  constant: ({ isConstant }) => isConstant,
  stray: ({ isStray }) => isStray,
});

export const amountEvidence = (option: PriceOption) => ROLE.evidence(option).concat(AMOUNT.evidence(option));

/** The answer that a card has no price. */
export const NO_AMOUNT = featuresOf<boolean>()(table.noAmount, { noAmount: (isNone) => isNone });

/** An amount above a card's price. */
export interface OldOption {
  sum: Sum;
  price: Sum | undefined;
  card: CardAmounts;
}

/** Is this what the product cost before? The other answer is that nothing is. */
export const OLD_PRICE = featuresOf<OldOption>()(table.oldPrice, {
  higher: () => true,
  wasStruck: ({ sum }) => sum.hints & Hint.struck,
  calledOld: ({ sum, card }) => card.rolesOf(sum) & Role.oldPrice,
  calledRegular: ({ sum, card }) => card.rolesOf(sum) & Role.regular,
  paired: ({ sum, price, card }) => price && card.arePair(sum, price),
  beforeSale: ({ sum, price, card }) =>
    price && sum.first.index <= price.first.index && card.rolesOf(price) & (Role.salePrice | Role.offer),
  percentAbove: ({ sum, price, card }) =>
    price &&
    (card.isPercentOff(sum, price) ||
      card.complements(price).some(({ value }) => isSameAmount(value + price.value, sum.value))),
  firstOfFalling: ({ sum, price, card: { open } }) =>
    open.length > 2 &&
    open[0] === sum &&
    open.at(-1) === price &&
    open.every(({ value }, place) => value < (open[place - 1]?.value ?? Infinity)),
  highest: ({ sum, card }) => card.above(sum).length === 0,
  somethingElse: ({ sum, price, card }) =>
    card.rolesOf(sum) &
    ~(price ? card.rolesOf(price) : 0) &
    (card.isOld(sum) ? sum.label.said & Role.unitPrice : RESTRICTED | NO_PRICE | Role.withTax),
  oneOfSizes: ({ sum, card }) => card.open.includes(sum) && new Set(card.open.map(({ value }) => value)).size > 2,
  oldForSeveral: ({ sum, card }) => sum.label.times && !card.isOld(sum),
  otherwiseLabelled: ({ sum, card }) => sum.label.captioned && !card.isOld(sum) && !(card.rolesOf(sum) & CALLED),
  oldAmongWords: ({ sum }) => isWordy(sum),
  farAbove: ({ sum, price }) => price && sum.value > price.value * DEEPEST_CUT,
  oldHidden: ({ sum, card }) => card.hidden.includes(sum),
});
