import { InputError } from '../support/errors.ts';

/** What a word can say about the text or the amount beside it. docs/shelf.md describes each kind. */
export const WORD_KINDS = [
  'price',
  'salePrice',
  'oldPrice',
  'promotion',
  'instalment',
  'period',
  'delivery',
  'otherPrice',
  'limit',
  'range',
  'notPrice',
  'count',
  'standIn',
  'soldOut',
  'buy',
  'action',
  'remove',
  'notProduct',
  'badge',
  'filler',
] as const;

export type WordKind = (typeof WORD_KINDS)[number];

type Lists<Key extends string = string> = Readonly<Partial<Record<Key, readonly string[]>>>;

/** A term list as its JSON file holds it. Every part is optional. */
export interface TermList {
  version?: number;
  /** The marks of each ISO 4217 code. A mark with a capital letter matches only as written. */
  currencies?: Lists;
  /** Words that scale a number, such as "triệu". */
  multipliers?: Readonly<Record<string, number>>;
  words?: Lists<WordKind>;
  /** The synonyms of each attribute: name, price, maker, warranty and any other. */
  attributes?: Lists;
}

const VERSION = 1;
const PARTS = ['version', 'currencies', 'multipliers', 'words', 'attributes'];

function entriesOf(value: unknown, place: string, keys?: readonly string[]): [string, unknown][] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new InputError(`${place} must be a JSON object`);
  }
  const unknown = keys && Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw new InputError(`${place} has no "${unknown}"; it has ${keys?.join(', ')}`);
  return Object.entries(value);
}

function checkLists(value: unknown, part: string, keys?: readonly string[]): void {
  for (const [key, list] of entriesOf(value, `"${part}"`, keys)) {
    if (!Array.isArray(list) || list.some((term) => typeof term !== 'string' || term.trim() === '')) {
      throw new InputError(`${part}.${key} must be a list of texts, none of them blank`);
    }
  }
}

/** Throws an `InputError` that names the first fault. By hand, since zod would slow every `extract` down. */
export function checkTermList(json: unknown): TermList {
  entriesOf(json ?? null, 'a term list', PARTS);
  const { version = VERSION, currencies, multipliers, words, attributes } = json as TermList;
  if (version !== VERSION)
    throw new InputError(`this release reads term lists of version ${VERSION}, not ${JSON.stringify(version)}`);
  checkLists(currencies, 'currencies');
  checkLists(words, 'words', WORD_KINDS);
  checkLists(attributes, 'attributes');
  const code = Object.keys(currencies ?? {}).find((key) => !/^[A-Z]{3}$/.test(key));
  if (code !== undefined) throw new InputError(`currencies: "${code}" must be three capital letters, such as VND`);
  for (const [word, factor] of entriesOf(multipliers, '"multipliers"')) {
    if (word.trim() === '' || typeof factor !== 'number' || !(factor > 0)) {
      throw new InputError(`multipliers: "${word}" must be a word with a number above 0`);
    }
  }
  return json as TermList;
}

function mergeLists(base: Lists = {}, extra: Lists = {}): Lists {
  const merged = new Map(Object.entries(base));
  for (const [key, terms = []] of Object.entries(extra)) {
    merged.set(key, [...new Set([...(merged.get(key) ?? []), ...terms.map((term) => term.trim().normalize())])]);
  }
  return Object.fromEntries(merged);
}

/** `base` with the terms of `extra` added. */
export function mergeTermLists(base: TermList, extra: TermList): Required<TermList> {
  return {
    version: VERSION,
    currencies: mergeLists(base.currencies, extra.currencies),
    multipliers: { ...base.multipliers, ...extra.multipliers },
    words: mergeLists(base.words, extra.words),
    attributes: mergeLists(base.attributes, extra.attributes),
  };
}
