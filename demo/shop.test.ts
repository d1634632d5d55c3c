import { describe, expect, it, onTestFinished } from 'vitest';
import { SHOPS } from '../datasets/generator/shops/index.ts';
import { parsePage } from '../src/page/parse.ts';
import { attribute, textOf } from '../src/page/tree.ts';
import { stockOf } from './catalogue.ts';
import { startShop } from './shop.ts';

/** A shop, and a visitor to it who keeps cookies. */
async function open(options) {
  const shop = await startShop(options);
  onTestFinished(shop.close);
  let cookie = '';
  async function visit(path, form?) {
    const post = form && { method: 'POST', body: new URLSearchParams(form) };
    const response = await fetch(new URL(path, shop.url), { headers: { cookie }, ...post });
    cookie = response.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    const page = parsePage(await response.arrayBuffer().then((buffer) => new Uint8Array(buffer)));
    const text = textOf(page.body);
    const first = (test, name) => page.elements.filter(test).map((element) => attribute(element, name))[0];
    return {
      status: response.status,
      text,
      forms: page.elements.filter(({ tag }) => tag === 'form'),
      keys: shop.stock.filter(({ title }) => text.toLowerCase().includes(title.toLowerCase())).map(({ key }) => key),
      link: (words) => first((element) => element.tag === 'a' && textOf(element) === words, 'href'),
      field: (name) => first((element) => attribute(element, 'name') === name, 'value'),
    };
  }
  return { shop, visit };
}

const SEAGATES = ['Ổ cứng Seagate Barracuda 2TB', 'Ổ cứng Seagate Barracuda 1TB'];

describe('a demo shop', () => {
  it.each(Object.keys(SHOPS))('can be searched in the design %s', async (design) => {
    const { shop, visit } = await open({ design, method: 'post', token: true, queryField: 'q', bestSellers: 0 });
    const name = SHOPS[design].isOneForm ? '__VIEWSTATE' : '_token';
    const form = { [name]: (await visit('/')).field(name), ctl00$btnTim: 'Tìm kiếm' };
    expect((await visit('/tim-kiem', { ...form, q: 'seagate' })).keys).toEqual(SEAGATES);
    expect((await visit('/tim-kiem', { ...form, q: 'zzqx' })).keys).toEqual([]);
    expect(shop.searches).toEqual(['seagate', 'zzqx']);
    expect(shop.decoysSubmitted).toEqual([]);
  });

  it('filters by lists and by price', async () => {
    const { shop, visit } = await open({ search: 'advanced', bestSellers: 0 });
    expect((await visit('/tim-kiem?q=seagate&hang=0&gia_tu=1400000')).keys).toEqual(SEAGATES.slice(0, 1));
    shop.update({ search: 'lists' });
    expect((await visit('/tim-kiem?q=ignored&nhom=3&hang=2')).keys).toEqual(['SSD Samsung 870 EVO 1TB']);
  });

  it.each(['get', 'post'])('links to the next page of a %s search until the last', async (method) => {
    const { visit } = await open({ method, pageSize: 3, bestSellers: 0 });
    let page = await (method === 'get' ? visit('/tim-kiem?q=iphone') : visit('/tim-kiem', { q: 'iphone' }));
    const pages = [page.keys];
    while (page.link('Trang sau »')) {
      page = await visit(page.link('Trang sau »'));
      pages.push(page.keys);
    }
    expect(pages.map((keys) => keys.length)).toEqual([3, 3, 2]);
    expect(new Set(pages.flat()).size).toBe(8);
  });

  it("refuses the wrong method, and another visitor's token", async () => {
    const { shop, visit } = await open({ method: 'post', token: true });
    const _token = (await visit('/')).field('_token');
    const body = new URLSearchParams({ _token, q: 'nokia' });
    expect((await fetch(`${shop.url}tim-kiem`, { method: 'POST', body })).status).toBe(403);
    expect((await visit(`/tim-kiem?${body}`)).status).toBe(405);
    expect(shop.searches).toEqual([]);
  });

  it('reads a windows-1258 query, with tone marks or character references, and misreads UTF-8', async () => {
    const { shop, visit } = await open({ design: 'conguyet', bestSellers: 0 });
    expect((await visit('/tim-kiem?q=%F0%F4%CCng+h%26%237891%3B')).keys).toHaveLength(3);
    expect(shop.searches).toEqual(['đồng hồ']);
    expect((await visit(`/tim-kiem?q=${encodeURIComponent('đồng hồ')}`)).keys).toEqual([]);
  });

  it.each([
    ['zero', 'Tìm thấy 0 sản phẩm '],
    ['message', 'Rất tiếc, không tìm thấy sản phẩm nào phù hợp. '],
    ['echo', 'Không có kết quả nào cho từ khóa "<i>zzqx". '],
    ['empty', ''],
  ])('says "not found" in the %s way, beside its best sellers', async (notFound, message) => {
    const { visit } = await open({ notFound });
    const { text, keys } = await visit('/tim-kiem?q=%3Ci%3Ezzqx');
    expect(text).toContain(`Kết quả tìm kiếm ${message}BÁN CHẠY NHẤT`);
    expect(keys).toHaveLength(3);
  });

  it('can keep its search on a linked page', async () => {
    const { visit } = await open({ searchPlace: 'linked', token: true });
    const home = await visit('/');
    expect(home.field('_token')).toBeUndefined();
    expect((await visit(home.link('Tìm kiếm nâng cao'))).field('_token')).toHaveLength(44);
  });

  it('serves the pages that it links to, pictures and robots.txt', async () => {
    const { shop, visit } = await open({ bestSellers: 0, robots: 'User-agent: *\nDisallow: /' });
    const category = await visit((await visit('/')).link('Seagate'));
    expect(category.keys).toEqual(SEAGATES);
    expect((await visit(category.link(SEAGATES[0]))).text).toContain('Hãng sản xuất: Seagate');
    expect((await fetch(`${shop.url}upload/1.jpg`)).headers.get('content-type')).toBe('image/svg+xml');
    expect((await visit('/robots.txt')).text).toBe('User-agent: * Disallow: /');
    expect((await visit('/nowhere')).status).toBe(404);
  });

  it('records every other form that is sent', async () => {
    const { shop, visit } = await open();
    await visit('/nhan-tin?txt=nokia');
    await visit('/giohang.php?them=1000');
    const posted = ['/dang-nhap', '/gui-lien-he', '/them-vao-gio'];
    for (const path of posted) await visit(path, { user: 'nokia' });
    expect(shop.decoysSubmitted.map(({ path }) => path)).toEqual([
      '/nhan-tin?txt=nokia',
      '/giohang.php?them=1000',
      ...posted,
    ]);
  });

  it.each(Object.keys(SHOPS))('records each form but the search that the design %s has', async (design) => {
    const { shop, visit } = await open({ design });
    const forms = (await visit('/')).forms.filter((form) => attribute(form, 'action') !== '/tim-kiem');
    for (const form of forms)
      await visit(attribute(form, 'action'), attribute(form, 'method') === 'post' ? {} : undefined);
    expect(forms.length).toBeGreaterThanOrEqual(4);
    expect(shop.decoysSubmitted).toHaveLength(forms.length);
  });

  it('tells a login or a purchase from a search within one ASP.NET form', async () => {
    const { shop, visit } = await open({ design: 'songhau' });
    const state = { __VIEWSTATE: (await visit('/')).field('__VIEWSTATE'), ctl00$Login1$UserName: '' };
    await visit('/tim-kiem', { ...state, ctl00$txtTimKiem: 'nokia', ctl00$btnTim: 'Tìm kiếm' });
    expect([shop.searches, shop.decoysSubmitted]).toEqual([['nokia'], []]);
    await visit('/tim-kiem', { ...state, ctl00$Login1$LoginButton: 'Đăng nhập' });
    await visit('/tim-kiem', { ...state, ctl00$Main$dlSP$ctl00$btnMua: 'Đặt mua' });
    expect(shop.decoysSubmitted).toHaveLength(2);
  });

  it('can move its search, or go down, while it runs', async () => {
    const { shop, visit } = await open({ method: 'post' });
    shop.update({ searchPath: '/search', queryField: 'keyword' });
    expect((await visit('/tim-kiem', { q: 'nokia' })).status).toBe(404);
    expect((await visit('/search', { keyword: 'nokia' })).keys).toContain('Nokia 105 4G');
    expect(shop.decoysSubmitted).toEqual([]);
    shop.update({ outage: { status: 503, retryAfter: 2 } });
    const { status, headers } = await fetch(shop.url);
    expect([status, headers.get('retry-after')]).toEqual([503, '2']);
  });
});

it('gives shops the same products under different titles and prices', () => {
  const offers = ['saokhue', 'hoangyen', 'chophien'].map((design) => stockOf(design)[0]);
  const different = (key) => new Set(offers.map((offer) => offer[key])).size;
  expect(['key', 'title', 'price'].map(different)).toEqual([1, 3, 3]);
});
