import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Listing } from '../../src/shops/offer.ts';
import { bestTimes, built, columns, type Suite } from '../measure.ts';

const KINDS = [
  'Điện thoại Samsung Galaxy',
  'Tivi Sony Bravia',
  'Laptop Asus Vivobook',
  'Nồi cơm điện Sharp',
  'Ổ cứng Seagate',
];
const SHOPS = 4;
const OFFERS_A_SHOP = 25;

function listing(product: number): Listing {
  const title = `${KINDS[product % KINDS.length]} X${1000 + product} ${[64, 128, 256][product % 3]}GB`;
  const link = `https://shop.example/${product}`;
  return {
    title,
    price: 100_000 + product,
    old_price: null,
    currency: 'VND',
    link,
    image: null,
    vat_extra: false,
    vat_percent: null,
    vat_included: false,
    main: false,
    list: 1,
    availability: null,
    sku: null,
    brand: null,
    gtin: null,
    confidence: 1,
    attributes: {},
  };
}

export const store: Suite = async ({ scratch }) => {
  const { Database } = await built<typeof import('../../src/shops/store/database.ts')>('shops/store/database');
  const { saveShop } = await built<typeof import('../../src/shops/store/shops.ts')>('shops/store/shops');
  const { recordSearch } = await built<typeof import('../../src/shops/store/offers.ts')>('shops/store/offers');
  const searcher = async (stored: number) => {
    const database = new Database(join(scratch, `${stored}.db`));
    const shops = Array.from({ length: SHOPS }, (_, i) => {
      const url = `https://shop-${i}.example/`;
      const search = { kind: 'url', url: `${url}?q={query}`, charset: 'utf-8' } as const;
      return saveShop(
        database,
        { url, render: false, ignoreRobots: false },
        { search, probe: null, places: [], notFound: null },
      );
    });
    let products = 0;
    const search = () => {
      const listings = Array.from({ length: OFFERS_A_SHOP }, () => listing(products++));
      recordSearch(
        database,
        shops.map((shop) => ({ shop, listings })),
      );
    };
    // libsql frees its rows only on a turn of the event loop.
    while (products * SHOPS < stored) await setImmediate(search());
    return search;
  };
  const times = await bestTimes({ '1,000': await searcher(1000), '100,000': await searcher(100_000) }, 5);
  return {
    title: `Storing and grouping a search's ${SHOPS * OFFERS_A_SHOP} new offers, best of 5`,
    columns: columns('offers stored', ['ms', 1]),
    rows: [...times].map(([stored, ms]) => ({ 'offers stored': stored, ms })),
  };
};
