import { expect, test } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { card, items } from '../../testing/shop-pages.ts';
import { configure } from '../extractor.ts';
import { plain } from './index.ts';
import { priceReader } from './price.ts';

const read = (html: string, settings = {}) =>
  configure(plain, settings).products(parsePage(html, { url: 'https://shop.example/' }));

test('takes the smallest element with a price, a picture and a link', () => {
  const found = read(
    `<ul>${items('vi', 2)
      .map((i) => card(i, `<b>${i.now}</b><u>đ</u>`))
      .join('')}</ul>`,
  );
  expect(found.map(({ xpath }) => xpath)).toEqual(['/html[1]/body[1]/ul[1]/li[1]', '/html[1]/body[1]/ul[1]/li[2]']);
  expect(found[1]).toMatchObject({
    title: 'Quạt đứng Gió Nam',
    price: 500000,
    currency: 'VND',
    link: 'https://shop.example/p/2',
    image: 'https://shop.example/photos/2.jpg',
  });
});

test.each(['<a href="/p">Lamp</a> $5', '<img src="a.jpg"> $5', '<a href="/p"><img src="a.jpg"></a> 5 zł'])(
  'needs all three, and a fixed mark: %s',
  (html) => {
    expect(read(html)).toEqual([]);
  },
);

const offer = (price: string, name = 'Lamp') => `<a href="/p"><img src="a.jpg">${name}</a><b>${price}</b>`;

test.each([
  ['Giá: 1.250.000 VNĐ', 1250000, 'VND'],
  ['was $1,299.50, now $999', 1299.5, 'USD'],
  ['1 299,5 €', 1299.5, 'EUR'],
  ['2.840.000 - 3.160.000đ', 2840000, 'VND'],
  ['Phone 15 - 900.000đ', 900000, 'VND'],
  ['12 đôi', undefined, undefined],
  ['A52 $', undefined, undefined],
])('reads %s', (text, value, currency) => {
  expect(priceReader(false)(text)).toEqual(value && { value, currency });
});

test.each([
  ['19,99 zł', 19.99, 'PLN'],
  ['R$ 1.299,00', 1299, 'BRL'],
  ['CHF 1’200', 1200, 'CHF'],
  ['価格1,980円です', 1980, 'JPY'],
  ['249 kr', 249, null],
])('reads %s only with anyCurrency', (text, price, currency) => {
  expect(read(offer(text), { anyCurrency: true })).toMatchObject([{ price, currency }]);
  expect(read(offer(text))).not.toMatchObject([{ price, currency }]);
});

test('with sibling, climbs to the element that has a look-alike, and leaves a lone offer', () => {
  const html = `<header>${offer('$0', 'Cart')}</header><ul>${`<li><div>${offer('$5')}</div></li>`.repeat(2)}</ul>`;
  const paths = (settings) => read(html, settings).map(({ xpath }) => xpath.replace('/html[1]/body[1]/', ''));
  expect(paths({})).toEqual(['header[1]', 'ul[1]/li[1]/div[1]', 'ul[1]/li[2]/div[1]']);
  expect(paths({ sibling: true })).toEqual(['ul[1]/li[1]', 'ul[1]/li[2]']);
});

test('a sibling of a very different size is no look-alike', () => {
  const html = `<div>${offer('$5')}</div><div>${offer('$6')}${'<p>text</p>'.repeat(5)}</div>`;
  expect(read(html, { sibling: true })).toEqual([]);
});
