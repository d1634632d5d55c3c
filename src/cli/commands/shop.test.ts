import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, shelfscan } from '../../testing/cli.ts';
import { plainShop, STOCK, smallShop } from '../../testing/small-shop.ts';

function inFolder(files = {}) {
  const cwd = scratch(files);
  const run = (...args) => shelfscan(args, { cwd, env: { SHELFSCAN_DB: '' } });
  const online = (command, ...args) => run('shop', command, '--delay', '0', ...args);
  return { cwd, run, online };
}

const lines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const selling = (stock) => smallShop((asked) => plainShop(asked, {}, stock));

test('add, list, compare, history and remove', async () => {
  const { cwd, run, online } = inFolder();
  const stock = STOCK.map((product) => ({ ...product, price: product.price - 1 }));
  const [dear, cheap] = [await selling(STOCK), await selling(stock)];
  const name = `127.0.0.1:${cheap.port}`;
  expect(await online('add', dear.url, name)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Added ${name}`),
  });
  expect(lines(await run('shop', 'list', '--format', 'jsonl'))).toHaveLength(2);

  const offers = lines(await online('compare', 'whirl', 'blender', '--format', 'jsonl'));
  expect(offers.map(({ product, price }) => [product, price])).toEqual([
    [1, 79],
    [1, 80],
    [2, 94],
    [2, 95],
  ]);
  expect(Object.entries(offers[0]).slice(0, 8)).toEqual([
    ['shop', name],
    ['product', 1],
    ['title', 'Whirl Blender B500'],
    ['price', 79],
    ['old_price', null],
    ['currency', 'USD'],
    ['link', `${cheap.url}/p/7`],
    ['image', `${cheap.url}/i/7.jpg`],
  ]);

  stock[7].price = '$75.00 + 10% VAT';
  const { stdout } = await online('compare', 'b500', '--links');
  expect(stdout).toMatch(/80 USD +cheapest.*\/p\/7\n +75 USD +\+ 10% VAT = 82\.50/);
  expect((await run('shop', 'history', 'b500')).stdout).toMatch(/79 USD.*\n.*75 USD.*-5\.1%/);

  expect((await run('shop', 'remove', cheap.url)).stdout).toContain('keeps the price history of 2 offers');
  expect(lines(await online('compare', 'b500', '--format', 'jsonl'))).toHaveLength(1);
  expect(lines(await run('shop', 'history', '--product', '1', '--format', 'jsonl'))).toHaveLength(3);
  await run('shop', 'remove', name, '--purge');
  expect(lines(await run('shop', 'history', '--format', 'jsonl'))).toHaveLength(2);
  expect(readdirSync(cwd)).toEqual(['shelfscan.db']);
});

test('a shop that is dead and one that is slow are named, and the rest is done', async () => {
  const { run, online } = inFolder();
  let isSlow = false;
  const [good, dead] = [await smallShop(), await smallShop()];
  const slow = await smallShop((asked) => (isSlow && asked.q ? new Promise(() => {}) : plainShop(asked)));
  await online('add', good.url, dead.url, slow.url);
  dead.server.close();
  isSlow = true;
  const result = await online('compare', 'fryer', '--timeout', '2', '--format', 'jsonl');
  expect(result.status).toBe(1);
  expect(lines(result)).toHaveLength(2);
  expect(result.stderr).toContain(`127.0.0.1:${dead.port}: connection refused`);
  expect(result.stderr).toContain(`127.0.0.1:${slow.port}: no complete answer within 2 s`);
  expect(result.stderr).toContain('from 1 of 3 shops; 2 shops failed.');
  await run('shop', 'remove', slow.url);
  good.server.close();
  expect((await online('compare', 'fryer')).stderr).toContain('No shop could be searched.');
});

test("a shop's text stays text in a terminal and in a spreadsheet", async () => {
  const { online } = inFolder();
  const stock = STOCK.map((product) => ({ ...product, title: `=${product.title} \x1b[2J\u202e` }));
  await online('add', (await selling(stock)).url);
  for (const format of ['table', 'jsonl', 'json', 'csv', 'markdown']) {
    const { stdout } = await online('compare', 'fryer', '--format', format);
    expect(stdout).toContain(format === 'csv' ? "'=Crisp Fryer F300" : 'Crisp Fryer F300');
    expect([...stdout].filter((character) => '\x1b\u202e'.includes(character))).toEqual([]);
  }
});

test('JSON has the records of JSON Lines, with true and false as they are', async () => {
  const { online } = inFolder();
  await online('add', (await smallShop()).url);
  const { rows } = JSON.parse((await online('compare', 'juicer', '--format', 'json')).stdout);
  expect(rows).toMatchObject([{ cheapest: true, vat_extra: false }]);
  expect(rows).toEqual(lines(await online('compare', 'juicer', '--format', 'jsonl')));
});

test('a dozen shops give no warning', async () => {
  const { run, online } = inFolder();
  const shops = await Promise.all(Array.from({ length: 12 }, () => smallShop()));
  await online('add', ...shops.map(({ url }) => url));
  const { stderr } = await run('shop', 'compare', 'juicer', '--delay', '0.3');
  expect(stderr).toBe('12 offers of 1 product, from 12 of 12 shops.\n');
});

test('several commands can make and write one database at once', async () => {
  const { run, online } = inFolder();
  const { url } = await smallShop();
  const results = await Promise.all([
    online('add', url),
    ...['a', 'b', 'c'].map((term) => run('terms', 'add', 'maker', `lò ${term}`)),
  ]);
  results.push(...(await Promise.all([1, 2, 3].map(() => online('compare', 'kettle')))));
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0, 0, 0]);
  expect(lines(await run('shop', 'history', '--format', 'jsonl'))).toHaveLength(5);
});

test.each([
  [['shop', 'compare', 'kettle'], 2, 'has no shops yet'],
  [['shop', 'compare', ' - '], 2, 'the query has no words'],
  [['shop', 'remove', 'shop.test'], 2, 'no shop is called "shop.test"'],
  [['shop', 'add', 'file:///notes.txt'], 2, 'only http and https'],
  [['shop', 'list', '--db', 'notes.txt'], 2, 'notes.txt: not a shelfscan database'],
  [['shop', 'list'], 0, 'No shops yet'],
  [['terms', 'add', 'brand', 'hiệu'], 2, 'did you mean maker?'],
  [['terms', 'add', 'colour', 'màu'], 2, '"colour" is no kind of term'],
])('%j gives %i and makes no file', async (args, status, message) => {
  const { cwd, run } = inFolder({ 'notes.txt': 'notes' });
  expect(await run(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd)).toEqual(['notes.txt']);
});

test('terms are added, used in the next comparison, and removed', async () => {
  const { cwd, run, online } = inFolder();
  const db = ['--db', join(cwd, 'my prices.db')];
  await online(
    'add',
    (await selling(STOCK.map((product) => ({ ...product, price: `$${product.price}.00<p>Made by: Acme</p>` })))).url,
    ...db,
  );
  const maker = async () => lines(await online('compare', 'fryer', '--format', 'jsonl', ...db))[0].maker;
  expect(await maker()).toBeNull();
  expect((await run('terms', ...db, 'add', 'Maker', 'made by:', 'BRAND')).stdout).toBe(
    'Added "made by"; 1 known already.\n',
  );
  expect((await run('terms', ...db)).stdout).toMatch(/maker .*made by\n/);
  expect(await maker()).toBe('Acme');
  expect((await run('terms', 'add', 'stock', 'made by', ...db)).stderr).toContain('a synonym of maker already');
  expect((await run('terms', 'remove', 'maker', 'made by', 'brand', ...db)).stderr).toContain('"brand" is built in');
  expect((await run('terms', 'remove', 'maker', 'Made By', ...db)).status).toBe(0);
  expect(await maker()).toBeNull();
});
