import type { PageElement } from '../../page/tree.ts';
import type { Candidate } from '../method.ts';
import { type Card, readCards } from './cards.ts';
import { findCopies } from './copies.ts';
import { fieldReader } from './fields.ts';
import { faultOfList } from './filter.ts';
import { groupLists } from './lists.ts';
import { isOddMember, loneCard } from './lone.ts';
import type { Reading } from './reading.ts';
import { most, Regions, topOf } from './region.ts';
import { isPricedInTitle } from './signs.ts';
import { splitPage } from './split.ts';
import { unpricedMembers } from './vouch.ts';

interface Verdict {
  card: Card;
  kept: boolean;
  reason: string;
}

const keep = (card: Card, reason: string): Verdict => ({ card, kept: true, reason });
const drop = (card: Card, reason: string): Verdict => ({ card, kept: false, reason });
const keptOf = (verdicts: readonly Verdict[]) => verdicts.filter(({ kept }) => kept).map(({ card }) => card);

function judgeList(regions: Regions, cards: Card[]): Verdict[] {
  const fault = regions.reading.steps.filter ? faultOfList(regions, cards) : undefined;
  const reason = `one of ${cards.length} look-alikes with a name and a price`;
  const arePricesApart = !most(cards, isPricedInTitle);
  return cards.map((card) => {
    if (fault || !card.title) return drop(card, fault ?? 'no name');
    const isBanner = arePricesApart && isPricedInTitle(card) && regions.reading.steps.filter;
    return isBanner ? drop(card, 'its only amount is in its text, as a banner has it') : keep(card, reason);
  });
}

/** Judges the cards that are like no other, by the lists that the page has. */
function judgeLone(regions: Regions, cards: readonly Card[], listed: readonly Card[]): Verdict[] {
  const { steps } = regions.reading;
  const listParents = new Set<PageElement | null>(listed.map(({ region }) => topOf(region).parent));
  return cards.map((card) => {
    const plain = steps.lone ? loneCard(regions, card) : undefined;
    if (plain) return keep(plain, 'alone, but its picture and title link to one page and it has a price');
    if (steps.vouch && listParents.has(topOf(card.region).parent) && isOddMember(card)) {
      return keep(card, 'an odd member of a list of products');
    }
    return drop(card, card.title ? 'like no other region' : 'no name');
  });
}

/** Every region of a page that holds a price, kept or dropped, in document order. */
export function selectProducts(reading: Reading): Candidate[] {
  const regions = new Regions(reading);
  const lists = groupLists(regions, splitPage(regions)).map((list) => readCards(regions, list));
  const inLists = lists.flatMap((cards) => (cards.length > 1 ? judgeList(regions, cards) : []));
  const listed = keptOf(inLists);
  const lone = judgeLone(regions, lists.filter((cards) => cards.length === 1).flat(), listed);

  const unpriced = reading.steps.vouch ? unpricedMembers(regions, listed, lists.flat()) : [];
  const verdicts = inLists
    .concat(
      lone,
      unpriced.map((card) => keep(card, 'like its list, with no amount')),
    )
    .sort((a, b) => topOf(a.card.region).index - topOf(b.card.region).index);

  const copies = reading.steps.copies ? findCopies(regions, keptOf(verdicts)) : undefined;
  const fieldsOf = fieldReader(regions);
  return verdicts.map(({ card, kept, reason }) => {
    const copy = copies?.get(card);
    return { elements: card.region.elements, kept: kept && !copy, reason: copy ?? reason, fields: fieldsOf(card) };
  });
}
