import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { PriceAgent } from '../shops/agent.ts';
import { listen } from './servers.ts';

export const STOCK = [
  ['Brightly Kettle K100', 30],
  ['Brightly Kettle K200', 45],
  ['Hotspur Kettle H17', 25],
  ['Hotspur Kettle H18', 28],
  ['Hotspur Kettle H19', 33],
  ['Brightly Toaster T10', 40],
  ['Hotspur Toaster T22', 35],
  ['Whirl Blender B500', 80],
  ['Whirl Blender B700', 95],
  ['Whirl Juicer J9', 120],
  ['Crisp Fryer F300', 70],
  ['Crisp Fryer F400', 85],
].map(([title, price], id) => ({ id, title: title as string, price: price as number | string }));

export const find = (query: string | null, stock = STOCK) =>
  stock.filter(({ title }) =>
    (query ?? '').split(' ').every((word) => title.toLowerCase().includes(word.toLowerCase())),
  );

export const titles = (query: string) =>
  find(query)
    .map(({ title }) => title)
    .sort();

export const cards = (products: typeof STOCK, name = 'grid', extra = '') =>
  `<ul class="${name}">${products
    .map(
      ({ id, title, price }) =>
        `<li><a href="/p/${id}"><img src="/i/${id}.jpg" alt=""></a><h3><a href="/p/${id}">${title}</a></h3>` +
        `<span class="price">${typeof price === 'number' ? `$${price}.00` : price}</span>${extra}</li>`,
    )
    .join('')}</ul>`;

export const BOX = '<form action="/search"><input name="q"><button>Search</button></form>';

export const layout = (main: string, { form = BOX, aside = '', head = '' } = {}) =>
  `<!doctype html><html lang="en"><head><title>Kitchen</title>${head}</head><body><header>${form}</header>` +
  `<main>${main}</main><aside>${aside}</aside><footer>Contact us</footer></body></html>`;

export const SOLD_OUT = '<p class="stock">Out of stock</p><button disabled>Sold out</button>';

/** A product's own page. */
export const productPage = ({ id, title, price }: (typeof STOCK)[number], stock = '<button>Add to cart</button>') =>
  layout(
    `<div class="product"><img src="/i/${id}.jpg" alt="${title}"><h1>${title}</h1>` +
      `<p class="price">${typeof price === 'number' ? `$${price}.00` : price}</p>${stock}` +
      '<p>Made to last, and easy to clean.</p></div>',
    { head: '<meta property="og:type" content="product">' },
  );

export interface Asked {
  method: string;
  path: string;
  /** The query string's and the body's. */
  fields: URLSearchParams;
  q: string | null;
  raw: string;
  headers: Record<string, string | undefined>;
}

type Reply = string | undefined | { status?: number; headers?: Record<string, string>; body?: string | Buffer };

/** What a plain shop answers: products at home, and a search at /search. */
export function plainShop({ path, q }: Asked, parts = {}, stock = STOCK): Reply {
  if (path === '/') return layout(cards(stock.slice(0, 8)), parts);
  if (path === '/search')
    return layout(find(q, stock).length ? cards(find(q, stock)) : '<p>No products found.</p>', parts);
  return undefined;
}

/** A shop for one test. What `reply` leaves undefined is a 404. */
export async function smallShop(
  reply: (asked: Asked) => Reply | Promise<Reply> = (asked) => plainShop(asked),
  host?: string,
) {
  const times: number[] = [];
  const server = await listen(async (request, response) => {
    times.push(performance.now());
    const { pathname: path, search } = new URL(request.url as string, 'http://shop');
    const raw = [search.slice(1), await text(request)].filter(Boolean).join('&');
    const fields = new URLSearchParams(raw);
    const answer = await reply({
      method: request.method,
      path,
      fields,
      q: fields.get('q'),
      raw,
      headers: request.headers,
    } as Asked);
    const {
      status = 200,
      headers,
      body,
    } = typeof answer === 'string' ? ({ body: answer } as never) : (answer ?? { status: 404 });
    response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(body);
  }, host);
  return { ...server, times };
}

/** An agent that keeps nothing and does not wait. */
export function quickAgent(options = {}) {
  const agent = new PriceAgent({ db: ':memory:', delay: 0, ...options });
  onTestFinished(() => agent.close());
  const offers = async (query: string, settings = {}) => {
    const { products, shops } = await agent.compare(query, settings);
    const failed = shops.find(({ error }) => error !== null);
    if (failed) throw new Error(failed.error as string);
    return products.flatMap((product) => product.offers);
  };
  const found = async (query: string) => (await offers(query)).map(({ title }) => title).sort();
  return { agent, offers, found };
}

/** A quick agent that has learnt a small shop. */
export async function learnt(reply?: Parameters<typeof smallShop>[0], options = {}) {
  const [shop, quick] = [await smallShop(reply), quickAgent()];
  return { ...quick, shop, template: (await quick.agent.addShop(shop.url, options)).template };
}

/** A plain shop with product pages. A test may change `stock`; `onPage` and `isSoldOut` show on a product's page alone. */
export async function stockedShop(changes: Record<string, object> = {}) {
  const stock = STOCK.map((product) => ({ ...product, onPage: {}, isSoldOut: false, ...changes[product.title] }));
  const shop = await smallShop((asked) => {
    const product = stock.find(({ id }) => asked.path === `/p/${id}`);
    if (!product) return plainShop(asked, {}, stock);
    return productPage({ ...product, ...product.onPage }, product.isSoldOut ? SOLD_OUT : undefined);
  });
  return { ...shop, stock, name: `127.0.0.1:${shop.port}` };
}
