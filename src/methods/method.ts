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

/** A region that a method considered, kept or dropped. */
export interface Candidate {
  /** One element, or several for a product that is spread over siblings. */
  readonly elements: readonly PageElement[];
  readonly kept: boolean;
  readonly reason: string;
  readonly fields?: Partial<ProductFields>;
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

/** A built-in value by its name, or a JSON file by its path. The default names a preset. */
export interface FileParameter<Value = unknown> extends Declared<'file', string> {
  presets: Readonly<Record<string, Value>>;
  /** Checks a file's JSON, and throws if it is unfit. */
  load(json: unknown): Value;
  /** The sites that a value was learnt from, so that a score on them can be marked. */
  trainingSites?(value: Value): readonly string[];
  /** Marks a region filter that cross-validation can learn, and says as what. */
  learner?: Learner;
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
  /** The corpora that its author looked at. Its scores on them are marked. */
  developedOn?: readonly string[];
  /** The one declaration behind validation, help, grids, the inspector's controls and signatures. */
  parameters: { [Name in keyof Values]: Parameter<Values[Name]> };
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
