import { attribute, contains, type Page, type PageElement, textOf } from '../../page/tree.ts';
import { groupBy } from '../../support/collections.ts';
import { cue, wordsOf } from '../cues.ts';
import type { PlacedListing } from '../results/read.ts';

/** Products that stand together on a page: its results, or its best sellers in the same markup. */
export interface Box {
  cards: PlacedListing[];
  /** As words; empty where it has none. */
  heading: string;
  /** Whether its heading or its markup says that it holds something else than results. */
  isAside: boolean;
}

const SIDE_BOX = cue('sideBox');
const HEADING_CLASS = /head|title|caption/i;
const LONGEST_HEADING = 80;

/** The heading that each element stands under: the nearest before it that is no product's own. */
function headingFinder({ elements }: Page, cards: readonly PlacedListing[]) {
  const isInCard = new Uint8Array(elements.length);
  for (const { index, end } of cards.flatMap((card) => card.elements)) isInCard.fill(1, index, end + 1);
  const isHeading = (element: PageElement) =>
    !isInCard[element.index] &&
    element.end - element.index < 4 &&
    (/^(h[1-6]|legend|caption)$/.test(element.tag) || HEADING_CLASS.test(attribute(element, 'class') ?? '')) &&
    textOf(element).length <= LONGEST_HEADING;
  const holders = new Set<PageElement>();
  for (const {
    elements: [first],
  } of cards)
    for (let outer = first?.parent; outer && !holders.has(outer); outer = outer.parent) holders.add(outer);
  // A heading speaks for the products in its parent or, where that is only its wrapper, in the element around that.
  const headings = elements.filter(isHeading).map((heading) => {
    const { parent } = heading;
    return { heading, scope: parent && holders.has(parent) ? parent : parent?.parent };
  });
  return (element: PageElement) =>
    headings.findLast(({ heading, scope }) => heading.index < element.index && scope && contains(scope, element))
      ?.heading;
}

/** Cuts some of a page's cards into boxes, by list and heading and, if `byParent`, by the element that holds them. */
export function boxesOf(
  page: Page,
  all: readonly PlacedListing[],
  cards: readonly PlacedListing[],
  byParent: boolean,
): Box[] {
  const headingOf = headingFinder(page, all);
  const firstOf = (card: PlacedListing) => card.elements[0] as PageElement;
  const placed = [...groupBy(cards, (card) => firstOf(card).parent).values()].flatMap((siblings) => {
    const heading = headingOf(firstOf(siblings[0] as PlacedListing));
    return siblings.map((card) => ({ card, heading, holder: byParent ? firstOf(card).parent?.index : 0 }));
  });
  const boxes = groupBy(placed, ({ card, heading, holder }) => `${card.listing.list} ${heading?.index} ${holder}`);
  return [...boxes.values()].map((members) => {
    const { heading: element, card } = members[0] as (typeof members)[number];
    const heading = element ? wordsOf(textOf(element)) : '';
    const { parent } = firstOf(card);
    const names = [parent, parent?.parent].flatMap((holder) =>
      holder && holder.tag !== 'body' ? [holder.tag, attribute(holder, 'id'), attribute(holder, 'class')] : [],
    );
    return {
      cards: members.map((member) => member.card),
      heading,
      isAside: SIDE_BOX.test(`${heading} ${wordsOf(names.join(' '))}`),
    };
  });
}
