import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkTermList } from '../term-list.ts';
import { WORD_FILES } from './files.ts';
import { LANGUAGES } from './index.ts';

test('every word file is loaded', () => {
  const names = readdirSync('src/language/words').flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []);
  expect([...Object.keys(WORD_FILES), 'markup'].sort()).toEqual(names.sort());
});

test("each language's term list would pass as a user's", () => {
  for (const list of Object.values(LANGUAGES)) expect(() => checkTermList(list)).not.toThrow();
});

test('every kind of navigation word is one that English or `mul` has', () => {
  const kinds = (files) => new Set(files.flatMap(({ navigation = {} }) => Object.keys(navigation)));
  expect(kinds(Object.values(WORD_FILES))).toEqual(kinds([WORD_FILES.en, WORD_FILES.mul]));
});
