import fc from 'fast-check';
import { parse } from 'parse5';
import { describe, expect, it } from 'vitest';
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

// `structured` finds nothing here, and its products may share a script.
it.each([
  ...METHOD_NAMES.filter((name) => name !== 'structured'),
  'simhash:traversal=deepest,h=0,filter=none',
  'peweb:traversal=deepest,filter=thesis',
])('%s never throws, and its products resolve in stock parse5 and never overlap', async (spec) => {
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
});

const ANY_TAG = [
  ...TAGS,
  ...'picture source img video dl dt dd s sup h1 button input label meta script slot x-y noscript caption thead frameset math'.split(
    ' ',
  ),
];
const ATTRIBUTES =
  'class id style href src srcset data-src data-price alt title hidden itemprop itemscope itemtype content type colspan rowspan width lang slot name shadowrootmode aria-label property'.split(
    ' ',
  );
const VALUES = [
  '',
  ' ',
  '0',
  '-1',
  '1e9',
  '65536',
  'open',
  'price',
  'old-price',
  'name',
  'offers',
  'constructor',
  '__proto__',
  'B:0',
  'S:0',
  'a.jpg 2x,',
  'data:,',
  'http://[',
  '%',
  'url(',
  'display:none',
  'application/ld+json',
  'https://schema.org/Product',
  'og:title',
  'de-CH',
  '$5',
];
const TEXTS = [
  'Glass teapot',
  'Ấm đun nước Hoa Sen',
  '$19.50',
  '1.250.000đ',
  '$10 - $20',
  '9'.repeat(400),
  '€',
  '0',
  'Liên hệ',
  'constructor',
  '\ufffd',
  '\ud83d',
  'null',
  '[null]',
  '{"@type":"Product","name":[],"offers":[null,{"price":{}}]}',
  '{"@type":"ItemList","itemListElement":7}',
];
const startTag = fc
  .tuple(
    fc.constantFrom(...ANY_TAG),
    fc.array(fc.tuple(fc.constantFrom(...ATTRIBUTES), fc.constantFrom(...VALUES)), { maxLength: 3 }),
  )
  .map(([tag, attributes]) => [tag, `<${tag}${attributes.map(([name, value]) => ` ${name}="${value}"`).join('')}>`]);
const { node } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...TEXTS, '<picture><source><img></picture>', '<img src=a.jpg>'),
    tie('element'),
    tie('element'),
  ),
  element: fc
    .tuple(startTag, fc.array(tie('node'), { maxLength: 3 }))
    .map(([[tag, start], children]) => `${start}${children.join('')}</${tag}>`),
}));
// Each stray part goes into a list of sound cards, where a method reads furthest.
const oddPage = fc
  .tuple(node, node, node, startTag, fc.option(fc.nat()))
  .map(([before, first, last, [tag, start], cut]) => {
    const item = (title) => `${start}${first}<a href=p><h3>${title}</h3></a><b>$19.50</b>${last}</${tag}>`;
    const html = `${before}<div>${['Glass teapot', 'Steel kettle', 'Milk frother'].map(item).join('')}</div></body>`;
    return cut === null ? html : html.slice(0, cut % html.length);
  });

const CARD = card('Ấm đun nước Hoa Sen');
const nested = (start, end, inner, times = 1000) => start.repeat(times) + inner + end.repeat(times);
/** More than a call may have arguments. */
const WIDE = 130_000;
const EXTREMES = {
  'a deep list': () => nested('<div>', '</div>', CARD.repeat(3)),
  'deep cards': () => `<div>${nested('<span>', '</span>', CARD)}</div>`.repeat(3),
  'deep prices': () => `<li><img src=a.jpg><h3>Glass teapot</h3>${nested('<b>', '</b>', '$5')}</li>`.repeat(3),
  'a card at every depth': () => nested(`<div>${CARD}${CARD}`, '</div>', ''),
  'tables in tables': () => nested('<table><tr><td>Glass teapot<td>$5<tr><td>', '</table>', '', 250),
  'a wide list': () => `<ul>${'<li>$5'.repeat(WIDE)}</ul>`,
  'wide cards': () => `<div>${CARD}${'<br>'.repeat(WIDE)}</div>`.repeat(2),
  'a wide row': () => `<table><tr><th>Name<th>Price<tr>${'<td>5'.repeat(WIDE)}</table>`,
  'wide text': () => `<div>${CARD}<p>${'a<!---->'.repeat(WIDE)}</div>`.repeat(2),
  'a long title and class': () =>
    card('a '.repeat(WIDE))
      .replace('>', ` class="${'a '.repeat(WIDE)}">`)
      .repeat(2),
  'deep JSON-LD': () => `<script type="application/ld+json">${nested('{"@graph":[', ']}', '', 20_000)}</script>`,
};

describe('no tree within the limits makes a method throw', async () => {
  const extractors = await Promise.all(METHOD_NAMES.map((name) => loadExtractor(name)));
  const extractAll = (html) => {
    const page = parsePage(html);
    return extractors.flatMap((extractor) => extractor.products(page));
  };

  it('with odd elements, attributes and cuts', () => {
    let seen = 0;
    fc.assert(
      fc.property(oddPage, (html) => {
        seen += extractAll(html).length;
      }),
      { seed: 1, numRuns: Number(process.env.RUNS ?? 1500) },
    );
    expect(seen).toBeGreaterThan(1000);
  });

  it.each(Object.keys(EXTREMES))('with %s', { timeout: 60_000 }, (name) => {
    expect(() => extractAll(EXTREMES[name]())).not.toThrow();
  });
});
