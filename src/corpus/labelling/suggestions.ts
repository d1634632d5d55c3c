import { findAmounts } from '../../language/money.ts';
import { builtInTerms } from '../../language/terms.ts';
import type { Candidate } from '../../methods/method.ts';
import type { Page, PageElement } from '../../page/tree.ts';
import { LISTED_FIELDS, labelFields, type Marks, mainMark, type ProductMark } from '../marks.ts';
import { labelCard } from './card.ts';
import { fieldText, innermost, partsOf } from './content.ts';

function labelCandidate(page: Page, { elements, fields = {} }: Candidate, suggestedBy: string): ProductMark {
  const parts = partsOf(page, elements);
  const { title, price } = fields;
  const shows = (part: PageElement) =>
    /\d/.test(fieldText(part)) && findAmounts(fieldText(part), builtInTerms).some(({ value }) => value === price);
  const titles = title ? innermost(parts, (part) => fieldText(part).includes(title)) : [];
  const label = labelCard(page, elements, {
    // A product page repeats its title in the breadcrumbs.
    title: (fields.main && titles.find(({ tag }) => tag === 'h1')) || titles[0],
    price: price ? innermost(parts, shows)[0] : undefined,
  });
  const read = Object.entries(fields).filter(([, value]) => value !== undefined);
  const all = { ...label.fields, ...Object.fromEntries(read) };
  return fields.main
    ? mainMark(label.title, all, suggestedBy)
    : { ...label, fields: labelFields(LISTED_FIELDS, all), suggestedBy };
}

/** What a method kept, as labels that name it. Of candidates that overlap, the first is taken. */
export function labelCandidates(page: Page, candidates: readonly Candidate[], method: string): Marks {
  const kept = candidates.filter(({ kept }) => kept);
  const taken = new Uint8Array(page.elements.length);
  const products = kept.flatMap((candidate) => {
    const { elements, fields } = candidate;
    if (fields?.main || elements.some(({ index, end }) => taken.subarray(index, end + 1).includes(1))) return [];
    for (const { index, end } of elements) taken.fill(1, index, end + 1);
    return [labelCandidate(page, candidate, method)];
  });
  const main = kept.find(({ fields }) => fields?.main);
  return { products, ignored: [], main: main && labelCandidate(page, main, method) };
}
