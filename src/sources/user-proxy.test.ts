import { describe, expect, test } from 'vitest';
import { shelfscan } from '../testing/cli.ts';
import { certificateFor, officeProxy, setEnvironment } from '../testing/office-proxy.ts';
import { listen, PUBLIC_ADDRESS, stubNetwork } from '../testing/servers.ts';
import { cards, layout, STOCK } from '../testing/small-shop.ts';
import { request } from './http.ts';
import { proxyFor } from './user-proxy.ts';

const echo = (request, response) => response.end(`${request.headers.host} ${request.headers.authorization}`);
const textAt = async (url: string) => String((await request(url, { retries: 0 })).bytes);

// Nothing is connected to here.
test.each([
  [{ HTTP_PROXY: 'http://p:1' }, 'http://shop.example', 'http://p:1/'],
  [{ https_proxy: 'https://p:1' }, 'https://shop.example', 'https://p:1/'],
  [{ HTTPS_PROXY: 'p:1' }, 'https://shop.example', 'http://p:1/'],
  [{ HTTP_PROXY: 'http://p:1' }, 'https://shop.example', undefined],
  [{ HTTP_PROXY: 'http://p:1', NO_PROXY: 'a.example, shop.example' }, 'http://www.shop.example', undefined],
  [{ HTTP_PROXY: 'http://p:1', no_proxy: '.shop.example' }, 'http://www.shop.example', undefined],
  [{ HTTP_PROXY: 'http://p:1', NO_PROXY: 'shop.example' }, 'http://myshop.example', 'http://p:1/'],
  [{ HTTP_PROXY: 'http://p:1', NO_PROXY: 'shop.example:81' }, 'http://shop.example', 'http://p:1/'],
  [{ HTTP_PROXY: 'http://p:1', NO_PROXY: '*' }, 'http://shop.example', undefined],
  ...['localhost', 'a.localhost', '127.8.0.1', '[::1]', '[::ffff:127.0.0.1]', 'mine.test'].map((host) => [
    { HTTP_PROXY: 'http://p:1' },
    `http://${host}`,
    undefined,
  ]),
])('with %o, %s goes through %s', async (variables, url, expected) => {
  stubNetwork({ 'mine.test': '127.0.0.1' });
  setEnvironment(variables);
  expect((await proxyFor(new URL(url)))?.href).toBe(expected);
});

test('plain HTTP goes to the proxy as a whole URL, with each password in its own header', async () => {
  stubNetwork();
  const proxy = await officeProxy(echo, { password: 'p@ss' });
  setEnvironment({ http_proxy: `http://me:p%40ss@127.0.0.1:${proxy.port}` });
  expect(await textAt('http://a:b@shop.example/s?q=1#top')).toBe(`shop.example Basic ${btoa('a:b')}`);
  expect(proxy.seen).toEqual(['GET http://shop.example/s?q=1']);
});

test('`extract` reads an https page through a tunnel, and checks its certificate', async () => {
  const certificate = certificateFor('shop.example');
  const site = (request, response) => response.end(request.headers['proxy-authorization'] ?? layout(cards(STOCK)));
  const proxy = await officeProxy(site, { password: 'pw', certificate });
  const noDns = `import dns from 'node:dns'; dns.promises.lookup = async () => { throw new Error('no DNS') }`;
  const env = {
    HTTPS_PROXY: `http://me:pw@127.0.0.1:${proxy.port}`,
    NODE_EXTRA_CA_CERTS: certificate.path,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(noDns)}`,
  };
  const { stdout, stderr } = await shelfscan(['extract', 'https://shop.example/', 'https://other.example/'], { env });
  expect(stdout).toContain('Whirl Juicer J9');
  expect(stderr).toMatch(/other\.example.*does not match certificate/);
  expect(proxy.seen).toEqual(['CONNECT shop.example:443', 'CONNECT other.example:443']);
});

test("a proxy's failure is named as its own, without its password", async () => {
  stubNetwork();
  const proxy = await officeProxy(echo, { password: 'right' });
  const failure = (setting: string, url: string) => {
    setEnvironment({ HTTP_PROXY: setting, HTTPS_PROXY: setting });
    return textAt(url).catch(({ message }) => message.replaceAll(`127.0.0.1:${proxy.port}`, 'HERE'));
  };
  const as = (password: string) => `http://me:${password}@127.0.0.1:${proxy.port}`;
  for (const url of ['http://shop.example', 'https://shop.example'])
    expect(await failure(as('wrong'), url)).toMatch(/^the proxy HERE wants a user name.*NAME:PASSWORD@HERE$/);
  expect(await failure(as('right'), 'https://shop.example')).toBe(
    'the proxy HERE answered 403 when asked for shop.example',
  );
  expect(await failure(as('right').replace('http', 'socks5'), 'https://shop.example')).toMatch(
    /^the proxy in HTTPS_PROXY/,
  );
  proxy.server.close();
  expect(await failure(as('right'), 'http://shop.example')).toBe('cannot reach the proxy HERE: connection refused');
});

describe('with a proxy', () => {
  test('loopback and NO_PROXY hosts are reached directly', async () => {
    stubNetwork({ 'shop.example': PUBLIC_ADDRESS });
    const [proxy, local, near] = [await officeProxy(echo), await listen(echo), await listen(echo, PUBLIC_ADDRESS)];
    setEnvironment({ HTTP_PROXY: proxy.url, NO_PROXY: 'shop.example' });
    await request(local.url);
    await request(`http://shop.example:${near.port}`);
    expect([proxy.seen, local.seen, near.seen]).toEqual([[], ['GET /'], ['GET /']]);
  });

  test.each(['127.0.0.1', 'wiki.internal', 'inside.example'])('a public page does not lead to %s', async (host) => {
    stubNetwork({ 'inside.example': '127.0.0.1' });
    const inside = await listen(echo);
    const proxy = await officeProxy((_, response) =>
      response.writeHead(302, { location: `http://${host}:${inside.port}/` }).end(),
    );
    setEnvironment({ HTTP_PROXY: proxy.url });
    await expect(request('http://shop.example/')).rejects.toThrow(/refused.*private address/);
    expect([proxy.seen, inside.connections()]).toEqual([['GET http://shop.example/'], 0]);
  });
});
