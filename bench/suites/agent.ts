import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { bestTimes, built, columns, type Suite, shelfscan } from '../measure.ts';

const { PriceAgent } = await built<typeof import('../../src/shops/index.ts')>('shops/index');

const SIZES = [200, 10_000];
const PAGE_SIZE = 50;
/** One product in so many is watched. */
const WATCHED = 20;
const KINDS = ['Kettle', 'Toaster', 'Blender', 'Fryer'];

const titleOf = (id: number) => `Brightly ${KINDS[id % KINDS.length]} K${100 + id}`;
const priceOf = (id: number) => `<p class="price">$${10 + (id % 90)}.99</p>`;
const card = (id: number) =>
  `<li><a href="/p/${id}"><img src="/${id}.jpg"></a><h3><a href="/p/${id}">${titleOf(id)}</a></h3>${priceOf(id)}</li>`;

function mainOf({ pathname, searchParams }: URL, size: number): string | undefined {
  const product = Number(/^\/p\/(\d+)$/.exec(pathname)?.[1]);
  if (product < size) return `<h1>${titleOf(product)}</h1>${priceOf(product)}<button>Add to cart</button>`;
  if (pathname !== '/' && pathname !== '/search') return undefined;
  const words = (searchParams.get('q') ?? '').toLowerCase().split(' ');
  const all = [...Array(size).keys()].filter((id) => words.every((word) => titleOf(id).toLowerCase().includes(word)));
  const page = Number(searchParams.get('page') ?? 1);
  searchParams.set('page', String(page + 1));
  const next = page * PAGE_SIZE < all.length ? `<a rel="next" href="?${searchParams}">Next</a>` : '';
  const cards = all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(card);
  return cards.length > 0 ? `<ul>${cards.join('')}</ul>${next}` : '<p>No products found.</p>';
}

/** A shop on loopback that answers at once, so that the time is the agent's own. */
async function openShop(size: number) {
  const server = createServer((request, response) => {
    const main = mainOf(new URL(request.url ?? '/', 'http://shop.example'), size);
    response.writeHead(main ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(
      `<!doctype html><html lang="en"><form action="/search"><input name="q"><button>Search</button></form><main>${main}</main></html>`,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

async function timesAt(size: number, db: string): Promise<Record<string, Map<string, number>>> {
  const { server, url } = await openShop(size);
  const library = new PriceAgent({ db, delay: 0 });
  const command = (...args: string[]) => shelfscan('shop', '--db', db, ...args);
  try {
    await library.addShop(url);
    for (let id = 0; id < size; id += WATCHED) await library.watch(`${url}/p/${id}`);
    let products = 0;
    const pair = () => [++products, ++products];
    const jobs: Record<string, [library: () => unknown, command: () => unknown]> = {
      crawl: [() => library.crawl(url), () => command('crawl', url, '--delay', '0')],
      compare: [
        () => library.compare('kettle', { pages: 1000 }),
        () => command('compare', 'kettle', '--pages', '1000', '--delay', '0'),
      ],
      check: [() => library.check(), () => command('check', '--delay', '0')],
      history: [() => library.history({ query: 'kettle' }), () => command('history', 'kettle')],
      merge: [() => library.merge(pair()), () => command('merge', ...pair().map(String))],
    };
    const times: Record<string, Map<string, number>> = {};
    for (const [work, [inCode, asCommand]] of Object.entries(jobs))
      times[work] = await bestTimes({ [`library, ${size}`]: inCode, [`command, ${size}`]: asCommand }, 2);
    return times;
  } finally {
    library.close();
    server.close();
  }
}

export const agent: Suite = async ({ scratch }) => {
  const rows = new Map<string, Record<string, string | number>>();
  for (const size of SIZES) {
    for (const [work, times] of Object.entries(await timesAt(size, join(scratch, `agent-${size}.db`))))
      rows.set(work, { work, ...rows.get(work), ...Object.fromEntries(times) });
  }
  const keys = ['library', 'command'].flatMap((way) => SIZES.map((size): [string, number] => [`${way}, ${size}`, 0]));
  return {
    title: "The price agent by a shop's products, in ms, best of 2",
    columns: columns('work', ...keys),
    rows: [...rows.values()],
  };
};
