import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fromReferences, pageStrings } from './references.ts';
import { CORPORA, PUBLISHED, publishedOf } from './registry.ts';
import { scrub } from './scrub.ts';
import { DEFAULT_MIRROR, fileUrl, parseSource } from './source.ts';
import { pagePath, readStandOff } from './stand-off.ts';

const XPATH = /^\.?(\/[\w*-]+\[\d+\]| \| )*$/;
const AMOUNT = /^[\d.]*$/;
const REFERENCES = /^([ta]\d+\+\d+|[ |])*$/;
const FORMS = {
  xpath: XPATH,
  title_xpath: XPATH,
  price_xpath: XPATH,
  price: AMOUNT,
  old_price: AMOUNT,
  currency: /^([A-Z]{3})?$/,
  availability: /^(in_stock|out_of_stock|preorder|)$/,
};

describe.each(PUBLISHED)('$name', (entry) => {
  const { pages, tables, checksums } = readStandOff(join(CORPORA, entry.name));
  const labels = [...tables].flatMap(([file, { rows }]) => (file === 'pages.csv' ? [] : rows));

  test('has the counts of its entry, and a source and checksum for each page', () => {
    const products = (tables.get('products.csv') ?? tables.get('main.csv')).rows.length;
    const sites = new Set(pages.map(({ site }) => site)).size;
    expect(entry).toMatchObject({ sites, pages: pages.length, products });
    for (const page of pages) {
      expect(parseSource(page.source).file).not.toContain('!');
      expect(checksums.has(pagePath(entry.name, page))).toBe(true);
      expect(publishedOf(page.sha256).labels).toBe(entry.labels);
    }
  });

  test('ships no page text', () => {
    const leaks = labels.flatMap(({ site, page, ...cells }) =>
      Object.entries(cells)
        .filter(([column, cell]) => !(FORMS[column] ?? REFERENCES).test(cell))
        .map(([column]) => `${site}/${page}: ${column}`),
    );
    expect(leaks).toEqual([]);
  });

  test('is ignored by git once downloaded', () => {
    expect(readFileSync('.gitignore', 'utf8')).toContain(`/datasets/${entry.name}/\n/labels/${entry.name}/\n`);
  });
});

test("the default address has the form of GitHub's download_url", () => {
  const commit = '0123456789'.repeat(4);
  const { file, member } = parseSource(`github:o/r.io@${commit}:a b/wow!.zip!in/x!.html`);
  expect(member).toBe('in/x!.html');
  expect(fileUrl(new URL(DEFAULT_MIRROR), file).href).toBe(
    `https://raw.githubusercontent.com/o/r.io/${commit}/a%20b/wow!.zip`,
  );
});

// The published references and checksums rest on these two.
test('offsets stay where they were', () => {
  const html =
    '<title>T</title><p id=a class="b c">\n Cafe&#769;&nbsp; <b>\x80</b><template><i lang=d>e</i></template>';
  const strings = pageStrings(Buffer.from(html, 'latin1'), 'windows-1252');
  expect(strings).toEqual({ t: 'T Café €e', a: 'a\nb c\nd\n' });
  expect(fromReferences('t2+4 | a2+3t7+1', strings)).toBe('Café | b c€');
});

test.each([
  ['<script>let a = "é1";</script>', '<script>xxx x = "éx";</script>'],
  ['<script type="application/ld+json">{"a":1}</script>', '<script type="application/ld+json">{"a":1}</script>'],
  ['<template><b onclick="go()" id=a></template>', '<template><b onclick="xx()" id=a></template>'],
  ['<input name=csrf value=a1 data-nonce=b2>', '<input name=csrf value=xx data-nonce=xx>'],
  ['<a href="?sid=0123456789abcdef">an.b@example.com', '<a href="?sid=xxxxxxxxxxxxxxxx">xx.x@example.com'],
])('scrubs %s', (html, expected) => {
  expect(scrub(Buffer.from(html)).toString()).toBe(expected);
});
