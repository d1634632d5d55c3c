import type { Corpus } from '../corpus/corpus.ts';
import { OTHER, PRODUCT } from '../learn/dataset.ts';
import type { Extractor } from '../methods/extractor.ts';
import { FEATURE_NAMES, type Features } from '../methods/regions/features.ts';
import { regionOf } from '../methods/regions/tree.ts';
import type { Page, PageElement } from '../page/tree.ts';
import { xpathOf } from '../page/xpath.ts';
import { methodContender } from './contender.ts';
import { eachPage, type Observer } from './walk.ts';

export interface RegionRow {
  site: string;
  page: string;
  xpath: string;
  /** In the order of `FEATURE_NAMES`. */
  values: Features;
  class: typeof PRODUCT | typeof OTHER;
}

export function featuresOf(page: Page, elements: readonly PageElement[]): Features {
  const regions = elements.map((element) => regionOf(page, element));
  return FEATURE_NAMES.map((_, index) => regions.reduce((sum, region) => sum + (region?.features[index] ?? 0), 0));
}

/**
 * Every candidate that a method proposes, kept or not, classed by whether it would be correct as the only prediction.
 * Those that the matching rule ignores are left out: a carousel's clone is an example of neither class.
 */
export function regionRows(corpus: Corpus, extractor: Extractor, observer: Observer = {}): RegionRow[] {
  const contender = methodContender(extractor);
  const rows: RegionRow[] = [];
  eachPage(corpus, observer, ({ site, page }, open) => {
    if (!open) return;
    for (const { elements } of open.candidatesOf(contender) ?? []) {
      const match = open.matcher.matchAlone(elements);
      if (match === 'ignored') continue;
      const values = featuresOf(open.matcher.labelled.page, elements);
      rows.push({
        site,
        page,
        xpath: xpathOf(elements),
        values,
        class: typeof match === 'string' ? OTHER : PRODUCT,
      });
    }
  });
  return rows;
}
