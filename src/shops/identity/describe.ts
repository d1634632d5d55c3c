import { groupBy } from '../../support/collections.ts';
import { type Quantity, takeAmounts } from './amounts.ts';
import { CHIPSET, codesIn } from './codes.ts';
import { isLine, lineIn, mayBePart, readKinds } from './kinds.ts';
import { anyOf, type TitleTerm, termsOf, wordPattern } from './lexicon.ts';
import { isFeature, type NameWord, readName } from './name.ts';
import { normalise } from './normalise.ts';
import { withoutPromotions } from './promotions.ts';
import { isPlain, isVietnamese, nameIn } from './style.ts';
import { isNumber, lookAlikesIn, readWords, type Sense, spaceWords, type Word } from './words.ts';

/** A title, read once. Its fields are the matcher's own and may change: store the title, not this. */
export interface DescribedTitle {
  /** The whole title, normalised. */
  readonly text: string;
  /** The part of `text` that names the product, from which the rest is read. */
  readonly head: string;
  /** Whether it is a name as a shop lists it, where every word counts, rather than a page's title or a description. */
  readonly isPlain: boolean;
  readonly hasTrailer: boolean;
  readonly isVietnamese: boolean;
  readonly amounts: readonly Quantity[];
  readonly name: readonly NameWord[];
  /** The first few words of `name`, up to the first comma or dash and with any brackets before it. */
  readonly opening: readonly string[];
  /** Known words, such as "wireless", that a title with a name of its own may leave out. */
  readonly features: readonly string[];
  /** The features that exclude one another, each with its group: `link` and `wireless`. */
  readonly rivals: readonly (readonly [group: string, feature: string])[];
  /** Whether its name has a number that is no mere count: one of several digits, or beside a maker or a letter. */
  readonly hasModel: boolean;
  /** Makers' part numbers, without punctuation. */
  readonly codes: readonly string[];
  /** A line that the lexicon knows, such as `iphone`, and the number just after it. */
  readonly line: string | undefined;
  readonly generation: string | undefined;
  readonly fitsAnother: boolean;
  /** Each variant that follows a model's number or a line, with that word: `15` and `max` in "15 Pro Max". */
  readonly modelVariants: readonly (readonly [model: string, variant: string])[];
  readonly category: string | undefined;
  readonly accessory: string | undefined;
  /** Whether its kind, such as a fan or a keyboard, may be a part of the product that it names. */
  readonly mayBePart: boolean;
  /** In the title's order. */
  readonly brands: readonly string[];
  readonly variants: readonly string[];
  readonly colours: readonly string[];
  readonly audiences: readonly string[];
  /** Why it is not the new thing itself: `used`, `broken`, `imitation`, `empty`, `deposit` or `service`. */
  readonly conditions: readonly string[];
}

const LONGEST_TITLE = 400;
const OPENING_WORDS = 8;
// Phones sold only with 5G, so that shops often leave it out. In cheaper lines and in tablets it marks another model.
const ALWAYS_5G = wordPattern('always5g');
const PLUS = termsOf('plusSign')[0]?.text;
const pattern = (terms: string | TitleTerm[]) =>
  new RegExp(String.raw`(?<![a-z])${anyOf(terms, '\\d\\d?')}(?![a-z\d])`, 'g');
const SPELLINGS = [...groupBy(termsOf('spelling'), ({ name }) => name)].map(
  ([name, terms]) => [pattern(terms), name] as const,
);
const GENERATION = pattern('generation');

const digitsOf = (text: string) => text.replace(/\D/g, '');
const distinct = (items: readonly string[]) => [...new Set(items)].sort();

/** Gives one spelling to what shops write in several. */
function respell(text: string): string {
  const signs = text.replace(/(?<=\b[a-z]*\d+)\+(?![\p{L}\d])/gu, ` ${PLUS} `).replace(/(?<=\d),(?=\d\b)/g, '.');
  return SPELLINGS.reduce(
    (rest, [spelling, name]) => rest.replace(spelling, (all) => ` ${name.replace('#', digitsOf(all))}`),
    signs,
  );
}

/** Whether a word that elsewhere marks another model is true of this one anyway. */
function isImplied(variant: string, category: string | undefined, text: string): boolean {
  if (variant === '5g') return category !== 'tablet' && ALWAYS_5G.test(text);
  return termsOf('implied').some((term) => term.name === category && term.text === variant);
}

function openingOf(words: readonly Word[], text: string): string[] {
  const first = words.findIndex((word) => !word.sense);
  const isBreak = (word: Word) => word.opensClause && !/[([]/.test(text[word.start - 1] ?? '');
  const end = words.findIndex(
    (word, place) =>
      place > first &&
      (isBreak(word) || (word.sense === 'with' && words.slice(0, place).some(({ sense }) => sense === 'category'))),
  );
  return words
    .slice(0, end < 0 ? undefined : end)
    .flatMap((word) => (word.sense ? [] : word.text))
    .slice(0, OPENING_WORDS);
}

function modelVariantsIn(words: readonly Word[]): [string, string][] {
  const found: [string, string][] = [];
  let model: string | undefined;
  for (const word of words.filter(({ sense }) => sense !== 'amount')) {
    if (word.sense !== 'variant') model = isNumber(word.text) || isLine(word) ? word.text : undefined;
    else if (model && !word.opensClause) found.push([model, word.text]);
  }
  return found;
}

/** Reads a title once, for `sameDescribed` and `blockingKeys`. Only its first 400 characters count. */
export function describeTitle(title: string): DescribedTitle {
  const written = title.slice(0, LONGEST_TITLE);
  const text = normalise(written);
  const vietnamese = isVietnamese(text);
  const head = vietnamese ? text : nameIn(text);
  const hasTrailer = text.length - head.length > 2;
  const offered = withoutPromotions(spaceWords(head));
  const { amounts, rest: measured } = takeAmounts(respell(offered));
  const rest = measured.replace(GENERATION, digitsOf);
  const { words, category: namedCategory, accessory } = readKinds(readWords(rest, lookAlikesIn(written)));
  const having = (sense: Sense) => words.filter((word) => word.sense === sense).map((word) => word.text);
  const line = lineIn(words);
  const category = namedCategory ?? line?.category;
  const brands = [...new Set([...having('brand'), ...(line ? [line.brand] : [])])];
  const hasModel = words.some(
    (word) => isNumber(word.text) && (brands.length > 0 || /^(?:[a-z]+\d|\d[\da-z])/.test(rest.slice(word.start))),
  );
  const namesLine = line?.category !== undefined && line.category === category;
  const variants = distinct(having('variant')).filter((variant) => !isImplied(variant, category, rest));
  const firstName = words.findIndex((word) => !word.sense);
  const features = words.filter(isFeature);
  const isKindLast = words.findIndex((word) => word.sense === 'category') > firstName;
  return {
    text,
    head,
    isPlain: isPlain(offered) && !hasTrailer,
    hasTrailer,
    isVietnamese: vietnamese,
    amounts,
    name: readName(words, rest, vietnamese),
    opening: openingOf(words, rest),
    features: distinct([...features.map((word) => word.text), ...(isKindLast ? having('category') : [])]),
    rivals: features.flatMap(({ group, text }) => (group ? [[group, text] as const] : [])),
    hasModel,
    codes: codesIn(rest),
    line: line && words[line.place]?.text,
    generation: line && words.slice(line.place + 1, line.place + 4).find((word) => isNumber(word.text))?.text,
    fitsAnother: having('for').length > 0,
    modelVariants: modelVariantsIn(words).filter(([, variant]) => variants.includes(variant)),
    category,
    accessory,
    mayBePart: hasModel && !namesLine && !CHIPSET.test(rest) && mayBePart(category, brands),
    brands,
    variants,
    colours: distinct(having('colour')),
    audiences: distinct(having('audience')),
    conditions: distinct(having('condition')),
  };
}
