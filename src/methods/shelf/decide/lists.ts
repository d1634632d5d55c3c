import { answerOf, chanceThat, type Decision, decideWhether } from '../../../learn/choice/decide.ts';
import type { PageElement } from '../../../page/tree.ts';
import { FEW, SEVERAL, SMALL_CARD } from '../../../page/view/index.ts';
import { most, sampleOf } from '../../../support/collections.ts';
import type { ShelfModel } from '../features/index.ts';
import { type Entry, isPricedInTitle, LIST } from '../features/list.ts';
import { Card } from '../lists/card.ts';
import { groupLists, narrowings } from '../lists/group.ts';
import { pricedShareOf, unpricedMembers } from '../lists/members.ts';
import { type Region, type Regions, topOf } from '../lists/region.ts';
import { splitPage } from '../lists/split.ts';
import { type Name, STRONG_NAME } from '../names/names.ts';
import { decidePrices, type Pricing } from './prices.ts';
import { decideTitles } from './titles.ts';

/** A card with the decisions that chose its parts. */
export interface DecidedCard extends Entry {
  decisions: Pricing & { title: Decision<Name> };
  /** Why it is no product, whatever its list is. */
  fault?: string | undefined;
}

export interface DecidedList {
  cards: DecidedCard[];
  decision: Decision<boolean>;
  isKept: boolean;
}

function decideCards(regions: Regions, list: readonly Region[], model: ShelfModel): DecidedCard[] {
  if (!regions.reading.steps.slots && list.length > 1)
    return list.flatMap((region) => decideCards(regions, [region], model));
  const cards = list.map((region) => new Card(regions, region));
  const titles = decideTitles(regions, cards, model.title);
  return decidePrices(regions, cards, titles.map(answerOf), model).map((pricing, place) => {
    const title = titles[place] as Decision<Name>;
    const card = cards[place] as Card;
    return {
      card,
      title: answerOf(title),
      price: answerOf(pricing.price),
      old: answerOf(pricing.old),
      decisions: { price: pricing.price, old: pricing.old, title },
    };
  });
}

const chanceOfList = ({ decision }: DecidedList) => chanceThat(decision, (isList) => isList);

/** Cuts a page into cards, groups them, and decides of each group whether it is a list of products. */
export function decideLists(regions: Regions, model: ShelfModel): DecidedList[] {
  const { steps } = regions.reading;
  const pricedShare = pricedShareOf(regions);
  const judge = (list: readonly Region[], isBesideList = false, unpriced = 0): DecidedList => {
    const cards = decideCards(regions, list, model);
    const traits = {
      regions,
      sample: sampleOf(cards, SEVERAL),
      length: list.length,
      pricedShare: Math.min(pricedShare(list), list.length / (list.length + unpriced)),
      isBesideList,
    };
    const decision = decideWhether(LIST.evidence(traits), model.list);
    const arePricesApart = steps.filter && !most(cards, isPricedInTitle);
    for (const card of cards) {
      if (!card.title) card.fault = 'no name';
      else if (arePricesApart && isPricedInTitle(card))
        card.fault = 'its only amount is in its text, as a banner has it';
    }
    const isJudged = list.length > 1 ? steps.filter : steps.lone || isBesideList;
    return { cards, decision, isKept: isJudged ? answerOf(decision) : list.length > 1 };
  };

  const groups = groupLists(regions, splitPage(regions));
  const lists = groups.filter((list) => list.length > 1).map((list) => judge(list));
  const kept = steps.vouch ? lists.filter(({ isKept }) => isKept) : [];
  const listParents = new Set<PageElement | null>();
  for (const { cards } of kept) for (const { card } of cards) listParents.add(topOf(card.region).parent);
  const taken = new Set<PageElement>();
  for (const list of groups) for (const { elements } of list) for (const element of elements) taken.add(element);

  for (const list of kept) {
    const examples = list.cards
      .filter(({ title }) => title)
      .map(({ card: { region }, title, price }) => ({
        region,
        title: (title as Name).element,
        price: price?.first.element,
      }));
    const members = unpricedMembers(regions, examples, taken);
    // A menu with "Coming soon" on two entries is no shop whose other products have no price.
    if (members.length > list.cards.length)
      Object.assign(
        list,
        judge(
          list.cards.map(({ card }) => card.region),
          false,
          members.length,
        ),
      );
    if (list.isKept) list.cards = list.cards.concat(decideCards(regions, members, model));
  }

  // A card that is like no other is judged by the same features, as the likeliest of the boxes around its price.
  for (const [region] of groups.filter((list) => list.length === 1) as [Region][]) {
    const least = region.tokens.length > SMALL_CARD ? STRONG_NAME : (region.name?.score ?? 0) - STRONG_NAME;
    const isBesideList = listParents.has(topOf(region).parent);
    const boxes = narrowings(regions, region).filter(
      ({ name }) => name?.first.href && name.score >= Math.max(least, STRONG_NAME),
    );
    const tries = [...boxes.slice(0, FEW), region].map((box) => judge([box], isBesideList && box === region));
    lists.push(tries.reduce((best, next) => (chanceOfList(next) > chanceOfList(best) ? next : best)));
  }
  return lists;
}
