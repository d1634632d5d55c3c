import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parsePage } from '../page/parse.ts';
import { textOf } from '../page/tree.ts';
import { har, harEntry } from '../testing/archives.ts';
import { scratch } from '../testing/cli.ts';
import { loadInput, readInputs } from './inputs.ts';

/** Each page's address and text, or its error. */
async function read(content) {
  const results = [];
  for await (const input of readInputs([join(scratch({ 'a.har': content }), '.')], undefined)) {
    const text = (page) => `${page.url} ${textOf(parsePage(page.bytes, page).body)}`;
    results.push(await loadInput(input).then(text, (error) => error.message));
  }
  return results;
}

const ONE = har(harEntry('http://a.example/', { text: '<p class="a">5 €' }));

test.each([
  ['as it is', ONE],
  ['with a byte-order mark', `\ufeff\r\n${ONE}`],
  ['in UTF-16', Buffer.from(`\ufeff${ONE}`, 'utf16le')],
  ['gzipped', gzipSync(ONE)],
])('reads a HAR file %s', async (_, content) => expect(await read(content)).toEqual(['http://a.example/ 5 €']));

test('gives the HTML pages that were fetched, and names one that lacks its content', async () => {
  const mimeType = 'text/html; charset=windows-1252';
  const archive = har(
    harEntry('decoded', { mimeType, text: '<meta charset=windows-1252>5 €' }),
    harEntry('bytes', { mimeType, encoding: 'base64', text: Buffer.from('6 \x80', 'latin1').toString('base64') }),
    harEntry('script', { mimeType: 'text/javascript', text: 'a' }),
    harEntry('missing', { text: 'a' }, 404),
    harEntry('empty', { size: 0 }, 204),
    { request: { url: 'failed' }, response: { status: 0 } },
    harEntry('evicted', { size: 900 }),
    harEntry('cached', { text: '7 €' }, 304),
  );
  expect(await read(archive)).toEqual(['decoded 5 €', 'bytes 6 €', expect.stringContaining('lacks'), 'cached 7 €']);
});

test.each([
  ['truncated or damaged', ONE.slice(0, -40)],
  ['truncated or damaged', `// from Monday\n${ONE}`],
  ['no list of entries', '{"log": {}}'],
  ['holds no HTML page', har()],
  ['JSON, but no HAR', '{"html": "<p class=\\"a\\">"}'],
])('refuses with "%s"', async (message, content) => {
  expect(await read(content)).toEqual([expect.stringContaining(message)]);
});
