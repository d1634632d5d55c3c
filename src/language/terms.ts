import { fold, wordsOf } from './fold.ts';
import { checkTermList, mergeTermLists, type TermList, type WordKind } from './term-list.ts';
import builtInList from './terms.json' with { type: 'json' };

export { fold } from './fold.ts';
export type { TermList, WordKind } from './term-list.ts';

/** The kinds of one term in a text; none for a word that is not in the list. */
export type Meaning = readonly WordKind[];

interface WordTree {
  kinds: WordKind[];
  next: Map<string, WordTree>;
}

const UNKNOWN: Meaning = [];
const MAX_SYNONYM_WORDS = 8;

const keyOf = (text: string) => wordsOf(fold(text)).join(' ');

function buildWordTree(words: Required<TermList>['words']): WordTree {
  const root: WordTree = { kinds: [], next: new Map() };
  const add = (term: string, kind: WordKind) => {
    let node = root;
    for (const word of wordsOf(term)) {
      const child = node.next.get(word) ?? { kinds: [], next: new Map() };
      node.next.set(word, child);
      node = child;
    }
    if (!node.kinds.includes(kind)) node.kinds.push(kind);
  };
  for (const [kind, terms] of Object.entries(words) as [WordKind, string[]][]) {
    for (const term of terms) {
      // A page may leave its accents out, but other accents make another word: "quà" is a gift and "quá" is not.
      add(term, kind);
      if (/[^ -~]/.test(term)) add(fold(term), kind);
    }
  }
  return root;
}

/** A term list, ready for look-ups. */
export class Terms {
  readonly list: Required<TermList>;
  private wordTree: WordTree | undefined;
  private synonyms: Map<string, string> | undefined;

  constructor(list: Required<TermList>) {
    this.list = list;
  }

  /** These terms and those of `extra`, such as `{ attributes: { maker: ['hiệu'] } }`. Throws if `extra` is unfit. */
  with(extra: TermList): Terms {
    return new Terms(mergeTermLists(this.list, checkTermList(extra)));
  }

  /** What each term or other word of a text means, in order. The longest term wins; digits and signs are skipped. */
  read(text: string): Meaning[] {
    this.wordTree ??= buildWordTree(this.list.words);
    const words = wordsOf(text);
    const meanings: Meaning[] = [];
    for (let start = 0; start < words.length; ) {
      let meaning = UNKNOWN;
      let node = this.wordTree.next.get(words[start] as string);
      for (let end = ++start; node; node = node.next.get(words[end++] ?? '')) {
        if (node.kinds.length > 0) [meaning, start] = [node.kinds, end];
      }
      meanings.push(meaning);
    }
    return meanings;
  }

  /**
   * The attribute that a header cell or a label names, whatever its case and accents: "Bảo hành:" gives `warranty`.
   * A note in brackets is ignored, as in "Giá (VNĐ)".
   */
  attributeOf(label: string): string | undefined {
    return this.attributeNames.get(keyOf(label.replace(/\([^()]*\)/g, ' ')));
  }

  /** Whether a text holds one of an attribute's synonyms as whole words: "Giá chưa có VAT" mentions `vatExtra`. */
  mentions(text: string, attribute: string): boolean {
    return this.mentioned(text).includes(attribute);
  }

  /** Every attribute that a text mentions. */
  mentioned(text: string): string[] {
    const words = keyOf(text).split(' ');
    const found = new Set<string | undefined>();
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= Math.min(start + MAX_SYNONYM_WORDS, words.length); end++) {
        found.add(this.attributeNames.get(words.slice(start, end).join(' ')));
      }
    }
    return [...found].filter((name) => name !== undefined);
  }

  private get attributeNames(): Map<string, string> {
    this.synonyms ??= new Map(
      Object.entries(this.list.attributes).flatMap(([name, terms = []]) => terms.map((term) => [keyOf(term), name])),
    );
    this.synonyms.delete('');
    return this.synonyms;
  }
}

export const builtInTerms = new Terms(builtInList);

/** The built-in terms and those of a user's JSON file. */
export function loadTerms(json: unknown): Terms {
  return builtInTerms.with(json as TermList);
}
