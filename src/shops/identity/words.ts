import { fold } from '../../language/fold.ts';
import * as lexicon from './lexicon.ts';

export type Sense =
  'accessory' | 'category' | 'variant' | 'condition' | 'audience' | 'colour' | 'filler' | 'rival' | 'detail' | 'brand';

export interface Word {
  /** A run of letters or a number, or the lexicon's name for a phrase. */
  readonly text: string;
  /** As the title has it. */
  readonly spelling: string;
  readonly sense: Sense | undefined;
  /** Whether it names a kind of goods other than the one on sale. */
  readonly isThing?: boolean;
  /** Whether a comma, dash or bracket stands before it. */
  readonly opensClause: boolean;
}

const PIECE = /\d+(?:\.\d(?!\d))?|[\p{L}\p{M}]+|[,|()[\]:;"]| [-–—/] /gu;
const BREAK = /^[^\p{L}\p{M}\d]/u;
const WHOLE_WORD = /[\p{L}\p{M}\d]+(?:\.\d(?!\d))?|[,|()[\]:;"]| [-–—/] /gu;

export const isNumber = (word: string) => /^\d[\d.]*$/.test(word);

const SENSES: [Sense | undefined, string][] = [
  [undefined, lexicon.SPELLINGS],
  ['filler', lexicon.FILLERS],
  ['detail', lexicon.DETAILS],
  ['rival', lexicon.RIVALS.join(',')],
  ['colour', lexicon.COLOURS],
  ['audience', lexicon.AUDIENCES],
  ['condition', lexicon.CONDITIONS],
  ['variant', lexicon.VARIANTS],
  ['category', lexicon.CATEGORIES],
  ['accessory', lexicon.ACCESSORIES],
  ['brand', lexicon.BRANDS],
];

const phrases = new Map<string, { text: string; sense: Sense | undefined }>();
/** For each word that starts a phrase, the most words that such a phrase has. */
const longest = new Map<string, number>();
for (const [sense, list] of SENSES) {
  for (const entry of list.split(',')) {
    const spellings = fold(entry.trim()).split('/');
    for (const spelling of spellings) {
      const [first = '', ...others] = spelling.split(' ');
      phrases.set(spelling, { text: spellings[0] as string, sense });
      longest.set(first, Math.max(longest.get(first) ?? 0, others.length + 1));
    }
  }
}

function phraseAt(tokens: readonly string[], place: number) {
  for (let length = Math.min(longest.get(tokens[place] as string) ?? 0, tokens.length - place); length > 0; length--) {
    const phrase = phrases.get(tokens.slice(place, place + length).join(' '));
    if (phrase) return { ...phrase, length };
  }
  return undefined;
}

/** The words of a folded title. Letters and digits part, so that `Flip5` and `Flip 5` read alike. */
export function readWords(title: string): Word[] {
  const tokens = title.match(WHOLE_WORD) ?? [];
  const words: Word[] = [];
  let opensClause = false;
  const add = (text: string, sense?: Sense, spelling = text) => {
    words.push({ text, spelling, sense, opensClause });
    opensClause = false;
  };
  for (let place = 0; place < tokens.length; place++) {
    const token = tokens[place] as string;
    const phrase = phraseAt(tokens, place);
    // The A of `A 15` or `B760M-A` is no article.
    if (phrase && !(token === 'a' && place > 0)) {
      add(phrase.text, phrase.sense, tokens.slice(place, place + phrase.length).join(' '));
      place += phrase.length - 1;
    } else if (BREAK.test(token)) opensClause = true;
    else {
      for (const piece of token.match(PIECE) ?? []) {
        const known = phrases.get(piece);
        if (known && (known.sense === 'variant' || known.sense === undefined)) add(known.text, known.sense);
        else add(piece.replace(/^0(?=\d$)|\.0$/, ''));
      }
    }
  }
  return words;
}
