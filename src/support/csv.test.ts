import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scratch } from '../testing/cli.ts';
import { formatCsv, parseCsv, parseCsvNumber, readCsv, streamCsv } from './csv.ts';

const file = (content) => join(scratch({ 'table.csv': content }), 'table.csv');

async function readStreamed(path, expected) {
  const table = await streamCsv(path, expected);
  const rows = [];
  for await (const row of table.rows) rows.push(row);
  return { ...table, rows };
}

describe.each([
  ['readCsv', async (path, expected) => readCsv(path, expected)],
  ['streamCsv', readStreamed],
])('%s', (_, read) => {
  const clean = 'site,title\nshop,Áo dài\n';

  test.each([
    ['a clean file', clean, 2],
    ['a byte-order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`, 2],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${clean.replaceAll(',', '\t')}`, 'utf16le'), 2],
    ['semicolons', `sep=;\n${clean.replaceAll(',', ';')}`, 3],
    ['a title, margins and empty rows', 'My shops, as of May, by me\n\n,site,title,\n,,,\n, shop , "Áo dài",\n\n', 5],
  ])('reads %s', async (_, content, row) => {
    const { header, rows } = await read(file(content), ['site']);
    expect({ header, rows }).toEqual({ header: ['site', 'title'], rows: [{ row, cells: ['shop', 'Áo dài'] }] });
  });

  test('reads characters and quoted lines that straddle its blocks', async () => {
    const cells = ['đồng', 'hồ\nđeo, tay'];
    const { rows } = await read(file(formatCsv([['a', 'b'], ...Array(20_000).fill(cells)])));
    expect(rows).toHaveLength(20_000);
    expect(rows.filter((row) => row.cells.join() !== cells.join())).toEqual([]);
  });

  test.each([
    ['nothing', '\n', 'table.csv: the file is empty'],
    ['a repeated column', 'site,Site\n', 'table.csv, row 1: the column "Site" appears twice'],
    ['a stray comma', 'site,title\n1,2,3\n', 'table.csv, row 2: more cells than the header'],
    ['an open quote', 'site,title\n1,"2\n', 'table.csv: Quote Not Closed'],
    ['a legacy code page', Buffer.from('site,title\na,café\n', 'latin1'), 'table.csv: this is not UTF-8'],
    ['a late bad byte', Buffer.from(`site\n${'abcdefg\n'.repeat(50_000)}é`, 'latin1'), 'table.csv: this is not UTF-8'],
  ])('refuses %s', async (_, content, message) => {
    await expect(read(file(content), ['site'])).rejects.toThrow(message);
  });

  test('names a file that is missing', async () => {
    await expect(read(join(scratch(), 'gone.csv'))).rejects.toThrow('gone.csv: no such file');
  });
});

test.each([
  ['12.5', false, 12.5],
  ['1.250', false, 1.25],
  ['1,250', true, 1.25],
  ['12,5', false, 12.5],
  ['1,250,000', false, 1_250_000],
  ['1.250,50', true, 1250.5],
  ['1 250', true, 1250],
  ['−1E-3', false, -0.001],
])('the number %s (decimal comma: %s) is %d', (cell, decimalComma, value) => {
  expect(parseCsvNumber(cell, { decimalComma })).toBe(value);
});

test.each([
  ['1,250', false, 'fraction or thousands'],
  ['1.250', true, 'fraction or thousands'],
  ['', false, 'not a number'],
  ['0x10', false, 'not a number'],
  ['1e999', false, 'not a number'],
])('the number "%s" (decimal comma: %s) is refused', (cell, decimalComma, message) => {
  expect(() => parseCsvNumber(cell, { decimalComma })).toThrow(message);
});

test('a formula is written as text, and a negative number as a number', () => {
  expect(formatCsv([['=1+1', '＠x', -1]])).toBe("'=1+1,'＠x,-1\n");
});

test('what formatCsv writes reads back the same', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;"\n=-＝đ') }).map((text) => text.trim());
  fc.assert(
    fc.property(cell, (text) => {
      const csv = formatCsv([
        ['site', 'title'],
        ['x', text],
      ]);
      expect(parseCsv(csv, 'table.csv', ['site', 'title']).rows[0].cells).toEqual(['x', text]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
