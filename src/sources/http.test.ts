import { text } from 'node:stream/consumers';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { CookieJar } from 'tough-cookie';
import { describe, expect, test, vi } from 'vitest';
import { listen, PUBLIC_ADDRESS, stubNetwork } from '../testing/servers.ts';
import { request } from './http.ts';
import { loadUrl } from './url.ts';

const redirecting =
  (location: string, status = 302) =>
  (_, response) =>
    response.writeHead(status, { location }).end();
const ok = (_, response) => response.end('ok');

test('gives the final URL, the status, the charset and the bytes, and names itself', async () => {
  const { url } = await listen((request, response) => {
    if (request.url === '/') return response.writeHead(301, { location: Buffer.from('/giá').toString('latin1') }).end();
    response.writeHead(404, { 'content-type': 'Text/HTML; charset="windows-1258"', 'content-encoding': 'gzip' });
    response.end(gzipSync(request.headers['user-agent']));
  });
  const hops = [];
  const answer = await request(url, { beforeRequest: ({ pathname }) => void hops.push(pathname) });
  expect(answer).toMatchObject({ url: `${url}/gi%C3%A1`, status: 404, type: 'text/html', charset: 'windows-1258' });
  expect(Buffer.from(answer.bytes).toString()).toMatch(/^shelfscan\/\d/);
  expect(hops).toEqual(['/', '/gi%C3%A1']);
  await expect(loadUrl(url)).rejects.toThrow('the server answered 404 Not Found');
});

test.each([
  [302, 'GET  id=7'],
  [307, 'POST q=%E0 id=7'],
])('a POST redirected by %i arrives as "%s"', async (status, expected) => {
  const { url } = await listen(async (request, response) => {
    if (request.url === '/') response.writeHead(status, { location: '/next', 'set-cookie': ['id=7', '=;;'] }).end();
    else response.end(`${request.method} ${await text(request)} ${request.headers.cookie}`);
  });
  const { bytes } = await request(url, { method: 'POST', body: Buffer.from('q=%E0'), cookieJar: new CookieJar() });
  expect(Buffer.from(bytes).toString()).toBe(expected);
});

test('a password goes to its own host only, and stays out of the final URL', async () => {
  const echo = (request, response) => response.end(request.headers.authorization ?? 'none');
  const other = await listen(echo);
  const { port, url } = await listen((request, response) =>
    (request.url === '/away' ? redirecting(other.url) : echo)(request, response),
  );
  const own = await request(`http://me:pw@127.0.0.1:${port}/`);
  expect([own.url, String(own.bytes)]).toEqual([`${url}/`, `Basic ${btoa('me:pw')}`]);
  expect(String((await request(`http://me:pw@127.0.0.1:${port}/away`)).bytes)).toBe('none');
});

test('cookies last for the length of one fetch', async () => {
  const { url, seen } = await listen((request, response) =>
    request.headers.cookie
      ? response.end('ok')
      : response.writeHead(302, { location: '/', 'set-cookie': 'seen=1' }).end(),
  );
  for (const _ of [1, 2]) expect(String((await loadUrl(url)).bytes)).toBe('ok');
  expect(seen).toHaveLength(4);
});

test('reads headers as long as a browser does, and names the limit', async () => {
  const { url } = await listen((request, response) =>
    response.writeHead(200, { 'content-security-policy': 'a'.repeat(1024 * request.url.slice(1)) }).end('ok'),
  );
  expect(String((await request(`${url}/200`)).bytes)).toBe('ok');
  await expect(request(`${url}/300`)).rejects.toThrow('limit of 256 KB');
});

test.each([
  ['x-gzip', gzipSync('ok')],
  ['GZIP', gzipSync('ok')],
  ['deflate', deflateSync('ok')],
  ['deflate', deflateRawSync('ok')],
  ['gzip, br', brotliCompressSync(gzipSync('ok'))],
  ['identity', 'ok'],
])('undoes Content-Encoding: %s', async (coding, body) => {
  const { url } = await listen((_, response) => response.writeHead(200, { 'content-encoding': coding }).end(body));
  expect(String((await request(url)).bytes)).toBe('ok');
});

test.each([
  ['bare line feeds', 'HTTP/1.1 200 OK\nContent-Length: 2\n\nok'],
  ['a control code in a header', 'HTTP/1.1 200 OK\r\nX-Id: a\x01b\r\n\r\nok'],
  ['early hints', 'HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 200 OK\r\n\r\nok'],
])('reads an answer with %s', async (_, raw) => {
  const { url } = await listen((request) => request.socket.end(raw));
  expect(String((await request(url)).bytes)).toBe('ok');
});

test('keeps an empty query, and sends no fragment', async () => {
  const { url, seen } = await listen(ok);
  await request(`${url}/s?#top`);
  expect(seen).toEqual(['GET /s?']);
});

describe('retries', () => {
  const busy = (seconds) => (_, response) => response.writeHead(503, { 'retry-after': seconds }).end();

  test('wait for Retry-After, ask the hook again, and end', async () => {
    const { url, seen } = await listen(busy('1'));
    const beforeRequest = vi.fn();
    expect((await request(url, { retries: 1, beforeRequest })).status).toBe(503);
    expect(seen).toHaveLength(2);
    expect(beforeRequest).toHaveBeenCalledTimes(2);
  });

  test('never repeat a POST, nor come back sooner than a long Retry-After', async () => {
    const soon = await listen(busy('1'));
    const late = await listen(busy('3600'));
    await request(soon.url, { method: 'POST', body: 'a' });
    expect((await request(late.url)).status).toBe(503);
    expect([soon.seen, late.seen]).toEqual([['POST /'], ['GET /']]);
  });

  test('follow a dropped connection', async () => {
    const { url, seen } = await listen((request, response) =>
      seen.length > 1 ? response.end('ok') : request.destroy(),
    );
    expect(String((await request(url)).bytes)).toBe('ok');
  });

  test('stop when the caller aborts during the wait', async () => {
    const { url, seen } = await listen(busy('20'));
    await expect(request(url, { signal: AbortSignal.timeout(500) })).rejects.toThrow(/timeout/);
    expect(seen.length).toBeLessThan(2);
  });
});

describe('refuses', () => {
  test.each([200, 503])('a body that unpacks past the limit, with status %i', async (status) => {
    const bomb = Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(2 ** 20))));
    const { url } = await listen((_, response) => response.writeHead(status, { 'content-encoding': 'gzip' }).end(bomb));
    await expect(request(url)).rejects.toThrow('limit of 32 MB');
  });

  test('a body that is declared past the limit', async () => {
    const { url } = await listen((_, response) => response.writeHead(200, { 'content-length': 1e9 }).write('a'));
    await expect(request(url)).rejects.toThrow('limit of 32 MB');
  });

  test('a body that never ends', async () => {
    const { url } = await listen((_, response) => response.write('a'));
    await expect(request(url, { timeout: 200 })).rejects.toThrow('no complete answer within 0.2 s');
  });

  test('a compressed body that is cut short', async () => {
    const cut = gzipSync(`<p>${Math.PI}`).subarray(0, -12);
    const { url } = await listen((_, response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(cut));
    await expect(request(url)).rejects.toThrow('truncated');
  });

  test('a body that is cut short', async () => {
    const { url } = await listen((_, response) =>
      response.writeHead(200, { 'content-length': 9 }).write('a', () => response.destroy()),
    );
    await expect(request(url, { retries: 0 })).rejects.toThrow('closed the connection without a complete answer');
  });

  test('a redirect loop, and other schemes', async () => {
    await expect(request((await listen(redirecting('/'))).url)).rejects.toThrow('more than 10 redirects');
    await expect(request((await listen(redirecting('file:///none'))).url)).rejects.toThrow('only http and https');
    await expect(request('data:text/html,a')).rejects.toThrow('only http and https');
  });

  test('what the hook refuses, with its own error', async () => {
    const { url, seen } = await listen(redirecting('/closed'));
    const refusal = new Error('robots');
    const beforeRequest = ({ pathname }) => (pathname === '/closed' ? Promise.reject(refusal) : undefined);
    await expect(request(url, { beforeRequest })).rejects.toBe(refusal);
    expect(seen).toEqual(['GET /']);
  });
});

describe('a public address never leads to a private one', () => {
  test.each(['127.0.0.1', '2130706433', '[::ffff:127.0.0.1]', 'localhost', 'inside.example'])(
    'by a redirect to %s',
    async (host) => {
      stubNetwork({ localhost: '127.0.0.1', 'inside.example': '127.0.0.1' });
      const inside = await listen(ok);
      const outside = await listen(redirecting(`http://${host}:${inside.port}/`), PUBLIC_ADDRESS);
      const start = await listen(redirecting(outside.url));
      await expect(request(start.url)).rejects.toThrow(/refused.*private address/);
      expect([outside.seen, inside.connections()]).toEqual([['GET /'], 0]);
    },
  );

  test('by a name that changes its address', async () => {
    const hosts = { 'shop.example': PUBLIC_ADDRESS };
    stubNetwork(hosts);
    const inside = await listen(ok);
    const outside = await listen((request, response) => {
      hosts['shop.example'] = '127.0.0.1';
      redirecting(`http://shop.example:${inside.port}/`)(request, response);
    }, PUBLIC_ADDRESS);
    await expect(request(`http://shop.example:${outside.port}/`)).rejects.toThrow('public name for a private address');
    expect([outside.seen, inside.connections()]).toEqual([['GET /'], 0]);
  });

  test('by a link that a caller follows', async () => {
    stubNetwork();
    const inside = await listen(ok);
    for (const from of ['https://shop.example/', 'file'])
      await expect(request(inside.url, { from })).rejects.toThrow('private address');
    expect(inside.connections()).toBe(0);
    expect((await request(inside.url, { from: inside.url })).status).toBe(200);
  });

  test('by passing for a private page', async () => {
    stubNetwork({ 'shop.local': PUBLIC_ADDRESS });
    const { port } = await listen(ok, PUBLIC_ADDRESS);
    await expect(request(`http://shop.local:${port}/`)).rejects.toThrow('private name for a public address');
  });

  test('unless the user declares the host private', async () => {
    stubNetwork({ 'staging.example': '127.0.0.1' });
    vi.stubEnv('SHELFSCAN_PRIVATE_HOSTS', 'other.example, Staging.example');
    const { port } = await listen(ok);
    expect((await request(`http://staging.example:${port}/`)).status).toBe(200);
    vi.unstubAllEnvs();
  });
});
