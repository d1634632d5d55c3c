import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { PUBLIC_ADDRESS, stubNetwork } from '../../testing/servers.ts';
import {
  BOX,
  cards,
  find,
  layout,
  learnt,
  plainShop,
  quickAgent,
  STOCK,
  smallShop,
  titles,
} from '../../testing/small-shop.ts';

const refusal = async (reply, options = {}) => {
  const [shop, { agent }] = [await smallShop(reply), quickAgent()];
  const message = await agent.addShop(shop.url, options).then(
    () => 'learnt',
    (error) => error.message,
  );
  expect(agent.shops()).toEqual([]);
  return { message, shop };
};

describe('finding the search', () => {
  test('a plain GET form becomes one address, and a search one request', async () => {
    const form =
      '<form action="/search?lost=1"><input type=hidden name=type value=product><input name=q><button>Search</button></form>';
    const { template, shop, found } = await learnt((asked) => plainShop(asked, { form }));
    expect(template.search.url).toBe(`${shop.url}/search?type=product&q={query}`);
    shop.seen.length = 0;
    expect(await found('hotspur kettle')).toEqual(titles('hotspur kettle'));
    expect(shop.seen.filter((request) => !request.includes('/p/'))).toEqual([
      'GET /search?type=product&q=hotspur+kettle',
    ]);
  });

  test.each([
    '<select name=in><option value=news>Tin tức<option value=p>Sản phẩm</select>',
    '<input type=radio name=in value=news checked>News <input type=radio name=in value=p><label>Products</label>',
  ])('a search of news or products is set to products: %s', async (scope) => {
    const form = `<form action="/search"><input name=q>${scope}<button>Search</button></form>`;
    const { template, shop } = await learnt((asked) => plainShop(asked, { form }));
    expect(template.search.url).toBe(`${shop.url}/search?q={query}&in=p`);
  });

  test('no link that orders an item is followed', async () => {
    const links = ['/mua?id=3', '/order.php?item=3', '/index.php?act=order&id=3', '/mua-ban?order=price'];
    const form = links.map((href) => `<a href="${href}"><img src="b.gif"></a>`).join('');
    const { shop } = await refusal((asked) => plainShop(asked, { form }));
    expect(links.filter((href) => shop.seen.includes(`GET ${href}`))).toEqual(['/mua-ban?order=price']);
  });

  test('a shop that is added by another of its pages is still one shop, learnt from its home page', async () => {
    const form = '<form action="/search" method=post><input name=q><button>Search</button></form>';
    const { agent, shop } = await learnt((asked) =>
      plainShop(asked.path === '/c/kettles' ? { ...asked, path: '/' } : asked, { form }),
    );
    await agent.addShop(`${shop.url}/c/kettles`);
    expect(agent.shops().map(({ url }) => url)).toEqual([`${shop.url}/`]);
  });

  test('a home page with only links: products from a category, the form from its own page, no cart or sign-out link', async () => {
    const links = ['logout', 'cart?add=1', 'about', 'c/kettles', 'advanced-search'].map(
      (path) => `<a href="/${path}">${path}</a>`,
    );
    const { found, shop } = await learnt((asked) => {
      if (asked.path === '/') return layout(links.join(' '), { form: '' });
      if (asked.path === '/c/kettles') return layout(cards(find('kettle')), { form: '' });
      return asked.path === '/advanced-search' ? layout('') : plainShop(asked);
    });
    expect(await found('fryer')).toEqual(titles('fryer'));
    expect(shop.seen.join()).not.toMatch(/logout|cart/);
  });

  test('through a redirect, a refresh and a frameset', async () => {
    const { found } = await learnt((asked) => {
      if (asked.path === '/') return { status: 302, headers: { location: '/splash' } };
      if (asked.path === '/splash') return '<meta http-equiv="refresh" content="0; URL=/frames">';
      if (asked.path === '/frames') return '<frameset><frame src="/top"><frame src="/main"></frameset>';
      return { '/top': BOX, '/main': cards(STOCK) }[asked.path] ?? plainShop(asked);
    });
    expect(await found('blender')).toEqual(titles('blender'));
  });

  test('a shop that shows nothing until it is asked needs a common word, or one from the user', async () => {
    const reply = (asked) => (asked.path === '/' ? layout('') : plainShop(asked));
    expect((await refusal(reply)).message).toContain('--probe');
    expect((await learnt(reply, { probe: 'toaster' })).template.probe).toBe('toaster');
    const books = STOCK.map((product) => ({ ...product, title: `Book of the ${product.title}` }));
    const { template } = await learnt((asked) => (asked.path === '/' ? layout('') : plainShop(asked, {}, books)));
    expect(template.probe).toBe('book');
  });

  test("passes over a search of articles, and never sends another site's", async () => {
    const form = `<form action="http://localhost:9/search"><input name=q><button>Search</button></form>
      <form action="/blog/search"><input type=search name=s><button>Search</button></form>${BOX}`;
    const { template } = await learnt((asked) =>
      asked.path === '/blog/search' ? layout('<p>Articles</p>', { form }) : plainShop(asked, { form }),
    );
    expect(template.search.url).toMatch(/\d\/search\?q=/);
  });

  test('a POST with a query string in its action, a token that serves once, and an image button', async () => {
    const tokens = new Set();
    const { found } = await learnt(({ method, path, fields, q, headers }) => {
      const isValid =
        method === 'POST' && tokens.delete(fields.get('t')) && headers.cookie === 'id=7' && headers.referer;
      if (fields.get('act') === 'search')
        return isValid && fields.has('go.x') ? layout(cards(find(q))) : { status: 403 };
      const token = crypto.randomUUID();
      tokens.add(token);
      const form = `<form method=post action="/index.php?act=search"><input type=hidden name=t value=${token}>
        <input name=q><input type=image name=go src="go.gif"></form>`;
      return path === '/' ? { headers: { 'set-cookie': 'id=7' }, body: layout(cards(STOCK), { form }) } : undefined;
    });
    expect(await found('toaster')).toEqual(titles('toaster'));
    expect(await found('nothing')).toEqual([]);
  });

  test.each([
    ['the page is in windows-1258', 'windows-1258', '', 'q=%F0i%EA%F2n'],
    ['the form asks for it', 'utf-8', 'accept-charset="windows-1258"', 'q=%F0i%EA%F2n'],
    ['the form asks for UTF-8', 'windows-1258', 'accept-charset=UTF-8', 'q=%C4%91i%E1%BB%87n'],
    ['the charset lacks the letters', 'iso-8859-1', '', 'q=%26%23273%3Bi%26%237879%3Bn'],
  ])("sends the query in the form's charset: %s", async (_, charset, attribute, sent) => {
    const form = BOX.replace('<form', `<form ${attribute}`);
    const { found, shop } = await learnt((asked) => {
      const body = plainShop(asked, { form });
      return (
        body && { headers: { 'content-type': `text/html; charset=${charset}` }, body: iconv.encode(body, charset) }
      );
    });
    await found('điện'.normalize('NFD'));
    expect(shop.seen).toContain(`GET /search?${sent}`);
  });

  test.each([{}, { searchUrl: '/search?q={query}' }])(
    "a search that needs the home page's cookie, given %j",
    async (options) => {
      const { found } = await learnt((asked) => {
        const home = layout(`${cards(STOCK)}<a href="/finder">Search</a>`, { form: '' });
        if (asked.path === '/') return { headers: { 'set-cookie': 'id=7' }, body: home };
        if (!asked.headers.cookie) return { status: 403 };
        return asked.path === '/finder' ? layout('') : plainShop(asked);
      }, options);
      expect(await found('fryer')).toEqual(titles('fryer'));
    },
  );

  test('a list beside the box stays at its heading', async () => {
    const form = BOX.replace(
      '<button',
      '<select name=cat><option value=0>Danh mục<option value=1>Bếp<option value=2>Nồi</select><button',
    );
    expect((await learnt((asked) => plainShop(asked, { form }))).template.search.url).toMatch(/q=\{query\}&cat=0$/);
  });

  test('a multipart form', async () => {
    const form = BOX.replace('<form', '<form method=post enctype="multipart/form-data"');
    const { found } = await learnt(async (asked) => {
      if (asked.method !== 'POST') return plainShop(asked, { form });
      const data = await new Response(asked.raw, {
        headers: { 'content-type': asked.headers['content-type'] },
      }).formData();
      return plainShop({ ...asked, q: data.get('q') }, { form });
    });
    expect(await found('fryer')).toEqual(titles('fryer'));
  });

  test.each([
    ['lists with no "all"', '', ''],
    ['lists whose first option only asks for a choice', '', '<option value="">-- Choose --</option>'],
    ['a box beside a list that must be set', '<input name=q>', ''],
  ])('%s', async (_, box, prompt) => {
    const makers = ['Brightly', 'Hotspur', 'Whirl', 'Crisp'];
    const options = makers.map((maker, index) => `<option value=${index}>${maker} (3)</option>`).join('');
    const form = `<form action=/search>${box}<select name=brand>${prompt}${options}</select><button>Search</button></form>`;
    const { found, shop } = await learnt((asked) =>
      plainShop({ ...asked, q: `${makers[asked.fields.get('brand')]} ${asked.q ?? ''}` }, { form }),
    );
    expect(await found('toaster')).toEqual(titles('toaster'));
    shop.seen.length = 0;
    expect(await found('whirl blender')).toEqual(titles('whirl blender'));
    expect(shop.seen.filter((request) => request.includes('brand='))).toHaveLength(1);
  });
});

describe('saying why not', () => {
  test('no shop', async () => {
    const { message } = await refusal(() => layout('<h1>News</h1><p>A quiet day.</p><a href="/more">More</a>'));
    expect(message).toContain('does not look like a shop');
  });

  test('no search; its other forms are never sent, and a given address serves', async () => {
    const form = `<form action=/join><input name=q placeholder="Your e-mail"><button>Subscribe</button></form>
      <form action=/login method=post><input name=user><input type=password name=p><button>Go</button></form>`;
    const reply = (asked) => plainShop(asked, { form });
    const { message, shop } = await refusal(reply);
    expect(message).toMatch(/has no search form.*--search-url/);
    expect(shop.seen.join()).not.toMatch(/join|login/);
    expect(await (await learnt(reply, { searchUrl: '/search?q={query}' })).found('fryer')).toEqual(titles('fryer'));
    expect((await refusal(reply, { searchUrl: '/missing?q={query}' })).message).toContain('answers with status 404');
    expect((await refusal(reply, { searchUrl: '/search?q=' })).message).toContain('needs {query}');
  });

  test('a given address with the query in its path', async () => {
    const { found } = await learnt(
      (asked) =>
        plainShop(asked.path === '/' ? asked : { path: '/search', q: decodeURIComponent(asked.path.slice(3)) }),
      { searchUrl: '/s/{query}' },
    );
    expect(await found('crisp fryer')).toEqual(titles('crisp fryer'));
  });

  test('a search that ignores the query', async () => {
    const banner = '<div><a href="/sale">Kettle week: Hotspur and Brightly</a> <b>$5.00</b></div>';
    expect((await refusal(() => layout(cards(STOCK), { aside: banner }))).message).toContain('no search that works');
  });

  test('a page that scripts build', async () => {
    expect((await refusal(() => '<div id="root"></div><script src="/app.js"></script>')).message).toContain('--render');
  });

  test('a public shop cannot lead to a private address', async () => {
    stubNetwork();
    const inner = await smallShop();
    const outer = await smallShop(
      (asked) =>
        asked.path === '/search' ? { status: 302, headers: { location: `${inner.url}/search` } } : plainShop(asked),
      PUBLIC_ADDRESS,
    );
    await expect(quickAgent().agent.addShop(outer.url)).rejects.toThrow('private address');
    expect(inner.seen).toEqual([]);
  });

  test.each([
    ['ftp://shop.test/', 'only http and https'],
    ['http://', 'not a valid URL'],
    ['http://me:secret@127.0.0.1:9/', 'user name or password'],
  ])('%s', (address, message) => expect(quickAgent().agent.addShop(address)).rejects.toThrow(message));
});
