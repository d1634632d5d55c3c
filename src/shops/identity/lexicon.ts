import { WORD_FILES } from '../../language/words/files.ts';
import { groupBy } from '../../support/collections.ts';
import { normalise } from './normalise.ts';

/**
 * A term of a language's `titles`, where `*` ends a stem and `#` is a number. Its key there is `sense`, `sense:name` or
 * `sense:name:group`. Terms of one name are synonyms, and the names of one group are rivals.
 */
export interface TitleTerm {
  /** Normalised. */
  readonly text: string;
  readonly written: string;
  readonly language: string;
  readonly sense: string;
  readonly name: string;
  readonly group: string | undefined;
}

// The order decides between terms that are spelt alike, and the title model was trained with this one.
const BY_CODE = Object.entries(WORD_FILES).sort(([a], [b]) => (a < b ? -1 : 1));

const TERMS = groupBy(
  BY_CODE.flatMap(([language, { titles = {} }]) =>
    Object.entries(titles).flatMap(([key, list]) => {
      const [sense = '', name, group] = key.split(':');
      return list.map((written): TitleTerm => {
        const text = normalise(written);
        return { text, written, language, sense, name: name ?? text, group };
      });
    }),
  ),
  ({ sense }) => sense,
);

export const termsOf = (sense: string): readonly TitleTerm[] => TERMS.get(sense) ?? [];

export const textsOf = (sense: string): ReadonlySet<string> => new Set(termsOf(sense).map(({ text }) => text));

/** A regular expression's source for any of these terms, the longest first. A space beside a number is optional. */
export function anyOf(terms: string | readonly TitleTerm[], number = String.raw`\d[\d.,]*`): string {
  const texts = new Set((typeof terms === 'string' ? termsOf(terms) : terms).map(({ text }) => text));
  const sources = [...texts]
    .sort((a, b) => b.length - a.length)
    .map((text) =>
      text
        .replace(/[$()+.?[\]^{|}\\]/g, '\\$&')
        .replace(/ (?=[#\d])|(?<=#) /g, '[ -]?')
        .replace('*', String.raw`[a-z\d]*`)
        .replaceAll('#', number),
    );
  return `(?:${sources.join('|')})`;
}

/** Finds any term of a sense as a whole word. */
export const wordPattern = (sense: string) => new RegExp(String.raw`\b${anyOf(sense)}\b`);
