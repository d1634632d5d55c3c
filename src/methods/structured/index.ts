import { bestOffer, type Item, statedFields, structuredDataOf } from '../../page/structured/index.ts';
import { isElement, type Page, type PageElement } from '../../page/tree.ts';
import { type Candidate, defineMethod } from '../method.ts';

const SOURCES = { 'json-ld': 'JSON-LD', microdata: 'microdata', 'open-graph': 'Open Graph' };

/** Open Graph stands in the head. The root would hold every listed product too. */
function elementOf({ root }: Page, { element, source }: Item): PageElement {
  return source === 'open-graph' ? (root.children.find(isElement) ?? root) : element;
}

function mainCandidate(page: Page, items: readonly Item[]): Candidate[] {
  const own = Object.keys(SOURCES).flatMap((source) => {
    const unlisted = items.filter((item) => item.source === source && !item.isListed);
    return unlisted.find((item) => bestOffer(item)?.price) ?? unlisted[0] ?? [];
  });
  const [first] = own;
  if (!first) return [];
  const fields = { ...statedFields(page, own), main: true };
  const reason = `the page's own product in ${own.map(({ source }) => SOURCES[source]).join(' and ')}`;
  return [{ elements: [elementOf(page, first)], kept: true, reason, fields }];
}

function listedCandidate(page: Page, item: Item): Candidate {
  const kept = item.name !== undefined && item.offers.length > 0;
  const reason = `listed in ${SOURCES[item.source]}${kept ? '' : ', but without a name or an offer'}`;
  return { elements: [item.element], kept, reason, fields: statedFields(page, [item]) };
}

export const structured = defineMethod({
  name: 'structured',
  description: 'A control: the products that JSON-LD, microdata and Open Graph state, whatever the page shows',
  parameters: {},
  select(page: Page) {
    const { items } = structuredDataOf(page);
    const listed = items.filter(({ isListed }) => isListed).map((item) => listedCandidate(page, item));
    return [...mainCandidate(page, items), ...listed];
  },
});
