import { expect, test } from 'vitest';
import { soon, useBrowser } from '../../testing/inspector-tab.ts';
import { shopPage, startInspector } from '../../testing/labelling.ts';
import { listen } from '../../testing/servers.ts';

const openTab = useBrowser();

/** Every way we know for a page to run code or to make a request to `to`. */
const restless = (to) => `
  <meta http-equiv="refresh" content="0;url=${to}">
  ${['preconnect', 'dns-prefetch', 'prefetch', 'prerender', 'icon', 'stylesheet', 'manifest'].map((rel) => `<link rel="${rel}" href="${to}">`).join('')}
  <link rel="preload" as="image" href="${to}" imagesrcset="${to}">
  <script>document.title = top.document.title = 'ran'</script><script src="${to}"></script>
  <script type="speculationrules">{"prefetch":[{"urls":["${to}"]}]}</script>
  <style>@import "${to}"; p { background: u\\72l(${to}) } b { background: image-set("${to}" 1x) }
    @font-face { font-family: f; src: url(${to}) } p { font-family: f }</style>
  <a id="link" href="${to}" ping="${to}" target="_top" onclick="top.document.title = 'ran'">link</a>
  <form action="${to}"><button id="send" formaction="${to}" autofocus>send</button><input type="image" src="${to}"></form>
  <p style="cursor: url(${to}), auto">text <b>bold</b></p>
  <img src="${to}" srcset="${to} 2x" onerror="top.document.title = 'ran'"><picture><source srcset="${to}"><img></picture>
  <iframe src="${to}"></iframe><iframe srcdoc="<img src='${to}'>"></iframe><object data="${to}"></object><embed src="${to}">
  <video src="${to}" poster="${to}" autoplay></video><table background="${to}"><td>cell</table>
  <svg onload="top.document.title = 'ran'"><image href="${to}"/><use xlink:href="${to}#a"/><script>top.document.title = 'ran'</script></svg>`;

test('a page runs no script, opens no connection and does not reach the API', async () => {
  const [{ url, origin }, other] = [await startInspector(), await listen((_, response) => response.end())];
  const tab = await openTab(url);
  const answered = [];
  tab.page.on('response', (response) => answered.push(response.url()));
  await tab.openFile(restless(`${other.url}/bait`) + restless(`${origin}/api/setup?bait`));
  await tab.clickInPage('#link');
  await tab.clickInPage('#send');
  await soon(() => tab.page.locator('#details').innerText()).toContain('button[1]');
  await tab.page.getByLabel('Load pictures and styles').check();
  await tab.page.waitForTimeout(1500);
  expect(other.connections()).toBe(0);
  expect(answered.filter((address) => address.includes('bait'))).toEqual([]);
  expect(await tab.page.title()).toBe('Inspector · shelfscan');
  expect(await tab.page.locator('iframe').getAttribute('sandbox')).toBe('allow-same-origin');
});

test('pictures and styles come once they are asked for, and for that page only', async () => {
  const shop = await listen(({ url }, response) => {
    if (url === '/a.css') return response.setHeader('content-type', 'text/css').end('@import "b.css";');
    if (url === '/b.css') return response.setHeader('content-type', 'text/css').end('.price { color: rgb(1, 2, 3) }');
    if (url.startsWith('/img'))
      return response
        .setHeader('content-type', 'image/svg+xml')
        .end('<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>');
    response.setHeader('content-type', 'text/html').end(shopPage(2, '<link rel="stylesheet" href="a.css">'));
  });
  const tab = await openTab((await startInspector()).url);
  await tab.openUrl(shop.url);
  await tab.inFrame('.price').waitFor();
  expect(shop.seen).toEqual(['GET /']);
  await tab.page.getByLabel('Load pictures and styles').check();
  await soon(() => tab.inFrame('.price').evaluate((price) => getComputedStyle(price).color)).toBe('rgb(1, 2, 3)');
  await soon(() => tab.inFrame('img').evaluate((image) => image.naturalWidth)).toBe(7);
  await tab.openFile('<p>another');
  await soon(() => tab.page.getByLabel('Load pictures and styles').isChecked()).toBe(false);
});

test('outlines land on their elements in a tree that would not survive being parsed again', async () => {
  const misnested =
    '<a href="/1">one<table><a href="/2">two<tr><td>cell</table></a><form><div></form><form><input id="append"></form></div>' +
    '<o:p>x</o:p><a[b]>y</a[b]><noscript><p>z</p></noscript><template><p>t</p></template><img name="createElementNS">' +
    '<svg><foreignObject><p>f</p></foreignObject></svg><object id="documentElement"><p>o</p></object><div style="height:2000px"></div>';
  const tab = await openTab((await startInspector()).url);
  await tab.openFile(shopPage(4).replace('<nav>', `${misnested}<nav>`));
  await tab.page.getByRole('option', { name: /mẫu 3/ }).click();
  const distance = async () => {
    const [outline, card] = await Promise.all([
      tab.page.locator('.outline.selected').boundingBox(),
      tab.inFrame('#p3').boundingBox(),
    ]);
    return Math.max(...['x', 'y', 'width', 'height'].map((side) => Math.abs(outline[side] - card[side])));
  };
  await soon(distance).toBeLessThan(1.5);
});

test('the plain view shows hidden products', async () => {
  const tab = await openTab((await startInspector()).url);
  await tab.openFile(shopPage(3, '<style>#p2 { display: none }</style>'));
  await soon(() => tab.page.locator('.outline.found').count()).toBe(2);
  await tab.page.getByLabel('Plain').check();
  await soon(() => tab.page.locator('.outline.found').count()).toBe(3);
});
