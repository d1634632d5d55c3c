import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Product } from '../datasets/generator/design.ts';
import { answer } from './answer.ts';
import type { Fields } from './search.ts';
import { type ShopSettings, withDefaults } from './settings.ts';

export interface RunningShop {
  /** The home page, such as `http://127.0.0.1:40123/`. */
  url: string;
  name: string;
  readonly stock: readonly Product[];
  /** Every request. `at` is `performance.now()` on arrival. */
  requests: { method: string; path: string; userAgent: string | undefined; at: number }[];
  /** The query of each search that it ran, as it decoded it. */
  searches: string[];
  /** Each login, newsletter, contact or cart form that was sent, and each add-to-cart link that was followed. */
  decoysSubmitted: { method: string; path: string; fields: Fields }[];
  /** Changes settings while it runs: new prices, a moved search, an outage. */
  update(changes: Partial<ShopSettings>): void;
  close(): Promise<void>;
}

/** Serves one of the bundled designs as a searchable shop, on a free loopback port. */
export async function startShop(options: Partial<ShopSettings> = {}): Promise<RunningShop> {
  let chosen = options;
  let shop = withDefaults(chosen);
  const secret = randomUUID();
  const server = createServer((request, response) => {
    respond(request, response).catch((error) => response.writeHead(500).end(String(error)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  // Cookies do not keep ports apart, so each shop names its own.
  const cookieName = `phien${port}`;

  const running: RunningShop = {
    url: `http://127.0.0.1:${port}/`,
    name: shop.design.name,
    get stock() {
      return shop.stock;
    },
    requests: [],
    searches: [],
    decoysSubmitted: [],
    update(changes) {
      chosen = { ...chosen, ...changes };
      shop = withDefaults(chosen);
    },
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = 'GET', url: path = '/', headers } = request;
    running.requests.push({ method, path, userAgent: headers['user-agent'], at: performance.now() });
    const known = new RegExp(`${cookieName}=([\\w-]+)`).exec(headers.cookie ?? '')?.[1];
    const session = known ?? randomUUID();
    const token = createHmac('sha256', secret).update(session).digest('base64');
    const result = answer(shop, { method, url: new URL(path, running.url), body: await text(request), token });
    if (result.searched !== undefined) running.searches.push(result.searched);
    if (result.decoy) running.decoysSubmitted.push({ method, path, fields: result.decoy });
    if (shop.token && !known) response.setHeader('set-cookie', `${cookieName}=${session}; Path=/; HttpOnly`);
    if (shop.delay > 0) await sleep(shop.delay, undefined, { ref: false });
    response.writeHead(result.status, result.headers).end(result.body);
  }

  return running;
}
