import type { PageElement } from '../../../page/tree.ts';
import { FEW, isClassed, kindOf, MANY, SMALL_CARD } from '../../../page/view/index.ts';
import { isClear, isRestricted } from '../amounts/mention.ts';
import { STRONG_NAME } from '../names/names.ts';
import { LIKE, likeness, VERY_LIKE } from './likeness.ts';
import { hasPhoto, hasStrongName, isLinkedTwice, type Region, type Regions, topOf } from './region.ts';

function belongs(card: Region, list: readonly Region[], across: boolean): boolean {
  const last = list.at(-1) as Region;
  const areSiblings = topOf(card).parent === topOf(last).parent;
  if (!areSiblings && !across) return false;
  const kind = kindOf(topOf(card));
  const isSameKind = kind === kindOf(topOf(last)) && (areSiblings || isClassed(kind));
  if (areSiblings && isSameKind && hasStrongName(card) && hasStrongName(last) && hasPhoto(card) === hasPhoto(last))
    return true;
  const least = areSiblings || isSameKind ? LIKE : VERY_LIKE;
  return likeness(card, last) >= least || likeness(card, list[0] as Region) >= least;
}

/** The smaller regions around a region's first prices, each price's smallest first. */
export function narrowings(regions: Regions, { elements: [top, more], mentions, tokens }: Region): Region[] {
  const { stream } = regions.reading;
  const inner = new Set<PageElement>();
  const amounts = mentions.filter((mention) => isClear(mention) && !isRestricted(mention));
  for (const { first } of more || !top ? [] : (amounts.length > 0 ? amounts : mentions).slice(0, FEW)) {
    let size = 1;
    for (
      let element = first.element;
      element.parent && stream.size(element) < Math.min(tokens.length, SMALL_CARD);
      element = element.parent
    ) {
      if (stream.size(element) > size) inner.add(element);
      size = stream.size(element);
    }
  }
  return [...inner].map((element) => regions.of(element)).filter(({ name }) => name);
}

/** A card without the menu or box that it is the only product of. */
function unwrapped(regions: Regions, region: Region): Region {
  const { name, names, tokens } = region;
  if (!name || names.filter(({ first }) => first.href !== name.first.href && first.href).length <= FEW) return region;
  const isCard = (inner: Region) => isLinkedTwice(inner) && (inner.name?.score ?? 0) >= name.score - STRONG_NAME;
  return (
    narrowings(regions, region).find((inner) => inner.tokens.length * 2 <= tokens.length && isCard(inner)) ?? region
  );
}

/** Sorts regions into lists of look-alikes. A region that is like no other is a list of one. */
export function groupLists(regions: Regions, cards: readonly Region[]): Region[][] {
  const { across } = regions.reading.steps;
  const lists: Region[][] = [];
  let recent: Region[][] = [];
  for (const region of cards) {
    const card = across ? unwrapped(regions, region) : region;
    // Only the latest lists are tried, which keeps the work linear.
    const list = recent.find((candidate) => belongs(card, candidate, across)) ?? [];
    if (list.push(card) === 1) lists.push(list);
    if (recent[0] !== list) recent = [list, ...recent.filter((other) => other !== list).slice(0, MANY)];
  }
  if (!across) return lists;

  const long = lists.filter((list) => list.length > 1).slice(0, MANY);
  return lists.filter((list) => {
    if (list.length > 1) return true;
    for (const inner of narrowings(regions, list[0] as Region)) {
      const home = long.find((other) => hasPhoto(inner) && belongs(inner, other, true));
      if (home?.push(inner)) return false;
    }
    return true;
  });
}
