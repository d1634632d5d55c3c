import type { PageElement } from '../../page/tree.ts';
import { areAlike, kindOf, likeness } from './likeness.ts';
import { hasPhoto, hasStrongName, type Region, type Regions } from './region.ts';

/** How many of the latest lists a card is compared with, which keeps the work linear. */
const MEMORY = 24;
const LIKE_ACROSS = 0.7;

const parentOf = ({ elements }: Region) => (elements[0] as PageElement).parent;

function belongs(card: Region, list: readonly Region[], across: boolean): boolean {
  const last = list.at(-1) as Region;
  if (parentOf(card) === parentOf(last)) {
    const isSameKind = kindOf(card.elements[0] as PageElement) === kindOf(last.elements[0] as PageElement);
    if (areAlike(card, last) || areAlike(card, list[0] as Region)) return true;
    return isSameKind && hasStrongName(card) && hasStrongName(last) && hasPhoto(card) === hasPhoto(last);
  }
  return across && Math.max(likeness(card, last), likeness(card, list[0] as Region)) >= LIKE_ACROSS;
}

/** The regions that a lone one narrows to, as headings and other wrapping are taken off. */
export function narrowings(regions: Regions, card: Region): Region[] {
  const inner: Region[] = [];
  for (let [element, more] = card.elements; element && !more && inner.length < 12; ) {
    const parts = regions.reading.stream.partsOf(element).filter((part) => regions.prices.isIn(part));
    const size = regions.reading.stream.size(element);
    // A stand-in elsewhere, such as a menu's "Liên hệ", does not hold the card back.
    const priced =
      parts.length > 1 ? parts.filter((part) => regions.of(part).mentions.some(({ value }) => value)) : parts;
    element = priced.length === 1 ? priced[0] : undefined;
    if (element && regions.reading.stream.size(element) < size) inner.push(regions.of(element));
  }
  return inner.filter(({ name }) => name);
}

/** Sorts regions into lists of look-alikes. A region that is like no other is a list of one. */
export function groupLists(regions: Regions, cards: readonly Region[]): Region[][] {
  const { across } = regions.reading.steps;
  const lists: Region[][] = [];
  let recent: Region[][] = [];
  for (const card of cards) {
    const list = recent.find((candidate) => belongs(card, candidate, across)) ?? [];
    if (list.push(card) === 1) lists.push(list);
    if (recent[0] !== list) recent = [list, ...recent.filter((other) => other !== list).slice(0, MEMORY)];
  }
  if (!across) return lists;

  const long = lists.filter((list) => list.length > 1).slice(0, MEMORY);
  return lists.filter((list) => {
    if (list.length > 1) return true;
    for (const inner of narrowings(regions, list[0] as Region)) {
      const home = long.find((other) => hasPhoto(inner) && belongs(inner, other, true));
      if (home?.push(inner)) return false;
    }
    return true;
  });
}
