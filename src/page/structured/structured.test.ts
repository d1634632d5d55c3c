import { expect, test } from 'vitest';
import { parsePage } from '../parse.ts';
import { bestOffer, structuredDataOf, validGtin } from './index.ts';

const script = (json) =>
  `<script type="application/ld+json">${typeof json === 'string' ? json : JSON.stringify(json)}</script>`;
const itemsOf = (html) => structuredDataOf(parsePage(html)).items;
const desk = { '@type': 'Product', name: 'Elm desk', offers: { price: '200', priceCurrency: 'cad' } };
const text = JSON.stringify(desk);

test.each([
  ['plain', script(desk)],
  ['a graph', script({ '@graph': [{ '@type': 'WebSite' }, desk] })],
  ["a page's main entity", script({ '@type': 'ItemPage', mainEntity: desk })],
  ['a stray semicolon', script(`${text};`)],
  ['a list and a semicolon', script(`[${text}];`)],
  ['CDATA', script(`//<![CDATA[\n${text}\n//]]>`)],
  ['a trailing comma and a raw line break', script(text.replace('}}', '},"description":"a\nb",}'))],
  ['keys in another case', script(text.replace('offers', 'Offers').replace('price"', 'Price"'))],
  [
    'an aggregate',
    script({ ...desk, offers: { '@type': 'AggregateOffer', lowPrice: 200, highPrice: 300, priceCurrency: 'CAD' } }),
  ],
  [
    'an offer of an item',
    script({ '@type': 'Offer', price: 200, priceCurrency: 'CAD', itemOffered: { name: 'Elm desk' } }),
  ],
  [
    'specifications',
    script({
      ...desk,
      offers: {
        priceSpecification: [
          { price: 250, priceType: 'https://schema.org/StrikethroughPrice' },
          { price: 150, validForMemberTier: {} },
          { price: 200, priceCurrency: 'CAD' },
        ],
      },
    }),
  ],
  [
    'variants, of which the cheapest is sold out',
    script({
      '@type': 'ProductGroup',
      name: 'Elm desk',
      hasVariant: [
        { '@type': 'Product', name: 'S', offers: { price: 100, availability: 'http://schema.org/OutOfStock' } },
        { '@type': 'Product', name: 'L', offers: { price: 300, priceCurrency: 'CAD' } },
        { '@type': 'Product', name: 'M', offers: { price: 200, priceCurrency: 'CAD' } },
      ],
    }),
  ],
  [
    'microdata',
    '<div itemscope itemtype="https://schema.org/Product"><h1 itemprop=name>Elm desk</h1><p itemprop=offers itemscope><b itemprop=price>$200.00</b><meta itemprop=priceCurrency content=CAD></p></div>',
  ],
  [
    'Open Graph',
    '<meta property=og:title content="Elm desk"><meta property=product:price:amount content="200,00"><meta property=product:price:currency content=CAD>',
  ],
])('reads %s', (_, html) => {
  const items = itemsOf(html);
  expect(items).toMatchObject([{ name: 'Elm desk', isListed: false }]);
  expect(bestOffer(items[0])).toMatchObject({ price: 200, currency: 'CAD' });
});

test('knows the items of a list and the accessories of a product', () => {
  const named = (name) => ({ ...desk, name });
  const listed = (json) => itemsOf(script(json)).map(({ name, isListed }) => `${name} ${isListed}`);
  expect(listed({ '@type': 'ItemList', itemListElement: [{ item: named('A &amp; B') }] })).toEqual(['A & B true']);
  expect(listed({ ...named('A'), isRelatedTo: named('B') })).toEqual(['A false', 'B true']);
  expect(listed(['A', 'B', 'C'].map(named))).toEqual(['A true', 'B true', 'C true']);
});

test.each(['', '{', 'null', '[[[1]]]', '['.repeat(100_000), '{"offers":1,"name":{}}'])(
  'survives bad JSON, %#',
  (json) => {
    expect(itemsOf(script(json))).toEqual([]);
  },
);

test("a GTIN's check digit must hold", () => {
  expect(['4006381333931', '036000291452', '96385074', '978-0-306-40615-7'].map(validGtin)).toEqual([
    '4006381333931',
    '036000291452',
    '96385074',
    '9780306406157',
  ]);
  expect(['4006381333932', '0000000000000', '12345', undefined].map(validGtin).filter(Boolean)).toEqual([]);
});
