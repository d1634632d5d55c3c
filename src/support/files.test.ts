import { expect, test } from 'vitest';
import { parseJson } from './files.ts';

test.each([
  [' \n', 'it is empty'],
  ['{\r\n  "a": 1,\r\n}', 'line 3: remove the comma before "}"'],
  ['{\n  "a": 1\n  "b": 2\n}', /^line 3: Expected ','/],
  ['// mine\n{}', '// mine {}'],
])('names the fault in the JSON %j', (text, message) => {
  expect(() => parseJson(text)).toThrow(message);
});
