import type { TermList } from '../term-list.ts';
import { WORD_FILES } from './files.ts';

// The build replaces this module and files.ts by their values, so both may export only data.

/** Each language's term list. */
export const LANGUAGES: Readonly<Record<string, TermList>> = Object.fromEntries(
  Object.entries(WORD_FILES)
    .map(([language, { navigation, titles, ...list }]) => [language, list] as const)
    .filter(([, list]) => Object.keys(list).length > 0),
);
