import cldr from './cldr.json' with { type: 'json' };

export interface Currency {
  decimals: number;
  /** Whether its largest country writes a decimal point, and not a comma. */
  point: boolean;
  marks: readonly string[];
  /** Marks that mean something else abroad, such as K. */
  homeMarks: readonly string[];
}

export interface Country {
  /** The present one first. */
  currencies: readonly string[];
  /** The official ones. */
  languages: readonly string[];
}

export const CURRENCIES: ReadonlyMap<string, Currency> = new Map(Object.entries(cldr.currencies));

/** By their ISO 3166 codes, the largest economy first. */
export const COUNTRIES: ReadonlyMap<string, Country> = new Map(Object.entries(cldr.countries));

export const WORLD_MARKS = Object.fromEntries([...CURRENCIES].map(([code, { marks }]) => [code, marks]));
