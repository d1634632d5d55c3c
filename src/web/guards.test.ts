import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { USER_AGENT } from '../sources/http.ts';
import { createApp } from './app.ts';

const app = createApp(
  new Hono().all('/api/thing', (context) => context.text('ok')).get('/', (context) => context.text('ok')),
);
const ask = (path, headers = {}, init = {}) =>
  app.request(path, { ...init, headers: { host: '127.0.0.1:8420', ...headers } });

test.each([
  { host: 'shop.example:8420' },
  { host: '127.0.0.1.shop.example' },
  { host: '' },
  { origin: 'http://shop.example' },
  { origin: 'http://127.0.0.1:9999' },
  { origin: 'null' },
  { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' },
  { 'sec-fetch-site': 'same-site' },
  { 'sec-fetch-site': 'same-origin', 'sec-fetch-dest': 'image' },
  { 'sec-fetch-site': 'same-origin', 'sec-fetch-dest': 'iframe' },
  { 'user-agent': USER_AGENT },
])('refuses %j, however the path is spelt', async (headers) => {
  for (const path of ['/api/thing', '/%61pi/thing'])
    for (const method of ['GET', 'POST']) expect((await ask(path, headers, { method })).status).toBe(403);
});

test('answers its own screens, and a link to them', async () => {
  expect(
    (await ask('/api/thing', { host: 'localhost:1', origin: 'http://localhost:1' }, { method: 'POST' })).status,
  ).toBe(200);
  const linked = await ask('/', { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' });
  expect(linked.status).toBe(200);
  expect(linked.headers.get('content-security-policy')).toContain("default-src 'none'");
});

test("serves the client's files and no others", async () => {
  expect((await ask('/static/client/dom.js')).headers.get('content-type')).toContain('javascript');
  for (const path of ['app.js', 'client/..%2fapp.js', 'client/dom.d.ts', 'client/none.js'])
    expect((await ask(`/static/${path}`)).status).toBe(404);
});

test('refuses a body past the page limit', async () => {
  const response = await ask('/api/thing', { 'content-length': String(2 ** 26) }, { method: 'POST', body: 'x' });
  expect(response.status).toBe(413);
});
