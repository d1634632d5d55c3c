import { expect, test } from 'vitest';
import { Query } from './query.ts';
import { rankOffers } from './ranking.ts';

const offer = (title, price, rest = {}) => ({
  title,
  product: title,
  price,
  currency: 'VND',
  vat_extra: false,
  vat_percent: null,
  attributes: {},
  ...rest,
});

test('offers are in the order of what a buyer pays, by currency, and those with no amount last', () => {
  const offers = [
    offer('Nokia 105', null, { currency: null }),
    offer('Nokia 105', 25, { currency: 'USD' }),
    offer('Nokia 105', 620_000, { vat_extra: true }),
    offer('Nokia 105', 600_000, { vat_extra: true, vat_percent: 10 }),
    offer('Nokia 105', 630_000),
    offer('Nokia 110', null),
    offer('Nokia 130', 500_000),
  ];
  const ranked = rankOffers(offers, new Query('nokia')).map((product) =>
    product.offers.map(({ price, cheapest }) => `${price}${cheapest ? ' cheapest' : ''}`),
  );
  expect(ranked).toEqual([
    ['500000 cheapest'],
    ['630000 cheapest', '600000', '620000', '25 cheapest', 'null'],
    ['null'],
  ]);
});

const winners = (...offers) =>
  rankOffers(offers, new Query('nokia')).flatMap((product) =>
    product.offers.map(({ price, cheapest }) => `${price}${cheapest ? ' cheapest' : ''}`),
  );

test('an offer that is sold out or doubtful is listed last, and never wins', () => {
  const [soldOut, doubtful] = [{ availability: 'out_of_stock' }, { confidence: 0.3 }];
  expect(winners(offer('Nokia 105', 1, soldOut), offer('Nokia 105', 2, doubtful), offer('Nokia 105', 3))).toEqual([
    '3 cheapest',
    '1',
    '2',
  ]);
  expect(winners(offer('Nokia 105', 1, soldOut), offer('Nokia 110', 9))).toEqual(['9 cheapest', '1']);
});

test.each([
  ['VND', ['105 cheapest', '100']],
  ['USD', ['100 cheapest', '105']],
])('an unnamed rate of VAT in %s', (currency, expected) =>
  expect(
    winners(offer('Nokia 105', 100, { currency, vat_extra: true }), offer('Nokia 105', 105, { currency })),
  ).toEqual(expected),
);

test.each([
  ['iphone 15', ['iPhone 15 128GB', 'iPhone 15 Pro kèm ốp lưng', 'Case for iPhone 15', 'Tai nghe cho iPhone 15']],
  ['iphone 15 case', ['Case for iPhone 15', 'Tai nghe cho iPhone 15', 'iPhone 15 128GB', 'iPhone 15 Pro kèm ốp lưng']],
])('%s opens with the kind of thing that it names', (query, expected) => {
  const offers = [
    offer('iPhone 15 Pro kèm ốp lưng', 900),
    offer('Case for iPhone 15', 10),
    offer('iPhone 15 128GB', 700),
    offer('Tai nghe cho iPhone 15', 20),
  ];
  expect(rankOffers(offers, new Query(query)).map(({ title }) => title)).toEqual(expected);
});

test('a used one, and one that is far too cheap for its title, come after the real thing', () => {
  const offers = [
    offer('Nokia 105 (used)', 300),
    offer('Nokia 105', 50, { product: 'deposit' }),
    offer('Nokia 105', 600),
  ];
  const prices = (query) => rankOffers(offers, new Query(query)).map((product) => product.offers[0].price);
  expect(prices('nokia 105')).toEqual([600, 50, 300]);
  expect(prices('nokia 105 used')[0]).toBe(300);
});
