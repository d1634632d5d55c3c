import { expect, it } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { configure } from '../extractor.ts';
import { structured } from './index.ts';

const productsOf = (html: string) => configure(structured).products(parsePage(html, { url: 'https://shop.example/' }));
const jsonLd = (data: object) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const meta = (property: string, content: string) => `<meta property="${property}" content="${content}">`;
const card = (name: string) =>
  `<li itemscope itemtype="https://schema.org/Product"><b itemprop="name">${name}</b><i itemprop="price">5</i></li>`;

it('believes the markup against the page, and fills its gaps from the other kinds', () => {
  const offers = { price: '19.90', priceCurrency: 'EUR', availability: 'https://schema.org/OutOfStock' };
  const head = `${meta('og:type', 'product')}${meta('product:price:amount', '7')}${meta('product:brand', 'Lotus')}`;
  const body = `<h1>Kettle</h1><p>12,00 €</p>${jsonLd({ '@type': 'Product', name: 'Old kettle', sku: 'K1', url: '/k', offers })}`;
  expect(productsOf(head + body)).toMatchObject([
    {
      xpath: '/html[1]/body[1]/script[1]',
      main: true,
      title: 'Old kettle',
      price: 19.9,
      currency: 'EUR',
      link: 'https://shop.example/k',
      availability: 'out_of_stock',
      sku: 'K1',
      brand: 'Lotus',
    },
  ]);
});

it('gives the main product first, in an element that holds no listed one', () => {
  const head = `${meta('og:title', 'Kettle')}${meta('product:price:amount', '7')}`;
  expect(productsOf(`${head}<ul>${['Pot', 'Pan', 'Lid'].map(card).join('')}</ul>`)).toMatchObject([
    { xpath: '/html[1]/head[1]', main: true, title: 'Kettle', price: 7 },
    ...['Pot', 'Pan', 'Lid'].map((title) => ({ main: false, title, price: 5 })),
  ]);
});

it('finds nothing without markup', () => {
  expect(productsOf('<h1>Kettle</h1><p>12,00 €</p><button>Add to cart</button>')).toEqual([]);
});
