import type { TreeOptions } from '../learn/c45.ts';
import type { Importance } from '../learn/importance.ts';
import type { RuleOptions } from '../learn/rules.ts';
import type { Availability } from '../page/structured/index.ts';
import type { Page, PageElement } from '../page/tree.ts';

/** What a page says of one product. Whatever it does not show is null. */
export interface ProductFields {
  title: string | null;
  /** What a buyer pays now, or the low end of a range. */
  price: number | null;
  old_price: number | null;
  /** An ISO 4217 code. */
  currency: string | null;
  link: string | null;
  image: string | null;
}

export const FIELD_NAMES = ['title', 'price', 'old_price', 'currency', 'link', 'image'] as const;

/** What `shelf` adds to those. Other methods may give any of it. */
export interface ProductDetails {
  /** Whether it is the product that the page itself is about. */
  main: boolean;
  /** The number of its list on the page, from 1. Null for the main product. */
  list: number | null;
  availability: Availability | null;
  /** The shop's own id for it. */
  sku: string | null;
  brand: string | null;
  gtin: string | null;
  /** From 0 to 1: how likely the title and the price are both right. */
  confidence: number | null;
}

export const AVAILABILITIES = ['in_stock', 'out_of_stock', 'preorder'] as const satisfies Availability[];

export const DETAIL_NAMES = ['main', 'list', 'availability', 'sku', 'brand', 'gtin', 'confidence'] as const;

/** A region that a method considered, kept or dropped. */
export interface Candidate {
  /** One element, or several for a product that is spread over siblings. */
  readonly elements: readonly PageElement[];
  readonly kept: boolean;
  readonly reason: string;
  readonly fields?: Partial<ProductFields & ProductDetails>;
}

interface Declared<Type extends string, Default> {
  type: Type;
  default: Default;
  description: string;
}

export interface NumberParameter extends Declared<'integer' | 'number', number> {
  min: number;
  max: number;
}

export interface ChoiceParameter<Choice extends string = string> extends Declared<'choice', Choice> {
  choices: readonly Choice[];
}

export type SwitchParameter = Declared<'boolean', boolean>;

export type Learner = 'tree' | 'rules';

/** A row of main.csv. A blank cell is null. */
export interface MainFields extends Omit<ProductFields, 'link' | 'image'> {
  availability: Availability | null;
  /** The accepted answers. */
  sku: readonly string[];
  brand: string | null;
  gtin: string | null;
}

/** The label of a page's own product, found in the page. */
export interface LabelledMain {
  /** Empty where the row has no `title_xpath`. */
  title: readonly PageElement[];
  fields: MainFields;
}

/** A label, found in its page. */
export interface LabelledProduct {
  elements: readonly PageElement[];
  title: readonly PageElement[];
  price: readonly PageElement[];
  /** `availability` is null where it is not labelled. */
  fields: ProductFields & Pick<ProductDetails, 'availability'>;
}

/** A labelled page, as a trainer is shown it. */
export interface TrainingPage {
  site: string;
  name: string;
  page: Page;
  labels: readonly LabelledProduct[];
  /** False in a corpus without products.csv, where `labels` is empty and `match` ignores every region. */
  hasListLabels: boolean;
  /** The page's own product: null where it is known to have none, and undefined where that is not labelled. */
  main: LabelledMain | null | undefined;
  /** What `select` would be given. */
  parameters: Readonly<Record<string, unknown>>;
  /** What the method proposes at those parameters, kept or not. */
  candidates(): readonly Candidate[];
  /** The label that a region would take, were it the only prediction. An ignored one is an example of nothing. */
  match(elements: readonly PageElement[]): LabelledProduct | 'ignored' | undefined;
}

export interface TrainingOptions extends TreeOptions, RuleOptions {
  learner?: Learner;
  seed: number;
}

/** How `train` and `--folds` learn a file parameter's value from labels. */
export interface Trainer<Example = unknown, Model extends object = object> {
  /** Runs once a page, for all folds. Examples stay in memory and pass between threads, so they are plain data. */
  examples(page: TrainingPage): Example[];
  /** Gives the JSON that the parameter's `load` reads. The caller adds its `Provenance`. */
  learn(examples: readonly Example[], options: TrainingOptions): Model;
  /** The model as text, for `train` and reports. */
  format(model: Model): string;
  /** The features that it uses, the strongest first. */
  importance?(model: Model): Importance[];
  /** Set where examples are rows for C4.5 or the rule miner: their features, and the learner by default. */
  table?: { features: readonly string[]; learner: Learner };
}

/** What a model was learnt from, so that a score on it can be marked. A model's JSON or a preset may hold these keys. */
export interface Provenance {
  trainingSites?: readonly string[];
  /** The first 12 digits of each page's SHA-256, which outlast any renaming. */
  trainingPages?: readonly string[];
}

/** A number that describes a candidate, for a filter to learn from. */
export type Feature = (candidate: Candidate, page: Page) => number | boolean;

/** A built-in value by its name, or a JSON file by its path. The default names a preset. */
export interface FileParameter<Value = unknown> extends Declared<'file', string> {
  presets: Readonly<Record<string, Value>>;
  /** Checks a file's JSON, and throws if it is unfit. */
  load(json: unknown): Value;
  trainer?: Trainer;
}

export type Parameter<Value = unknown> = NumberParameter | ChoiceParameter | SwitchParameter | FileParameter<Value>;

/** An extractor. Both functions are pure. */
export interface Method<Prepared = Page, Values = Record<string, unknown>> {
  name: string;
  description: string;
  /** Shown in signatures. A module's hash is added to it. */
  version?: string;
  /** A caveat that every report on the method must carry. */
  note?: string;
  /** What its author looked at: names of corpora or sites, and digests as in `Provenance`. Scores on them are marked. */
  developedOn?: readonly string[];
  /** The one declaration behind validation, help, grids, the inspector's controls and signatures. */
  parameters: { [Name in keyof Values]: Parameter<Values[Name]> };
  /** Gives a user's method a `filter` parameter, which `train` and `--folds` learn from these. */
  features?: Readonly<Record<string, Feature>>;
  /** The work that no parameter changes. Without it, `select` is given the page. */
  prepare?(page: Page): Prepared;
  select(prepared: Prepared, parameters: Values): readonly Candidate[];
}

export type AnyMethod = Method<unknown, Record<string, unknown>>;

/** Checks a method's types against each other, then hides them so that any methods can share a list. */
export function defineMethod<Prepared = Page, Values = Record<string, never>>(
  method: Method<Prepared, Values>,
): AnyMethod {
  return method as unknown as AnyMethod;
}
