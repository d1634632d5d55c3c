import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PriceAgent } from '../../shops/agent.ts';
import { scratch } from '../../testing/cli.ts';
import { soon, useBrowser } from '../../testing/inspector-tab.ts';
import { plainShop, STOCK, smallShop } from '../../testing/small-shop.ts';
import { startServer } from '../server.ts';
import { agentRoutes } from './routes.ts';

const openTab = useBrowser();

/** A shop whose stock can be changed, and whose answers can be held back. */
async function shopOf(cheaperBy = 0) {
  const stock = STOCK.map((product) => ({ ...product, price: product.price - cheaperBy }));
  let gate = Promise.resolve();
  const shop = await smallShop(async (asked) => gate.then(() => plainShop(asked, {}, stock)));
  let dropped = 0;
  shop.server.on('request', (_, response) =>
    response.on('close', () => {
      if (!response.writableEnded) dropped++;
    }),
  );
  const hold = () => {
    let release: () => void;
    gate = new Promise((resume) => {
      release = resume;
    });
    return () => release();
  };
  return { url: shop.url, name: `127.0.0.1:${shop.port}`, juicer: stock[9], hold, dropped: () => dropped };
}

/** A screen, and an agent that shares its database as a command would. */
async function screenOf(path, shops = [], prepare = (_agent) => {}) {
  const db = join(scratch(), 'prices.db');
  const agent = new PriceAgent({ db, delay: 0 });
  for (const { url } of shops) await agent.addShop(url);
  await prepare(agent);
  const server = await startServer([agentRoutes({ db, delay: 0 })], 0);
  onTestFinished(() => [server.close(), agent.close()]);
  const tab = await openTab(`${server.origin}${path}${path.includes('?') ? '&' : '?'}token=${server.token}`);
  const enter = async (label, text) => {
    await tab.type(label, text);
    await tab.page.keyboard.press('Enter');
  };
  return { ...tab, agent, enter, status: () => tab.textOf('#status'), list: () => tab.textOf('#list') };
}

test('learning a shop keeps the next address that is typed, and a double-click removes one shop', async () => {
  const [first, second] = [await shopOf(), await shopOf()];
  const { page, enter, type, field, status, press, list, button, doubleClick, agent } = await screenOf('/shops');
  await enter("The shop's address", (await smallShop(() => '<h1>News</h1>')).url);
  await soon(status).toContain('does not look like a shop');
  const release = first.hold();
  await enter("The shop's address", first.url);
  await type("The shop's address", second.url);
  release();
  await soon(status).toBe(`Learnt ${first.name}.`);
  expect(await field("The shop's address").inputValue()).toBe(second.url);

  await press(page.getByText('Options'));
  await enter('Tax on top of its prices, in percent', '19');
  await soon(list).toContain(`${second.name} + 19% tax`);
  expect(await field("The shop's address").inputValue()).toBe('');
  await doubleClick(button(/^Remove/).first());
  expect(agent.shops()).toHaveLength(1);
});

test('terms are explained, and a double-click removes one', async () => {
  const { enter, list, button, doubleClick, field, textOf, agent } = await screenOf('/terms');
  await soon(list).toMatch(/maker Heads a product's maker.*stand in \w+ \w+.*VND Marks an amount in Vietnamese/);
  for (const term of ['marque 1', 'marque 2']) {
    await enter('Synonym', term);
    await button(`Remove ${term}`).waitFor();
  }
  await doubleClick(button('Remove marque 1'));
  expect(agent.terms('maker').filter(({ builtIn }) => !builtIn)).toMatchObject([{ term: 'marque 2' }]);
  await field('Kind').selectOption('standIn');
  expect(await textOf('#meaning')).toMatch(/price/);
});

test('a comparison shows each shop as it answers, can be cancelled, and is kept in the address', async () => {
  const [quick, slow] = [await shopOf(), await shopOf(1)];
  const { page, enter, status, list, textOf, press, agent } = await screenOf('/compare', [quick, slow]);
  const release = slow.hold();
  await enter('Product', 'juicer');
  await soon(() => textOf('#shops')).toContain(`${quick.name}: 1 offer`);
  expect([await textOf('#shops'), await list()]).toEqual([
    expect.stringContaining(`${slow.name}: searching…`),
    expect.stringContaining('120 USD'),
  ]);
  await press('Cancel');
  await soon(status).toBe('Cancelled.');
  // The screen says so before the server has heard of it.
  await soon(slow.dropped).toBe(1);
  release();
  await page.waitForTimeout(300);
  expect(agent.history()).toEqual([]);

  await page.reload();
  await soon(status).toBe('2 offers of 1 product, from 2 of 2 shops.');
  expect(await list()).toMatch(/119 USD cheapest/);
  await enter('Product', 'fryer');
  await soon(list).toContain('Fryer');
  await page.goBack();
  await soon(list).toContain('Juicer');
});

test('a sold-out offer is marked and is not the cheapest, and products are split and merged', async () => {
  const shops = [await shopOf(), await shopOf(1)];
  shops[1].juicer.price = '$119.00 <p>Sold out</p><p>Brand: &lt;img src=x&gt;</p>';
  const { page, status, list, press, agent } = await screenOf('/compare?q=juicer', shops);
  const products = () => new Set(agent.history().map(({ product }) => product)).size;
  await soon(status).toContain('2 offers');
  await press(page.getByText('Split off').first());
  await soon(status).toContain('of 2 products');
  expect(products()).toBe(2);
  for (const box of await page.getByRole('checkbox').all()) await press(box);
  await press('Merge 2 products');
  await soon(status).toContain('of 1 product');
  expect([products(), await list()]).toEqual([
    1,
    expect.stringMatching(/120 USD cheapest.*119 USD sold out.*<img src=x>/),
  ]);
});

test('the history needs no search, and a watch tells a change once', async () => {
  const shop = await shopOf();
  const { page, enter, status, list, press, textOf } = await screenOf('/watches', [shop], (agent) =>
    agent.compare('fryer'),
  );
  await enter("A product's address, or words to search for", 'juicer');
  await soon(list).toContain('120 USD');
  shop.juicer.price = 99;
  await press('Check now');
  await soon(status).toBe('1 change.');
  await press('Check now');
  await soon(status).toBe('0 changes.');
  expect(await textOf('#changes')).toContain('120 USD 99 USD');
  await press('Stop watching juicer');
  await soon(list).toBe('Nothing is watched yet.');

  await press(page.getByRole('link', { name: 'History' }));
  await soon(status).toBe('3 products.');
  await enter('Product', 'juicer');
  await soon(status).toBe('1 product.');
  await press(page.getByText('Price history'));
  await soon(() => page.locator('figure svg title').allTextContents()).toEqual(
    expect.arrayContaining([expect.stringContaining('120 USD'), expect.stringContaining(': 99 USD')]),
  );
});
