import { fold, isUnspaced, piecesOf, piecesOfTerm } from './fold.ts';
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
  words?: Map<string, Branch>;
  /** By their first letter, the longest first. */
  stems?: Map<string, [stem: string, Branch][]>;
}

const UNKNOWN: Meaning = [];
const SHORT_WORD = /^[a-z.]{1,7}\*?$/;
const SIGN = /^[#/+%=]$/;

function grow(branch: Branch, piece: string): Branch {
  if (!piece.endsWith('*')) {
    branch.words ??= new Map();
    const child = branch.words.get(piece) ?? { senses: [] };
    branch.words.set(piece, child);
    return child;
  }
  const stem = piece.slice(0, -1);
  branch.stems ??= new Map();
  const stems = branch.stems.get(stem.charAt(0)) ?? [];
  const child = stems.find(([other]) => other === stem)?.[1] ?? { senses: [] };
  if (!stems.some(([, other]) => other === child)) stems.push([stem, child]);
  branch.stems.set(
    stem.charAt(0),
    stems.sort(([a], [b]) => b.length - a.length),
  );
  return child;
}

/** Finds the terms of many languages in a text, word by word. */
export class WordTree {
  private readonly root: Branch = { senses: [] };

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
    const counts = ({ language, travels }: Sense) => travels || !languages || languages.includes(language);
    const pieces = piecesOf(text);
    const meanings: Meaning[] = [];
    let unspaced = 0;
    for (let start = 0; start < pieces.length; ) {
      const piece = pieces[start] as string;
      const [senses, end] = this.longest(this.root, pieces, start, counts);
      if (senses.length > 0) meanings.push([...new Set(senses.map(({ kind }) => kind))]);
      // An unspaced word has some three characters.
      else if (isUnspaced(piece) ? unspaced++ % 3 === 0 : !SIGN.test(piece)) meanings.push(UNKNOWN);
      start = Math.max(end, start + 1);
    }
    return meanings;
  }

  /** The languages that have a term for the whole of a text, such as a button's. */
  languagesOf(text: string): Set<string> {
    const pieces = piecesOf(text);
    const [senses, end] = this.longest(this.root, pieces, 0, () => true);
    return new Set(end === pieces.length ? senses.map(({ language }) => language) : []);
  }

  private add(term: string, kind: WordKind, language: string): void {
    const branch = piecesOfTerm(term).reduce(grow, this.root);
    if (branch !== this.root)
      branch.senses.push({ kind, language, travels: language === ANY_LANGUAGE || !SHORT_WORD.test(term) });
  }

  private longest(
    branch: Branch,
    pieces: string[],
    start: number,
    counts: (sense: Sense) => boolean,
  ): [Sense[], number] {
    let best: [Sense[], number] = [branch.senses.filter(counts), start];
    const piece = pieces[start];
    if (piece === undefined) return best;
    const stemmed = branch.stems?.get(piece.charAt(0))?.find(([stem]) => piece.startsWith(stem))?.[1];
    for (const child of [branch.words?.get(piece), stemmed]) {
      const found = child && this.longest(child, pieces, start + 1, counts);
      if (found && found[0].length > 0 && found[1] > best[1]) best = found;
    }
    return best;
  }
}
