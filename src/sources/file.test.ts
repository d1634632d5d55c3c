import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodePage } from '../page/parse.ts';
import { mhtml, warcResponse } from '../testing/archives.ts';
import { scratch } from '../testing/cli.ts';
import { loadFile, unpackPage } from './file.ts';

const HTML = '<p class="a=3D">Nồi cơm điện, 590.000₫</p>\n';
const ADDRESS = 'https://shop.example/noi';
const TAR = `${'a.html'.padEnd(257, '\0')}${'ustar'.padEnd(255, '\0')}${HTML}`;
const textOf = ({ bytes, charset }) => decodePage(bytes, charset);
const mime = (headers: string, body: string) =>
  `MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\n${headers}\n\n${body}\n--b--`;

test.each([
  ['HTML', HTML, undefined],
  ['UTF-16', Buffer.from(`\ufeff${HTML}`, 'utf16le'), undefined],
  ['gzip', gzipSync(HTML), undefined],
  ['MHTML', mhtml(ADDRESS, HTML), ADDRESS],
  ['MHTML with LF', mhtml(ADDRESS, HTML).replaceAll('\r', ''), ADDRESS],
  ['gzipped MHTML', gzipSync(mhtml(ADDRESS, HTML)), ADDRESS],
  ['MHTML of a local file', mhtml('file:///a.html', HTML), undefined],
  [
    'base64 MHTML',
    mime('Content-Type: text/html\nContent-Transfer-Encoding: BASE64', Buffer.from(HTML).toString('base64')),
    undefined,
  ],
])('unpacks %s', (_, content, url) => {
  const page = unpackPage(Buffer.from(content));
  expect([textOf(page), page.url]).toEqual([HTML, url]);
});

test('MHTML keeps the euro sign of windows-1252', () => {
  const archive = mime(
    'Content-Type: text/html; charset="windows-1252"\nContent-Transfer-Encoding: quoted-printable',
    '5 =80',
  );
  expect(textOf(unpackPage(Buffer.from(archive)))).toBe('5 €');
});

test("an MHTML archive's pictures do not count against the limit", async () => {
  const folder = scratch({ 'a.mhtml': mhtml(ADDRESS, HTML, 'A'.repeat(2 ** 25)) });
  expect(textOf(await loadFile(join(folder, 'a.mhtml')))).toBe(HTML);
});

test.each([
  ['empty', ' \r\n'],
  ['empty', gzipSync('')],
  ['binary', Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
  ['binary', '%PDF-1.7\n'],
  ['UTF-16 without', Buffer.from(HTML, 'utf16le')],
  ['truncated', gzipSync(HTML).subarray(0, 30)],
  ['damaged', gzipSync(HTML).fill(255, 12, 30)],
  ['truncated', mhtml(ADDRESS, HTML).slice(0, 330)],
  ['no HTML page', mime('Content-Type: text/plain', 'a')],
  ['limit of 32 MB', Buffer.concat(Array(1000).fill(gzipSync(' '.repeat(2 ** 20))))],
  ['many pages', warcResponse(ADDRESS, HTML)],
  ['a ZIP archive; unpack it', `PK\x03\x04${HTML.repeat(50)}`],
  ['a tar archive; unpack it', TAR],
  ['a tar archive; unpack it', gzipSync(TAR)],
  ['a Safari web archive', `bplist00${HTML.repeat(50)}`],
  ['a Safari web archive', '<?xml version="1.0"?>\n<plist version="1.0"><dict><key>WebMainResource</key>'],
])('refuses with "%s"', (message, content) => expect(() => unpackPage(Buffer.from(content))).toThrow(message));
