import { expect, test } from 'vitest';
import { cards, find, learnt, plainShop, quickAgent, STOCK, smallShop, titles } from '../testing/small-shop.ts';

const app = (
  showsAddress,
) => `<!doctype html><form action="/join"><input name="q" placeholder="Your e-mail"><button>Subscribe</button></form>
<div><input type="search" id="box"></div><div id="root"></div>
<script>
const show = async (q) => { root.innerHTML = await (await fetch('/api?q=' + encodeURIComponent(q))).text(); };
box.onkeydown = ({ key }) => {
  if (key !== 'Enter') return;
  if (${showsAddress}) history.pushState(0, '', '?find=' + encodeURIComponent(box.value));
  show(box.value);
};
show(new URLSearchParams(location.search).get('find') ?? '');
</script><p>${'Welcome to our kitchen shop. '.repeat(5)}</p>`;

const scripted =
  (showsAddress, robots = '') =>
  ({ path, q }) =>
    ({ '/': app(showsAddress), '/api': cards(q ? find(q) : STOCK), '/robots.txt': robots })[path];

test.each([
  [true, 'url'],
  [false, 'box'],
])('a script-built shop whose address shows the query (%s) is searched by its %s', async (showsAddress, kind) => {
  const { template, found, shop } = await learnt(scripted(showsAddress), { render: true });
  expect(template.search.kind).toBe(kind);
  expect(await found('crisp fryer')).toEqual(titles('crisp fryer'));
  expect(shop.seen.join()).not.toContain('/join');
});

test('robots.txt holds for what the scripts fetch', async () => {
  const shop = await smallShop(scripted(true, 'User-agent: *\nDisallow: /api'));
  await expect(quickAgent().agent.addShop(shop.url, { render: true })).rejects.toThrow('"Disallow: /api"');
  expect(shop.seen.join()).not.toContain('/api');
});

test('a search box in a shadow root is typed into', async () => {
  const form =
    '<x-search><template shadowrootmode="open"><div><form action="/search"><input name="q" type="search"></form></div></template></x-search>';
  const aside = 'Welcome to our kitchen shop. '.repeat(5);
  const { found } = await learnt((asked) => plainShop(asked, { form, aside }), { render: true });
  expect(await found('fryer')).toEqual(titles('fryer'));
});

test("a rendered page's Retry-After is kept", async () => {
  let isBusy = false;
  const aside = 'Welcome to our kitchen shop. '.repeat(5);
  const { found, shop } = await learnt(
    (asked) => (isBusy ? { status: 429, headers: { 'Retry-After': '600' } } : plainShop(asked, { aside })),
    { render: true, searchUrl: '/search?q={query}' },
  );
  isBusy = true;
  shop.seen.length = 0;
  await expect(found('fryer')).rejects.toThrow('429');
  await expect(found('fryer')).rejects.toThrow('Retry-After');
  expect(shop.seen).toHaveLength(1);
});
