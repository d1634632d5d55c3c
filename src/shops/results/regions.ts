import type { Terms } from '../../language/terms.ts';
import type { ProductFields } from '../../methods/method.ts';
import { readCards } from '../../methods/shelf/cards.ts';
import { fieldReader } from '../../methods/shelf/fields.ts';
import { Reading } from '../../methods/shelf/reading.ts';
import { Regions } from '../../methods/shelf/region.ts';
import { STEPS, type Steps } from '../../methods/shelf/steps.ts';
import type { Page, PageElement } from '../../page/tree.ts';

export const ALL_STEPS = Object.fromEntries(Object.entries(STEPS).map(([name, step]) => [name, step.default])) as Steps;

export type RegionReader = (elements: readonly PageElement[]) => ProductFields | undefined;

/** `shelf`'s reading of any part of a page as one product; undefined for a part with no price or stand-in. */
export function regionReader(page: Page, terms: Terms): RegionReader {
  const regions = new Regions(new Reading(page, terms, ALL_STEPS));
  const fieldsOf = fieldReader(regions);
  return (elements) => {
    const [card] = elements.some((element) => regions.prices.isIn(element))
      ? readCards(regions, [regions.over(elements)])
      : [];
    return card?.price && fieldsOf(card);
  };
}
