import { builtInTerms, loadTerms, type Terms } from '../../language/terms.ts';
import type { Page } from '../../page/tree.ts';
import { defineMethod, type FileParameter } from '../method.ts';
import { findingsOf } from './analyse.ts';
import developedOn from './developed-on.json' with { type: 'json' };
import { QUESTIONS, type ShelfModel } from './features/index.ts';
import type { Finding } from './findings.ts';
import shipped from './model.json' with { type: 'json' };
import { STEPS, type Steps } from './steps.ts';
import { trainer } from './training.ts';

export { attributesOf, cellsOf } from './details/attributes.ts';
export type { Finding } from './findings.ts';

export const TERMS_PARAMETER: FileParameter<Terms> = {
  type: 'file',
  default: 'builtin',
  description: 'Terms to add to the built-in list: currency marks, price words, attribute names',
  presets: { builtin: builtInTerms },
  load: loadTerms,
};

const builtInModel = QUESTIONS.load(shipped);

const MODEL_PARAMETER: FileParameter<ShelfModel> = {
  type: 'file',
  default: 'builtin',
  description: 'The weights of its features: those shipped, those that training starts from, or a file from `train`',
  presets: { builtin: builtInModel, start: QUESTIONS.start },
  load: (json) => QUESTIONS.load(json),
  trainer,
};

const ALL_STEPS = Object.fromEntries(Object.keys(STEPS).map((step) => [step, true])) as Steps;

/** Every region of a page that may be a product, kept or dropped, with its fields and the reasons. */
export const analyse = (page: Page, terms = builtInTerms): Finding[] =>
  findingsOf(page, { terms, model: builtInModel, steps: ALL_STEPS });

export const shelf = defineMethod<Page, Steps & { terms: Terms; model: ShelfModel }>({
  name: 'shelf',
  description:
    "Works up from prices to look-alike cards, and lets a trained model choose each list's and page's fields",
  developedOn: [...developedOn.sites, ...developedOn.pages, ...shipped.trainingSites, ...shipped.trainingPages],
  parameters: { terms: TERMS_PARAMETER, model: MODEL_PARAMETER, ...STEPS },
  select: (page, { terms, model, ...steps }) => findingsOf(page, { terms, model, steps }),
});
