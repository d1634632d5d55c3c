import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { cards, layout, productPage, quickAgent, STOCK, smallShop } from '../../testing/small-shop.ts';

const link = (href, text = 'More') => `<a href="${href}">${text}</a>`;
const ALL = STOCK.map(({ title, price }) => `${title} ${price}`).sort();
const listed = ({ products }) => products.map(({ title, price }) => `${title} ${price}`).sort();
const [KETTLES, OTHERS] = [STOCK.slice(0, 5), STOCK.slice(5)];

/** Crawls a shop whose home page links to /kettles and /others. `reply` comes first. */
async function crawl(reply = () => undefined, { menu = '', ...options } = {}) {
  const shop = await smallShop(async (asked) => {
    const product = STOCK.find(({ id }) => asked.path === `/p/${id}`);
    const pages = {
      '/': layout(
        `<nav>${link('/kettles', 'Kettles')}${link('/others', 'Others')}${menu}</nav>${cards(STOCK.slice(3, 7))}`,
      ),
      '/kettles': layout(cards(KETTLES)),
      '/others': layout(cards(OTHERS)),
    };
    return (await reply(asked)) ?? (product ? productPage(product) : pages[asked.path]);
  });
  const result = await quickAgent().agent.crawl(shop.url, options);
  const requests = (pattern) => shop.seen.filter((request) => pattern.test(request));
  return { ...result, requests, shop };
}

test("gives each product once, from the lists alone, with extract's fields", async () => {
  const given = [];
  const result = await crawl(undefined, { onProduct: (product) => given.push(product) });
  expect(listed(result)).toEqual(ALL);
  expect(result).toMatchObject({ products: given, pages: 3, incomplete: null, errors: [] });
  expect(given[0]).toMatchObject({
    source: `${result.shop.url}/kettles`,
    link: `${result.shop.url}/p/0`,
    currency: 'USD',
  });
});

test.each([
  ['a category in the query', (id, where) => `/item.php?product_id=${id}&path=${where}`],
  ['a category in the path', (id, where) => `/${where}/item-${id}`],
  ['a mark of where it was shown', (id, where) => `/item-${id}?shown_in=${where}`],
])('knows a product whose links differ by %s', async (_, href) => {
  const list = (products, where) => layout(cards(products).replace(/\/p\/(\d+)/g, (_, id) => href(id, where)));
  const pages = {
    '/kettles': list(STOCK, 'all'),
    '/others': list(OTHERS, 'sale'),
    '/': layout(link('/kettles') + link('/others')),
  };
  expect(listed(await crawl(({ path }) => pages[path]))).toEqual(ALL);
});

test('keeps namesakes apart, and the rows of a price list that share a link', async () => {
  const twins = [20, 21].map((id) => ({ ...STOCK[0], id }));
  const rows = cards(OTHERS).replace(/\/p\/\d+/g, '/price-list');
  const pages = {
    '/kettles': layout(cards(twins)),
    '/others': layout(rows),
    '/': layout(link('/kettles') + link('/others')),
  };
  expect((await crawl(({ path }) => pages[path])).products).toHaveLength(2 + OTHERS.length);
});

test.each([
  ['?page=', (page) => `/others?page=${page}`],
  ['/page/', (page) => `/others/page/${page}`],
  ['an offset', (page) => `/others?start=${page * 2 - 2}`],
])('follows %s, and ends on a last page that repeats for ever beside a changing box', async (_, href) => {
  let visit = 0;
  const result = await crawl(({ path, raw }) => {
    if (!path.startsWith('/others')) return undefined;
    const number = Number(/\d+$/.exec(path + raw)?.[0] ?? 1);
    const page = raw.startsWith('start') ? number / 2 + 1 : number;
    const start = Math.min(page * 2 - 2, OTHERS.length - 2);
    const aside = cards(
      [0, 1].map(() => KETTLES[visit++ % 5]),
      'seen',
    );
    return layout(cards(OTHERS.slice(start, start + 2)) + link(href(page + 1), 'Next'), { aside });
  });
  expect(listed(result)).toEqual(ALL);
  expect(result.requests(/others/).length).toBeLessThan(8);
});

test('reads on through a list whose first page is known from another', async () => {
  const result = await crawl(({ path, fields }) =>
    path === '/others' ? layout(fields.has('page') ? cards(OTHERS) : cards(KETTLES) + link('?page=2', '2')) : undefined,
  );
  expect(listed(result)).toEqual(ALL);
});

test('does not multiply sort orders and filters', async () => {
  const values = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
  const result = await crawl(({ path, fields }) => {
    if (!path.startsWith('/kettles')) return undefined;
    const withField = (name, value) =>
      link(`?${new URLSearchParams({ ...Object.fromEntries(fields), [name]: value })}`);
    const links = values.flatMap((value) => [
      ...['sort', 'color', 'filter_size', 'wattage'].map((name) => withField(name, value)),
      link(`${path}/tag-${value}`),
    ]);
    return layout(cards(KETTLES) + links.join(''));
  });
  expect(listed(result)).toEqual(ALL);
  expect(result.requests(/sort|color|filter/)).toEqual([]);
  expect(result.pages).toBeLessThan(20);
});

test.each(['/others?dm=', '/others/group-'])('tells subcategories at %s from filters', async (prefix) => {
  const groups = OTHERS.slice(1).map((product) => [OTHERS[0], product]);
  const result = await crawl(({ path, raw }) => {
    const group = groups[/\d+$/.exec(path + raw)?.[0]];
    const menu = groups.map((_, number) => link(prefix + number)).join('');
    return path.startsWith('/others') ? layout(menu + cards(group ?? groups[0])) : undefined;
  });
  expect(listed(result)).toEqual(ALL);
});

test('never buys, signs out, switches the currency or language, or leaves the shop', async () => {
  const elsewhere = await smallShop(undefined, '127.0.0.2');
  const menu = [
    link('/?add-to-cart=1'),
    link('/x/1', 'Add to cart'),
    link('/x/1', ''),
    link('/x/2', 'Abmelden'),
    '<a class="btn add_to_cart" href="/x/3"><i></i></a>',
    link('/kettles?currency=EUR', 'Euro'),
    link('/de/', 'Deutsch'),
    link('/de/kessel'),
    link('/bye'),
    link('/banner'),
    link(elsewhere.url),
  ].join('');
  const moves = { '/bye': '/account/logout', '/banner': elsewhere.url };
  const result = await crawl(({ path }) => moves[path] && { status: 302, headers: { location: moves[path] } }, {
    menu,
  });
  expect(listed(result)).toEqual(ALL);
  expect(result.requests(/cart|\/x\/|currency|\/de\/|logout/)).toEqual([]);
  expect([elsewhere.seen, result.errors]).toEqual([[], []]);
});

test('reads the products that only a sitemap names, and obeys robots.txt', async () => {
  const result = await crawl(({ path, headers: { host } }) => {
    const entries = (paths) => paths.map((own) => `<url><loc>http://${host}${own}</loc></url>`).join('');
    return {
      '/robots.txt': `User-agent: *\nDisallow: /others\nSitemap: http://${host}/maps/index.xml`,
      '/maps/index.xml': `<sitemapindex><sitemap><loc><![CDATA[http://${host}/maps/1.xml.gz]]></loc></sitemap></sitemapindex>`,
      '/maps/1.xml.gz': {
        body: gzipSync(`<urlset>${entries(STOCK.map(({ id }) => `/p/${id}?ref=map&amp;src=x`))}</urlset>`),
      },
    }[path];
  });
  expect(listed(result)).toEqual(ALL);
  expect(result.requests(/others|\/p\//)).toHaveLength(5);
  expect(result.notes).toEqual([expect.stringContaining('Disallow: /others')]);
});

test("reads the page of a card that cuts its product's title", async () => {
  const cut = layout(cards(KETTLES.with(0, { ...STOCK[0], title: 'Brightly Ket…' })));
  expect(listed(await crawl(({ path }) => (path === '/kettles' ? cut : undefined)))).toEqual(ALL);
});

test('ends in a shop with endless pages that sell nothing', async () => {
  const result = await crawl(
    ({ path }) => (path.startsWith('/day') ? layout(link(`/day${Number(path.slice(4)) + 1}`)) : undefined),
    {
      menu: link('/day1'),
    },
  );
  expect(listed(result)).toEqual(ALL);
  expect(result.pages).toBeLessThan(110);
});

test('keeps what it has when stopped, at its limit, and past a page that fails', async () => {
  const stop = new AbortController();
  const hang = () => new Promise(() => stop.abort());
  const stopped = await crawl(({ path }) => (path === '/others' ? hang() : undefined), { signal: stop.signal });
  const limited = await crawl(undefined, { pages: 2 });
  const failed = await crawl(({ path }) => (path === '/others' ? { status: 500 } : undefined));
  for (const { products } of [stopped, limited, failed]) expect(products).toHaveLength(7);
  expect([stopped.incomplete, limited.incomplete]).toEqual(['it was stopped', expect.stringContaining('--pages')]);
  expect(failed.errors).toMatchObject([{ url: `${failed.shop.url}/others` }]);
});

test.each([
  ['in a folder', '/store/', (name) => `/store/${name}`],
  ['behind one script', '/index.php', (name) => `/index.php?option=com_shop&task=${name}`],
])('finds the lists of a shop %s among many other pages', async (_, home, href) => {
  const others = Array.from({ length: 15 }, (_, number) => link(href(`story-${number}`))).join('');
  const shop = await smallShop(({ path, raw }) => {
    const address = raw ? `${path}?${raw}` : path;
    if (address === home)
      return layout(others + link(href('everything')) + others.replaceAll('story', 'tale') + cards(KETTLES));
    return layout(address === href('everything') ? cards(STOCK) : 'A story');
  });
  expect(listed(await quickAgent().agent.crawl(shop.url + home))).toEqual(ALL);
});

test('knows a listed product by its short address in a sitemap, and by the canonical address of its page', async () => {
  const inCategory = cards(STOCK).replace(/\/p\/(\d+)/g, '/kitchen/item-$1');
  const result = await crawl(
    ({ path, headers: { host } }) =>
      ({
        '/': layout(link('/kettles') + link('/banner.php?product_id=9')),
        '/kettles': layout(inCategory),
        '/banner.php': productPage(STOCK[9]).replace('</head>', '<link rel="canonical" href="/item-9"></head>'),
        '/sitemap.xml': STOCK.map(({ id }) => `http://${host}/item-${id}`).join('\r\n'),
      })[path],
  );
  expect(listed(result)).toEqual(ALL);
  expect(result.requests(/banner|item-/)).toEqual(['GET /banner.php?product_id=9']);
});
