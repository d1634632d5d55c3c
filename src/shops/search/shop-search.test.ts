import { describe, expect, test } from 'vitest';
import { BOX, cards, find, layout, learnt, plainShop, STOCK, titles } from '../../testing/small-shop.ts';

const searching =
  (results, parts = {}) =>
  (asked) =>
    /^\/(robots.txt|p\/\d+)?$/.test(asked.path) ? plainShop(asked, parts) : results(asked);

describe('what is kept', () => {
  test('best sellers only where they match, and once', async () => {
    const { found } = await learnt((asked) =>
      plainShop(asked, { aside: cards([STOCK[0], STOCK[9], STOCK[10]], 'best') }),
    );
    for (const query of ['toaster', 'kettle', 'juicer', 'nothing']) expect(await found(query)).toEqual(titles(query));
  });

  test.each([
    ['with a message', '<p>Sorry, nothing for that. You may like:</p>'],
    ['without one', ''],
  ])('no suggestions that change with each visit, %s', async (_, message) => {
    let visit = 0;
    const some = (name) =>
      cards(
        [0, 1].map((step) => STOCK[(++visit * 5 + step) % STOCK.length]),
        name,
      );
    const { found } = await learnt(
      searching(({ q }) => layout(find(q).length ? cards(find(q)) : message + some('grid'), { aside: some('seen') })),
    );
    for (const query of ['nothing', 'toaster', 'nothing else', 'blender'])
      expect(await found(query)).toEqual(titles(query));
  });

  test.each([
    ['under its own heading', '<h2>Picks of the day</h2>', true],
    ['under no heading', '', true],
    ['that nonsense does not get', '<h2>Recently viewed</h2>', false],
  ])("nothing from a changing box in the results' markup, %s", async (_, heading, isAlways) => {
    let visit = 0;
    const box = (products, title) => `<div class="box">${title}${cards(products)}</div>`;
    const { found } = await learnt(
      searching(({ q }) => {
        const others = STOCK.filter((product) => !find(q).includes(product));
        const picks = box(
          [0, 1, 2].map(() => others[visit++ % others.length]),
          heading,
        );
        if (find(q).length === 0) return layout(`<p>No products found.</p>${isAlways ? picks : ''}`);
        return layout(picks + box(find(q), heading && '<h2>Products</h2>'));
      }),
    );
    for (const query of ['toaster', 'kettle', 'nothing', 'blender']) expect(await found(query)).toEqual(titles(query));
  });

  test('nothing from a shop that shows its whole stock for nonsense, which is not paged through', async () => {
    const { found, shop } = await learnt(
      searching(({ q, fields }) => {
        const page = Number(fields.get('page') ?? 1);
        const shown = (find(q).length ? find(q) : STOCK).slice(page * 4 - 4, page * 4);
        return layout(`${cards(shown)}<a href="?q=${q}&page=${page + 1}">Next</a>`);
      }),
    );
    expect(await found('nothing')).toEqual([]);
    expect(shop.seen.join()).not.toContain('page=2');
    expect(await found('kettle')).toEqual(titles('kettle'));
  });

  test('nor from its later pages, where the first happens to match', async () => {
    const { found } = await learnt(
      searching(({ q, fields }) => {
        const page = Number(fields.get('page') ?? 1);
        const shown = (find(q).length ? find(q) : STOCK).slice(page * 4 - 4, page * 4);
        return layout(`${cards(shown)}<a href="?q=${q}&page=${page + 1}">Next</a>`);
      }),
    );
    expect(await found('kettles')).toEqual(titles('kettle'));
  });

  test('what a shop finds by one word, or by a word that is in no title, comes after the matches', async () => {
    const anyWord = (q) =>
      STOCK.filter((product) => q.split(' ').some((word) => find(word.replace('boiler', 'kettle')).includes(product)));
    const { agent, found } = await learnt(searching(({ q }) => layout(cards(anyWord(q)))));
    const { products } = await agent.compare('brightly toaster');
    expect(products.map(({ title, matchesQuery }) => [title, matchesQuery])).toEqual([
      ['Brightly Toaster T10', true],
      ['Hotspur Toaster T22', false],
      ['Brightly Kettle K100', false],
      ['Brightly Kettle K200', false],
    ]);
    expect(await found('boiler')).toEqual(titles('kettle'));
  });

  test('"not found" as a 404 is no failure', async () => {
    const { found, agent } = await learnt(
      searching(({ q }) =>
        find(q).length ? layout(cards(find(q))) : { status: 404, body: layout(cards(STOCK.slice(9))) },
      ),
    );
    expect(await found('nothing')).toEqual([]);
    expect((await agent.compare('nothing')).shops[0].notes).toEqual([]);
  });

  const rows = (products, row) =>
    products.map(({ id, title, price }) => row(`<a href="/p/${id}">${title}</a>`, `$${price}.00`, title)).join('');
  test.each([
    ['a card', (hits) => cards(hits)],
    ['a line', (hits) => `<ol>${rows(hits, (name, price) => `<li>${name} - ${price}</li>`)}</ol>`],
    [
      'a row',
      (hits) =>
        `<table><tr><th>Name<th>Price${rows(hits, (_, price, title) => `<tr><td>${title}<td>${price}`)}</table>`,
    ],
    [
      'a term and its definition',
      (hits) => `<dl>${rows(hits, (name, price) => `<dt>${name}<dd>Price: ${price}`)}</dl>`,
    ],
  ])('a single hit that is %s', async (_, list) => {
    const filters = '<p>Price: <a href="?max=50">$10.00 - $50.00</a></p>';
    const { offers } = await learnt(
      searching(({ q }) => layout(`<h1>${q}</h1><p>Results for "${q}"</p>${filters}${list(find(q))}`)),
    );
    expect(await offers('juicer')).toMatchObject([{ title: 'Whirl Juicer J9', price: 120, currency: 'USD' }]);
    expect(await offers('Whirl Juicer J9')).toMatchObject([{ title: 'Whirl Juicer J9', price: 120 }]);
    expect(await offers('nothing')).toEqual([]);
  });

  test("a single hit without the query's words", async () => {
    const list = (hits) => `<ol>${rows(hits, (name, price) => `<li>${name} <b class="price">${price}</b></li>`)}</ol>`;
    const { found } = await learnt(searching(({ q }) => layout(list(find(q.replace('press', 'juicer'))))));
    expect(await found('press')).toEqual(['Whirl Juicer J9']);
  });

  test('a first hit that is laid out unlike the rest never lends its price to the second', async () => {
    const lead = ({ title, price }) =>
      `<div id="top"><p>$${price}.00 <a href="/buy">Buy</a></p><h1>${title}</h1></div>`;
    const rest = (hits) =>
      `<section>${rows(hits, (name, price) => `<article><h2>${name}</h2><i class="price">${price}</i></article>`)}</section>`;
    const { offers } = await learnt(
      searching(({ q }) => layout(find(q).slice(0, 1).map(lead) + rest(find(q).slice(1)))),
    );
    const found = await offers('blender');
    expect(found).toContainEqual(expect.objectContaining({ title: 'Whirl Blender B700', price: 95 }));
    for (const { title, price } of found) expect(price).toBe(find(title)[0].price);
  });

  test('nothing from a home page that "not found" leads to', async () => {
    const home = layout(`<h1>Pan and Pot Kitchen</h1><p>Gift cards: $20.00</p>${cards(STOCK)}`);
    const { found } = await learnt((asked) => {
      if (asked.path === '/') return home;
      return asked.q && find(asked.q).length === 0 ? { status: 302, headers: { location: '/' } } : plainShop(asked);
    });
    expect(await found('pan')).toEqual([]);
  });

  test("a single hit that redirects to the product's page, without its related products", async () => {
    const { offers, shop } = await learnt((asked) => {
      if (asked.path === '/p/9')
        return layout(`<p><a href="/">Home</a> / Whirl Juicer J9</p><img src="/i/9.jpg"><h1>Whirl Juicer J9</h1>
            <p><del>$150.00</del> <b class="price">$120.00</b></p><p>Warranty: 2 years</p><button>Add to cart</button>
            <p>Delivery $4.99</p><h2>Related</h2>${cards(find('blender'))}`);
      return find(asked.q).length === 1 ? { status: 302, headers: { location: '/p/9' } } : plainShop(asked);
    });
    for (const query of ['juicer', 'whirl juicer j9']) {
      expect(await offers(query)).toMatchObject([
        {
          title: 'Whirl Juicer J9',
          price: 120,
          old_price: 150,
          link: `${shop.url}/p/9`,
          attributes: { warranty: '2 years' },
        },
      ]);
    }
  });
});

describe('paging', () => {
  const DECOYS = '<div class="slider"><a class="next" href="#">›</a></div><a href="/c/sale?page=2">See more</a>';
  const paged = (pager, form = BOX) =>
    searching(
      ({ q, fields, path }) => {
        const page =
          Number(fields.get('page') ?? /page\/(\d+)/.exec(path)?.[1] ?? fields.get('__EVENTARGUMENT')?.slice(5) ?? 1) ||
          1;
        const more = page * 2 < find(q).length ? pager(q, page + 1) : '';
        return layout(DECOYS + cards(find(q).slice(page * 2 - 2, page * 2)) + more, { form });
      },
      { form },
    );
  const hidden = (name, value) => `<input type=hidden name=${name} value="${value}">`;

  test.each([
    ['rel=next', (q, page) => `<link rel="next" href="/search?q=${q}&page=${page}">`],
    ['numbers', (q) => [1, 2, 3].map((page) => `<a href="?q=${q}&page=${page}">${page}</a>`).join(' ')],
    ['"Sau ›" before "»"', (q, page) => `<a href="?q=${q}&page=3">»</a><a href="?q=${q}&page=${page}">Sau ›</a>`],
    ['a path', (q, page) => `<a class="next page-numbers" href="/search/page/${page}/?q=${q}"><i></i></a>`],
    ['a picture', (q, page) => `<a href="?q=${q}&page=${page}"><img src="n.gif" alt="Trang tiếp"></a>`],
    ['"Xem thêm"', (q, page) => `<a href="?q=${q}&page=${page}">Xem thêm 3 sản phẩm</a>`],
    [
      'a form',
      (q, page) =>
        `<form method=post action=/search>${hidden('q', q)}${hidden('page', page)}<button>Next</button></form>`,
    ],
    [
      'buttons',
      (q) =>
        `<form method=post action=/search>${hidden('q', q)}${[1, 2, 3].map((page) => `<button name=page value=${page}>${page}</button>`).join('')}</form>`,
    ],
    [
      'a script',
      (q, page) =>
        `<form method=post action=/search>${hidden('q', q)}${hidden('page', 1)}</form><a href="javascript:go(${page})">${page}</a>`,
    ],
    [
      'a post-back',
      (q, page) =>
        `<form method=post action=/search>${hidden('__VIEWSTATE', 'x')}${hidden('q', q)}<a href="javascript:__doPostBack('grid','Page$${page}')">${page}</a></form>`,
    ],
  ])('follows %s', async (_, pager) => {
    const { found, shop } = await learnt(paged(pager));
    expect(await found('kettle')).toEqual(titles('kettle'));
    expect(shop.seen.join()).not.toContain('/c/sale');
  });

  test("follows a script that sends the search's own form, which comes back empty", async () => {
    const form = BOX.replace('<form', '<form method=post').replace('<input', `${hidden('page', 1)}<input`);
    const { found } = await learnt(paged((_, page) => `<a href="#" onclick="go(${page})">Next</a>`, form));
    expect(await found('kettle')).toEqual(titles('kettle'));
  });

  test('sends no other form whose button says "Next"', async () => {
    const { found, shop } = await learnt(
      paged(
        (q) => `<form method=post action=/step2>${hidden('page', 2)}<button>Next</button></form>
        <form method=post action=/alert>${hidden('q', q)}<input type=email name=to><button>Next</button></form>`,
      ),
    );
    expect(await found('kettle')).toHaveLength(2);
    expect(shop.seen.join()).not.toContain('POST');
  });

  test('a query that the session remembers', async () => {
    const sessions = [];
    const { found } = await learnt(
      searching(({ q, path, fields, headers }) => {
        const id = headers.cookie?.slice(3) ?? sessions.push('') - 1;
        if (path === '/search') sessions[id] = q;
        if (path === '/search') return { status: 302, headers: { location: '/list', 'set-cookie': `id=${id}` } };
        const page = Number(fields.get('p') ?? 1);
        return layout(
          `${cards(find(sessions[id].replace('boiler', 'kettle')).slice(page * 2 - 2, page * 2))}<a href="/list?p=${page + 1}">Next</a>`,
        );
      }),
    );
    expect(await found('boiler')).toEqual(titles('kettle'));
    expect(await found('juicer')).toEqual(titles('juicer'));
  });

  test('stops at the limit and says so; a page that fails keeps the earlier ones', async () => {
    const reply = paged((q, page) => `<a href="?q=${q}&page=${page}">Next</a>`);
    const { agent } = await learnt((asked) => (asked.fields.get('page') === '3' ? { status: 500 } : reply(asked)));
    expect((await agent.compare('kettle', { pages: 1 })).shops).toMatchObject([
      { offers: 2, error: null, notes: [expect.stringContaining('--pages')] },
    ]);
    expect((await agent.compare('kettle')).shops).toMatchObject([
      { offers: 4, error: expect.stringMatching(/page 3.*500/) },
    ]);
  });
});

describe('learning again', () => {
  test.each([
    ['is gone', () => undefined],
    ['finds nothing', () => layout('<p>No products found.</p>')],
    ['shows everything', () => layout(cards(STOCK.slice(0, 8)))],
    ['leads home', () => ({ status: 301, headers: { location: '/' } })],
    ['fails', () => ({ status: 500 })],
  ])('when the old search %s', async (_, old) => {
    let hasMoved = false;
    const form = BOX.replace('/search', '/find');
    const { agent, found } = await learnt((asked) => {
      if (!hasMoved) return plainShop(asked);
      return asked.path === '/search'
        ? old()
        : plainShop({ ...asked, path: asked.path.replace('/find', '/search') }, { form });
    });
    await found('blender');
    hasMoved = true;
    expect((await agent.compare('blender')).shops).toMatchObject([
      { offers: 2, error: null, notes: [expect.stringContaining('learnt again')] },
    ]);
    expect(agent.shops()[0].template.search.url).toContain('/find?');
    expect(agent.history()).toHaveLength(2);
  });

  test('that fails keeps the shop, its template and its history', async () => {
    let isClosed = false;
    const { agent, found, template } = await learnt((asked) =>
      isClosed ? layout('Closed today', { form: '' }) : plainShop(asked),
    );
    await found('blender');
    isClosed = true;
    await expect(found('blender')).rejects.toThrow('learning it again failed');
    expect(agent.shops()).toMatchObject([{ template, offers: 2 }]);
    isClosed = false;
    expect(await found('fryer')).toEqual(titles('fryer'));
  });

  test('never sends the form that has taken the place of a search', async () => {
    let form = BOX.replace('<form', '<form method=post');
    const { found, shop } = await learnt((asked) => plainShop(asked, { form }));
    form =
      '<form method=post action="/search"><input name=q placeholder="Your e-mail"><button>Subscribe</button></form>';
    shop.seen.length = 0;
    await expect(found('kettle')).rejects.toThrow('no longer on');
    expect(shop.seen.join()).not.toContain('POST');
  });
});

test.each(['<img src="/img/btn_next.gif">', '<i class="fa fa-chevron-right"></i>'])(
  'follows a next-page link that is only %s',
  async (icon) => {
    const { found } = await learnt(
      searching(({ q, fields }) => {
        const start = Number(fields.get('start'));
        const link = start + 3 < find(q).length ? `<a href="?q=${q}&start=${start + 3}">${icon}</a>` : '';
        return layout(cards(find(q).slice(start, start + 3)) + link);
      }),
    );
    expect(await found('kettle')).toEqual(titles('kettle'));
  },
);

test('a form that now goes elsewhere is followed, reported once and stored', async () => {
  let action = '/search';
  const { agent, shop } = await learnt((asked) => {
    const form = `<form action="${action}" method=post><input name=q><button>Search</button></form>`;
    return plainShop(asked.path === action ? { ...asked, path: '/search' } : asked, { form });
  });
  action = '/find';
  const report = async () => (await agent.compare('toaster')).shops[0];
  expect(await report()).toMatchObject({ offers: 2, notes: [`its search has moved to POST ${shop.url}/find`] });
  expect(await report()).toMatchObject({ offers: 2, notes: [] });
});
