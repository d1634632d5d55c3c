import type { Meaning, Terms, Wording } from '../../language/terms.ts';
import { cached, sampleOf } from '../../support/collections.ts';
import type { Page } from '../tree.ts';
import { Headers } from './headers.ts';
import { declaredLanguage } from './locale.ts';
import { Markup } from './markup.ts';
import { LABEL_TEXT, MANY, SHORT_TEXT, TITLE_TEXT } from './scales.ts';
import { Stream } from './tokens.ts';

const NO_KINDS: Meaning = [];
const NO_WORDS: Wording = { terms: [], unknown: 0 };

/** One page's tokens, markup, tables and language, and the meanings of its texts. */
export class View {
  readonly page: Page;
  readonly terms: Terms;
  readonly stream: Stream;
  readonly markup: Markup;
  readonly headers: Headers;
  /** A BCP 47 tag. */
  readonly language: string;
  private readonly languages: readonly string[];
  private readonly attributes = new Map<string, string>();
  private readonly counts = new Map<string, number>();
  private readonly wordings = new Map<string, Wording>();

  constructor(page: Page, terms: Terms, reads: { hints: boolean; headers: boolean }) {
    this.page = page;
    this.terms = terms;
    this.stream = new Stream(page);
    this.markup = new Markup(page, reads.hints);
    this.headers = new Headers(this, reads.headers);
    const labels: string[] = [];
    for (const { text } of this.stream.tokens) {
      if (text === '' || text.length > TITLE_TEXT) continue;
      const count = this.timesShown(text) + 1;
      this.counts.set(text, count);
      if (count === 2 && text.length <= SHORT_TEXT) labels.push(text);
    }
    // Themes say "en" whatever the shop's language.
    const declared = declaredLanguage(page);
    const guessed = /^en|^$/i.test(declared)
      ? terms.guessLanguage(labels.slice(0, LABEL_TEXT + MANY), this.sample())
      : undefined;
    this.language = guessed ?? declared;
    this.languages = terms.languagesFor(this.language);
  }

  /** `Terms.read`, once for each text, since every card repeats the same labels. */
  wording(text: string): Wording {
    if (text === '') return NO_WORDS;
    let wording = this.wordings.get(text);
    if (!wording) {
      const terms = this.terms.read(text, this.languages);
      let unknown = 0;
      for (const meaning of terms) if (meaning.length === 0) unknown++;
      wording = { terms, unknown };
      this.wordings.set(text, wording);
    }
    return wording;
  }

  /** The kinds of the term that a button's or a badge's text starts with. A longer text has none. */
  kindsOfButton(text: string): Meaning {
    const { terms, unknown } = text.length <= LABEL_TEXT / 2 ? this.wording(text) : NO_WORDS;
    return (unknown < 2 && terms[0]) || NO_KINDS;
  }

  /** `Terms.attributeOf`, once for each text. */
  attributeOf(label: string): string | undefined {
    return label.length > LABEL_TEXT
      ? undefined
      : cached(this.attributes, label, () => this.terms.attributeOf(label) ?? '') || undefined;
  }

  timesShown(text: string): number {
    return this.counts.get(text) ?? 0;
  }

  private sample(): string[] {
    const { tokens } = this.stream;
    return sampleOf(tokens, LABEL_TEXT).map(({ text }) => text.slice(0, LABEL_TEXT));
  }
}
