import { appended, cached } from '../support/collections.ts';
import { hashOf } from '../support/hash.ts';
import { fold } from './fold.ts';
import { Kind, Pieces } from './pieces.ts';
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
  stems: Map<number, Branch[]> | undefined;
}

const UNKNOWN: Meaning = [];
const STEM_KEY = 2;
const SHORT_WORD = /^[a-z.]{1,7}\*?$/;

/** A word's first two letters, as a number that is quick to look up. */
const keyOf = (first: number, second: number) => (first << 14) ^ second;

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
  const stems = cached(branch.stems, keyOf(stem.charCodeAt(0), stem.charCodeAt(1)), () => []);
  const known = stems.find(({ word }) => word === stem);
  if (known) return known;
  const child = bare(stem);
  stems.push(child);
  stems.sort((a, b) => b.word.length - a.word.length);
  return child;
}

function childOf({ words }: Branch, pieces: Pieces, place: number): Branch | undefined {
  for (let key = pieces.hashes[place] as number; ; key++) {
    const child = words?.get(key);
    if (!child || (child.word.length === pieces.length(place) && pieces.startsWith(place, child.word))) return child;
  }
}

function stemOf({ stems }: Branch, pieces: Pieces, place: number): Branch | undefined {
  const candidates = stems?.get(keyOf(pieces.codeAt(place, 0), pieces.codeAt(place, 1)));
  if (candidates) for (const child of candidates) if (pieces.startsWith(place, child.word)) return child;
  return undefined;
}

const counts = ({ language, travels }: Sense, languages: readonly string[] | undefined) =>
  travels || !languages || languages.includes(language);

function meaningOf({ senses }: Branch, languages: readonly string[] | undefined): Meaning {
  let kinds: WordKind[] = [];
  for (const sense of senses)
    if (counts(sense, languages) && !kinds.includes(sense.kind)) kinds = appended(kinds, sense.kind);
  return kinds;
}

/** The longest term that goes on from a branch with the pieces from `start`. */
function longest(
  branch: Branch,
  pieces: Pieces,
  start: number,
  languages: readonly string[] | undefined,
): { branch: Branch; end: number } | undefined {
  if (start < pieces.count) {
    const child = childOf(branch, pieces, start);
    const stem = stemOf(branch, pieces, start);
    const whole = child && longest(child, pieces, start + 1, languages);
    const stemmed = stem && longest(stem, pieces, start + 1, languages);
    if (whole || stemmed) return (stemmed?.end ?? 0) > (whole?.end ?? 0) ? stemmed : whole;
  }
  for (const sense of branch.senses) if (counts(sense, languages)) return { branch, end: start };
  return undefined;
}

/** Finds the terms of many languages in a text, word by word. */
export class WordTree {
  private readonly root: Branch = bare();
  private readonly pieces = new Pieces();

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
    const pieces = this.pieces.cut(text);
    let meanings: Meaning[] = [];
    for (let start = 0, unspaced = 0; start < pieces.count; ) {
      const kind = pieces.kinds[start];
      const match = longest(this.root, pieces, start, languages);
      if (match) meanings = appended(meanings, meaningOf(match.branch, languages));
      // An unspaced word has some three characters.
      else if (kind === Kind.unspaced ? unspaced++ % 3 === 0 : kind === Kind.letter)
        meanings = appended(meanings, UNKNOWN);
      start = match?.end ?? start + 1;
    }
    return meanings;
  }

  /** The languages that have a term for the whole of a text, such as a button's. */
  languagesOf(text: string): Set<string> {
    const pieces = this.pieces.cut(text);
    const match = longest(this.root, pieces, 0, undefined);
    return new Set(match?.end === pieces.count ? match.branch.senses.map(({ language }) => language) : []);
  }

  private add(term: string, kind: WordKind, language: string): void {
    const pieces = this.pieces.cut(term, true);
    let branch = this.root;
    for (let place = 0; place < pieces.count; place++) branch = grow(branch, pieces.word(place));
    if (branch !== this.root)
      branch.senses.push({ kind, language, travels: language === ANY_LANGUAGE || !SHORT_WORD.test(term) });
  }
}
