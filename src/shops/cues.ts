import { fold } from '../language/fold.ts';
import type { NavigationKind as Kind } from '../language/words/files.ts';
import { navigationTerms } from '../language/words/navigation.ts';

/** Text or an identifier as folded words: `ctl00$txtTìmKiếm` gives `ctl txt tim kiem`. */
export function wordsOf(text: string): string {
  return fold(text.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' '))
    .replace(/[^\p{L}\p{M}@]+/gu, ' ')
    .trim();
}

/** A kind's terms in every language. In a term a space is optional, and `*` lets its first or last word go on. */
function anyOf(kind: Kind): string {
  const patterns = navigationTerms(kind).map((term) => {
    const words = fold(term).replaceAll('*', '').replaceAll(' ', ' ?');
    return `${term.startsWith('*') ? '' : '(?<![^ ])'}${words}${term.endsWith('*') ? '' : '(?![^ ])'}`;
  });
  return `(?:${patterns.join('|')})`;
}

/** Matches `wordsOf` text that holds a term of a kind, other than at the start of a term of `except`. */
export function cue(kind: Kind, except?: Kind): RegExp {
  return new RegExp(`${except ? `(?!${anyOf(except)})` : ''}${anyOf(kind)}`);
}

/** Matches `wordsOf` text that starts with a term of a kind. */
export const openingCue = (kind: Kind) => new RegExp(`^${anyOf(kind)}`);

/** Matches `wordsOf` text that is one term of a kind and no more, after what the pattern `prefix` allows. */
export const wholeCue = (kind: Kind, prefix = '') => new RegExp(`^${prefix}${anyOf(kind)}$`);

export const SEARCH = cue('search', 'notSearch');

/** Names that by convention hold a query. */
export const QUERY_NAME = wholeCue('queryName', '(txt |inp |input )?');

/** Controls that narrow or order a list. */
export const FILTER = cue('filter');
export const ORDERING = cue('ordering');

/** What a catalogue is browsed by. */
export const FACET = cue('facet');

/** Sending the form would sign in, sign up, buy, post or change something. */
export const OTHER_PURPOSE = cue('otherPurpose', 'notOtherPurpose');
