import { WORD_KINDS } from '../../language/term-list.ts';
import { builtInTerms, fold, type Terms } from '../../language/terms.ts';
import { InputError } from '../../support/errors.ts';
import { squash } from '../../support/text.ts';
import type { Database } from './database.ts';

const LONGEST_TERM = 80;

export interface Term {
  /** An attribute such as `maker`, a kind of word such as `standIn`, or a currency such as `VND`. */
  kind: string;
  term: string;
  builtIn: boolean;
}

const { attributes, words, currencies } = builtInTerms.list;

/** Every kind that takes synonyms, attributes first. */
const TERM_KINDS = [...new Set([...Object.keys(attributes), ...WORD_KINDS, ...Object.keys(currencies)])];

/** A kind as the term list spells it: `vat-extra` gives `vatExtra`. */
function kindNamed(name: string): string {
  const key = name.toLowerCase().replace(/[\s_-]/g, '');
  const kind = TERM_KINDS.find((known) => known.toLowerCase() === key);
  if (kind) return kind;
  const meant = builtInTerms.attributeOf(name);
  if (meant) throw new InputError(`"${name}" is no kind of term; did you mean ${meant}?`);
  const named = TERM_KINDS.filter((known) => !Object.hasOwn(currencies, known));
  throw new InputError(`"${name}" is no kind of term; use ${named.join(', ')} or a currency code such as VND`);
}

function addedTerms(database: Database): Term[] {
  return database.all<Term>('SELECT * FROM terms').map((row) => ({ ...row, builtIn: false }));
}

export function listTerms(database: Database, only?: string): Term[] {
  const added = addedTerms(database);
  return (only === undefined ? TERM_KINDS : [kindNamed(only)]).flatMap((kind) => {
    const builtIn = [attributes, words, currencies].flatMap((part: Terms['list']['attributes']) => part[kind] ?? []);
    const own = added.filter((term) => term.kind === kind);
    return [...[...new Set(builtIn)].map((term) => ({ kind, term, builtIn: true })), ...own];
  });
}

const tidy = (term: string) => squash(term).replace(/\s*:$/, '');
const isSame = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Adds synonyms, all or none. Gives those that were new. */
export function addTerms(database: Database, name: string, terms: readonly string[]): Term[] {
  const kind = kindNamed(name);
  const needed = Object.hasOwn(currencies, kind) ? /[^\d\s]/ : /\p{L}/u;
  return database.transaction(() =>
    terms.map(tidy).flatMap((term) => {
      if (!needed.test(term) || /\p{Cc}/u.test(term) || term.length > LONGEST_TERM)
        throw new InputError(`"${term}" cannot be a term: it must be words, of at most ${LONGEST_TERM} characters`);
      const other = Object.hasOwn(attributes, kind) ? mergedTerms(database).attributeOf(term) : undefined;
      if (other !== undefined && other !== kind) throw new InputError(`"${term}" is a synonym of ${other} already`);
      if (listTerms(database, kind).some((known) => isSame(known.term, term))) return [];
      database.run('INSERT INTO terms VALUES (?, ?)', kind, term);
      return [{ kind, term, builtIn: false }];
    }),
  );
}

/** Removes added synonyms, all or none. */
export function removeTerms(database: Database, name: string, terms: readonly string[]): void {
  const kind = kindNamed(name);
  database.transaction(() => {
    const known = listTerms(database, kind).reverse();
    for (const term of terms.map(tidy)) {
      const found =
        known.find((entry) => isSame(entry.term, term)) ?? known.find((entry) => fold(entry.term) === fold(term));
      if (!found) throw new InputError(`"${term}" is no synonym of ${kind}`);
      if (found.builtIn) throw new InputError(`"${term}" is built in; only added terms can be removed`);
      database.run('DELETE FROM terms WHERE kind = ? AND term = ?', kind, found.term);
    }
  });
}

/** The built-in term list with the added synonyms. `price` and `oldPrice` are both attributes and kinds of word. */
export function mergedTerms(database: Database): Terms {
  const added = addedTerms(database);
  if (added.length === 0) return builtInTerms;
  const additions = (part: object) =>
    Object.fromEntries(
      Object.keys(part).map((kind) => [kind, added.filter((term) => term.kind === kind).map(({ term }) => term)]),
    );
  return builtInTerms.with({
    attributes: additions(attributes),
    words: additions(words),
    currencies: additions(currencies),
  });
}
