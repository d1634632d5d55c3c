import { expect, test } from 'vitest';
import { builtInTerms } from '../../language/terms.ts';
import { parsePage } from '../../page/parse.ts';
import { cards, layout, STOCK } from '../../testing/small-shop.ts';
import { readCards } from './read.ts';

const read = (html, terms = builtInTerms) =>
  readCards({ page: parsePage(layout(html), { url: 'https://shop.example/' }) }, terms).map(({ listing }) => listing);
const priced = (price) => STOCK.slice(0, 3).map((product) => ({ ...product, price }));

test.each([
  ['<p>Hãng: Sony</p><p>Bảo hành: 12 tháng</p>', { maker: 'Sony', warranty: '12 tháng' }],
  [
    '<p>Hãng sản xuất: Sony | BH: 24 tháng - Tình trạng: Còn hàng</p>',
    { maker: 'Sony', warranty: '24 tháng', stock: 'Còn hàng' },
  ],
  [
    '<p>Brand: Bang Olufsen Warranty: 2 years, Stock: 4</p>',
    { maker: 'Bang Olufsen', warranty: '2 years', stock: '4' },
  ],
  ['<p>Hãng: Sony. Màu: đen</p>', { maker: 'Sony' }],
  ['<p>Hãng: Sony, màu: đen</p>', { maker: 'Sony' }],
  ['<span>Hãng: Sony</span><span>Kho: Hết hàng</span>', { maker: 'Sony', stock: 'Hết hàng' }],
  [
    '<b>Thương hiệu</b>: <a href="/sony">Sony</a><br>Bảo hành: <b>12</b> tháng',
    { maker: 'Sony', warranty: '12 tháng' },
  ],
  ['<dl><dt>Maker<dd>Sony<dt>Warranty<dd><dt>Stock<dd>Low</dl>', { maker: 'Sony', stock: 'Low' }],
  ['<p>Bảo hành chính hãng 18 tháng</p><i>Còn hàng</i>', { warranty: '18 tháng', stock: 'Còn hàng' }],
  ['<p>Khách hàng: rất thích</p><p>Hàng chính hãng: có</p>', {}],
])('attributes of %s', (extra, attributes) => {
  expect(read(cards(priced('$30.00'), 'grid', extra))[0].attributes).toEqual(attributes);
});

test('attributes from header cells, also by an added synonym', () => {
  const rows = STOCK.map(
    ({ title }, row) => `<tr><td>${row}<td>${title}<td>Acme<td>${row + 1}.500.000<td>12 tháng`,
  ).join('');
  const table = `<table><tr><th colspan=5>Bảng giá<tr><th>STT<th>Tên hàng<th>Lò<th>Giá (chưa VAT)<th>Bảo hành${rows}</table>`;
  expect(read(table)[1]).toMatchObject({ price: 2_500_000, vat_extra: true, attributes: { warranty: '12 tháng' } });
  expect(read(table)[1].attributes.maker).toBeUndefined();
  expect(read(table, builtInTerms.with({ attributes: { maker: ['lò'] } }))[1].attributes.maker).toBe('Acme');
});

test.each([
  ['1.500.000đ + 10% VAT', '', true, 10],
  ['1.500.000đ <small>(+VAT)</small>', '', true, null],
  ['1.500.000đ<br>Chưa bao gồm VAT 8%', '', true, 8],
  ['1.500.000đ (giá chưa có 10% thuế VAT)', '', true, 10],
  ['1.500.000đ', '<p>Giá trên chưa bao gồm 10% VAT</p>', true, 10],
  ['£100.00 ex VAT', '', true, null],
  ['1.500.000đ (đã có VAT)', '<p>Giá chưa bao gồm VAT</p>', false, null],
  ['1.500.000đ', '<p>Giá đã bao gồm VAT</p>', false, null],
  ['£120.00<br>Ex Tax: £100.00', '', false, null],
  ['£120.00 (£100.00 ex VAT)', '', false, null],
  ['£120.00', '<p>Show prices <a href="?vat=0">ex VAT</a></p>', false, null],
])('VAT of %s %s', (price, note, vat_extra, vat_percent) => {
  expect(read(cards(priced(price)) + note)[0]).toMatchObject({ vat_extra, vat_percent });
});

test('links are web addresses, without their session', () => {
  const linkOf = (href) => read(cards(STOCK).replaceAll('"/p/0"', `"${href}"`))[0].link;
  expect(linkOf('/p;jsessionid=A1?id=1&PHPSESSID=b2&utm_source=x')).toBe('https://shop.example/p?id=1');
  expect(linkOf('javascript:alert(1)')).toBeNull();
  expect(linkOf('data:text/html,hello')).toBeNull();
});
