import { expect, test } from 'vitest';
import { find, layout, learnt, plainShop, quickAgent, STOCK, smallShop } from '../testing/small-shop.ts';

const pricesOf = ({ products }) => products.flatMap(({ offers }) => offers.map(({ price }) => price));

test('an answer that is cut inside a price gives the offers before the cut, and an error', async () => {
  const { agent } = await learnt((asked) =>
    plainShop(asked)?.replace(asked.q === 'kettle' ? /(?<=\$3)3\.00.*/ : /$/, ''),
  );
  const comparison = await agent.compare('kettle');
  expect(pricesOf(comparison)).toEqual([25, 28, 30, 45]);
  expect(comparison.shops[0].error).toContain('truncated');
  expect(agent.history()).toHaveLength(4);
});

const inLatin1 = (reply) => (asked) => {
  const body = reply(asked);
  return body && { headers: { 'content-type': 'text/html' }, body: Buffer.from(body, 'latin1') };
};

test('a shop in an undeclared charset gives no wrong price, and all of them once the charset is named', async () => {
  const stock = STOCK.map((item) => ({ ...item, price: item.id === 0 ? '1\xa0299,00 EUR' : `${item.price},00 EUR` }));
  const { agent, shop } = await learnt(inLatin1((asked) => plainShop(asked, {}, stock)));
  const before = await agent.compare('kettle');
  expect(pricesOf(before)).toEqual([25, 28, 33, 45]);
  expect(before.shops[0].error).toContain('--charset');

  await expect(agent.addShop(shop.url, { charset: 'klingon' })).rejects.toThrow('not an encoding');
  await agent.addShop(shop.url, { charset: 'windows-1252' });
  await agent.addShop(shop.url);
  const after = await agent.compare('kettle');
  expect([pricesOf(after), after.shops[0].error]).toEqual([[25, 28, 33, 45, 1299], null]);
});

test('a stray byte beside the offers is only noted', async () => {
  const { agent } = await learnt(inLatin1((asked) => plainShop(asked, { aside: '\xa9 Kitchen' })));
  expect((await agent.compare('kettle')).shops).toMatchObject([
    { offers: find('kettle').length, error: null, notes: [expect.stringContaining('does not decode')] },
  ]);
});

test('a shop that cannot be learnt is said not to decode', async () => {
  const { url } = await smallShop(
    inLatin1(({ path }) => (path === '/' ? layout('\xd7\xe0\xe9\xed\xe8\xea') : undefined)),
  );
  await expect(quickAgent().agent.addShop(url)).rejects.toThrow('--charset');
});
