import type { PageElement } from '../../page/tree.ts';
import type { Candidate } from '../method.ts';
import { type Card, readCards } from './cards.ts';
import { findCopies } from './copies.ts';
import { fieldReader } from './fields.ts';
import { faultOfList, standsAlone } from './filter.ts';
import { groupLists, narrowings } from './lists.ts';
import type { Reading } from './reading.ts';
import { hasStrongName, Regions } from './region.ts';
import { splitPage } from './split.ts';
import { unpricedMembers } from './vouch.ts';

interface Verdict {
  card: Card;
  kept: boolean;
  reason: string;
}

const topOf = ({ region }: Card) => region.elements[0] as PageElement;

function judgeList(regions: Regions, cards: Card[], taken: Set<PageElement>): Verdict[] {
  const { steps } = regions.reading;
  const fault = steps.filter ? faultOfList(regions, cards) : undefined;
  if (fault) return cards.map((card) => ({ card, kept: false, reason: fault }));
  const reason = `one of ${cards.length} look-alikes with a name and a price`;
  const verdicts = cards.map((card) =>
    card.title ? { card, kept: true, reason } : { card, kept: false, reason: 'no name' },
  );
  const odd = steps.vouch ? unpricedMembers(regions, cards, taken) : [];
  return verdicts.concat(odd.map((card) => ({ card, kept: true, reason: 'like its list, with no amount' })));
}

function judgeLone(regions: Regions, card: Card, listParents: ReadonlySet<PageElement | null>): Verdict {
  const { vouch } = regions.reading.steps;
  if (
    vouch &&
    listParents.has(topOf(card).parent) &&
    hasStrongName(card.region) &&
    card.price &&
    card.price.doubt < 2
  ) {
    const isOffer = card.price.value !== null || card.price.named;
    if (isOffer && card.region.tokens.length <= 60)
      return { card, kept: true, reason: 'an odd member of a list of products' };
  }
  const options = [...narrowings(regions, card.region).flatMap((region) => readCards(regions, [region])), card];
  const best = card.region.name?.score ?? 0;
  const isAlone = (option: Card) =>
    standsAlone(regions, option, listParents.size > 0) && (option.title?.score ?? 0) >= best - 1.5;
  const alone = regions.reading.steps.lone ? options.find(isAlone) : undefined;
  if (alone)
    return { card: alone, kept: true, reason: 'alone, but its picture and title link to one page and it has a price' };
  return { card, kept: false, reason: card.title ? 'like no other region' : 'no name' };
}

/** Every region of a page that holds a price, kept or dropped, in document order. */
export function selectProducts(reading: Reading): Candidate[] {
  const regions = new Regions(reading);
  const lists = groupLists(regions, splitPage(regions)).map((list) => readCards(regions, list));
  const taken = new Set(lists.flat().flatMap(({ region }) => region.elements));
  const listed = lists.flatMap((cards) => (cards.length > 1 ? judgeList(regions, cards, taken) : []));
  const listParents = new Set(listed.filter(({ kept }) => kept).map(({ card }) => topOf(card).parent));
  const lone = lists.flatMap(([card, more]) => (card && !more ? judgeLone(regions, card, listParents) : []));
  const verdicts = listed.concat(lone).sort((a, b) => topOf(a.card).index - topOf(b.card).index);

  const kept = verdicts.filter((verdict) => verdict.kept).map(({ card }) => card);
  const copies = reading.steps.copies ? findCopies(regions, kept) : undefined;
  const fieldsOf = fieldReader(regions);
  return verdicts.map(({ card, kept, reason }) => {
    const copy = copies?.get(card);
    return { elements: card.region.elements, kept: kept && !copy, reason: copy ?? reason, fields: fieldsOf(card) };
  });
}
