import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { USER_AGENT } from '../sources/http.ts';
import { createApp } from './app.ts';

const app = createApp(
  'secret',
  new Hono().all('/api/thing', (context) => context.text('ok')).get('/', (context) => context.text('ok')),
);
const ask = (path, headers = {}, init = {}) =>
  app.request(path, { ...init, headers: { host: '127.0.0.1:8420', authorization: 'token secret', ...headers } });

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

test.each([{}, { authorization: 'token secre' }, { cookie: 'shelfscan-8420=' }, { cookie: 'shelfscan-1=secret' }])(
  'refuses everything without the token: %j',
  async (headers) => {
    for (const path of ['/', '/?token=', '/?token=other', '/api/thing', '/static/client/dom.js', '/frame']) {
      const response = await ask(path, { authorization: '', ...headers });
      expect([response.status, response.headers.get('set-cookie')]).toEqual([403, null]);
      expect(await response.text()).toContain('the address that `shelfscan serve` printed');
    }
  },
);

test('the token in an address becomes a cookie, and leaves the address', async () => {
  const { headers } = await ask('/?a=1&token=secret', { authorization: '' });
  expect(headers.get('location')).toBe('/?a=1');
  expect(headers.get('set-cookie')).toBe('shelfscan-8420=secret; Path=/; HttpOnly; SameSite=Lax');
  expect((await ask('/api/thing', { authorization: '', cookie: 'shelfscan-8420=secret' })).status).toBe(200);
  expect((await ask('/?token=secret', { host: 'shop.example' })).status).toBe(403);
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
