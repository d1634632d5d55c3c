import { InputError } from '../support/errors.ts';
import { squash, withoutInvisibles } from '../support/text.ts';

/** What each kind of term tells of the text or the amount beside it, in a user's words. */
export const KIND_MEANINGS = {
  price: 'Labels a price, as "Price" does',
  salePrice: 'Labels the price that holds now, as "Our price" does',
  regular: 'Labels the usual price, which is an old one if any buyer pays less',
  oldPrice: 'Labels an earlier or a recommended price, as "Was" does',
  from: 'Labels the lowest of several prices, as "From" does',
  anyBuyer: 'Labels the price without a card or a membership',
  singleItem: 'Labels the price of one item, as "each" does',
  withTax: 'Says that tax is included',
  withoutTax: 'Says that tax comes on top',
  member: "Labels a member's, a card holder's or a subscriber's price",
  coupon: 'Labels a price that needs a code or a coupon',
  meansOfPayment: 'Labels a price for one way of paying, such as cash',
  multiBuy: 'Labels a price for several items, as "3 for" does',
  used: 'Labels the price of a used or opened item',
  otherPrice: "Labels some other offer, such as a trade-in or another seller's",
  unitPrice: 'Labels a price per kilogram, litre or the like',
  unit: 'A unit of measure, such as "kg"',
  instalment: 'Labels an instalment',
  period: 'A stretch of time, such as "month"',
  promotion: 'Labels a saving, as "Save" does',
  gift: 'Labels points, or the worth of a gift',
  delivery: 'Labels the cost of delivery',
  freeDelivery: 'Says that delivery is free, and so nothing of the amount beside it',
  fee: 'Labels a deposit or a fee',
  limit: 'Labels a threshold, as "under" does',
  range: 'Stands between the two ends of a range, as "to" does',
  notPrice: 'Labels an amount that is no price, such as a total or a wage',
  count: 'Says that a number is a count, as "sold" does',
  standIn: 'Stands in place of a price, as "Call us" does',
  soldOut: 'Says that a product cannot be bought',
  inStock: 'Says that a product can be bought',
  preorder: 'Says that a product can be ordered before it arrives',
  buy: 'The text of a button to buy',
  action: 'The text of another button, such as "Compare", which is never a title',
  remove: 'The text of a button that takes a row out of the cart',
  byline: 'Comes before an author, a brand or a seller, as "by" does',
  badge: 'The text of a badge, such as "New", which is never a title',
  notProduct: 'Shows that a list is of posts, jobs or appeals',
  search: 'Shows that a heading speaks of a search, as "Results for" does',
  listing: 'Stands over a list of results, as "Sort by" does',
  filler: 'A small word that says nothing beside an amount',
} as const;

export type WordKind = keyof typeof KIND_MEANINGS;

export const WORD_KINDS = Object.keys(KIND_MEANINGS) as WordKind[];

type Lists<Key extends string = string> = Readonly<Partial<Record<Key, readonly string[]>>>;

/** A term list as its JSON file holds it. Every part is optional. */
export interface TermList {
  version?: number;
  /** The marks of each ISO 4217 code. A mark with a capital letter matches only as written. */
  currencies?: Lists;
  /** Words that scale a number, such as "triệu". */
  multipliers?: Readonly<Record<string, number>>;
  /** In a term, `*` ends a stem and `#` stands for a number. */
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

/** Copied text brings invisible marks and odd spaces, which a page's text has lost by the time that it is read. */
const tidy = (term: string) => squash(withoutInvisibles(term).replaceAll('\u00ad', ''));

function tidyLists(lists: Lists = {}, spell = (key: string) => key): Lists {
  return mergeLists(
    Object.entries(lists).map(([key, terms = []]) => ({ [spell(key)]: terms.map(tidy).filter(Boolean) })),
  );
}

/**
 * A user's list, tidied, with any of `attributeNames` in its proper case. Throws an `InputError` that names the first
 * fault. By hand, since zod would slow every `extract` down.
 */
export function checkTermList(json: unknown, attributeNames: readonly string[] = []): TermList {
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
    if (tidy(word) === '' || typeof factor !== 'number' || !(factor > 0)) {
      throw new InputError(`multipliers: "${word}" must be a word with a number above 0`);
    }
  }
  const spell = (key: string) =>
    attributeNames.find((name) => name.toLowerCase() === tidy(key).toLowerCase()) ?? tidy(key);
  return {
    currencies: tidyLists(currencies),
    multipliers: Object.fromEntries(Object.entries(multipliers ?? {}).map(([word, factor]) => [tidy(word), factor])),
    words: tidyLists(words),
    attributes: tidyLists(attributes, spell),
  };
}

function mergeLists(all: readonly (Lists | undefined)[]): Lists {
  const merged = new Map<string, Set<string>>();
  for (const [key, terms = []] of all.flatMap((lists) => Object.entries(lists ?? {}))) {
    const known = merged.get(key) ?? new Set();
    for (const term of terms) known.add(term.trim().normalize());
    merged.set(key, known);
  }
  return Object.fromEntries([...merged].map(([key, terms]) => [key, [...terms]]));
}

/** The terms of several lists as one, in their order. */
export function mergeTermLists(...lists: TermList[]): Required<TermList> {
  return {
    version: VERSION,
    currencies: mergeLists(lists.map(({ currencies }) => currencies)),
    multipliers: Object.assign({}, ...lists.map(({ multipliers }) => multipliers)),
    words: mergeLists(lists.map(({ words }) => words)),
    attributes: mergeLists(lists.map(({ attributes }) => attributes)),
  };
}
