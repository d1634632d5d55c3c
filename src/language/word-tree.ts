import { cached } from '../support/collections.ts';
import { hashOf } from '../support/hash.ts';
import { fold, isUnspaced, piecesOf } from './fold.ts';
import type { TermList, WordKind } from './term-list.ts';

/** The kinds of one term in a text; none for a word that is not in the list. */
export type Meaning = readonly WordKind[];

/** The language of a user's own terms, which count on every page. */
export const ANY_LANGUAGE = '';

interface Sense {
  kind: WordKind;
  language: string;
  /** Whether the term counts on a page in another language. A short word there is likely to be another word. */
  travels: boolean;
}

interface Branch {
  senses: Sense[];
  word: string;
  /** By their hashes, which are quicker to look up than pieces of a page. A hash that is taken gives way to the next. */
  words: Map<number, Branch> | undefined;
  /** By their first letters, the longest first. */
  stems: Map<number, [stem: string, Branch][]> | undefined;
}

const UNKNOWN: Meaning = [];
const STEM_KEY = 2;
const SHORT_WORD = /^[a-z.]{1,7}\*?$/;

/** A word's first two letters, as a number that is quick to look up. */
const keyOf = (word: string) => (word.charCodeAt(0) << 14) ^ word.charCodeAt(1);

const bare = (word = ''): Branch => ({ word, senses: [], words: undefined, stems: undefined });

function grow(branch: Branch, piece: string): Branch {
  if (!piece.endsWith('*') || piece.length <= STEM_KEY) {
    const word = piece.replace('*', '');
    branch.words ??= new Map();
    let key = hashOf(word);
    while ((branch.words.get(key)?.word ?? word) !== word) key++;
    return cached(branch.words, key, () => bare(word));
  }
  const stem = piece.slice(0, -1);
  branch.stems ??= new Map();
  const stems = branch.stems.get(keyOf(stem)) ?? [];
  const child = stems.find(([other]) => other === stem)?.[1] ?? bare();
  if (!stems.some(([, other]) => other === child)) stems.push([stem, child]);
  branch.stems.set(
    keyOf(stem),
    stems.sort(([a], [b]) => b.length - a.length),
  );
  return child;
}

function childOf(words: ReadonlyMap<number, Branch>, word: string): Branch | undefined {
  for (let key = hashOf(word); ; key++) {
    const child = words.get(key);
    if (!child || child.word === word) return child;
  }
}

function stemOf(stems: readonly [string, Branch][], word: string): Branch | undefined {
  for (const entry of stems) if (word.startsWith(entry[0])) return entry[1];
  return undefined;
}

const counts = ({ language, travels }: Sense, languages: readonly string[] | undefined) =>
  travels || !languages || languages.includes(language);

function meaningOf({ senses }: Branch, languages: readonly string[] | undefined): Meaning {
  const kinds: WordKind[] = [];
  for (const sense of senses) if (counts(sense, languages) && !kinds.includes(sense.kind)) kinds.push(sense.kind);
  return kinds;
}

/** The longest term that goes on from a branch with the pieces from `start`. */
function longest(
  branch: Branch | undefined,
  pieces: string[],
  start: number,
  languages: readonly string[] | undefined,
): { branch: Branch; end: number } | undefined {
  if (!branch) return undefined;
  const piece = pieces[start];
  if (piece !== undefined) {
    const whole = longest(branch.words && childOf(branch.words, piece), pieces, start + 1, languages);
    const stems = branch.stems?.get(keyOf(piece));
    const stemmed = stems && longest(stemOf(stems, piece), pieces, start + 1, languages);
    if (whole || stemmed) return (stemmed?.end ?? 0) > (whole?.end ?? 0) ? stemmed : whole;
  }
  for (const sense of branch.senses) if (counts(sense, languages)) return { branch, end: start };
  return undefined;
}

/** Finds the terms of many languages in a text, word by word. */
export class WordTree {
  private readonly root: Branch = bare();

  constructor(lists: readonly (readonly [language: string, TermList])[]) {
    for (const [language, { words = {} }] of lists) {
      for (const [kind, terms] of Object.entries(words) as [WordKind, string[]][]) {
        for (const term of terms) {
          this.add(term, kind, language);
          // A page may leave its accents out, but other accents make another word: "quà" is a gift and "quá" is not.
          if (/[\xc0-\u04ff\u1e00-\u1eff]/.test(term)) this.add(fold(term), kind, language);
        }
      }
    }
  }

  /** What each term or other word means, in order. The longest term wins. Numbers and signs outside terms are skipped. */
  read(text: string, languages?: readonly string[]): Meaning[] {
    const pieces = piecesOf(text);
    const meanings: Meaning[] = [];
    for (let start = 0, unspaced = 0; start < pieces.length; ) {
      const piece = pieces[start] as string;
      const match = longest(this.root, pieces, start, languages);
      if (match) meanings.push(meaningOf(match.branch, languages));
      // An unspaced word has some three characters.
      else if (isUnspaced(piece) ? unspaced++ % 3 === 0 : piece > '=') meanings.push(UNKNOWN);
      start = match?.end ?? start + 1;
    }
    return meanings;
  }

  /** The languages that have a term for the whole of a text, such as a button's. */
  languagesOf(text: string): Set<string> {
    const pieces = piecesOf(text);
    const match = longest(this.root, pieces, 0, undefined);
    return new Set(match?.end === pieces.length ? match.branch.senses.map(({ language }) => language) : []);
  }

  private add(term: string, kind: WordKind, language: string): void {
    const branch = piecesOf(term, true).reduce(grow, this.root);
    if (branch !== this.root)
      branch.senses.push({ kind, language, travels: language === ANY_LANGUAGE || !SHORT_WORD.test(term) });
  }
}
