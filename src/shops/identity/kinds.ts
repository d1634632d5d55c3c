import { termsOf, textsOf } from './lexicon.ts';
import { isNumber, type Word } from './words.ts';

// Vietnamese kinds that the lexicon lacks are known by their first word: machine, chair, instrument, vehicle, pot...
const CLASSIFIERS = textsOf('classifier');
const BARE_CLASSIFIERS = textsOf('bareClassifier');
const SYLLABLE = /^(?:ngh?|[cgknpt]h|gi|tr|qu|[b-dghk-npr-tvx])?[aeiouy]{1,3}(?:ng|[cn]h|[cmnpt])?$/;
// Without accents these are common words too, so they name a kind only at the start of a title.
const FIRST_ONLY = textsOf('firstOnly');
const COMPONENTS = textsOf('component');
/** Lines that shops name without their maker or kind. A line's `name` is its maker, and its `group` its kind. */
const LINES = new Map(termsOf('line').map((line) => [line.text, line]));

export const isLine = (word: Word) => LINES.has(word.text);
export const isMaker = (word: Word) => word.sense === 'brand' || isLine(word);

const isSyllable = (word: Word) => !isMaker(word) && SYLLABLE.test(word.spelling);

/** Whether a kind is often a spare part or a toy copy of another product, and none of these makers is known for it. */
export function mayBePart(category: string | undefined, brands: readonly string[]): boolean {
  const makers = termsOf('makes').filter(({ name }) => name === category);
  return makers.length > 0 && !makers.some(({ text }) => brands.includes(text));
}

/** The first line that a title names, and the place of its first word. */
export function lineIn(words: readonly Word[]) {
  for (const [place, { text }] of words.entries()) {
    const line = LINES.get(`${text} ${words[place + 1]?.text}`) ?? LINES.get(text);
    if (line) return { place, brand: line.name, category: line.group };
  }
  return undefined;
}

/** Joins the syllables between a classifier and a foreign name with a model number, as in "Ghế xoay Sihoo M57". */
function withUnlistedKind(words: readonly Word[]): readonly Word[] {
  const [first] = words;
  if (!first || first.sense || !CLASSIFIERS.has(first.text)) return words;
  const end = words.findIndex((word) => (word.sense && word.sense !== 'for') || !isSyllable(word));
  const rest = words.slice(end);
  const name = rest.find((word) => !word.sense || isMaker(word) || word.sense === 'category');
  const startsName = name && (isMaker(name) || (!name.sense && /^[a-z]{4}/.test(name.text)));
  if (end < 0 || !startsName || !(isMaker(name) || rest.some(({ text }) => isNumber(text)))) return words;
  const text = words
    .slice(0, end)
    .map(({ spelling }) => spelling)
    .join(' ');
  if (BARE_CLASSIFIERS.has(text)) return rest;
  return [{ ...first, text, spelling: text, sense: 'category', leadsPhrase: true }, ...rest];
}

/** After the kind of the whole, "8GB RAM" is a feature of it. */
function withComponents(words: readonly Word[]): Word[] {
  return words.map((word, place) => {
    if (!COMPONENTS.has(word.spelling)) return word;
    const isMeasured = words[place - 1]?.sense === 'amount' || words[place + 1]?.sense === 'amount';
    const before = words.slice(0, place);
    const hasKind = lineIn(before)?.category || before.some((each) => each.sense === 'category');
    return isMeasured && hasKind ? { ...word, sense: 'detail' } : word;
  });
}

/** The accessory that a title sells, as against one that comes with the product or is a part of it. */
function accessoryIn(words: readonly Word[]): string | undefined {
  let kind: string | undefined;
  let hasMaker = false;
  for (const [place, word] of words.entries()) {
    // Once a title has named its kind and then its maker, the rest only describes the product.
    if ((kind && !hasMaker && isMaker(word)) || word.sense === 'with') return undefined;
    if (word.sense === 'accessory') return word.text;
    // Whatever is for a product is not that product, unless it has a maker and a kind of its own.
    const isForProduct = word.sense === 'for' && words.slice(place + 1, place + 4).some(isMaker);
    if (isForProduct && !(kind && hasMaker)) return kind ?? 'part';
    if (word.sense === 'category') kind ??= word.text;
    hasMaker ||= isMaker(word);
  }
  return undefined;
}

/** What kind of thing a title sells. Any other kind or accessory that it mentions becomes a word of its name. */
export function readKinds(read: readonly Word[]) {
  const joined = withComponents(withUnlistedKind(read));
  const start = joined.findIndex((word) => !word.sense || isMaker(word));
  const extras = joined.findIndex((word) => word.sense === 'with');
  const namesKind = (word: Word, place: number) => {
    if (word.sense !== 'category' || (extras >= 0 && place > extras)) return false;
    if (start < 0 || place < start) return true;
    // In Vietnamese the first noun says what is sold, known or not.
    return !FIRST_ONLY.has(word.spelling) && (!word.leadsPhrase || !isSyllable(joined[start] as Word));
  };
  const category = joined.find(namesKind)?.text;
  const accessory = accessoryIn(joined);
  const words = joined.map((word): Word => {
    const isOther =
      word.sense === 'category' ? word.text !== category : word.sense === 'accessory' && word.text !== accessory;
    return isOther ? { ...word, sense: undefined, isThing: true } : word;
  });
  return { words, category, accessory };
}
