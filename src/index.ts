export { parseMoney } from './language/money.ts';
export type { TermList } from './language/terms.ts';
export { type ExtractOptions, extractProducts } from './methods/extract-products.ts';
export type { Extractor, Product } from './methods/extractor.ts';
export {
  type Candidate,
  defineMethod,
  type Method,
  type Parameter,
  type ProductDetails,
  type ProductFields,
  type Trainer,
  type TrainingPage,
} from './methods/method.ts';
export { loadExtractor } from './methods/registry.ts';
export { absoluteUrl } from './page/links.ts';
export { type PageOptions, parsePage } from './page/parse.ts';
export {
  attribute,
  contains,
  isElement,
  isText,
  type Page,
  type PageElement,
  type PageNode,
  type PageText,
  type PageWarning,
  textOf,
} from './page/tree.ts';
export { resolveXPath, xpathOf } from './page/xpath.ts';
export { sameProduct } from './shops/identity/index.ts';
export { isSearchForm } from './shops/search-form/index.ts';
export { InputError } from './support/errors.ts';
