import { describe, expect, onTestFinished, test } from 'vitest';
import { Database } from './database.ts';
import { recordSearch } from './offers.ts';
import { saveShop } from './shops.ts';

const GTIN = '4548736132580';
const OTHER_GTIN = '4548736132597';
const BLANK = { price: 100, old_price: null, currency: 'EUR', link: null, image: null, availability: null };

/** Gives a function that stores each offer as a new shop's, and tells the number of its product. */
function open() {
  const database = new Database(':memory:');
  onTestFinished(() => database.close());
  let shops = 0;
  const store = (offer) => {
    const url = `https://s${shops++}.test/`;
    const search = { kind: 'url', url: `${url}?q={query}`, charset: 'utf-8' };
    const template = { search, probe: null, places: [], notFound: null };
    const shop = saveShop(database, { url, render: false, ignoreRobots: false }, template);
    const listing = {
      ...BLANK,
      vat_extra: false,
      vat_percent: null,
      sku: null,
      brand: null,
      gtin: null,
      attributes: {},
    };
    return recordSearch(database, [{ shop, listings: [{ ...listing, ...offer }] }])[0].product;
  };
  return { database, store };
}

const SONY = 'Sony WH-1000XM5';

describe.each([
  [
    true,
    [
      ['a GTIN', { title: SONY, gtin: GTIN }, { title: 'Flaggschiff mit ANC', gtin: `0${GTIN}` }],
      ['a GTIN given as the SKU', { title: SONY, gtin: GTIN }, { title: 'Flaggschiff mit ANC', sku: GTIN }],
      [
        'a maker and a part number',
        { title: 'Dedica Siebträger', brand: "De'Longhi", sku: 'EC685.M' },
        { title: 'DeLonghi Dedica Style', sku: 'ec685m' },
      ],
      ['a SKU that the other title has', { title: 'Sony Headphones', sku: 'WH-1000XM5' }, { title: SONY }],
      [
        'a brand that the title lacks',
        { title: 'Quencher 1.2L', brand: 'Stanley' },
        { title: 'Stanley Quencher 1.2L' },
      ],
      ["a shop's own name as the brand", { title: SONY, brand: 'Corner Store' }, { title: SONY, brand: 'Sony' }],
      ['SKUs that differ', { title: SONY, sku: 'AB-12345' }, { title: `${SONY} Headphones`, sku: 'CD-67890' }],
      ['half the price', { title: SONY, price: 300 }, { title: SONY, price: 150 }],
      ['another currency', { title: SONY, price: 300 }, { title: SONY, price: 7_000_000, currency: 'VND' }],
      ['no price', { title: SONY, price: 300 }, { title: SONY, price: null }],
    ],
  ],
  [
    false,
    [
      ['two GTINs', { title: SONY, gtin: GTIN }, { title: SONY, gtin: OTHER_GTIN }],
      ['the GTIN of the new one', { title: SONY, gtin: GTIN }, { title: `${SONY} (gebraucht)`, gtin: GTIN }],
      ['the GTIN of what it fits', { title: SONY, gtin: GTIN }, { title: `Case for ${SONY}`, gtin: GTIN }],
      ['the GTIN of one of a pack', { title: 'Cola 330ml', gtin: GTIN }, { title: 'Cola 6 x 330ml', gtin: GTIN }],
      ...['0000000000000', '1234567890128', '2000000000015', '4548736132581'].map((gtin) => [
        `${gtin}, which is nobody's GTIN`,
        { title: 'Desk lamp', gtin },
        { title: 'Garden hose', gtin },
      ]),
      ['two brands', { title: 'Spaghetti 500g', brand: 'Rummo' }, { title: 'Spaghetti 500g', brand: 'Garofalo' }],
      ["two shops' counters", { title: 'Sony Walkman', sku: 'SP000123' }, { title: 'Sony Aibo', sku: 'SP000123' }],
      ['a SKU and no maker', { title: 'Desk lamp', sku: 'AB-1234' }, { title: 'Garden hose', sku: 'AB-1234' }],
      ['a SKU beside an unknown noun', { title: 'Sony Headphones', sku: 'WH-1000XM5' }, { title: `Pehmuste ${SONY}` }],
      ['a price far below', { title: SONY, price: 300, gtin: GTIN }, { title: SONY, price: 30, gtin: GTIN }],
    ],
  ],
])('one product: %s', (same, cases) => {
  test.each(cases)('with %s', (_, a, b) => {
    for (const order of [
      [a, b],
      [b, a],
    ])
      expect(new Set(order.map(open().store)).size).toBe(same ? 1 : 2);
  });
});

test('a title finds a product whose other offers joined it by GTIN', () => {
  const offers = [{ title: SONY, gtin: GTIN }, { title: 'Flaggschiff', gtin: GTIN }, { title: `Tai nghe ${SONY}` }];
  expect(offers.map(open().store)).toEqual([1, 1, 1]);
});

test('true offers find each other after a false one of the same title', () => {
  expect([20, 300, 280, 25].map((price) => ({ title: SONY, price })).map(open().store)).toEqual([1, 2, 2, 1]);
});

test('products whose keys a migration deleted are found again', () => {
  const { database, store } = open();
  const products = ['Nokia 105', SONY].map((title) => store({ title }));
  database.run('DELETE FROM product_keys');
  expect(['Điện thoại Nokia 105', `Tai nghe ${SONY}`].map((title) => store({ title }))).toEqual(products);
});

test('a product is found among many that share its first words', () => {
  const { store } = open();
  const title = (n) => `Acme Orbit Blender KX-${1000 + n}`;
  const products = Array.from({ length: 60 }, (_, n) => store({ title: title(n) }));
  expect(store({ title: `${title(3)} 600W` })).toBe(products[3]);
});
