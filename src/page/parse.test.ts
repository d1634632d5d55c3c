import fc from 'fast-check';
import iconv from 'iconv-lite';
import { parse } from 'parse5';
import { describe, expect, it } from 'vitest';
import { parsePage } from './parse.ts';
import { textOf } from './tree.ts';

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
  'a b p div li table tr td colgroup select option svg math title script style textarea pre template frameset form body html DIV noscript'.split(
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
    fc.assert(
      fc.property(soup, padding, (markup, spaces) => {
        const html = ' '.repeat(spaces) + markup;
        expect(ours(parsePage(html).root)).toEqual(stock(parse(html).childNodes.find((node) => 'tagName' in node)));
      }),
      { seed: 1, numRuns: Number(process.env.RUNS ?? 4000) },
    );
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
