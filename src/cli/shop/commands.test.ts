import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { CLI, scratch, shelfscan } from '../../testing/cli.ts';
import { cards, find, layout, plainShop, STOCK, smallShop, stockedShop } from '../../testing/small-shop.ts';

function inFolder() {
  const cwd = scratch();
  const run = (...args) => shelfscan(['shop', ...args], { cwd, env: { SHELFSCAN_DB: '' } });
  return { cwd, run, online: (...args) => run(...args, '--delay', '0') };
}

const lines = ({ stdout }) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

test('watch, check, watches and unwatch', async () => {
  const [{ run, online }, shop] = [inFolder(), await stockedShop()];
  await online('add', shop.url);
  expect(await online('watch', `${shop.url}/p/9`, `${shop.url}/gone`)).toMatchObject({
    status: 1,
    stdout: 'Watch 1: Whirl Juicer J9, 120 USD, in stock\n',
    stderr: expect.stringContaining('/gone: the page is not there'),
  });
  await online('watch', '--query', 'crisp', 'fryer', '--below', '69,50');
  expect(lines(await run('watches', '--format', 'jsonl'))).toMatchObject([
    { price: 120 },
    { query: 'crisp fryer', below: 69.5, offers: 2 },
  ]);
  expect(await online('check', '--format', 'csv')).toEqual({ status: 0, stdout: '', stderr: '' });
  for (const id of [9, 10, 11]) shop.stock[id].price -= 10;
  expect(lines(await online('check', '--format', 'jsonl'))).toMatchObject([
    { watch: 1, price: 110, previous_price: 120 },
    { watch: 2, price: 60, previous_price: 70 },
  ]);
  await run('unwatch', 'Crisp', 'fryer');
  shop.server.close().closeAllConnections();
  expect(await online('check')).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('watch 1: ') });
  await run('unwatch', `${shop.url}/p/9`);
  expect((await run('watches')).stderr).toContain('Nothing is watched');
});

test('merge and split', async () => {
  const { run, online } = inFolder();
  await online('add', (await smallShop()).url, '--vat', '8,1%', '--currency', 'CAD');
  const compare = async () => lines(await online('compare', 'blender', '--format', 'jsonl'));
  await compare();
  expect((await run('merge', '2', '1')).stdout).toBe('Merged into product 2.\n');
  expect(await compare()).toMatchObject([
    { product: 2, offer: 1, currency: 'CAD', vat_percent: 8.1 },
    { product: 2, cheapest: false },
  ]);
  expect((await run('split', '1')).stdout).toBe('Split off as product 3.\n');
  expect(await compare()).toMatchObject([{ product: 3 }, { product: 2 }]);
});

test('every format of a comparison says that it was cut short', async () => {
  const { online } = inFolder();
  const shop = await smallShop((asked) =>
    find(asked.q).length === 5
      ? layout(`${cards(find(asked.q))}<a href="?q=${asked.q}&page=2">Next</a>`)
      : plainShop(asked),
  );
  await online('add', shop.url);
  for (const format of ['table', 'markdown', 'latex', 'csv', 'json', 'jsonl'])
    expect((await online('compare', 'kettle', '--pages', '1', '--format', format)).stdout).toContain(
      'more results than',
    );
  shop.server.close().closeAllConnections();
  expect((await online('compare', 'kettle')).stdout).toContain('Incomplete: ');
});

test.each(['jsonl', 'csv', 'table'])('a crawl that is interrupted writes what it has as %s', async (format) => {
  const { cwd } = inFolder();
  const shop = await smallShop(({ path }) => {
    if (path === '/slow') return new Promise(() => child.kill('SIGINT'));
    return path === '/' ? layout(`<a href="/slow">Kettles</a>${cards(STOCK)}`) : undefined;
  });
  const child = spawn(process.execPath, [CLI, 'shop', 'crawl', shop.url, '--delay', '0', '--format', format], { cwd });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  expect(stdout.match(/\/p\/\d+/g)).toHaveLength(STOCK.length);
  expect([status, stderr]).toEqual([130, expect.stringContaining('incomplete: it was stopped')]);
});

test.each([
  [['watch'], 'either the addresses'],
  [['watch', 'shop.test/p', '--below', '1.500'], 'no currency or thousands mark'],
  [['unwatch', '3'], '"3" is not watched'],
  [['merge', '1'], 'two or more'],
  [['split', 'kettle'], 'whole number'],
  [['add', 'shop.test', '--vat', '120'], 'from 0 to 100'],
])('%j is refused', async (args, message) =>
  expect(await inFolder().run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) }),
);
