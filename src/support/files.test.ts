import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../testing/cli.ts';
import { parseJson, readJson } from './files.ts';

test.each([
  [' \n', 'it is empty'],
  ['{\r\n  "a": 1,\r\n}', 'line 3: remove the comma before "}"'],
  ['{\n  "a": 1\n  "b": 2\n}', /^line 3: Expected ','/],
  ['// mine\n{}', '// mine {}'],
])('names the fault in the JSON %j', (text, message) => {
  expect(() => parseJson(text)).toThrow(message);
});

test('refuses a key that one object has twice', () => {
  const path = join(scratch(), 'terms.json');
  const distinct = { a: { b: '"a": {', a: 1 }, b: [{ a: 'a' }, { a: '\\' }] };
  writeFileSync(path, JSON.stringify(distinct));
  expect(readJson(path)).toEqual(distinct);
  writeFileSync(path, '{"words": {\r\n"price": ["a"], "gift": [],\r\n"pric\\u0065" : ["b"]}}');
  expect(() => readJson(path)).toThrow(/terms.json: line 3: "pric.*" stands twice/);
});
