import { groupBy, lazy } from '../../support/collections.ts';
import { AMOUNT_MARK } from './amounts.ts';
import { stockCodesIn } from './codes.ts';
import { anyOf, type TitleTerm, termsOf } from './lexicon.ts';
import { normalise } from './normalise.ts';

/** Where a term has two senses, the later one holds. */
const SENSES = [
  // Another spelling of a word of the name.
  'word',
  'filler',
  // Introduces or follows a value, as "colour" does. With no value it is part of the name.
  'label',
  // Describes a kind of goods, as "portable" does. Away from one it is part of the name.
  'adjective',
  // A feature that a model has whether or not the title says so.
  'detail',
  // A feature that may also name another model, as in "B650-Plus WiFi".
  'option',
  'for',
  'with',
  'colour',
  'audience',
  'category',
  // Made for another product, whose name it borrows.
  'accessory',
  // Makes another product of the same line.
  'variant',
  // Not the new thing itself: used, broken, an imitation, an empty box, a deposit or a service.
  'condition',
  'brand',
] as const;

export type Sense = Exclude<(typeof SENSES)[number], 'word'> | 'amount';

export interface Word {
  /** A run of letters or a number, or the lexicon's name for a phrase. */
  readonly text: string;
  /** As the title has it. */
  readonly spelling: string;
  /** A word with no sense is part of the product's name. */
  readonly sense: Sense | undefined;
  /** What it is a value of, if it has rivals: `link` for "wireless" and "wired". */
  readonly group?: string | undefined;
  /** Whether its language puts a noun before the words that qualify it, as Vietnamese and French do. */
  readonly leadsPhrase?: boolean;
  /** Whether it names a kind of goods other than the one on sale. */
  readonly isThing?: boolean;
  /** Whether a comma, dash or bracket stands before it. */
  readonly opensClause: boolean;
  /** Where its token starts in the text. */
  readonly start: number;
}

type Meaning = Pick<Word, 'text' | 'sense' | 'group' | 'leadsPhrase'>;

const NOUN_LAST = new Set(['mul', 'en', 'de', 'nl', 'sv', 'da', 'no', 'fi', 'hu', 'tr', 'ja', 'zh', 'ko']);
const COMPOUNDING = new Set(['de', 'nl', 'sv', 'da', 'no', 'fi', 'hu']);
const SHORTEST_STEM = 3;
const SHORTEST_NOUN = 5;

const TOKEN = new RegExp(String.raw`[\p{L}\p{M}\d]+(?:\.\d(?!\d))?|[,|()[\]:;"${AMOUNT_MARK}]| [-–—/] `, 'gu');
const PIECE = /\d+(?:\.\d(?!\d))?|[\p{L}\p{M}]+/gu;
const BREAK = /^[^\p{L}\p{M}\d]/u;
const UNSPACED = /[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7ff]+/g;

export const isNumber = (word: string) => /^\d[\d.]*$/.test(word);

const keyOf = ({ text }: TitleTerm) => (text.match(TOKEN) ?? []).join(' ') + (text.endsWith('*') ? '*' : '');

const vocabulary = lazy(() => {
  const terms = SENSES.flatMap(termsOf);
  const phrases = new Map(
    [...groupBy(terms, keyOf)].map(([key, homonyms]): [string, Meaning] => {
      const { name, sense, group } = homonyms.at(-1) as TitleTerm;
      const leadsPhrase = !homonyms.some(({ language }) => NOUN_LAST.has(language));
      return [key, { text: name, sense: sense === 'word' ? undefined : (sense as Sense), group, leadsPhrase }];
    }),
  );
  // For each word that starts a phrase of several, the most words that such a phrase has.
  const longest = new Map<string, number>();
  for (const [first = '', ...others] of [...phrases.keys()].map((key) => key.split(' ')))
    if (others.length > 0) longest.set(first, Math.max(longest.get(first) ?? 0, others.length + 1));

  const compoundEnds = new Set(
    terms
      .filter(({ language, sense }) => COMPOUNDING.has(language) && (sense === 'category' || sense === 'accessory'))
      .map(({ text }) => text),
  );
  const unspacedTerm = new RegExp(
    anyOf([...terms, ...termsOf('promotion')].filter(({ text }) => text.search(UNSPACED) >= 0)),
    'g',
  );
  const accentedTerms = new Set(terms.map(({ written }) => written));
  return { phrases, longest, compoundEnds, unspacedTerm, accentedTerms };
});

function meaningOf(phrase: string): Meaning | undefined {
  const { phrases } = vocabulary();
  let meaning = phrases.get(phrase);
  // An ending has a few letters, and a stem is never the start of a part number.
  if (/\d/.test(phrase)) return meaning;
  for (let end = phrase.length; !meaning && end >= Math.max(SHORTEST_STEM, phrase.length - 5); end--)
    meaning = phrases.get(`${phrase.slice(0, end)}*`);
  return meaning;
}

function splitCompound(word: string): string {
  if (meaningOf(word)) return word;
  for (let start = SHORTEST_STEM; start <= word.length - SHORTEST_NOUN; start++)
    if (vocabulary().compoundEnds.has(word.slice(start)))
      return `${splitCompound(word.slice(0, start))} ${word.slice(start)}`;
  return word;
}

/** Puts spaces around the known words of scripts that have none, and before the noun that ends a compound. */
export function spaceWords(text: string): string {
  return text
    .replace(UNSPACED, (run) => ` ${run.replace(vocabulary().unspacedTerm, ' $& ')} `)
    .replace(/[a-z]{8,}/g, splitCompound)
    .replace(/ {2,}/g, ' ')
    .trim();
}

/** A title's short words that only look like terms without their accents: `hỏng` (broken) is not `hồng` (pink). */
export function lookAlikesIn(title: string): Set<string> {
  const words =
    title
      .normalize('NFC')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const isLookAlike = (word: string) => word.length <= SHORTEST_NOUN && !vocabulary().accentedTerms.has(word);
  return new Set(words.filter((word) => /[à-ỹ]/.test(word) && isLookAlike(word)).map(normalise));
}

function phraseAt(
  tokens: readonly string[],
  place: number,
  lookAlikes: ReadonlySet<string>,
): [Meaning, length: number] | undefined {
  const { longest, phrases } = vocabulary();
  for (let length = Math.min(longest.get(tokens[place] as string) ?? 1, tokens.length - place); length > 0; length--) {
    const phrase = tokens.slice(place, place + length).join(' ');
    // Inside a title a lone Latin letter is no article, as `A 15` and `B760M-A` show.
    const meaning = place > 0 && /^[a-z]$/.test(phrase) ? undefined : meaningOf(phrase);
    // Nothing comes with a product before the title has named one.
    if (meaning?.sense === 'with' && place === 0) continue;
    if (meaning && !(lookAlikes.has(phrase) && phrases.has(phrase))) return [meaning, length];
  }
  return undefined;
}

/** The words of a normalised title. Letters and digits part, so that `Flip5` and `Flip 5` read alike. */
export function readWords(title: string, lookAlikes: ReadonlySet<string> = new Set()): Word[] {
  const matches = [...title.matchAll(TOKEN)];
  const tokens = matches.map(([token]) => token);
  const words: Word[] = [];
  let opensClause = false;
  for (let place = 0; place < tokens.length; place++) {
    const { 0: token, index: start } = matches[place] as RegExpExecArray;
    const add = ({ text, sense, group, leadsPhrase = false }: Meaning, spelling = text) => {
      words.push({ text, spelling, sense, group, leadsPhrase, opensClause, start });
      opensClause = false;
    };
    const [meaning, length = 1] = phraseAt(tokens, place, lookAlikes) ?? [];
    if (meaning) add(meaning, tokens.slice(place, place + length).join(' '));
    else if (token === AMOUNT_MARK) add({ text: token, sense: 'amount' });
    else if (BREAK.test(token)) opensClause = true;
    else {
      for (const piece of token.match(PIECE) ?? []) {
        const known = vocabulary().phrases.get(piece);
        // Two letters of a long code spell a variant only by chance.
        const isKept =
          known && (known.sense ?? 'variant') === 'variant' && (piece.length > 2 || stockCodesIn(token).length === 0);
        add(isKept ? known : { text: piece.replace(/^0(?=\d$)|\.0$/, ''), sense: undefined });
      }
    }
    place += length - 1;
  }
  return words;
}
