import { type Decision, decide, type Weights, withAnswers } from '../../../learn/choice/decide.ts';
import { meanOf } from '../../../learn/choice/features.ts';
import { FEW, MANY, slotOf } from '../../../page/view/index.ts';
import { cached, most, sampleOf, share } from '../../../support/collections.ts';
import { hashOf, mix } from '../../../support/hash.ts';
import type { CardAmounts, Sum } from '../amounts/card-amounts.ts';
import { isCalledPrice, isClear, isRestricted, type Mention } from '../amounts/mention.ts';
import { AMOUNT, amountEvidence, NO_AMOUNT, OLD_PRICE, PRICE_SLOT, type PriceSlot, ROLE } from '../features/price.ts';
import type { Card } from '../lists/card.ts';
import type { Regions } from '../lists/region.ts';
import type { Name } from '../names/names.ts';

export interface Pricing {
  /** Undefined is the answer that none of the card's amounts is it. */
  price: Decision<Mention | undefined>;
  old: Decision<Sum | undefined>;
}

interface Aligned {
  card: Card;
  /** In its list. */
  place: number;
  title: Name | undefined;
  /** The slot of each of its amounts. */
  slots: number[];
}

const NO_PRICE_EVIDENCE = [ROLE.none, AMOUNT.none, PRICE_SLOT.none, NO_AMOUNT.evidence(true)].flat();
const isPlain = (mention: Mention) => isClear(mention) && !isRestricted(mention);

/** Cards have one layout if their amounts have the same slots, labels and order of size. */
function layoutOf({ card: { amounts }, title, slots }: Aligned): number {
  let layout = 1;
  for (let place = 0; place < amounts.mentions.length; place++) {
    const mention = amounts.mentions[place] as Mention;
    const { label, value, kind, hints, classes, first } = mention;
    const rank = share(amounts.sums, (other) => other.value < (value ?? 0)) * MANY;
    const side = Math.sign(first.index - (title?.first.index ?? 0));
    const flags = Number(label.isSigned) * 4 + Number(label.isProse) * 2 + Number(amounts.hidden.includes(mention));
    const traits = [
      slots[place] as number,
      rank | 0,
      side,
      label.said,
      label.near,
      label.strays,
      flags,
      hints,
      classes,
    ];
    layout = hashOf(kind, layout);
    for (const trait of traits) layout = mix(layout, trait);
  }
  return layout;
}

function describeSlots(list: readonly Aligned[]): Map<number, PriceSlot> {
  const members = new Map<number, [Mention, Card][]>();
  for (const { card, slots } of list) {
    slots.forEach((slot, place) => {
      if (slots.indexOf(slot) === place)
        cached(members, slot, () => []).push([card.amounts.mentions[place] as Mention, card]);
    });
  }
  const varies = (all: [Mention, Card][]) => all.some(([{ value }]) => value !== all[0]?.[0].value);
  const someVary = [...members.values()].some(varies);
  const isPriced = most(list, ({ card }) => card.amounts.sums.some(isPlain));
  return new Map(
    [...members].map(([slot, all]) => [
      slot,
      {
        coverage: all.length / list.length,
        alone: list.length > 1 ? share(all, ([, { amounts }]) => amounts.mentions.length === 1) : 0,
        isConstant: someVary && all.length >= FEW && all[0]?.[0].value !== null && !varies(all),
        isStray:
          isPriced &&
          all.length * 2 <= list.length &&
          all.every(([mention]) => mention.value && !isClear(mention) && !isCalledPrice(mention)),
      },
    ]),
  );
}

/** Decides which amount, by its place among a card's, is the old price. Each of some like cards comes with its price. */
export function decideOldPrice(
  cards: readonly (readonly [CardAmounts, Mention | undefined])[],
  weights: Weights,
): Decision<number> {
  const [example, chosen] = cards[0] as (typeof cards)[number];
  const places = example.sums.flatMap((sum, place) =>
    !chosen?.value || example.above(chosen as Sum).includes(sum) ? place : [],
  );
  const evidence = places.map((place) =>
    meanOf(
      cards.map(([card, price]) =>
        OLD_PRICE.evidence({ sum: card.sums[place] as Sum, price: price?.value ? (price as Sum) : undefined, card }),
      ),
    ),
  );
  return decide([-1, ...places], [[], ...evidence], weights);
}

/** Decides each card's price and old price: once for all the cards of a layout, by the evidence of a few of them. */
export function decidePrices(
  { prices }: Regions,
  cards: readonly Card[],
  titles: readonly (Name | undefined)[],
  weights: { price: Weights; oldPrice: Weights },
): Pricing[] {
  const list = cards.map((card, place): Aligned => {
    const slots = card.amounts.mentions.map(({ first }) => slotOf(first.element, card.region.elements));
    return { card, place, title: titles[place], slots };
  });
  const slots = describeSlots(list);
  const layouts = new Map<number, Aligned[]>();
  for (const aligned of list) cached(layouts, layoutOf(aligned), () => []).push(aligned);

  const pricings = new Array<Pricing>(cards.length);
  for (const layout of layouts.values()) {
    const { slots: own, card: example } = layout[0] as Aligned;
    const sample = sampleOf(layout, own.length > 1 ? FEW : 1);
    const evidence = own.map((slot, place) => {
      const each = sample.map(({ card, title }) => {
        const { amounts } = card;
        const mention = amounts.mentions[place] as Mention;
        return amountEvidence({
          mention,
          card: amounts,
          signs: amounts.signsOf(mention),
          title,
          markup: card,
          currency: prices.currency,
        });
      });
      return meanOf(each).concat(PRICE_SLOT.evidence(slots.get(slot) as PriceSlot), NO_AMOUNT.none);
    });
    const price = decide([...example.amounts.mentions, undefined], [...evidence, NO_PRICE_EVIDENCE], weights.price);
    const old = decideOldPrice(
      sample.map(({ card: { amounts } }) => [amounts, amounts.mentions[price.best]]),
      weights.oldPrice,
    );
    for (const { card, place } of layout) {
      const { mentions, sums } = card.amounts;
      pricings[place] = {
        price: withAnswers(
          price,
          price.answers.map((_, index) => mentions.at(index)),
        ),
        old: withAnswers(
          old,
          old.answers.map((index) => (index < 0 ? undefined : sums[index])),
        ),
      };
    }
  }
  return pricings;
}
