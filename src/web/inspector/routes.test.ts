import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NO_MARKS } from '../../corpus/marks.ts';
import { shopPage, startInspector } from '../../testing/labelling.ts';
import { listen, PUBLIC_ADDRESS, stubNetwork } from '../../testing/servers.ts';
import { Corpora } from './corpora.ts';

const LI = '/html/body/ul/li';
const CORPUS = {
  'datasets/mine/shop/home.html': shopPage(3, '<p>Tin tức</p>'),
  'labels/mine/pages.csv': 'site,page\nshop,home\n',
  'labels/mine/products.csv': `site,page,xpath\nshop,home,${LI}[1]\nshop,home,/html/body/p\nshop,home,${LI}[9]\n`,
  'labels/mine/ignore.csv': `site,page,xpath\nshop,home,${LI}[3]\n`,
};
const HOME = { corpus: 'mine', site: 'shop', page: 'home' };

test('judges a labelled page by the matching rule, and reports its faults', async () => {
  const { post } = await startInspector(CORPUS);
  const { id, marks, faults } = (await post('/api/open/corpus', HOME)).body;
  expect(faults).toEqual([expect.stringContaining('row 4')]);
  const { findings } = (await post(`/api/pages/${id}/run`, { method: 'simhash', marks })).body;
  expect(findings.map(({ status, detail }) => `${status} ${detail}`)).toEqual([
    'correct ',
    'false not a product',
    'ignored ',
    'missed never a candidate',
  ]);
});

test('takes no path of a method or a model, and no element that the page lacks', async () => {
  const { post, root } = await startInspector({ 'method.js': 'throw new Error("loaded")', 'model.json': '{}' });
  const { id } = (await post('/api/open/file', shopPage(3))).body;
  const errorOf = async (question, body) => (await post(`/api/pages/${id}/${question}`, body)).body.error;
  expect(await errorOf('run', { method: join(root, 'method.js') })).toMatch(/no method .* is on offer/);
  expect(await errorOf('run', { method: `simhash:filter=${root}/model.json` })).toMatch(/no method/);
  expect(await errorOf('run', { method: 'simhash', settings: { filter: join(root, 'model.json') } })).toMatch(
    /filter must be/,
  );
  expect(await errorOf('explain', { method: 'simhash', element: 9999 })).toMatch(/^element/);
  expect(await errorOf('run', '{')).toMatch(/not valid JSON/);
});

test('reads and writes only inside its corpora', async () => {
  const { post, root } = await startInspector({
    ...CORPUS,
    'labels/mine/pages.csv': 'site,page\nshop,home\nshop,link\n..,secret\n',
    'datasets/secret.html': '<p>secret',
  });
  mkdirSync(join(root, 'outside'));
  symlinkSync(join(root, 'datasets/secret.html'), join(root, 'datasets/mine/shop/link.html'));
  symlinkSync(join(root, 'outside'), join(root, 'datasets/linked'));
  symlinkSync(join(root, 'outside'), join(root, 'labels/half'));
  for (const place of [{ page: 'link' }, { site: '..', page: 'secret' }, { corpus: '../datasets/mine' }])
    expect((await post('/api/open/corpus', { ...HOME, ...place })).status).toBe(400);
  const { id } = (await post('/api/open/file', shopPage(3))).body;
  for (const corpus of ['../outside', join(root, 'outside'), 'linked', 'half'])
    expect((await post(`/api/pages/${id}/save`, { ...HOME, corpus, base: NO_MARKS, marks: NO_MARKS })).status).toBe(
      400,
    );
  expect(readdirSync(join(root, 'outside'))).toEqual([]);
  expect(() => new Corpora({ named: [{ directory: join(root, 'datasets/mine') }] }).writable('new')).toThrow(
    /no corpus named/,
  );
  expect(() => new Corpora({ bundled: true }).writable('thesis-24')).toThrow(/read-only/);
});

describe('the network', () => {
  async function publicShop() {
    stubNetwork({ 'shop.example': PUBLIC_ADDRESS });
    const secret = await listen((_, response) => response.end('secret'));
    const shop = await listen(({ url }, response) => {
      if (url === '/moved') return response.writeHead(302, { location: secret.url }).end();
      if (url === '/css/a.css')
        return response.setHeader('content-type', 'text/css').end(`a{background:url(b.png),url("${secret.url}/c")}`);
      response.setHeader('content-type', 'text/html').end('<script>1</script><link rel=stylesheet href=css/a.css>');
    }, PUBLIC_ADDRESS);
    return { ...(await startInspector()), secret, origin: `http://shop.example:${shop.port}` };
  }

  test('is only http and https, and a public page leads to no private address', async () => {
    const { post, origin, secret, root } = await publicShop();
    expect((await post('/api/open/url', { url: `file://${root}/a.html` })).body.error).toMatch(/only http and https/);
    expect((await post('/api/open/url', { url: `${origin}/moved` })).body.error).toMatch(/private address/);
    expect(secret.seen).toEqual([]);
  });

  test('gives assets only once they are asked for, never as documents, and never private ones', async () => {
    const { post, request, origin, secret } = await publicShop();
    const { id } = (await post('/api/open/url', { url: origin })).body;
    expect(JSON.stringify((await post(`/api/pages/${id}/view`, { assets: false })).body.root)).not.toContain('a.css');
    const grant = (await post(`/api/pages/${id}/view`, { assets: true })).body.frame.split('grant=')[1];
    const asset = (address, token = grant) => request(`/assets/${token}/?url=${encodeURIComponent(address)}`);
    expect(await (await asset(`${origin}/css/a.css`)).text()).toBe(
      `a{background:url("/assets/${grant}/?url=${encodeURIComponent(`${origin}/css/b.png`)}"),url("data:,")}`,
    );
    expect((await asset(origin)).headers.get('content-type')).toBe('application/octet-stream');
    for (const refused of [asset(origin, 'other'), asset(secret.url), asset(`${origin}/moved`)])
      expect((await refused).status).toBe(400);
    expect(secret.seen).toEqual([]);
  });
});

test('says that a page is truncated, and finds no product in the card that was cut', async () => {
  const { post } = await startInspector(CORPUS);
  const { url } = await listen((_, response) => response.end(readFileSync('cases/pages/cut-in-price.html')));
  const { id, warnings } = (await post('/api/open/url', { url })).body;
  const { findings } = (await post(`/api/pages/${id}/run`, { method: 'shelf' })).body;
  expect([warnings, findings.map(({ fields }) => fields.price)]).toEqual([
    [expect.stringContaining('truncated')],
    [19.5, 24.99],
  ]);
});
