import { bits, cached } from '../support/collections.ts';
import { mix } from '../support/hash.ts';
import { codeAt, detached } from '../support/text.ts';
import { Role } from './roles.ts';
import markup from './words/markup.json' with { type: 'json' };

type Part = keyof typeof markup.parts;

/** What an element's tag, style and names say that it is, as bits. `shown` is on some screens, whatever hides it. */
export const Hint = bits([...(Object.keys(markup.parts) as Part[]), 'hidden', 'shown', 'itemprop', 'known']);

export interface NameSigns {
  hints: number;
  roles: number;
  /** Roles that hold only where the same name says "price", as in `list-price`. */
  priceRoles: number;
}

export const NO_SIGNS: NameSigns = { hints: 0, roles: 0, priceRoles: 0 };
const [HIDING, UTILITIES] = [new Set(markup.hiding), new Set(markup.utilities)];
const SLOTS = 2 ** 16;
const SHOWING = /(?::|^d-\w\w-)(?:block|flex|inline|grid)|^(?:active|show)$/;

const join = (a: NameSigns, b: NameSigns): NameSigns =>
  b === NO_SIGNS ? a : { hints: a.hints | b.hints, roles: a.roles | b.roles, priceRoles: a.priceRoles | b.priceRoles };

/** The patterns of markup.json without their hyphens: whole runs of words, and those with a `*` at an end. */
const WHOLE = new Map<string, NameSigns>();
/** Those that start a word, by their first letters, and those that may stand anywhere in it. */
const STARTS = new Map<string, [text: string, NameSigns][]>();
const INSIDE: [text: string, NameSigns][] = [];
/** The first words of patterns with several. */
const OPENERS = new Set<string>();
const KEY = 3;
for (const [table, key, numbers] of [
  [markup.parts, 'hints', Hint],
  [markup.roles, 'roles', Role],
  [markup.rolesBesidePrice, 'priceRoles', Role],
] as const) {
  for (const [name, patterns] of Object.entries<string[]>(table)) {
    const signs = { ...NO_SIGNS, [key]: (numbers as Record<string, number>)[name] };
    for (const pattern of patterns) {
      const text = pattern.replace(/[-*]/g, '');
      if (pattern.includes('-')) OPENERS.add(pattern.split('-')[0] as string);
      if (pattern.startsWith('*')) INSIDE.push([text, signs]);
      else if (pattern.endsWith('*')) cached(STARTS, text.slice(0, KEY), () => []).push([text, signs]);
      else WHOLE.set(text, join(WHOLE.get(text) ?? NO_SIGNS, signs));
    }
  }
}

/**
 * Pages share most of their class names, so these outlive a page, each in the slot that its hash names. That keeps a long
 * crawl's memory flat, and is quicker than a `Map`, which is slow to hash a slice of a page.
 */
function remembering(compute: (key: string) => NameSigns): (key: string) => NameSigns {
  const keys = new Array<string | undefined>(SLOTS);
  const known = new Array<NameSigns>(SLOTS);
  return (key) => {
    // Some 16 characters tell a long list of names from most others.
    const { length } = key;
    let hash = length;
    for (let place = length - 1; place >= 0; place -= 1 + (length >> 4)) hash = mix(hash, codeAt(key, place));
    const slot = hash & (SLOTS - 1);
    if (keys[slot] !== key) {
      known[slot] = compute(key);
      keys[slot] = detached(key);
    }
    return known[slot] as NameSigns;
  };
}

const signsOfWord = remembering((word) => {
  const whole = WHOLE.get(word) ?? NO_SIGNS;
  let signs = whole;
  for (const [text, own] of STARTS.get(word.slice(0, KEY)) ?? []) if (word.startsWith(text)) signs = join(signs, own);
  // A word that is listed whole, such as "subtitle", is not what it contains.
  if (!whole.hints) for (const [text, own] of INSIDE) if (word.includes(text)) signs = join(signs, own);
  return signs;
});

/** What a run of words says together, beyond what it says without its last. */
function signsOfRun(words: string[], start: number, length: number): NameSigns | undefined {
  if (start + length > words.length || !OPENERS.has(words[start] as string)) return undefined;
  const run = words.slice(start, start + length).join('');
  const shorter = run.length - (words[start + length - 1] as string).length;
  return (
    WHOLE.get(run) ??
    STARTS.get(run.slice(0, KEY))?.find(([text]) => text.length > shorter && run.startsWith(text))?.[1]
  );
}

const signsOfName = remembering((name) => {
  if (HIDING.has(name)) return { ...NO_SIGNS, hints: Hint.hidden };
  if (name.includes(':') || SHOWING.test(name))
    return SHOWING.test(name) ? { ...NO_SIGNS, hints: Hint.shown } : NO_SIGNS;
  const words = (name.match(/[A-Z]?[a-z]+(?:11y)?|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
  let [signs, previous] = [NO_SIGNS, NO_SIGNS];
  for (let place = 0, runEnd = 0; place < words.length; place++) {
    const triple = signsOfRun(words, place, 3);
    const run = triple ?? signsOfRun(words, place, 2);
    if (run) runEnd = place + (triple ? 3 : 2);
    // A run outranks its words: `non-member` is no member, and `has-discount` no discount.
    const word = signsOfWord(words[place] as string);
    const isOutranked = place < runEnd || markup.negations.includes(words[place - 1] ?? '');
    const own = join(
      isOutranked ? { ...NO_SIGNS, hints: run?.hints ? word.hints & Hint.price : word.hints } : word,
      run ?? NO_SIGNS,
    );
    // The last words say what an element is: `category-product-name` is a product's name, `brand-name` is not.
    let { hints } = signs;
    if (own.hints & Hint.name && !(previous.hints & (Hint.aside | Hint.brand))) hints &= ~(Hint.aside | Hint.brand);
    if (own.hints & Hint.name && !(previous.hints & Hint.price)) hints &= ~Hint.price;
    signs = join(hints === signs.hints ? signs : { hints, roles: signs.roles, priceRoles: signs.priceRoles }, own);
    previous = own;
  }
  // A utility class, such as `text-brand`, names a look and not a meaning.
  const looks = Hint.struck | Hint.small | Hint.large | Hint.price | Hint.name;
  if (UTILITIES.has(words[0] ?? '') && !(signs.hints & Hint.price)) return { ...NO_SIGNS, hints: signs.hints & looks };
  return { ...signs, roles: signs.roles | (signs.hints & Hint.price ? signs.priceRoles : 0) };
});

/** What a list of class names, a test id or an icon's file name says. */
export const signsOfNames = remembering((names) => {
  const signs = names
    .split(/\s+/)
    .map((name) => signsOfName(name.length > 8 ? name.replace(/\d\d+/g, '') : name))
    .reduce(join, NO_SIGNS);
  const roles =
    signs.roles | (signs.hints & Hint.price && !(signs.roles & ~Role.regular) ? signs.priceRoles & Role.oldPrice : 0);
  return { ...signs, roles, hints: signs.hints & Hint.shown ? signs.hints & ~Hint.hidden : signs.hints };
});
