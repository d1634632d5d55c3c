import { LINES } from './lexicon.ts';
import { isNumber, type Word } from './words.ts';

// Vietnamese kinds that the lexicon lacks are known by their first word: machine, chair, instrument, vehicle, pot...
const CLASSIFIER = /^(may|ghe|dan|xe|noi|bep|tu|lo|can|binh)$/;
const SYLLABLE = /^(?:ngh?|[cgknpt]h|gi|tr|qu|[b-dghk-npr-tvx])?[aeiouy]{1,3}(?:ng|[cn]h|[cmnpt])?$/;
// Without accents these are common words too, so they name a kind only at the start of a title.
const AMBIGUOUS_KIND = /^(son|sua|bia|gao|ta|chao|giay|vot|sach|truyen|main)$/;

export const isMaker = (word: Word) => word.sense === 'brand' || Object.hasOwn(LINES, word.text);

/** Joins the syllables between a classifier and a foreign name with a model number, as in "Ghế xoay Sihoo M57". */
function withUnlistedKind(words: readonly Word[]): readonly Word[] {
  const [first] = words;
  if (!first || first.sense || !CLASSIFIER.test(first.text)) return words;
  const end = words.findIndex((word) => isMaker(word) || word.sense === 'category' || !SYLLABLE.test(word.spelling));
  const rest = words.slice(end);
  const startsName = rest[0] && (isMaker(rest[0]) || (!rest[0].sense && /^[a-z]{4}/.test(rest[0].text)));
  if (end < 0 || !startsName || !(isMaker(rest[0] as Word) || rest.some(({ text }) => isNumber(text)))) return words;
  const text = words
    .slice(0, end)
    .map(({ spelling }) => spelling)
    .join(' ');
  return text === 'may' ? rest : [{ ...first, text, spelling: text, sense: 'category' }, ...rest];
}

/** The accessory that a title sells, as against one that comes with the product or is a part of it. */
function accessoryIn(words: readonly Word[]): string | undefined {
  let [hasKind, hasMaker] = [false, false];
  for (const [place, word] of words.entries()) {
    const { text, sense } = word;
    // Once a title has named its kind and then its maker, the rest only describes the product.
    if ((hasKind && !hasMaker && isMaker(word)) || text === 'with' || (text === 'kem' && place > 0)) return undefined;
    hasKind ||= sense === 'category';
    hasMaker ||= isMaker(word);
    if (sense === 'accessory' && !/^(alumin|steel|titan|hour|day)/.test(words[place - 1]?.text ?? '')) return text;
    // "Rack for Philips" is some accessory, while "Lens for Nikon" has a kind of its own.
    if (text === 'for' && place > 0 && !hasKind && words.slice(place + 1, place + 3).some(isMaker)) return 'part';
  }
  return undefined;
}

/** What kind of thing a title sells. Any other kind or accessory that it mentions becomes a word of its name. */
export function readKinds(read: readonly Word[]) {
  const joined = withUnlistedKind(read);
  const start = joined.findIndex((word) => !word.sense || isMaker(word));
  const namesKind = (word: Word, place: number) =>
    word.sense === 'category' && (start < 0 || place < start || !AMBIGUOUS_KIND.test(word.spelling));
  const category = joined.find(namesKind)?.text;
  const accessory = accessoryIn(joined);
  const words = joined.map((word): Word => {
    const isOther =
      word.sense === 'category' ? word.text !== category : word.sense === 'accessory' && word.text !== accessory;
    return isOther ? { ...word, sense: undefined, isThing: true } : word;
  });
  return { words, category, accessory };
}
