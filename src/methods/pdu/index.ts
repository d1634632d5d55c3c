import { absoluteUrl } from '../../page/links.ts';
import { contains, oncePerPage, type Page, type PageElement, textOf } from '../../page/tree.ts';
import { type Candidate, defineMethod } from '../method.ts';
import { tableRows } from './tables.ts';
import { findUnits, type Unit } from './units.ts';

const unitsOf = oncePerPage(findUnits);

/** A page's most frequent pattern, and its share of all units, as in the source's Table 3-3. A tie goes to the first. */
export function pduPatterns(page: Page): { pattern: string; count: number; total: number } | undefined {
  const units = unitsOf(page);
  const counts = new Map<string, number>();
  for (const { pattern } of units) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  let best: ReturnType<typeof pduPatterns>;
  for (const [pattern, count] of counts) if (count > (best?.count ?? 0)) best = { pattern, count, total: units.length };
  return best;
}

/** The title's element and the price's. Where one holds the other, the title's, since the other may hold more units. */
function elementsOf({ title: { parent: title }, price: { parent: price } }: Unit): PageElement[] {
  return contains(title, price) || contains(price, title) ? [title] : [title, price];
}

function patternCandidates(page: Page): Candidate[] {
  const winner = pduPatterns(page)?.pattern;
  let end = -1;
  return unitsOf(page).map((unit) => {
    const { pattern, title, money, link } = unit;
    const elements = elementsOf(unit);
    const fields = {
      title: textOf(title),
      price: money.value || null,
      currency: money.currency,
      link: link === undefined ? null : absoluteUrl(page, link),
    };
    if (pattern !== winner)
      return { elements, kept: false, reason: `its pattern ${pattern} is not the most frequent`, fields };
    if (title.parent.index <= end)
      return { elements, kept: false, reason: 'shares an element with the product before it', fields };
    end = (elements.at(-1) as PageElement).end;
    return { elements, kept: true, reason: `has the most frequent pattern, ${pattern}`, fields };
  });
}

export const pdu = defineMethod({
  name: 'pdu',
  description: "The second thesis's extractor: the most frequent pattern of lines from a title to a price",
  parameters: {},
  select(page: Page) {
    const rows = tableRows(page);
    return rows.length > 0 ? rows : patternCandidates(page);
  },
});
