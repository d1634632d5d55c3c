import { oncePerPage, type Page } from '../page/tree.ts';
import { xpathOf } from '../page/xpath.ts';
import { oncePer } from '../support/collections.ts';
import { detached } from '../support/text.ts';
import { withoutDamaged } from './damaged.ts';
import type { AnyMethod, Candidate, ProductDetails, ProductFields } from './method.ts';
import { type Binding, bind, type Settings } from './parameters.ts';

/** A product as `extract` writes it. */
export interface Product extends ProductFields, ProductDetails {
  xpath: string;
}

const preparerOf = oncePer((method: AnyMethod) =>
  oncePerPage((page: Page) => (method.prepare ? method.prepare(page) : page)),
);

/** A method with a value for each of its parameters. */
export class Extractor {
  readonly method: AnyMethod;
  /** Every parameter, defaults too. */
  readonly bindings: Readonly<Record<string, Binding>>;
  private readonly values: Record<string, unknown>;

  constructor(method: AnyMethod, bindings: Readonly<Record<string, Binding>>) {
    this.method = method;
    this.bindings = bindings;
    this.values = Object.fromEntries(Object.entries(bindings).map(([name, { value }]) => [name, value]));
  }

  /** As on the command line, without the defaults: `simhash:n=5`. */
  get name(): string {
    const changed = Object.entries(this.bindings)
      .filter(([name, { setting }]) => setting !== this.method.parameters[name]?.default)
      .map(([name, { setting }]) => `${name}=${setting}`);
    return changed.length > 0 ? `${this.method.name}:${changed.join(',')}` : this.method.name;
  }

  /** Every parameter, with the hash of each file. */
  get signature(): string {
    const all = Object.entries(this.bindings).map(
      ([name, { setting, hash }]) => `${name}=${setting}${hash ? `#${hash}` : ''}`,
    );
    const { name, version } = this.method;
    return `${name}${version ? `@${version}` : ''}${all.length > 0 ? `:${all.join(',')}` : ''}`;
  }

  with(bindings: Readonly<Record<string, Binding>>): Extractor {
    return new Extractor(this.method, { ...this.bindings, ...bindings });
  }

  /** Every candidate, kept or dropped. A page is prepared once for all settings of a method. */
  candidates(page: Page): readonly Candidate[] {
    return withoutDamaged(page, this.method.select(preparerOf(this.method)(page), this.values));
  }

  products(page: Page): Product[] {
    return this.candidates(page)
      .filter(({ kept }) => kept)
      .map(toProduct);
  }
}

const own = (text: string | null | undefined) => (text == null ? null : detached(text));

export function toProduct({ elements, fields = {} }: Candidate): Product {
  return {
    xpath: detached(xpathOf(elements)),
    title: own(fields.title),
    price: fields.price ?? null,
    old_price: fields.old_price ?? null,
    currency: fields.currency ?? null,
    link: own(fields.link),
    image: own(fields.image),
    main: fields.main ?? false,
    list: fields.list ?? null,
    availability: fields.availability ?? null,
    sku: own(fields.sku),
    brand: own(fields.brand),
    gtin: own(fields.gtin),
    confidence: fields.confidence ?? null,
  };
}

/**
 * Checks `settings` against the method's declaration and fills in the defaults. Files are read relative to `directory`;
 * pass null for settings that come from a request, so that no path is ever opened.
 */
export function configure(method: AnyMethod, settings: Settings = {}, directory: string | null = '.'): Extractor {
  const defaults = Object.entries(method.parameters).map(([name, parameter]) => [name, parameter.default] as const);
  const all = Object.entries({ ...Object.fromEntries(defaults), ...settings });
  return new Extractor(
    method,
    Object.fromEntries(all.map(([name, setting]) => [name, bind(method, name, setting, directory)])),
  );
}
