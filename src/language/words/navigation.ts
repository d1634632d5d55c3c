import { type NavigationKind, WORD_FILES } from './files.ts';

/** A kind's terms in every language. */
export const navigationTerms = (kind: NavigationKind): string[] =>
  Object.values(WORD_FILES).flatMap(({ navigation }) => navigation?.[kind] ?? []);
