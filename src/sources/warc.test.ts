import { Readable } from 'node:stream';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodePage } from '../page/parse.ts';
import { warcRecord, warcResponse } from '../testing/archives.ts';
import { readWarc } from './warc.ts';

const HTML = '<html><p>Bàn ủi</p>';
const ADDRESS = 'https://shop.example/';
const TYPE = 'Content-Type: text/html';

function chunked(body: Buffer): Buffer {
  const chunks = [body.subarray(0, 11), body.subarray(11), Buffer.alloc(0)];
  return Buffer.concat(
    chunks.flatMap((chunk) => [Buffer.from(`${chunk.length.toString(16)}\r\n`), chunk, Buffer.from('\r\n')]),
  );
}

/** Each page's text or error, then the archive's error. */
async function read(archive: Buffer, size = 2 ** 16) {
  const chunks = Array.from({ length: Math.ceil(archive.length / size) }, (_, i) =>
    archive.subarray(i * size, (i + 1) * size),
  );
  const results = [];
  try {
    for await (const { load } of readWarc(Readable.from(chunks)))
      results.push(
        await load().then(
          ({ bytes, charset }) => decodePage(bytes, charset),
          ({ message }) => message,
        ),
      );
  } catch ({ message }) {
    results.push(message);
  }
  return results;
}

test.each([
  ['chunked', chunked(Buffer.from(HTML)), [TYPE, 'Transfer-Encoding: Chunked']],
  ['chunked gzip', chunked(gzipSync(HTML)), [TYPE, 'Transfer-Encoding: chunked', 'content-encoding: gzip']],
  ['deflate', deflateSync(HTML), [TYPE, 'Content-Encoding: deflate']],
  ['raw deflate', deflateRawSync(HTML), [TYPE, 'Content-Encoding: deflate']],
  ['Brotli', brotliCompressSync(HTML), [TYPE, 'Content-Encoding: br']],
  ['already decoded', HTML, [TYPE, 'Transfer-Encoding: chunked', 'Content-Encoding: gzip']],
  ['in its own charset', Buffer.from('<html><p>B\xe0n u\xd2i</p>', 'latin1'), [`${TYPE}; charset=windows-1258`]],
  ['without headers', HTML, []],
])('reads a body that is %s', async (_, body, headers) => {
  expect((await read(warcResponse(ADDRESS, body, headers))).map((text) => text.normalize())).toEqual([HTML]);
});

test('gives only pages that were fetched with success, wherever the stream is cut into chunks', async () => {
  const archive = Buffer.concat([
    warcRecord('warcinfo', '', 'software: a'),
    warcRecord('request', ADDRESS, 'GET / HTTP/1.1\r\n\r\n'),
    warcResponse(ADDRESS, '<p>moved', [TYPE], 301),
    warcResponse(ADDRESS, HTML, ['Content-Type: image/png']),
    warcRecord('revisit', ADDRESS, ''),
    warcResponse(ADDRESS, HTML),
    warcRecord('resource', ADDRESS, '<p>resource', 'text/html'),
  ]);
  for (let size = 1; size < 200; size++)
    expect(await read(archive, size), `size ${size}`).toEqual([HTML, '<p>resource']);
});

test('a bad record spoils no other', async () => {
  const bomb = Buffer.concat(Array(100).fill(gzipSync(' '.repeat(2 ** 20))));
  const archive = Buffer.concat([
    warcResponse(ADDRESS, bomb, [TYPE, 'Content-Encoding: gzip']),
    warcResponse(ADDRESS, ' '.repeat(2 ** 25 + 2 ** 21)),
    warcResponse(ADDRESS, HTML),
  ]);
  expect(await read(archive)).toEqual([...Array(2).fill(expect.stringContaining('limit of 32 MB')), HTML]);
});

test('an archive that is cut anywhere says so, after the pages before the cut', async () => {
  const record = warcResponse(ADDRESS, HTML);
  for (let length = 1; length < record.length - 4; length++) {
    const results = await read(Buffer.concat([record, record.subarray(0, length)]));
    expect(results, `length ${length}`).toEqual([HTML, expect.stringContaining('truncated')]);
  }
});

test('a header with no end is not gathered', async () => {
  expect(await read(Buffer.from(`WARC/1.1\r\n${'a'.repeat(2 ** 22)}`))).toEqual([expect.stringContaining('damaged')]);
});

test('a chunk of the wrong length is an error, and no part of the page', async () => {
  const body = '3\r\n<html>\r\n0\r\n\r\n';
  const archive = warcResponse(ADDRESS, body, [TYPE, 'Transfer-Encoding: chunked']);
  expect(await read(archive)).toEqual(['the chunked body is damaged']);
});
