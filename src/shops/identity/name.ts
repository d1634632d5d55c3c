import { CHIPSET, stockCodesIn } from './codes.ts';
import { isLine, isMaker } from './kinds.ts';
import { isNumber, type Sense, type Word } from './words.ts';

/** A word of a product's name. Another title of the product must have it too, unless it is spare. */
export interface NameWord {
  readonly text: string;
  /** What two titles must share for one to do without this word: a model's number, or a whole part number. */
  readonly spareGiven?: 'model' | 'code';
  /** The stock code that it is a piece of. */
  readonly code?: string;
  /** Whether brackets or a dash set that code apart from the name. */
  readonly isAside?: boolean;
}

/** A title's words, and the places among them of its kind, its maker and its first number. Each is -1 if it has none. */
interface Layout {
  readonly text: string;
  readonly words: readonly Word[];
  readonly noun: number;
  readonly maker: number;
  readonly model: number;
  /** Whether the noun comes before the words that qualify it. */
  readonly nounLeads: boolean;
  /** Where in the text a whole part number ends. */
  readonly codeEnd: number;
}

const FEATURES: readonly (Sense | undefined)[] = ['adjective', 'detail', 'option'];
/** A shorter code may be the name of a line, to which the next word adds a model: "RM850x Shift". */
const WHOLE_CODE_LENGTH = 7;
const ABBREVIATION = /^[b-df-hj-np-tv-xz]{3,5}$/;

export const isFeature = (word: Word | undefined) => FEATURES.includes(word?.sense);
const isSpecification = (word: Word | undefined) => isFeature(word) || word?.sense === 'amount';

/** Whether a feature is one that another model of the same name may lack. */
function namesModel({ text, words, noun, nounLeads }: Layout, place: number): boolean {
  // An accessory's model is that of the product which it fits, so only its features tell it from another.
  if (words.some(({ sense }) => sense === 'accessory')) return true;
  const phraseStart = words.slice(0, place + 1).findLast((word) => word.sense === 'with' || word.opensClause);
  if (phraseStart?.sense === 'with') return true;
  const { sense } = words[place] as Word;
  if (sense === 'option')
    return CHIPSET.test(text) || (noun < 0 && ![-1, 1].some((by) => isSpecification(words[place + by])));
  if (sense !== 'adjective' || isFeature(words.slice(place).find((word) => word.sense !== 'adjective'))) return false;
  // Alone, as in "Camera (Excellent)", an adjective tells the state of the goods.
  if (noun < 0 || (place > noun && !nounLeads && place === words.length - 1)) return true;
  const between = words.slice(Math.min(place, noun) + 1, Math.max(place, noun) + 1);
  return between.some((word) => isNumber(word.text) || isMaker(word) || (place > noun && word.opensClause));
}

function isNamePart(layout: Layout, place: number): boolean {
  const { words } = layout;
  const word = words[place] as Word;
  if (word.sense === 'label') return place === words.length - 1 && (word.opensClause || !words[place - 1]?.sense);
  return isFeature(word) ? namesModel(layout, place) : !word.sense;
}

/**
 * An unknown word may be the noun that says what is sold ("Ohrpolster"), or tell its state. So it is spare only in a
 * title that has its noun, and only where the grammar makes it a qualifier of that noun.
 */
function qualifies({ words, noun, maker, model, nounLeads, codeEnd }: Layout, place: number) {
  const { start } = words[place] as Word;
  const toNoun = words.slice(Math.min(place, noun), Math.max(place, noun));
  if (noun < 0 || toNoun.some(({ sense }) => sense === 'for' || sense === 'with')) return undefined;
  // "Tủ lạnh hai cánh LG GN-B392". An unknown maker is taken to be the last word before the model.
  const nameStart = maker < 0 ? words.findIndex((word) => word.start === words[model]?.start) - 1 : maker;
  if (noun < place && place < nameStart && nameStart <= model) return nounLeads ? 'model' : undefined;
  // "Ninja Foodi AF300UK Air Fryer".
  if (maker >= 0 && maker < place && place < model) return 'code';
  if (place < model || noun < place) return undefined;
  // "MX Keys S Wireless Tactile Keyboard": the name ends at its first feature, or with a whole part number.
  const followsFeature = words.slice(model, place).some(isFeature);
  if (followsFeature) return 'model';
  return start > codeEnd ? 'code' : undefined;
}

function spareGiven(layout: Layout, place: number): NameWord['spareGiven'] {
  const { text, words, model } = layout;
  const word = words[place] as Word;
  if (isLine(word) || (isFeature(word) && (word.sense !== 'adjective' || place < model))) return 'code';
  if (model < 0 || word.sense || word.isThing || !/^\D\D/.test(word.text)) return undefined;
  const isAmongSpecifications =
    place > model && !word.opensClause && [1, 2].every((by) => isSpecification(words[place - by]));
  const isWholeToken = !/^[a-z\d]/.test(text.slice(word.start + word.text.length));
  return isAmongSpecifications && isWholeToken && ABBREVIATION.test(word.text) ? 'model' : qualifies(layout, place);
}

/** The words that name a title's product, in order. `text` is what the words were read from. */
export function readName(words: readonly Word[], text: string, isVietnamese: boolean): NameWord[] {
  // What follows "with" or a plus sign is a second product, whose code is no spare word.
  const extras = words.find(({ sense, start }) => sense === 'with' || text.slice(0, start).trimEnd().endsWith('+'));
  const codes = stockCodesIn(text).filter(({ start }) => !extras || start < extras.start);
  const noun = words.findIndex(({ sense }) => sense === 'category');
  const layout: Layout = {
    text,
    words,
    noun,
    maker: words.findIndex(isMaker),
    model: words.findIndex((word) => isNumber(word.text)),
    nounLeads: isVietnamese || words[noun]?.leadsPhrase === true,
    codeEnd: codes.find(({ code }) => code.length >= WHOLE_CODE_LENGTH)?.end ?? text.length,
  };
  return words.flatMap((word, place): NameWord | [] => {
    if (!isNamePart(layout, place)) return [];
    const code = codes.find(({ start, end }) => start <= word.start && word.start < end)?.code;
    // What follows a code's slash is a market or a colour.
    const isSuffix = text[word.start - 1] === '/' && word.text.length <= 3 && layout.model >= 0 && layout.model < place;
    const spare = isSuffix ? 'code' : code ? undefined : spareGiven(layout, place);
    return { text: word.text, ...(code && { code, isAside: word.opensClause }), ...(spare && { spareGiven: spare }) };
  });
}
