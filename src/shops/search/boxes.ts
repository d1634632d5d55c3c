import { attribute, contains, type Page, type PageElement, textOf } from '../../page/tree.ts';
import { cue, wordsOf } from '../cues.ts';
import { groupBy } from '../group-by.ts';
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
  const headings = elements.filter(isHeading);
  return (element: PageElement) =>
    headings.findLast(({ index, parent }) => {
      // One that has a box of its own around it, with other products, is that box's.
      const scope =
        parent && cards.some(({ elements: [first] }) => first && contains(parent, first)) ? parent : parent?.parent;
      return index < element.index && !!scope && contains(scope, element);
    });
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
