import { expect, test, vi } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { textOf } from '../../page/tree.ts';
import { card, shopPage } from '../../testing/labelling.ts';
import { labelCard } from './card.ts';
import { cardAround, counterpart, lookAlikes } from './look-alikes.ts';
import { parseSelector } from './selectors.ts';
import { labelCandidates } from './suggestions.ts';
import { readTypedPrice } from './typed.ts';

const noAmount = card(4).replace(/<del>.*<\/span>/, '<span class="price">Liên hệ 0909 123 456</span>');
const banner = '<li class="item"><a href="/"><img src="b.png"></a><div><h3><a href="/">Tin mới</a></h3></div></li>';
const page = parsePage(shopPage(3, `<ul>${noAmount}${banner}</ul><ul><li>Menu<li>Other menu</ul>`));
const one = (selector) => page.elements.find(parseSelector(selector));

test.each(['#p2 img', '#p2 h3 a', '#p2 .price', '#p2 > div', '#p2'])('a click on %s means the card', (selector) => {
  expect(cardAround(page, one(selector))).toBe(one('#p2'));
});

test.each(['ul', 'nav a', 'body'])('a click on %s means no card', (selector) => {
  expect(cardAround(page, one(selector))).toBeUndefined();
});

test('look-alikes are found in other lists, but menus and banners are none', () => {
  expect(lookAlikes(page, one('#p2'))).toEqual(['#p1', '#p3', '#p4'].map(one));
  expect(counterpart(one('#p2'), one('#p2 .price'), one('#p4'))).toBe(one('#p4 .price'));
  expect(counterpart(one('#p2'), one('#p2 del'), one('#p4'))).toBeUndefined();
});

test('a stand-in is a price with no amount', () => {
  const label = labelCard(page, [one('#p4')]);
  expect(label.fields).toMatchObject({ title: 'Ấm đun nước mẫu 4', price: null, currency: null });
  expect(label.price).toEqual([one('#p4 .price').index]);
});

test("a method's fields are kept and found in the card, and of overlapping candidates one is taken", () => {
  const kept = (selector, fields) => ({ elements: [one(selector)], kept: true, reason: '', fields });
  const labels = labelCandidates(
    page,
    [kept('#p1', { title: 'Hãng số 1', price: 15000 }), kept('#p1 > div'), kept('ul')],
    'mine',
  ).products;
  expect(labels).toMatchObject([{ suggestedBy: 'mine', fields: { title: 'Hãng số 1', price: 15000 } }]);
  expect([labels[0].title, labels[0].price].map(([index]) => textOf(page.elements[index]))).toEqual([
    'Hãng số 1',
    '15.000đ',
  ]);
});

test.each([
  ['1250000', 1250000],
  ['1.250.000', 1250000],
  ['1.250đ', 1250],
  ['1tr2', 1200000],
  ['12,5', 12.5],
  [' ', null],
])('the typed price %j is %j', (text, price) => {
  expect(readTypedPrice(text).price).toBe(price);
});

test.each(['1.250', '1,250', 'abc', '0', '-5'])('the typed price %j is refused', (text) => {
  expect(() => readTypedPrice(text)).toThrow();
});

test('the classes of a model are read once, not once for each card', () => {
  const many = parsePage(shopPage(200));
  const [model, ...cards] = many.elements.filter(parseSelector('li'));
  const price = many.elements.find(parseSelector('.price'));
  const { attributes } = price;
  let reads = 0;
  Object.defineProperty(price, 'attributes', { get: () => ++reads && attributes });
  expect(cards.filter((other) => counterpart(model, price, other))).toHaveLength(199);
  expect(reads).toBe(1);
});

test('a model with thousands of classes is not gone through for each card', () => {
  const classes = Array.from({ length: 2000 }, (_, i) => String(i).replace(/\d/g, (digit) => 'abcdefghij'[digit]));
  const many = parsePage(shopPage(200).replace('class="price', `class="${classes.join(' ')} price`));
  const lookUps = vi.spyOn(Set.prototype, 'has');
  const found = lookAlikes(many, many.elements.find(parseSelector('li')));
  const count = lookUps.mock.calls.length;
  lookUps.mockRestore();
  expect([found, count < 20_000]).toEqual([[], true]);
});
