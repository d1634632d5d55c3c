import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { card, items, shopPage } from '../testing/shop-pages.ts';
import { extractProducts } from './extract-products.ts';

const url = 'https://shop.example/bep/';
const all = items('vi', 3);
const cards = all.map(
  (i) => `<li class="product">
  <a href="${i.url}"> <img src="/blank.gif" data-src="${i.img}" alt="${i.name}"> </a>
  <h3> <a href="${i.url}">${i.name}</a> </h3>
  <p>${i.id === 3 ? 'Giá: Liên hệ' : `<span>Giá cũ:</span> <span>${i.was}</span> <span>đồng</span> <b>${i.now}</b> <u>đ</u>`}</p>
</li>`,
);
const page = shopPage(`<ul>\n${cards.join('\n')}\n</ul>`);
const expected = all.map((i) => ({
  xpath: `/html[1]/body[1]/main[1]/ul[1]/li[${i.id}]`,
  title: i.name,
  ...(i.id === 3
    ? { price: null, old_price: null, currency: null }
    : { price: i.price, old_price: i.old, currency: 'VND' }),
  link: `https://shop.example${i.url}`,
  image: `https://shop.example${i.img}`,
}));

test.each<[string, string | Uint8Array]>([
  ['a string', page],
  ['UTF-8', Buffer.from(page)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${page}`)],
  ['UTF-16', iconv.encode(page, 'utf-16le', { addBOM: true })],
  ['decomposed Unicode', page.normalize('NFD')],
  ['numeric entities', page.replace(/[^\0-~]/g, (character) => `&#${character.charCodeAt(0)};`)],
  ['upper-case tags', page.replace(/<\/?\w+| \w+=/g, (name) => name.toUpperCase())],
  ['CRLF', page.replaceAll('\n', '\r\n')],
  ['a minified page', page.replace(/>\s+</g, '><')],
])('reads %s', (_, input) => {
  expect(extractProducts(input, { url })).toMatchObject(expected);
});

test('leaves addresses as written when the page has none', () => {
  expect(extractProducts(page)[0]).toMatchObject({ link: '/p/1', image: '/photos/1.jpg' });
});

test("the page's address decides what a dollar is", () => {
  const html = items('en')
    .map((i) => card(i, `$${i.now}`))
    .join('');
  expect(
    ['https://shop.example/', 'https://shop.example.ca/'].map((at) => extractProducts(html, { url: at })[0]?.currency),
  ).toEqual(['USD', 'CAD']);
});

test('takes extra terms', () => {
  const html = all.map((i) => card(i, `${i.id} củ`)).join('');
  expect(extractProducts(html)).toEqual([]);
  expect(extractProducts(html, { terms: { multipliers: { củ: 1e6 } } }).map(({ price }) => price)).toEqual([
    1e6, 2e6, 3e6,
  ]);
  expect(() => extractProducts(html, { terms: { currencies: { x: [] } } })).toThrow('three capital letters');
});

test('gives nothing for an empty page, and refuses what is no page', () => {
  expect(extractProducts('')).toEqual([]);
  expect(() => extractProducts(undefined as never)).toThrow('a string or a Uint8Array');
});
