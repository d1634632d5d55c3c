import { stockCodesIn } from './codes.ts';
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

const FEATURES: readonly (Sense | undefined)[] = ['adjective', 'detail', 'option'];
// One motherboard is sold with and without Wi-Fi, under one chipset's name.
const CHIPSET = /\b[abhxz][3-9][1-9]0[mie]?\b/;
/** A shorter code may be the name of a line, to which the next word adds a model: "RM850x Shift". */
const WHOLE_CODE_LENGTH = 7;

export const isFeature = (word: Word | undefined) => FEATURES.includes(word?.sense);

/** Whether a feature is one that another model of the same name may lack. */
function namesModel(words: readonly Word[], place: number, text: string): boolean {
  const { sense, opensClause } = words[place] as Word;
  // An accessory's model is that of the product which it fits, so only its features tell it from another.
  if (words.some((word) => word.sense === 'accessory')) return true;
  const kind = words.findIndex((word) => word.sense === 'category');
  const extras = words.findLastIndex((word, at) => at < place && (word.sense === 'with' || word.opensClause));
  if (!opensClause && words[extras]?.sense === 'with') return true;
  if (sense === 'option') {
    const isSpecification = (word: Word | undefined) => isFeature(word) || word?.sense === 'amount';
    const isAlone = !isSpecification(words[place - 1]) && !isSpecification(words[place + 1]);
    return CHIPSET.test(text) || (isAlone && kind < 0);
  }
  // An adjective describes the kind when nothing of the name stands between them.
  const between = words.slice(Math.min(place, kind) + 1, Math.max(place, kind));
  const describesKind = kind >= 0 && !between.some((word) => isNumber(word.text) || isMaker(word));
  const next = words.slice(place).find((word) => word.sense !== 'adjective');
  return sense === 'adjective' && !describesKind && !isFeature(next);
}

/**
 * An unknown word may be the noun that says what is sold ("Ohrpolster") or what state it is in. So it is spare only in a
 * title that has its noun, and only where the grammar makes it a qualifier of that noun.
 */
function spareGiven(words: readonly Word[], place: number, codeEnd: number, nounLeads: boolean) {
  const word = words[place] as Word;
  if (isLine(word) || isFeature(word)) return 'code';
  const noun = words.findIndex(({ sense }) => sense === 'category');
  const model = words.findIndex(({ text }) => isNumber(text));
  if (noun < 0 || model < 0 || word.isThing || !/^\D\D/.test(word.text)) return undefined;
  const maker = words.findIndex(isMaker);
  // "Tủ lạnh hai cánh LG GN-B392". An unknown maker is taken to be the last word before the model.
  const nameStart = maker < 0 ? words.findIndex(({ start }) => start === words[model]?.start) - 1 : maker;
  if (noun < place && place < nameStart && nameStart <= model)
    return nounLeads || words[noun]?.leadsPhrase ? 'model' : undefined;
  // "Ninja Foodi AF300UK Air Fryer".
  if (maker >= 0 && maker < place && place < model) return 'code';
  if (place < model || noun < place || words.slice(place, noun + 1).some((each) => each.sense === 'for'))
    return undefined;
  // "MX Keys S Wireless Tactile Keyboard": the name ended at the first feature, or with a whole part number.
  if (words.slice(model, place).some((each) => each.sense === 'detail' || each.sense === 'option')) return 'model';
  return word.start > codeEnd ? 'code' : undefined;
}

/** The words that name a title's product, in order. `text` is what the words were read from. */
export function readName(words: readonly Word[], text: string, nounLeads: boolean): NameWord[] {
  // What follows "with" or a plus sign is a second product, whose code is no spare word.
  const extras = words.find(({ sense, start }) => sense === 'with' || /\+ ?$/.test(text.slice(0, start)));
  const codes = stockCodesIn(text).filter(({ start }) => !extras || start < extras.start);
  const codeEnd = codes.find(({ code }) => code.length >= WHOLE_CODE_LENGTH)?.end ?? text.length;
  return words.flatMap((word, place): NameWord | [] => {
    if (isFeature(word) ? !namesModel(words, place, text) : word.sense) return [];
    const code = codes.find(({ start, end }) => start <= word.start && word.start < end)?.code;
    const isSuffix = /\d[a-z]*\/$/.test(text.slice(0, word.start)) && word.text.length <= 3;
    const spare = isSuffix ? 'code' : code ? undefined : spareGiven(words, place, codeEnd, nounLeads);
    return { text: word.text, ...(code && { code, isAside: word.opensClause }), ...(spare && { spareGiven: spare }) };
  });
}
