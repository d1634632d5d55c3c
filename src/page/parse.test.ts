import fc from 'fast-check';
import iconv from 'iconv-lite';
import { parse } from 'parse5';
import { describe, expect, it } from 'vitest';
import { parsePage } from './parse.ts';
import { attribute, textOf } from './tree.ts';

const ours = (node) =>
  node.tag === '#text'
    ? node.text.normalize()
    : [node.tag, node.attributes.map(({ name, value }) => [name, value]), node.children.map(ours)];
const stock = (node) =>
  node.nodeName === '#text'
    ? node.value.normalize()
    : [
        node.tagName,
        node.attrs.map(({ name, value }) => [name, value]),
        node.childNodes.filter(({ nodeName }) => nodeName !== '#comment').map(stock),
      ];

const TAGS =
  'a b p div span ul li button table tr td colgroup select option svg math title script style textarea pre template frameset form body html DIV noscript'.split(
    ' ',
  );
const PIECES = [
  ...TAGS.flatMap((tag) => [`<${tag}>`, `</${tag}>`, `<${tag} `]),
  ...[
    '<',
    '>',
    '/>',
    '</',
    '=',
    '"',
    "'",
    '="',
    "='",
    ' class="a b"',
    ' data-Id=7',
    ' class="&lt;"',
    'a=""',
    ' aB="x"',
    '<tD',
    ...[
      '<!-->',
      '--!>',
      '<!--x-->',
      ' a = b',
      ' a=b/',
      '/',
      ' b="&amp=\r\n"',
      " c='&notit;'",
      ' é=1',
      ' __proto__',
      ' 7=1',
      '&#10;',
      '\v',
    ],
    ...[
      '</SCRIPT>',
      '<xmp>',
      '</xmp>',
      '<iframe>',
      '</iframe>',
      '<plaintext>',
      '<foreignObject>',
      ' viewbox=1',
      '<br/>',
      '<i>',
      '</i>',
    ],
    '<h1',
    '<!--',
    '-->',
    '-',
    '<![CDATA[',
    ']]>',
    '<!doctype html>',
  ],
  ...[
    ' ',
    '  ',
    '\n',
    '\r',
    '\r\n',
    '\t',
    '\f',
    '\0',
    '&',
    '&amp;',
    '&amp',
    '&#32;',
    '&#x1F600;',
    '&notit',
    'giá 5đ',
    'x',
    '😀',
    '\ud83d',
    'e\u0301',
  ],
];

describe('parsePage', () => {
  it('builds the tree that stock parse5 builds', () => {
    const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
    // Past 64 KB stock parse5 starts to drop the input that it has read.
    const padding = fc.oneof(
      { arbitrary: fc.constant(0), weight: 30 },
      { arbitrary: fc.integer({ min: 65_400, max: 65_540 }), weight: 1 },
    );
    // It keeps a deep stack of open elements in another way than a shallow one.
    const depth = fc.oneof({ arbitrary: fc.constant(0), weight: 5 }, { arbitrary: fc.nat(80), weight: 1 });
    fc.assert(
      fc.property(soup, padding, depth, (markup, spaces, levels) => {
        const html = ' '.repeat(spaces) + '<div>'.repeat(levels) + markup;
        expect(ours(parsePage(html).root)).toEqual(stock(parse(html).childNodes.find((node) => 'tagName' in node)));
      }),
      { seed: 1, numRuns: Number(process.env.RUNS ?? 4000) },
    );
  });

  it('gives bytes the same tree, and knows its blank texts and its attributes', () => {
    const soup = fc.array(fc.constantFrom(...PIECES.filter((piece) => piece !== '\ud83d')), {
      maxLength: 60,
      size: 'max',
    });
    fc.assert(
      fc.property(soup, (pieces) => {
        const html = pieces.join('');
        const { root, elements } = parsePage(Buffer.from(html));
        expect(ours(root)).toEqual(ours(parsePage(html).root));
        for (const element of elements)
          for (const { name, value } of element.attributes) expect(attribute(element, name)).toBe(value);
        const blanks = elements.flatMap(({ children }) => children.filter(({ isBlank }) => isBlank));
        expect(blanks.filter(({ text }) => text.trim() !== '')).toEqual([]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('composes any character, alone or after one that it may join', () => {
    const all = Array.from({ length: 2 ** 16 - 0xa0 }, (_, code) => String.fromCharCode(0xa0 + code));
    const texts = ['x', 'e', 'и', 'か', '가'].flatMap((before) => all.map((character) => before + character));
    const changed = texts.filter((one) => one.normalize() !== one);
    const { body } = parsePage(changed.map((one) => `<p>${one}`).join(''));
    expect(changed.length).toBeGreaterThan(2000);
    expect(body.children.map(({ children }) => children[0].text)).toEqual(changed.map((one) => one.normalize()));
  });

  const text = 'Giá 5.000 đồng';
  it.each([
    ['undeclared UTF-8', Buffer.from(`<p>${text}`)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff<meta charset=windows-1252><p>${text}`)],
    ['a string with a BOM', `\ufeff<title>t</title><p>${text}`],
    ['UTF-16', Buffer.from(`\ufeff<p>${text}`, 'utf16le')],
    ['decomposed text', `<p>${text.normalize('NFD')}`],
    ['numeric entities', '<p>Gi&#225; 5.000 &#273;&#x1ed3;ng'],
    [
      'windows-1258, declared late',
      iconv.encode(`<!--${' '.repeat(3000)}--><meta charset=windows-1258><p>Giá 5.000 đô\u0300ng`, 'windows-1258'),
    ],
  ])('reads %s', (_, input) => {
    expect(textOf(parsePage(input).body)).toBe(text);
  });

  it("lets an HTTP charset outrank the page's own", () => {
    expect(
      textOf(parsePage(Buffer.from('<meta charset=utf-8>5 \x80', 'latin1'), { charset: 'windows-1252' }).body),
    ).toBe('5 €');
  });

  it('accepts a depth of 1,024 and no more', () => {
    expect(parsePage('<div>'.repeat(1022)).elements).toHaveLength(1025);
    expect(() => parsePage('<div>'.repeat(1023))).toThrow('deeper than the limit of 1,024');
  });

  it('refuses a small page that multiplies its elements', () => {
    const unclosed = Array.from({ length: 900 }, (_, i) => `<b id=${i}>`).join('');
    expect(() => parsePage(`<p>${unclosed}${'<p>x'.repeat(1000)}`)).toThrow('limit of 500,000 elements');
  });

  it('refuses a page over 32 MB', () => {
    expect(() => parsePage(new Uint8Array(32 * 2 ** 20 + 1))).toThrow('limit of 32 MB');
  });
});

describe('encodings', () => {
  const LATE = `<!--${' '.repeat(2000)}-->`;
  const read = (markup, options) => parsePage(Buffer.from(markup, 'latin1'), options);

  it.each([
    [`${LATE}<meta http-equiv=Content-Type content='text/html; charset="koi8-r"'>`, 'KOI8-R'],
    [`${LATE}<meta charset=none><p>a<meta charset=gbk><meta charset=big5>`, 'GBK'],
    [`${LATE}<meta charset=utf-16>`, 'UTF-8'],
    [`${LATE}<meta content="text/html; charset=gbk">`, 'UTF-8'],
    [`${LATE}<script>'<meta charset=gbk>'</script><textarea><meta charset=gbk></textarea>`, 'UTF-8'],
    ["<script>'<meta charset=gbk>'</script><meta charset=big5>", 'Big5'],
    [`<meta charset="${'a'.repeat(400_000)}">`, 'UTF-8'],
    ['<?xml version="1.0" encoding="iso-8859-2"?>', 'ISO-8859-2'],
    ['<meta charset=iso-2022-kr>', 'replacement'],
  ])('case %#', (markup, encoding) => expect(read(markup).encoding).toBe(encoding));

  it.each([
    ['<p>1\xa0299</p>', undefined, ['undecodable']],
    ['<meta charset=shift_jis><p>\x81 1</p>', undefined, ['undecodable']],
    ['<p>1\xa0299</p>', 'utf-8', ['undecodable']],
    ['<p>1\xa0299</p>', 'windows-1252', []],
    ['<p>caf\xef\xbf\xbd</p>', undefined, []],
    ['<p>1\xef\xbf\xbd299</p>', undefined, ['undecodable']],
    ['<p>5\xe2\x82', undefined, ['truncated']],
  ])('%j as %s warns of %j', (markup, charset, kinds) => {
    expect(read(markup, { charset }).warnings.map(({ kind }) => kind)).toEqual(kinds);
  });
});

it.each([
  ['<ul><li><a href="/p', true],
  ['<html><head></head><body><div><p>1.290', true],
  ['<b>$19.50</b><b>$1', true],
  ['<b>$19.50</b><b>$1\n', true],
  ['<b>$19.50</b><b>', true],
  ['<p>a<script>let b', true],
  ['<ul><li><s>9</s><b>5</b></li><li><s>9</s><b>5</b></li><li><s>9</s>', true],
  [`<p>banner</body></html>${'<b>$19.50</b>'.repeat(30)}<b>$1`, true],
  ["<script>'</body>'</script><b>$19.50</b><b>$1", true],
  ['<!doctype html><title>a</title><p>no end tags', false],
  ['<head></head><p>$19.50<p>$12.00', false],
  ['<ul><li>$19.50<li>$12.00', false],
  ['<ul><li><b>$19.50</b></li><li><b>$12.00</b>', false],
  ['<html><head></head><body></body></html> generated in 2 ms <b', false],
  ['<p>a<!-- unclosed </body></html>', false],
  ['<ul><li><s>9</s><b>5</b></li><li><s>9</s><b>5</b></li><li><b>9</b>', false],
  ['<ul><li><i>a</i><b>5</b><br></li><li><s>9</s>', true],
  ['<ul><li><b>5</b></li><li><b>6</b></li></ul><ul><li><b>7</b></li>', false],
  ['<p>a < b', false],
])('%j is cut short: %s', (html, expected) => expect(parsePage(html).cut !== undefined).toBe(expected));
