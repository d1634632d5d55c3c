import { expect, test } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { items } from '../../testing/shop-pages.ts';
import { configure } from '../extractor.ts';
import { pdu, pduPatterns } from './index.ts';

const read = (html: string) =>
  configure(pdu)
    .products(parsePage(html))
    .map(({ title, price }) => [title, price]);
const all = items('vi');
const table = (badgeOn?: number) =>
  `<table>${all.map((i) => `<tr><td><a href="${i.url}">${i.name}</a>${i.id === badgeOn ? '<img src="new.gif">' : ''}</td><td>${i.now} VNĐ</td></tr>`).join('')}</table>`;

test('the most frequent pattern gives the products', () => {
  expect(pduPatterns(parsePage(table()))).toEqual({ pattern: '32881', count: 4, total: 4 });
  expect(read(table())).toEqual(all.map(({ name, price }) => [name, price]));
});

test('a badge changes a pattern and loses the product, as the source says', () => {
  expect(pduPatterns(parsePage(table(2)))).toEqual({ pattern: '32881', count: 3, total: 4 });
  expect(read(table(2)).map(([title]) => title)).not.toContain(all[1]?.name);
});

test('a second price goes back to the same title, and counts as a unit', () => {
  const html = all.map((i) => `<h3>${i.name}</h3><b>${i.now}đ</b><s>${i.was}đ</s>`).join('');
  expect(pduPatterns(parsePage(html))).toEqual({ pattern: '3221', count: 4, total: 8 });
});

test('a table is read by its header', () => {
  const rows = all.map((i) => `<tr><td>${i.now} đ</td><td>${i.name}</td></tr>`).join('');
  expect(read(`<table><tr><th>Giá</th><th>Tên sản phẩm</th></tr>${rows}</table>`)).toEqual(
    all.map(({ name, price }) => [name, price]),
  );
});

test('knows only its fixed currency marks', () => {
  const html = table().replaceAll('VNĐ', 'zł');
  expect(pduPatterns(parsePage(html))).toBeUndefined();
  expect(read(html)).toEqual([]);
});
