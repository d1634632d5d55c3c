import { builtInTerms, loadTerms, type Terms } from '../../language/terms.ts';
import type { Page } from '../../page/tree.ts';
import { defineMethod, type FileParameter } from '../method.ts';
import developedOn from './developed-on.json' with { type: 'json' };
import { Reading } from './reading.ts';
import { selectProducts } from './select.ts';
import { STEPS, type Steps } from './steps.ts';

export const TERMS_PARAMETER: FileParameter<Terms> = {
  type: 'file',
  default: 'builtin',
  description: 'Terms to add to the built-in list: currency marks, price words, attribute names',
  presets: { builtin: builtInTerms },
  load: loadTerms,
};

export const shelf = defineMethod<Page, Steps & { terms: Terms }>({
  name: 'shelf',
  description: 'Works up from prices to look-alike cards, and reads their titles, prices, links and pictures',
  developedOn: [...developedOn.sites, ...developedOn.pages],
  parameters: { terms: TERMS_PARAMETER, ...STEPS },
  select: (page, { terms, ...steps }) => selectProducts(new Reading(page, terms, steps)),
});
