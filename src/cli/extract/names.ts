import { STANDARD_INPUT } from '../../sources/inputs.ts';
import { readText } from '../../support/files.ts';

async function* standardInputLines(): AsyncGenerator<string> {
  // Not readline, which reads ahead without bound while we are busy.
  let rest = '';
  for await (const text of process.stdin.setEncoding('utf8')) {
    const lines = (rest + text).split(/[\r\n\0]/);
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

/** The arguments, then each line of the list. A list file that cannot be read throws at once. */
export function inputNames(names: readonly string[], list: string | undefined): AsyncIterable<string> {
  const lines =
    list === undefined ? [] : list === STANDARD_INPUT ? standardInputLines() : readText(list).split(/[\r\n\0]/);
  return (async function* () {
    yield* names;
    for await (const line of lines) {
      // Windows' "Copy as path" adds the quotes.
      const name = line.trim().replace(/^"(.*)"$/, '$1');
      if (name !== '') yield name === STANDARD_INPUT ? `./${name}` : name;
    }
  })();
}
