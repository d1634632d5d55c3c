import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parsePage } from '../page/parse.ts';
import { textOf } from '../page/tree.ts';
import { shelfscan } from '../testing/cli.ts';
import { certificateFor, officeProxy, setEnvironment } from '../testing/office-proxy.ts';
import { listen, PUBLIC_ADDRESS, stubNetwork } from '../testing/servers.ts';
import { openRenderer, type Renderer } from './render.ts';

let renderer: Renderer;
beforeAll(async () => {
  renderer = await openRenderer();
});
afterAll(() => renderer.close());

// Enough text that the renderer does not wait for more.
const FILLER = `<footer>${'About us. '.repeat(12)}</footer>`;
const html = (body: string) => (_, response) =>
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<body>${body}${FILLER}`);
const redirect = (location: string) => (_, response) => response.writeHead(302, { location }).end();
const site = (routes, host?: string) =>
  listen((request, response) => (routes[request.url.split('?')[0]] ?? html(''))(request, response), host);
const textIn = ({ bytes }) => textOf(parsePage(bytes).body);

test('a shop that builds its list by script gives its products with --render, and a hint without', async () => {
  const names = ['Ấm siêu tốc Sunrise 1.8L', 'Nồi cơm điện Sunrise 1L', 'Quạt đứng Gió Mát 45W', 'Bàn ủi hơi nước Êm'];
  const { url } = await site({
    '/': html(`<ul id="app"></ul><script>fetch('/api').then((r) => r.json()).then((names) => {
      app.innerHTML = names.map((name, i) => '<li><a href="/p' + i + '"><img src="/' + i + '.jpg" onerror="src=\\'/none.png\\'">' +
        '<h3>' + name + '</h3></a><span class="price">' + (i + 2) + '90.000₫</span></li>').join('') })</script>`),
    '/api': (_, response) => setTimeout(() => response.end(JSON.stringify(names)), 1000),
  });
  const plain = await shelfscan(['extract', url, '--format', 'jsonl']);
  expect(plain).toMatchObject({ stdout: '', stderr: expect.stringContaining('try --render'), status: 0 });
  const { stdout, stderr } = await shelfscan(['extract', url, '--format', 'jsonl', '--render']);
  expect(stderr).toBe('');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject(
    names.map((title, i) => ({
      title,
      price: (i + 2) * 100_000 + 90_000,
      link: `${url}/p${i}`,
      image: `${url}/${i}.jpg`,
    })),
  );
});

test('follows a script to another page, loads what scrolling loads, and outranks an old charset', async () => {
  const { url } = await site({
    '/': html(`<script>setTimeout(() => location = '/list', 200)</script>`),
    '/list': (_, response) =>
      response.writeHead(404, { 'content-type': 'text/html' }).end(`<meta charset="windows-1258">${FILLER}
        <div style="height:3000px"></div><p id="end">.</p><script>alert(1);
        new IntersectionObserver(([e]) => { if (e.isIntersecting) end.textContent = 'gi\\u00e1' }).observe(end)</script>`),
  });
  const page = await renderer.render(url);
  expect(page).toMatchObject({ url: `${url}/list`, status: 404 });
  expect(textIn(page)).toContain('giá');
});

test('asks the hook before each request and hop, and sends none that it refuses', async () => {
  const { url, seen } = await site({
    '/': redirect('/home'),
    '/home': html(`<img src="/a.png"><iframe src="/frame"></iframe><script src="/a.js"></script>
      <script>fetch('/api'); window.open('/popup'); new Worker('/worker.js')</script>`),
    '/worker.js': (_, response) =>
      response.writeHead(200, { 'content-type': 'text/javascript' }).end("fetch('/closed')"),
    '/api': redirect('/closed'),
  });
  const asked = [];
  const refusal = new Error('robots');
  const beforeRequest = ({ pathname }, kind) => {
    asked.push(`${kind} ${pathname}`);
    if (pathname === '/closed') throw refusal;
  };
  const { refusals } = await renderer.render(url, { beforeRequest });
  expect(asked).toEqual(expect.arrayContaining(['page /', 'page /home', 'asset /a.js', 'data /api']));
  expect(refusals).toEqual(Array(2).fill({ url: `${url}/closed`, kind: 'data', error: refusal }));
  expect(seen.sort()).toEqual(['GET /', 'GET /a.js', 'GET /api', 'GET /home', 'GET /worker.js']);
  await expect(renderer.render(`${url}/api`, { beforeRequest })).rejects.toBe(refusal);
});

test('gives the status of an empty error page, and names a download', async () => {
  const { url } = await site({
    '/': (_, response) => response.writeHead(404).end(),
    '/zip': (_, response) => response.writeHead(200, { 'content-type': 'application/zip' }).end('PK'),
  });
  expect((await renderer.render(url)).status).toBe(404);
  await expect(renderer.render(`${url}/zip`)).rejects.toThrow('not an HTML page');
});

const card = (title: string, price: string) =>
  `<li><a href="/${title}"><img src="/${title}.jpg"></a><h3><a href="/${title}">${title}</a></h3>${price}</li>`;
const rendered = async (url: string, env = {}) => {
  const { stdout, ...rest } = await shelfscan(['extract', url, '--format', 'jsonl', '--render'], { env });
  return {
    prices: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line).price),
    ...rest,
  };
};

test('reads shadow roots, declared or attached, open or closed', async () => {
  const old = '<del>$40.00</del>';
  const cards = [
    card('Glass teapot', `<x-price><template shadowrootmode="open"><b>$19.50</b></template></x-price>${old}`),
    card('Steel kettle', `<x-price id="open">24.99</x-price>${old}`),
    card('Milk frother', `<x-price id="closed">12.00</x-price>${old}`),
  ];
  const { url } = await site({
    '/': html(`<ul>${cards.join('')}</ul><script>for (const mode of ['open', 'closed'])
      document.getElementById(mode).attachShadow({ mode }).innerHTML = '<b>$<slot></slot></b>'</script>`),
  });
  expect(await rendered(url)).toEqual({ prices: [19.5, 24.99, 12], stderr: '', status: 0 });
});

describe('a page that is cut inside a price', () => {
  const cards = [
    card('Glass teapot', '<b>$19.50</b>'),
    card('Steel kettle', '<b>$24.99</b>'),
    card('Milk frother', '<b>$12.00</b>'),
  ];
  const cut = `<!doctype html><body>${FILLER}<ul>${cards.join('')}`.replace(/2\.00.*/, '');

  test('gives the products before the cut', async () => {
    const { url } = await listen((_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(cut));
    expect(await rendered(url)).toEqual({
      prices: [19.5, 24.99],
      stderr: expect.stringContaining('truncated'),
      status: 1,
    });
  });

  test.each([{}, { 'content-length': 9999 }])('fails if its connection drops, with %o', async (headers) => {
    const { url } = await listen((_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html', ...headers })
        .write(cut, () => setTimeout(() => response.destroy(), 200)),
    );
    await expect(renderer.render(url)).rejects.toThrow('without a complete answer');
  });
});

test.runIf(process.getuid?.() === 0)('as root, it asks before it goes without the sandbox', async () => {
  const { url, seen } = await site({});
  const { stderr, status } = await rendered(url, { SHELFSCAN_NO_SANDBOX: '' });
  expect([stderr, status === 0, seen]).toEqual([expect.stringContaining('SHELFSCAN_NO_SANDBOX=1'), false, []]);
});

test("goes through the user's proxy, but not to loopback", async () => {
  stubNetwork();
  const page = html(`<script src="http://cdn.example/a.js"></script><script src="https://safe.example/b.js"></script>`);
  const proxy = await officeProxy(
    (request, response) =>
      request.url.endsWith('.js') ? response.end(`document.write('from the', ' CDN')`) : page(request, response),
    { password: 'pw', certificate: certificateFor('safe.example') },
  );
  const setting = `http://me:pw@127.0.0.1:${proxy.port}`;
  setEnvironment({ HTTP_PROXY: setting, https_proxy: setting });
  await renderer.render((await site({})).url);
  expect(proxy.seen).toEqual([]);
  expect(textIn(await renderer.render('http://shop.example/'))).toContain('from the CDN');
  expect(new Set(proxy.seen)).toEqual(
    new Set(['GET http://shop.example/', 'GET http://cdn.example/a.js', 'CONNECT safe.example:443']),
  );
  // Only a handshake through the tunnel can have shown the certificate.
  await expect(renderer.render('https://safe.example/')).rejects.toThrow('ERR_CERT_AUTHORITY_INVALID');
  await expect(renderer.render('https://safe.example:8443/')).rejects.toThrow('answered 403');
});

test('reads long headers, and a redirect to itself that sets a cookie', async () => {
  const { url } = await listen((request, response) => {
    response.setHeader('content-security-policy', `img-src ${'a'.repeat(100_000)}`);
    if (request.headers.cookie === 'a=1; b=2') return html('')(request, response);
    response.writeHead(302, { location: '/', 'set-cookie': ['a=1', 'b=2'] }).end();
  });
  expect(textIn(await renderer.render(url))).toContain('About us');
});

describe('search', () => {
  const show = `history.pushState(0, '', '?q=' + box.value); out.textContent = 'found ' + box.value`;
  test.each([
    ['Enter', `<input id="box" placeholder="Tìm kiếm" onkeydown="if (event.key == 'Enter') { ${show} }">`],
    [
      'a button',
      `<div><input id="box" type="search"><button>Cart</button><button onclick="${show}">Search</button></div>`,
    ],
    ['a form for a new tab', `<form target="_blank"><input name="q"></form>`],
  ])('by %s', async (_, box) => {
    const { url, seen } = await site({
      '/': html(`<form action="/subscribe"><input name="email"></form>${box}<p id="out"></p>`),
    });
    const page = await renderer.render(url, { search: { query: 'nồi' } });
    expect(page.url).toBe(`${url}/?q=n%E1%BB%93i`);
    expect(seen.join()).not.toContain('subscribe');
  });

  test('never sends a login form', async () => {
    const { url, seen } = await site({
      '/': html('<form><input id="a"><input type="password"><button></button></form>'),
    });
    await expect(renderer.render(url, { search: { query: 'a' } })).rejects.toThrow('no search box');
    await expect(renderer.render(url, { search: { query: 'a', selector: '#a' } })).rejects.toThrow('never sent');
    expect(seen).toEqual(['GET /', 'GET /']);
  });
});

test('gives up on a page that spins, or unpacks past the limit, and still renders the next', async () => {
  const bomb = gzipSync(`<!--${'a'.repeat(2 ** 26)}`);
  const { url } = await site({
    '/spin': html('<script>for (;;);</script>'),
    '/bomb': (_, response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(bomb),
  });
  await expect(renderer.render(`${url}/spin`, { timeout: 2000 })).rejects.toThrow('not rendered within 2 s');
  await expect(renderer.render(`${url}/bomb`)).rejects.toThrow('limit of 32 MB');
  expect(textIn(await renderer.render(url))).toContain('About us');
});

describe('a public page never leads to a private address', () => {
  const HOSTS = { localhost: '127.0.0.1', 'inside.example': '127.0.0.1', 'shop.example': PUBLIC_ADDRESS };

  test('by its own requests', async () => {
    stubNetwork(HOSTS);
    const inside = await site({});
    const udp = createSocket('udp4').bind(0, '127.0.0.1');
    onTestFinished(() => void udp.close());
    await once(udp, 'listening');
    let packets = 0;
    udp.on('message', () => packets++);
    const tries = ['127.0.0.1', 'localhost', 'inside.example'].map((host) => {
      const target = `//${host}:${inside.port}/`;
      return `<link rel="preconnect" href="${target}"><link rel="prefetch" href="${target}"><link rel="stylesheet" href="${target}">
        <img src="${target}"><iframe src="${target}"></iframe><script src="${target}"></script>
        <script>fetch('${target}'); navigator.sendBeacon('${target}'); new WebSocket('ws:${target}'); new EventSource('${target}');
        Object.assign(document.createElement('a'), { href: '${target}', target: '_blank' }).click();
        new Worker(URL.createObjectURL(new Blob(['fetch("http:${target}")'])))</script>`;
    });
    const outside = await site(
      {
        '/hop': redirect(inside.url),
        '/': html(`${tries.join('')}<script>fetch('/hop'); new WebSocket('ws://' + location.host + '/own');
          const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] });
          peer.createDataChannel(''); peer.setLocalDescription(); document.write('all', ' tried')</script>`),
      },
      PUBLIC_ADDRESS,
    );
    const page = await renderer.render(`http://shop.example:${outside.port}/`);
    expect(textIn(page)).toContain('all tried');
    expect(outside.seen).toEqual(expect.arrayContaining(['GET /hop', 'GET /own']));
    expect([inside.connections(), packets]).toEqual([0, 0]);
  });

  test('by a redirect, a script that navigates, or DNS', async () => {
    stubNetwork(HOSTS);
    const inside = await site({});
    const { url } = await site(
      { '/hop': redirect(inside.url), '/go': html(`<script>location = '${inside.url}'</script>`) },
      PUBLIC_ADDRESS,
    );
    for (const address of [`${url}/hop`, `${url}/go`, `http://inside.example:${inside.port}/`])
      await expect(renderer.render(address)).rejects.toThrow(/refused.*private address/);
    await expect(renderer.render(inside.url, { from: url })).rejects.toThrow('private address');
    expect(inside.connections()).toBe(0);
  });

  test('after a private page led to it', async () => {
    stubNetwork(HOSTS);
    const routes = {};
    const inside = await site(routes);
    const outside = await site(
      { '/': html(`<script>fetch('${inside.url}/a'); new WebSocket('ws://127.0.0.1:${inside.port}/b')</script>`) },
      PUBLIC_ADDRESS,
    );
    routes['/'] = redirect(outside.url);
    expect((await renderer.render(inside.url)).url).toBe(`${outside.url}/`);
    expect(inside.seen).toEqual(['GET /']);
  });
});
