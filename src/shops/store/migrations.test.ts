import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { scratch } from '../../testing/cli.ts';
import { quickAgent, stockedShop } from '../../testing/small-shop.ts';
import released from './version-1.json' with { type: 'json' };

function openReleased(host = '127.0.0.1:8111') {
  const db = join(scratch(), 'prices.db');
  const file = new Libsql(db);
  file.exec(readFileSync(new URL('version-1.sql', import.meta.url), 'utf8').replaceAll('127.0.0.1:8111', host));
  file.close();
  return quickAgent({ db }).agent;
}

test('a database of version 1 opens whole', () => {
  const agent = openReleased();
  expect(agent.shops()).toEqual(released.shops);
  expect(agent.history()).toEqual(released.history.map((period) => ({ ...period, availability: null })));
  expect(agent.history({ query: 'noi com' })).toHaveLength(2);
  expect(agent.terms('maker')).toContainEqual({ kind: 'maker', term: 'made by', builtIn: false });
  expect(agent.watches()).toEqual([]);
});

test('its shops are searched as they were learnt, and its offers and products go on', async () => {
  const shop = await stockedShop({ 'Brightly Kettle K100': { title: 'Our best kettle yet', price: 27 } });
  const other = await stockedShop({ 'Hotspur Kettle H18': { title: 'HOTSPUR H17 kettle' } });
  const agent = openReleased(shop.name);
  await agent.addShop(other.url);
  const { products, shops } = await agent.compare('kettle');
  expect(shops).toMatchObject([{ notes: [] }, { notes: [] }]);
  const offers = products.flatMap((product) => product.offers);
  const before = (title) => released.history.find((period) => period.title === title);
  const { offer } = before('Brightly Kettle K100');
  expect(agent.history().flatMap((period) => (period.offer === offer ? period.price : []))).toEqual([30, 28, 27]);
  expect(offers.find(({ title }) => title === 'HOTSPUR H17 kettle').product).toBe(before('Hotspur Kettle H17').product);
});
