import { fold } from '../language/fold.ts';
import { InputError } from '../support/errors.ts';
import { squash } from '../support/text.ts';
import type { Listing } from './offer.ts';

const LONGEST_QUERY = 200;
/** A number typed together with its unit or its series: 2TB, S24. */
const COMPOUND = /\b(?:\d+[a-z]{1,3}|[a-z]{1,3}\d+)\b/g;
const TOKEN = /\d+|[\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}])+/gu;

/** Folded runs of letters and of digits, so that "128GB" and "128 gb" read alike. */
export function tokensOf(text: string): string[] {
  return fold(text.normalize('NFKC')).match(TOKEN) ?? [];
}

type Searchable = Pick<Listing, 'title' | 'brand' | 'attributes'>;

/** What a query is held against: shops often leave the maker or the author out of the title. */
export function searchableWords({ title, brand, attributes }: Searchable): string {
  return tokensOf([title, brand, attributes.maker, attributes.author, attributes.code].join(' ')).join(' ');
}

/** Each word, and each two neighbours as one: "air pods" has "airpods". */
function spellings(words: readonly string[]): Set<string> {
  const pairs = words.slice(1).map((word, place) => words[place] + word);
  return new Set([...words, ...pairs.filter((pair) => !/\d/.test(pair))]);
}

/** A text's words, followed by each of its capacities in the other unit: 2TB is 2000GB. */
function withCapacities(words: readonly string[]): string[] {
  const others = words.flatMap((unit, place) => {
    const amount = Number(words[place - 1]);
    if (unit === 'tb') return [`${amount * 1000}`, 'gb', `${amount * 1024}`, 'gb'];
    const factor = unit === 'gb' ? [1000, 1024].find((size) => amount % size === 0) : undefined;
    return factor ? [`${amount / factor}`, 'tb'] : [];
  });
  return [...words, ...others];
}

/** What a user searches for. */
export class Query {
  /** As it is sent to shops. */
  readonly text: string;
  readonly words: readonly string[];
  /** Words that must stand side by side, or else "2TB" would find "1TB 2.5 inch". */
  private readonly compounds: readonly string[];

  constructor(text: string) {
    this.text = squash(text.replace(/\p{Cc}/gu, ' '));
    if (this.text.length > LONGEST_QUERY) throw new InputError(`a query may have ${LONGEST_QUERY} characters`);
    this.words = tokensOf(this.text);
    if (this.words.length === 0) throw new InputError('the query has no words');
    this.compounds = (fold(this.text).match(COMPOUND) ?? []).map((compound) => ` ${tokensOf(compound).join(' ')} `);
  }

  /** Whether a text has every word of the query, in any order and whatever its accents, case or English plural. */
  matches(text: string): boolean {
    const tokens = withCapacities(tokensOf(text));
    if (!this.compounds.every((compound) => ` ${tokens.join(' ')} `.includes(compound))) return false;
    const known = spellings(tokens);
    const has = (word: string) =>
      known.has(word) ||
      (word.length > 3 && [`${word}s`, `${word}es`, word.replace(/s$/, '')].some((form) => known.has(form)));
    const { words } = this;
    const hasPair = (place: number) => known.has(`${words[place] ?? ' '}${words[place + 1] ?? ' '}`);
    return words.every((word, place) => has(word) || (!/\d/.test(word) && (hasPair(place) || hasPair(place - 1))));
  }

  finds(listing: Searchable): boolean {
    return this.matches(searchableWords(listing));
  }
}
