import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { card, items, shopPage } from '../../testing/shop-pages.ts';
import { extractProducts } from '../extract-products.ts';

type Case = [lang: string, html: string, price: number | null, old: number | null, currency: string | null];

const amount = (cell?: string) => (cell ? Number(cell) : null);
const casesIn = (path: string) =>
  parse<Record<string, string>>(readFileSync(path), { columns: true }).map(
    (row) => [row.lang, row.html, amount(row.price), amount(row.old_price), row.currency || null] as Case,
  );

/** More of each kind of trap. */
const MORE: Case[] = [
  ['vi', '1.250.000,00 đ', 1250000, null, 'VND'],
  ['vi', 'VND 1,250,000', 1250000, null, 'VND'],
  ['vi', '1200000.0000 VNĐ', 1200000, null, 'VND'],
  ['vi', '1.200.000 + VAT', 1200000, null, 'VND'],
  ['en', '<span>$30</span><span>-40%</span><span>$18</span>', 18, 30, 'USD'],
  ['vi', '1. 250. 000 VNĐ', 1250000, null, 'VND'],
  ['vi', '<p>250.000đ</p><p>Hoặc <b>120.000đ</b> x 3 tháng</p>', 250000, null, 'VND'],
  ['vi', '<p>Giá hãng 300.000đ</p><p>Tại Sao Mai chỉ còn 250.000đ</p>', 250000, 300000, 'VND'],
  ['vi', '<p>30.000đ</p><p class="price">250.000đ</p>', 250000, null, 'VND'],
  ['vi', '120.000d', 120000, null, 'VND'],
  ['vi', 'Giá: 120000', 120000, null, 'VND'],
  ['vi', '<b>1</b><b>.290</b><small>.000đ</small>', 1290000, null, 'VND'],
  ['vi', '2 triệu 5', 2500000, null, 'VND'],
  ['vi', '1tr250', 1250000, null, 'VND'],
  ['vi', '1.990K', 1990000, null, 'VND'],
  ['vi', '85 nghìn đồng', 85000, null, 'VND'],
  ['vi', 'Từ 2 - 4 triệu', 2000000, null, 'VND'],
  ['vi', '150k ~ 200k', 150000, null, 'VND'],
  ['vi', '<span>100.000₫</span> – <span>250.000₫</span>', 100000, null, 'VND'],
  ['vi', 'Từ 100.000đ đến 250.000đ', 100000, null, 'VND'],
  ['vi', 'Giảm 20% 199.000đ', 199000, null, 'VND'],
  ['vi', '<s>300.000đ</s> Giảm còn 199.000đ', 199000, 300000, 'VND'],
  ['vi', '450.000đ 390.000đ', 390000, 450000, 'VND'],
  ['vi', '<del>450.000</del>đ <b>390.000</b>đ', 390000, 450000, 'VND'],
  ['vi', '<del>450.000</del> <b>390.000đ</b>', 390000, 450000, 'VND'],
  ['vi', '<span>450.000</span> <b>390.000đ</b>', 390000, 450000, 'VND'],
  ['vi', '<span>Trả góp 0%</span><b>6.490.000đ</b>', 6490000, null, 'VND'],
  ['vi', '<span>Online giá rẻ quá</span><b>6.490.000đ</b>', 6490000, null, 'VND'],
  ['vi', '<p>540.000đ/tháng</p><b>6.490.000đ</b>', 6490000, null, 'VND'],
  ['vi', '<p>Giá: 900.000đ</p><p>Khuyến mãi: 50.000đ</p>', 900000, null, 'VND'],
  ['vi', '<p>Giá thị trường: 900.000đ</p><p>Giá bán: Liên hệ</p>', null, 900000, 'VND'],
  ['vi', '<b>Liên hệ</b><p>Tặng balo trị giá 300.000đ</p>', null, null, null],
  ['vi', '<b>Giá: Liên hệ 0900.123.456</b>', null, null, null],
  ['vi', 'Giá: Liên hệ: 0900 123 456', null, null, null],
  [
    'vi',
    '<table><tr><td>Giá lẻ<td>102.000đ<tr><td>Từ 10 cái<td>94.000đ<tr><td>Từ 50 cái<td>86.000đ</table>',
    102000,
    null,
    'VND',
  ],
  ['en', '<table><tr><td>1<td>$5.95<tr><td>10<td>$5.06</table>', 5.95, null, 'USD'],
  ['fr', '<p>9,80 € / kg</p><p class="price">4,90 €</p>', 4.9, null, 'EUR'],
  ['fr', '<b>62,49 €</b><p>Prix adhérent : 59,37 €</p>', 62.49, null, 'EUR'],
  ['nl', '<span class="sales-price__former">243,-</span><b class="sales-price__current">175,-</b>', 175, 243, 'EUR'],
  ['fi', '<p>250 € ostoksesta saat 30 € alennusta</p><p>577,90 €</p>', 577.9, null, 'EUR'],
  ['en', '<p class="price"><b>$35.99</b> Used</p><p><a href="/n">Hardcover</a> $49.99</p>', 49.99, null, 'USD'],
  ['vi', 'Giá: 0 VNĐ', null, null, null],
  ['vi', 'Giá: Call', null, null, null],
  ['vi', 'Giá bán: <b>Hỏi cửa hàng</b>', null, null, null],
  ['vi', 'Giá: Tùy kích thước', null, null, null],
  ['vi', '<span>4K</span><span>Đã bán 17,5k</span><b>9.990.000₫</b>', 9990000, null, 'VND'],
  ['vi', '<b>8.500.000 VNĐ</b> (415 USD)', 8500000, null, 'VND'],
  ['vi', '<span>4.9</span><span>₫</span><span>120.000</span><span>35</span>', 120000, null, 'VND'],
  ['vi', '<b>Liên hệ</b><span style="display: none">990.000đ</span>', null, null, null],
  ['vi', '<p>325.000đ</p><p>255.000đ</p><p>575.000đ</p>', 325000, null, 'VND'],
  ['vi', '<b>9.000.000đ</b><p>Giá lên đời: <b>7.000.000đ</b></p>', 9000000, null, 'VND'],
  ['hu', '<p>Ár: 5.000 Ft</p><p>Kedvezmény: 250 Ft</p><p>Fizetendő: 4.750 Ft</p>', 4750, 5000, 'HUF'],
  ['en', '<span class="regular-price">$10.00</span><span>$0.50/oz</span>', 10, null, 'USD'],
  ['en', 'Paperback, Fine Press, 1999, 320 pages, $24.95 | Ships in a day or two', 24.95, null, 'USD'],
  ['de', 'Unser bisheriger Preis 20,00 EUR Jetzt nur 15,00 EUR Sie sparen 25% / 5,00 EUR', 15, 20, 'EUR'],
  [
    'vi',
    '<p>6.530.000đ</p><div><span>Hội viên giảm thêm đến</span><span class="special">65.000đ</span></div>',
    6530000,
    null,
    'VND',
  ],
  ['vi', '<p>6.530.000đ</p><p>Giá đối tác <b>6.230.000đ</b></p>', 6530000, null, 'VND'],
  ['vi', '<p>Giá thường: 5.430.000 đ</p><p>Rẻ hơn: 4.670.000 đ</p>', 4670000, 5430000, 'VND'],
  ['vi', '<p>₫807.000</p><p>₫662.000 - ₫702.000</p>', 662000, 807000, 'VND'],
  ['fr', '<p>HT : 26,67 €</p><p>TTC : 32,00 €</p>', 32, null, 'EUR'],
  ['nl', '<span class="price">44<sup>-</sup></span>', 44, null, 'EUR'],
  ['en', '<p>78p</p><p>£0.16/each</p>', 0.78, null, 'GBP'],
  ['en', '<b>$7.95</b>, 3/$21.47', 7.95, null, 'USD'],
  [
    'vi',
    '<b>29.590.000 ₫</b><ul><li><span>KM</span> Giảm thêm 30% tới 1,2 triệu khi mở thẻ ngân hàng</li></ul>',
    29590000,
    null,
    'VND',
  ],
  ['vi', '<p><span>31.000đ</span><span> / Hộp</span></p><p>42.000đ</p>', 31000, 42000, 'VND'],
  ['cs', '<span>6 590,-</span>', 6590, null, 'CZK'],
  ['en', '<p>Rating: <span class="stars"></span></p><p>$24.00</p>', 24, null, 'USD'],
  ['en', '<p>Delivery: <img src="/truck.gif"></p><p>$24.00</p>', 24, null, 'USD'],
  ['en', 'Was $30.00 Now $24.00 Save $6.00', 24, 30, 'USD'],
  ['en', '<b>$24.00</b><span>$5 off with coupon</span>', 24, null, 'USD'],
  ['en', '<span>4.5</span><span>$</span><span>24</span><span>.99</span>', 24.99, null, 'USD'],
  ['en', '<span class="price">$24</span><span class="rating-count">54</span>', 24, null, 'USD'],
  ['en', '$10.44 to $15.96', 10.44, null, 'USD'],
  ['en', '$.99', 0.99, null, 'USD'],
  ['en', '99¢', 0.99, null, 'USD'],
  ['en', 'From £8.50', 8.5, null, 'GBP'],
  ['en', '£10.00 ex VAT', 10, null, 'GBP'],
  ['en', '$29/mo', 29, null, 'USD'],
  ['en', '$24.00 CAD', 24, null, 'CAD'],
  ['en-AU', '$24.00', 24, null, 'AUD'],
  ['en', 'Rs. 1,499', 1499, null, 'INR'],
  ['en', 'R 1 299.00', 1299, null, 'ZAR'],
  ['en', 'KWD 12.500', 12.5, null, 'KWD'],
  ['de', "CHF 1'299.–", 1299, null, 'CHF'],
  ['de', 'statt 59,95 EUR nur 39,95 EUR', 39.95, 59.95, 'EUR'],
  ['fr', '<span>24</span><sup>€95</sup>', 24.95, null, 'EUR'],
  ['fr', '24€95', 24.95, null, 'EUR'],
  ['fr', '1\u202f299,00\u00a0€', 1299, null, 'EUR'],
  ['nl', '<span class="price">24<sup>95</sup></span>', 24.95, null, 'EUR'],
  ['nl', '<span class="price">249,-</span>', 249, null, 'EUR'],
  ['sv', '1 299:-', 1299, null, 'SEK'],
  ['da', '299,95 kr.', 299.95, null, 'DKK'],
  ['cs', '1 299,- Kč', 1299, null, 'CZK'],
  ['pl', '<span>49</span><sup>99</sup><span>zł</span>', 49.99, null, 'PLN'],
  ['ro', '1.299<sup>,99</sup> <span>Lei</span>', 1299.99, null, 'RON'],
  ['tr', '1.299,90 TL', 1299.9, null, 'TRY'],
  ['ru', '12 990 руб.', 12990, null, 'RUB'],
  ['pt', 'De: R$ 999,00 Por: R$ 859,00 ou 10x R$ 85,90', 859, 999, 'BRL'],
  ['es-CL', '$ 12.990', 12990, null, 'CLP'],
  ['id', 'Rp 1,5 jt', 1500000, null, 'IDR'],
  ['zh', '¥59.00', 59, null, 'CNY'],
  ['ja', '1,980円(税込)', 1980, null, 'JPY'],
  ['ko', '<b>12,900</b>원', 12900, null, 'KRW'],
  ['th', '฿1,290', 1290, null, 'THB'],
  ['ar', '١٢٩ ر.س', 129, null, 'SAR'],
  ['uz', '<span class="price">129 000 soʻm</span>', 129000, null, 'UZS'],
];

describe.each([
  ['cases/prices.csv', casesIn('cases/prices.csv')],
  ['cases/price-traps.csv', casesIn('cases/price-traps.csv')],
  ['other traps', MORE],
])('%s', (_, cases) => {
  test.each(cases)('%s: %s', (lang, html, price, old_price, currency) => {
    const all = items(lang === 'vi' ? 'vi' : 'en');
    const read = (block: (id: number) => string) =>
      extractProducts(shopPage(`<ul>${all.map((item) => card(item, block(item.id))).join('')}</ul>`, lang));
    const expected = { price, old_price, currency };
    expect(read(() => html)).toMatchObject(all.map(({ name }) => ({ title: name, ...expected })));

    const among = read((id) => (id === 2 ? html : lang === 'vi' ? `${id}00.000đ` : `$${id}.50`));
    expect(among).toHaveLength(all.length);
    expect(among[1]).toMatchObject({ title: all[1]?.name, price, old_price });
  });
});
