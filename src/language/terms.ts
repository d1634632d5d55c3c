import { mix } from '../support/hash.ts';
import { codeAt } from '../support/text.ts';
import { fold, wordsOf } from './fold.ts';
import { WORLD_MARKS } from './money/currencies.ts';
import { lowerCode } from './pieces.ts';
import { checkTermList, mergeTermLists, type TermList, type WordKind } from './term-list.ts';
import { ANY_LANGUAGE, type Meaning, WordTree } from './word-tree.ts';
import { LANGUAGES } from './words/index.ts';

export { fold } from './fold.ts';
export type { TermList, WordKind } from './term-list.ts';
export type { Meaning } from './word-tree.ts';

/** What the term list makes of a text. */
export interface Wording {
  readonly terms: readonly Meaning[];
  /** How many of its words are not in the list. */
  readonly unknown: number;
}

type Source = readonly [language: string, TermList];

/** Languages that read another's word list. */
const SHARED_LISTS: Readonly<Record<string, string>> = {
  nb: 'no',
  nn: 'no',
  sr: 'hr',
  bs: 'hr',
  fil: 'tl',
  gl: 'es',
  iw: 'he',
};
/** Letters that give a language away. Japanese comes before Chinese, whose characters it shares. */
const SCRIPTS = [
  ['vi', /[ạảấầậắếềệịọốộớờợụủứự]/],
  ['ja', /[\u3040-\u30ff]/],
  ['zh', /[\u4e00-\u9fff]/],
  ['ko', /[\uac00-\ud7af]/],
  ['th', /[\u0e01-\u0e30]/],
  ['he', /[א-ת]/],
] as const;
const MAX_SYNONYM_WORDS = 8;

const keyOf = (text: string) => wordsOf(fold(text)).join(' ');

/** A hash of a text's first three characters in lower case, or of a first word of two. */
function startOf(text: string, from = 0): number {
  const end = Math.min(text[from + 2] === ' ' || text[from + 2] === ':' ? from + 2 : from + 3, text.length);
  let hash = 1;
  for (let place = from; place < end; place++) hash = mix(hash, lowerCode(codeAt(text, place)));
  return hash;
}

/** The terms of some languages, ready for look-ups. Each index is built when it is first needed. */
export class Terms {
  private readonly sources: readonly Source[];
  private readonly starts = new Map<string, Set<number>>();
  private merged: Required<TermList> | undefined;
  private moneyTerms: Required<TermList> | undefined;
  private tree: WordTree | undefined;
  private synonyms: Map<string, string> | undefined;

  constructor(sources: readonly Source[]) {
    this.sources = sources;
  }

  /** All the terms, whatever their language. */
  get list(): Required<TermList> {
    this.merged ??= mergeTermLists(...this.sources.map(([, list]) => list));
    return this.merged;
  }

  /** All but the words, which are slow to merge. */
  get money(): Required<Pick<TermList, 'currencies' | 'multipliers'>> {
    this.moneyTerms ??= mergeTermLists(
      ...this.sources.map(([, { currencies, multipliers }]) => ({ currencies, multipliers })),
    );
    return this.moneyTerms;
  }

  /** These terms and those of `extra`, such as `{ attributes: { maker: ['hiệu'] } }`. Throws if `extra` is unfit. */
  with(extra: TermList): Terms {
    const names = this.sources.flatMap(([, { attributes = {} }]) => Object.keys(attributes));
    return new Terms([...this.sources, [ANY_LANGUAGE, checkTermList(extra, names)]]);
  }

  /** What each term or other word of a text means, in order. Short words count only in the `languages` given. */
  read(text: string, languages?: readonly string[]): Meaning[] {
    return this.words.read(text, languages);
  }

  /** The word lists that serve a page with some BCP 47 tag. Shops in every language borrow English words. */
  languagesFor(tag: string): string[] {
    const language = tag.toLowerCase().split(/[-_]/)[0] ?? '';
    return ['en', SHARED_LISTS[language] ?? language];
  }

  /** A page's language other than English: by the letters of a `sample` of its texts, or by the terms among its `labels`. */
  guessLanguage(labels: readonly string[], sample: readonly string[]): string | undefined {
    const written = SCRIPTS.find(
      ([, letters]) => sample.filter((text) => letters.test(text)).length > Math.min(2, sample.length / 8),
    );
    if (written) return written[0];
    const votes = new Map<string, number>();
    for (const languages of labels.map((text) => this.words.languagesOf(text))) {
      if (languages.has('en') || languages.has(ANY_LANGUAGE)) continue;
      for (const language of languages) votes.set(language, (votes.get(language) ?? 0) + 1);
    }
    const [[language, count = 0] = []] = [...votes].sort(([, a], [, b]) => b - a);
    return count > 1 ? language : undefined;
  }

  /** A quick test of whether a text may start with a term of some kinds, which spares most texts a reading. */
  startTest(kinds: readonly WordKind[]): (text: string) => boolean {
    const starts =
      this.starts.get(kinds.join()) ??
      new Set(
        this.sources
          .flatMap(([, { words = {} }]) => kinds.flatMap((kind) => words[kind] ?? []))
          .flatMap((term) => [startOf(term), startOf(fold(term))]),
      );
    this.starts.set(kinds.join(), starts);
    return (text) => starts.has(startOf(text, text[0] === '(' || text[0] === '[' ? 1 : 0));
  }

  /**
   * The attribute that a header cell or a label names, whatever its case and accents: "Bảo hành:" gives `warranty`.
   * A note in brackets is ignored, as in "Giá (VNĐ)".
   */
  attributeOf(label: string): string | undefined {
    return this.attributeNames.get(keyOf(label.replace(/\([^()]*\)/g, ' ')));
  }

  /** Every attribute whose synonym a text holds as whole words: "Giá chưa có VAT" mentions `vatExtra`. */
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

  private get words(): WordTree {
    this.tree ??= new WordTree(this.sources);
    return this.tree;
  }

  private get attributeNames(): Map<string, string> {
    this.synonyms ??= new Map(
      this.sources
        .flatMap(([, { attributes = {} }]) => Object.entries(attributes))
        .flatMap(([name, terms = []]) => terms.map((term) => [keyOf(term), name])),
    );
    this.synonyms.delete('');
    return this.synonyms;
  }
}

const { en, ...others } = LANGUAGES;

// CLDR's marks come before other languages', so that a mark's likeliest currency is that of the largest economy.
export const builtInTerms = new Terms([
  ['en', en as TermList],
  [ANY_LANGUAGE, { currencies: WORLD_MARKS }],
  ...Object.entries(others),
]);

/** The built-in terms and those of a user's JSON file. */
export function loadTerms(json: unknown): Terms {
  return builtInTerms.with(json as TermList);
}
