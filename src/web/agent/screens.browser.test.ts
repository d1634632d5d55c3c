import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratch, shelfscan } from '../../testing/cli.ts';
import { useBrowser } from '../../testing/inspector-tab.ts';
import { plainShop, STOCK, smallShop } from '../../testing/small-shop.ts';
import { startServer } from '../server.ts';
import { agentRoutes } from './routes.ts';

const openTab = useBrowser();
const soon = (read) => expect.poll(read, { timeout: 30_000 });

test('adds shops and a term, compares, draws the history, and removes a shop', async () => {
  const db = join(scratch(), 'prices.db');
  const server = await startServer([agentRoutes({ db, delay: 0 })], 0);
  onTestFinished(server.close);
  const stock = STOCK.map((product) => ({
    ...product,
    price: `$${product.price - 1}.00<p>Made by: &lt;img src=x&gt;</p>`,
  }));
  const shops = [await smallShop(), await smallShop((asked) => plainShop(asked, {}, stock))];
  const { page, button } = await openTab(`${server.origin}/shops?token=${server.token}`);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  const status = () => page.locator('#status').innerText();
  const enter = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };

  await enter("The shop's address", (await smallShop(() => '<h1>News</h1>')).url);
  await soon(status).toContain('does not look like a shop');
  for (const { url, port } of shops) {
    await enter("The shop's address", url);
    await soon(status).toBe(`Learnt 127.0.0.1:${port}.`);
  }

  await page.getByRole('link', { name: 'Terms' }).click();
  await page.locator('.terms').waitFor();
  await enter('Synonym', 'made by');
  await button('Remove made by').waitFor();

  // The command and the server share the database.
  expect((await shelfscan(['shop', 'compare', 'juicer', '--delay', '0', '--db', db])).status).toBe(0);
  stock[9].price = stock[9].price.replace('119', '99');
  await page.getByRole('link', { name: 'Compare' }).click();
  await page.waitForLoadState();
  await enter('Product', 'juicer');
  await soon(status).toBe('2 offers of 1 product, from 2 of 2 shops.');
  expect(await page.locator('.offers tbody tr').first().innerText()).toMatch(/99 USD\s+cheapest.*<img src=x>/s);
  await page.getByText('Price history').click();
  await soon(() => page.locator('figure svg title').allTextContents()).toEqual(
    expect.arrayContaining([expect.stringContaining('119 USD'), expect.stringContaining(': 99 USD')]),
  );

  await page.getByRole('link', { name: 'Shops' }).click();
  await button('Remove').first().click();
  await button('Add again').waitFor();
  page.once('dialog', (dialog) => dialog.accept());
  await button('Delete history').click();
  await soon(() => page.locator('.shops tbody tr').count()).toBe(1);
  expect(faults).toEqual([]);
});
