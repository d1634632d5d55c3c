import { appended } from '../support/collections.ts';
import { mix, Sieve } from '../support/hash.ts';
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

/** The terms that start with some words. */
interface Branch {
  id: number;
  parent: Branch | undefined;
  /** The last of those words, or its stem. */
  word: string;
  isStem: boolean;
  senses: Sense[];
}

type Languages = readonly string[] | undefined;

const UNKNOWN: Meaning = [];
const SHORTEST_STEM = 2;
const SHORT_WORD = /^[a-z.]{1,7}\*?$/;

const counts = ({ language, travels }: Sense, languages: Languages) =>
  travels || !languages || languages.includes(language);

function meaningOf({ senses }: Branch, languages: Languages): Meaning {
  let kinds: WordKind[] = [];
  for (const sense of senses)
    if (counts(sense, languages) && !kinds.includes(sense.kind)) kinds = appended(kinds, sense.kind);
  return kinds;
}

/** Finds the terms of many languages in a text, word by word. */
export class WordTree {
  private readonly root: Branch = { id: 0, parent: undefined, word: '', isStem: false, senses: [] };
  /** Every other branch, by the hash of its parent and its word. A hash is quicker to look up than a piece of a page. */
  private readonly branches = new Map<number, Branch[]>();
  /** Most words go on from no branch. */
  private readonly keys = new Sieve();
  private readonly pieces = new Pieces();
  private size = 0;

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
      const match = this.longest(this.root, start, languages);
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
    const { count } = this.pieces.cut(text);
    const match = this.longest(this.root, 0, undefined);
    return new Set(match?.end === count ? match.branch.senses.map(({ language }) => language) : []);
  }

  /** The longest term that goes on from a branch with the pieces from `start`. */
  private longest(branch: Branch, start: number, languages: Languages): { branch: Branch; end: number } | undefined {
    if (start < this.pieces.count) {
      const length = this.pieces.length(start);
      const child = this.childOf(branch, start, length, false);
      let stem: Branch | undefined;
      for (let end = length; end >= SHORTEST_STEM && !stem; end--) stem = this.childOf(branch, start, end, true);
      const whole = child && this.longest(child, start + 1, languages);
      const stemmed = stem && this.longest(stem, start + 1, languages);
      if (whole || stemmed) return (stemmed?.end ?? 0) > (whole?.end ?? 0) ? stemmed : whole;
    }
    for (const sense of branch.senses) if (counts(sense, languages)) return { branch, end: start };
    return undefined;
  }

  private keyOf(parent: Branch, place: number, length: number, isStem: boolean): number {
    return mix(this.pieces.hash(place, length), parent.id * 2 + (isStem ? 1 : 0));
  }

  /** The branch for the first `length` characters of a piece. */
  private childOf(parent: Branch, place: number, length: number, isStem: boolean): Branch | undefined {
    const key = this.keyOf(parent, place, length, isStem);
    if (!this.keys.mayHave(key)) return undefined;
    for (const child of this.branches.get(key) ?? []) {
      const isSame = child.parent === parent && child.isStem === isStem && child.word.length === length;
      if (isSame && this.pieces.startsWith(place, child.word)) return child;
    }
    return undefined;
  }

  private grow(parent: Branch, place: number): Branch {
    const length = this.pieces.length(place);
    const isStem = this.pieces.isStem[place] === true && length >= SHORTEST_STEM;
    const known = this.childOf(parent, place, length, isStem);
    if (known) return known;
    const key = this.keyOf(parent, place, length, isStem);
    const child = { id: ++this.size, parent, word: this.pieces.word(place), isStem, senses: [] };
    this.branches.set(key, appended(this.branches.get(key) ?? [], child));
    this.keys.add(key);
    return child;
  }

  private add(term: string, kind: WordKind, language: string): void {
    const { count } = this.pieces.cut(term, true);
    let branch = this.root;
    for (let place = 0; place < count; place++) branch = this.grow(branch, place);
    const travels = language === ANY_LANGUAGE || !SHORT_WORD.test(term);
    if (branch !== this.root) branch.senses = appended(branch.senses, { kind, language, travels });
  }
}
