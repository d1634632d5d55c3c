import fc from 'fast-check';
import { parse } from 'parse5';
import { expect, it } from 'vitest';
import { parsePage } from '../page/parse.ts';
import { contains } from '../page/tree.ts';
import { xpathOf } from '../page/xpath.ts';
import { card } from '../testing/corpus.ts';
import { loadExtractor, METHOD_NAMES } from './registry.ts';

const TAGS = 'div ul li table tr td th a b p h3 del span select option svg template o:p form'.split(' ');
const piece = fc.constantFrom(
  ...TAGS.flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ...[
    '<img src=a.jpg>',
    '<img>',
    '<br>',
    '<hr>',
    '<!-- -->',
    '<span class=price>',
    '<a href="http://[">',
    '<a href=p>Nồi cơm điện Lúa Vàng</a>',
  ],
  ...['Giá', 'Tên sản phẩm', '1.250.000đ', '$5', '99', 'đ', 'Liên hệ', '-20%', ' ', '\0', card('Ấm đun nước Hoa Sen')],
);
// Repeating a stretch makes lists, without which no method would find anything to be wrong about.
const markup = fc
  .array(fc.tuple(fc.array(piece, { maxLength: 12 }), fc.integer({ min: 1, max: 4 })), { maxLength: 6 })
  .map((stretches) => stretches.map(([pieces, times]) => pieces.join('').repeat(times)).join(''));

function stockElementAt(document, path) {
  return path
    .slice(1)
    .split('/')
    .reduce((parent, step) => {
      const [, name, position] = /^(.+)\[(\d+)\]$/.exec(step);
      return parent.childNodes.filter(({ tagName }) => tagName && (name === '*' || tagName === name))[position - 1];
    }, document);
}

it.each([...METHOD_NAMES, 'simhash:traversal=deepest,h=0,filter=none', 'peweb:traversal=deepest,filter=thesis'])(
  '%s never throws, and its products resolve in stock parse5 and never overlap',
  async (spec) => {
    const extractor = await loadExtractor(spec);
    let seen = 0;
    fc.assert(
      fc.property(markup, (html) => {
        const document = parse(html);
        const elements = extractor
          .candidates(parsePage(html))
          .filter(({ kept }) => kept)
          .flatMap((candidate) => candidate.elements);
        seen += elements.length;
        for (const element of elements) expect(stockElementAt(document, xpathOf([element])).tagName).toBe(element.tag);
        const ordered = elements.toSorted((a, b) => a.index - b.index);
        expect(ordered.filter((element, i) => i > 0 && contains(ordered[i - 1], element)).length).toBe(0);
      }),
      { seed: 1, numRuns: Number(process.env.RUNS ?? 500) },
    );
    expect(seen).toBeGreaterThan(20);
  },
);
