import type { PageElement } from '../../../page/tree.ts';
import { FEW, Hint, isClassed, kindOf, LABEL_TEXT, LARGE_CARD, slotOf, type Token } from '../../../page/view/index.ts';
import { cached, most } from '../../../support/collections.ts';
import { areAlike } from './likeness.ts';
import { hasPhoto, hasTwoLinks, isComplete, isLinkedTwice, type Region, type Regions, topOf } from './region.ts';

/** A card of a list, with the elements of its title and its price. */
export interface ExampleCard {
  region: Region;
  title: PageElement;
  price: PageElement | undefined;
}

const DATE = /\d[/.-]\d\d?[/.-]\d/;
const PHONE = /^[(+0][\d ().-]{8,}$/;

/** The text that a region has where a card of its list has the price. */
function textForPrice(
  { reading: { markup, headers } }: Regions,
  region: Region,
  slot: number | undefined,
): Token | undefined {
  return region.tokens.find(({ text, element }) => {
    if (text === '' || text.length > LABEL_TEXT || element === region.name?.element) return false;
    if (headers.over(element)?.attribute === 'price' || slotOf(element, region.elements) === slot) return true;
    return (markup.hints(element) | markup.hints(element.parent ?? element)) & Hint.price;
  });
}

/** Whether a region is a card like the example. Where the card has its price, a story has a date and a header a label. */
function isMember(regions: Regions, region: Region, { region: card, title, price }: ExampleCard): boolean {
  const { tokens, names, elements } = region;
  const isSameKind = kindOf(topOf(region)) === kindOf(topOf(card));
  const isAlike =
    areAlike(region, card) ||
    (isSameKind && isClassed(kindOf(topOf(card))) && isLinkedTwice(region) && hasTwoLinks(region));
  if (!isAlike || (hasPhoto(region) && isLinkedTwice(card) && !isLinkedTwice(region))) return false;
  const [titleSlot, priceSlot] = [slotOf(title, card.elements), price && slotOf(price, card.elements)];
  if (
    tokens.length > card.tokens.length + FEW + 1 ||
    !names.some(({ element }) => slotOf(element, elements) === titleSlot)
  )
    return false;
  const words = textForPrice(
    regions,
    region,
    priceSlot && isClassed(priceSlot) && priceSlot !== titleSlot ? priceSlot : undefined,
  )?.text;
  if (words) return !DATE.test(words) && !PHONE.test(words) && !regions.reading.attributeOf(words);
  const isLinked = tokens.some(({ href }) => href);
  return isComplete(region) && isSameKind && isLinked && !tokens.some(({ text }) => DATE.test(text));
}

/** The siblings of a list's cards that look like them, but show no price, or words that are not in the term list. */
export function unpricedMembers(regions: Regions, examples: readonly ExampleCard[], taken: Set<PageElement>): Region[] {
  const { stream } = regions.reading;
  const byParent = new Map(
    examples
      .filter(({ region }) => region.elements.length === 1)
      .map((example) => [topOf(example.region).parent, example]),
  );
  return [...byParent].flatMap(([parent, example]) => {
    const isFree = (part: PageElement) =>
      part.tag === topOf(example.region).tag &&
      !regions.prices.isIn(part) &&
      !taken.has(part) &&
      stream.size(part) <= LARGE_CARD;
    const members = (parent ? stream.partsOf(parent) : [])
      .filter(isFree)
      .map((part) => regions.of(part))
      .filter((region) => isMember(regions, region, example));
    for (const member of members) taken.add(topOf(member));
    return members;
  });
}

/** Gives the share of a list's look-alike siblings that are in the list, and so have a price. */
export function pricedShareOf({ reading: { stream } }: Regions): (list: readonly Region[]) => number {
  const counts = new Map<PageElement, Map<number, number>>();
  const countKinds = (parent: PageElement) => {
    const kinds = new Map<number, number>();
    for (const kind of stream.partsOf(parent).map(kindOf)) kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
    return kinds;
  };
  return (list) => {
    if (most(list, ({ elements }) => elements.length > 1)) return 1;
    const like = new Map<string, number>();
    for (const top of list.map(topOf)) {
      const [parent, kind] = [top.parent ?? top, kindOf(top)];
      like.set(`${parent.index} ${kind}`, cached(counts, parent, countKinds).get(kind) ?? 1);
    }
    return list.length / [...like.values()].reduce((a, b) => a + b, 0);
  };
}
