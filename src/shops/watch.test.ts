import { expect, test } from 'vitest';
import { productPage, quickAgent, STOCK, smallShop, stockedShop } from '../testing/small-shop.ts';

async function watching(start) {
  const [shop, { agent }] = [await stockedShop(), quickAgent()];
  await start(agent, shop);
  const told = async () => {
    const { changes, errors } = await agent.check();
    expect(errors).toEqual([]);
    return changes.map(({ change, previous_price, price }) => [change, previous_price, price]);
  };
  return { agent, shop, juicer: shop.stock[9], told };
}

const byAddress = (options) => (agent, shop) => agent.watch(`${shop.url}/p/9`, options);
const byQuery = (options) => async (agent, shop) => {
  await agent.addShop(shop.url);
  await agent.watchQuery('juicer', options);
};
const BOTH = [
  ['an address', byAddress],
  ['a query', byQuery],
];

test.each(BOTH)('%s tells a change of price or stock once, and none of title', async (_, by) => {
  const { juicer, told } = await watching(by());
  expect(await told()).toEqual([]);
  Object.assign(juicer, { price: 99, title: 'Juicer of the month' });
  expect(await told()).toEqual([['price', 120, 99]]);
  expect(await told()).toEqual([]);
  for (const isSoldOut of [true, false]) {
    juicer.isSoldOut = isSoldOut;
    expect(await told()).toEqual([['stock', 99, 99]]);
    expect(await told()).toEqual([]);
  }
});

test.each(BOTH)('%s with a limit tells only prices under it, and stock always', async (_, by) => {
  const { juicer, told } = await watching(by({ below: 100 }));
  const steps = [{ price: 100 }, { price: 90 }, { price: 95 }, { price: 130, isSoldOut: true }];
  const changes = [];
  for (const step of steps) {
    Object.assign(juicer, step);
    changes.push(await told());
  }
  expect(changes).toEqual([[], [['price', 100, 90]], [['price', 90, 95]], [['stock', 95, 130]]]);
});

test('neither a comparison, a second watch nor watching again loses or repeats a change', async () => {
  const { agent, shop, juicer, told } = await watching(byQuery());
  await byAddress()(agent, shop);
  juicer.price = 99;
  await agent.compare('juicer');
  await agent.watch(`${shop.url}/p/9?ref=mail`);
  expect(agent.watches()).toHaveLength(2);
  expect((await Promise.all([told(), told()])).flat()).toEqual([['price', 120, 99]]);
});

test('a query tells a new offer, but not the first answer of a new shop', async () => {
  const { agent, shop, told } = await watching(byQuery());
  await agent.addShop((await stockedShop()).url);
  shop.stock[0].title = 'Brightly Juicer J2';
  expect(await told()).toEqual([['new', null, 30]]);
});

test('a card that disagrees with its page is no change when its offer stops winning', async () => {
  const rival = await stockedShop({ 'Whirl Juicer J9': { price: 130 } });
  const { told } = await watching(async (agent, shop) => {
    shop.stock[9].onPage = { price: 125 };
    await agent.addShop(rival.url);
    await byQuery()(agent, shop);
  });
  rival.stock[9].price = 100;
  expect(await told()).toEqual([['price', 130, 100]]);
});

test.each([
  ['is gone', undefined, 'status 404'],
  ['fails', { status: 500 }, '500'],
  ['shows no product', '<h1>Closed today</h1><p>Back soon.</p>', 'shows no product'],
  ['has become a notice', productPage({ id: 9, title: 'No longer sold here', price: 'Call for price' }), 'product'],
  ['leads to another product', { status: 301, headers: { location: '/p/10' } }, 'another product'],
])('an address that %s is an error, and no change', async (_, failure, message) => {
  let isBroken = false;
  const shop = await smallShop(({ path }) => {
    if (path === '/p/9') return isBroken ? failure : productPage(STOCK[9]);
    return path === '/p/10' ? productPage(STOCK[10]) : undefined;
  });
  const { agent } = quickAgent();
  await agent.watch(`${shop.url}/p/9`);
  isBroken = true;
  expect(await agent.check()).toMatchObject({
    changes: [],
    errors: [{ watch: 1, error: expect.stringContaining(message) }],
  });
  isBroken = false;
  expect(await agent.check()).toEqual({ changes: [], errors: [] });
});

test('a page that lists products cannot be watched', async () => {
  const [shop, { agent }] = [await stockedShop(), quickAgent()];
  await expect(agent.watch(shop.url)).rejects.toThrow('lists products, and is about none');
  expect(agent.watches()).toEqual([]);
});
