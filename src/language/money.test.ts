import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findAmounts, parseMoney } from './money.ts';
import { builtInTerms } from './terms.ts';

test.each([
  ['Giá: 1.250.000 VNĐ', 1250000, 'VND'],
  ['100đ', 100, 'VND'],
  ['1 tỷ 150 triệu', 1150000000, null],
  ['2 - 4 triệu đồng', 2000000, 'VND'],
  ['200.000 - 350.000 VNĐ', 200000, 'VND'],
  ['iPhone 15 - 20.000.000đ', 20000000, 'VND'],
  ['Lamp No. 7 - $74.95', 74.95, 'USD'],
  ['R$ 859,00', 859, 'BRL'],
  ['US$5', 5, 'USD'],
  ['2 $24.99', 24.99, 'USD'],
  ['Giá 5 đồng'.normalize('NFD'), 5, 'VND'],
  ['１，９８０円', 1980, 'JPY'],
])('reads %s', (text, value, currency) => {
  expect(parseMoney(text)).toEqual({ value, currency });
});

test.each(['', 'Liên hệ', '5ký', '12 đĩa', '3 trái', 'Nikon D3100', 'Intel DH55PJ', '1080p', '0900.123.456', '20%'])(
  'finds no money in "%s"',
  (text) => expect(parseMoney(text)).toBeUndefined(),
);

test('formatted prices read back', () => {
  const formats = [
    ['vi', 'VND'],
    ['en-US', 'USD'],
    ['en-GB', 'GBP'],
    ['de', 'EUR'],
    ['fr', 'EUR'],
    ['nl', 'EUR'],
    ['de-CH', 'CHF'],
    ['pl', 'PLN'],
    ['pt-BR', 'BRL'],
    ['en-IN', 'INR'],
    ['ja', 'JPY'],
    ['ko', 'KRW'],
    ['ru', 'RUB'],
    ['cs', 'CZK'],
    ['tr', 'TRY'],
    ['th', 'THB'],
    ['id', 'IDR'],
  ].map(([locale, currency]) => new Intl.NumberFormat(locale, { style: 'currency', currency }));
  const property = fc.property(
    fc.constantFrom(...formats),
    fc.integer({ min: 1, max: 2_000_000_000 }),
    (format, units) => {
      const { currency, maximumFractionDigits = 0 } = format.resolvedOptions();
      const value = units / 10 ** maximumFractionDigits;
      expect(parseMoney(format.format(value))).toEqual({ value, currency });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('amounts are finite, in order and apart in any text', () => {
  const pieces = fc.constantFrom(...'0 1 25 000 . , - $ € đ k tr triệu R p \n \x1f'.split(' '), ' ');
  const property = fc.property(fc.array(pieces, { maxLength: 14 }), (parts) => {
    let end = 0;
    for (const amount of findAmounts(parts.join(''), builtInTerms, () => 'likely')) {
      expect(amount.value).toSatisfy(Number.isFinite);
      expect(amount.start).toBeGreaterThanOrEqual(end);
      expect(amount.end).toBeGreaterThan(amount.start);
      end = amount.end;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
