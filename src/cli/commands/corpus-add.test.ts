import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readCorpusPage } from '../../corpus/open.ts';
import { loadCorpus } from '../../corpus/read.ts';
import { textOf } from '../../page/tree.ts';
import { scratch, shelfscan } from '../../testing/cli.ts';
import { labelsIn, shopPage } from '../../testing/labelling.ts';
import { listen } from '../../testing/servers.ts';

function workspace(files = { 'list.html': shopPage(3) }) {
  const cwd = scratch(files);
  const add = (line) => shelfscan(['corpus', 'add', 'datasets/mine', ...line.split(' ')], { cwd });
  return { cwd, add, directory: join(cwd, 'datasets/mine') };
}

test('labels a file by selectors, into a corpus that evaluate scores', async () => {
  const { add, cwd, directory } = workspace();
  const added = await add('list.html --site shop --selector .item --title .maker --ignore #p3');
  expect(added).toMatchObject({ status: 0, stdout: 'shop/list.html: 2 products (2 with a price), 1 ignored\n' });
  expect((await labelsIn(directory))[1]).toMatchObject({
    suggestedBy: null,
    fields: { title: 'Hãng số 2', price: 20000 },
  });
  const scored = await shelfscan('evaluate --corpus datasets/mine --method shelf --format csv'.split(' '), { cwd });
  expect(scored.stdout).toContain('shelf,shop,2,2,2,');
});

test('records the method that suggested a label, and replaces labels only when told to', async () => {
  const { add, directory } = workspace();
  await add('list.html --site shop --method simhash:n=5');
  expect([...(await loadCorpus(directory)).pages[0].suggestedBy]).toEqual([['simhash:n=5', 3]]);
  expect(await add('list.html --site shop --selector #p1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--replace'),
  });
  await add('list.html --site shop --selector #p1 --replace');
  expect(await labelsIn(directory)).toMatchObject([{ suggestedBy: null }]);
});

test('adds a folder by its subfolders, and goes on past a page that fails', async () => {
  const { add, directory } = workspace({
    'saved/a/x.html': shopPage(2),
    'saved/b/bad.html': '<p>none',
    'saved/b/y z.htm': shopPage(3),
  });
  expect(await add('saved --selector .item')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/bad.html: the selector matches no/),
  });
  await add('saved/b/bad.html --site b --no-products');
  const { pages } = await loadCorpus(directory);
  expect(pages.map(({ site, page, products }) => `${site}/${page} ${products}`)).toEqual([
    'a/x 2',
    'b/y-z 3',
    'b/bad 0',
  ]);
});

test('a page whose charset only its HTTP header knew reads the same from the corpus', async () => {
  const shop = await listen((_, response) => {
    response.setHeader('content-type', 'text/html; charset=windows-1251');
    response.end(iconv.encode('<meta charset="utf-8"><p><a href="/1">Чайник</a> <b>$5</b></p>', 'windows-1251'));
  });
  const { add, directory } = workspace();
  await add(`${shop.url.replace('//', '//user:secret@')}/kettles.php?page=2 --selector p`);
  const [entry] = (await loadCorpus(directory)).pages;
  expect(entry).toMatchObject({
    site: '127.0.0.1',
    page: 'kettles-page-2',
    columns: { url: `${shop.url}/kettles.php?page=2` },
  });
  expect(textOf(readCorpusPage(entry).body)).toBe('Чайник $5');
});

test('processes that save at once lose nothing', async () => {
  const { add, directory } = workspace();
  await Promise.all(['a', 'b', 'c', 'd'].map((site) => add(`list.html --site ${site} --selector .item`)));
  expect(await labelsIn(directory)).toHaveLength(12);
});

test('a new corpus outside a datasets folder must say where its labels go', async () => {
  const { cwd } = workspace();
  const add = (...more) =>
    shelfscan(['corpus', 'add', 'a/b/mine', 'list.html', '--site', 's', '--selector', 'li', ...more], { cwd });
  expect(await add()).toMatchObject({ status: 2, stderr: expect.stringContaining('datasets/mine') });
  await add('--labels', 'truth');
  expect(await loadCorpus(join(cwd, 'a/b/mine'), join(cwd, 'truth'))).toMatchObject({ pages: [{ products: 3 }] });
});

test.each([
  ['list.html --site s', 2, /one of --selector/],
  ['list.html --site s --selector li[', 2, /not a CSS selector/],
  ['list.html --site ../s --selector li', 2, /cannot name a site/],
  ['list.html list.html --site s --page p --selector li', 2, /one page/],
  ['list.html --selector li', 1, /--site/],
  ['list.html --site s --selector ul,li', 1, /an element inside it/],
  ['list.html --site s --selector li --price .cost', 1, /price selector matches nothing/],
  ['list.html --site s --selector li --dry-run', 0, /^$/],
])('%s saves nothing', async (line, status, message) => {
  const { add, directory } = workspace();
  expect(await add(line)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(existsSync(directory)).toBe(false);
});

test.each(['--selector=li', '--method=shelf'])(
  '%s labels a cut page up to the cut, and ignores that card',
  async (how) => {
    const cwd = scratch({ 'a.html': readFileSync('cases/pages/cut-in-price.html') });
    expect(await shelfscan(['corpus', 'add', 'datasets/mine', 'a.html', '--site=shop', how], { cwd })).toEqual({
      stdout: 'shop/a.html: 2 products (2 with a price), 1 ignored\n',
      stderr: expect.stringContaining('the page is truncated'),
      status: 1,
    });
  },
);

test('a page whose products do not decode is saved only with --charset', async () => {
  const cwd = scratch({ 'a.html': readFileSync('cases/pages/undeclared-legacy.html') });
  const args = ['corpus', 'add', 'datasets/mine', 'a.html', '--site=shop', '--selector=li'];
  expect(await shelfscan(args, { cwd })).toEqual({
    stdout: '',
    stderr: expect.stringContaining('--charset'),
    status: 1,
  });
  expect((await shelfscan([...args, '--charset=windows-1252'], { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, 'labels/mine/products.csv'), 'utf8')).toContain('Crêpière électrique,1299,');
  expect(readFileSync(join(cwd, 'datasets/mine/shop/a.html'), 'utf8')).toContain('Crêpière');
});
