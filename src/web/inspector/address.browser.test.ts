import { expect, test } from 'vitest';
import { soon, useBrowser } from '../../testing/inspector-tab.ts';
import { shopPage, startInspector } from '../../testing/labelling.ts';
import { listen } from '../../testing/servers.ts';

const openTab = useBrowser();

test('a browser without the token is refused, and one that has brought it is let in from then on', async () => {
  const { url, origin } = await startInspector();
  const { page, textOf } = await openTab(origin);
  expect(await textOf('body')).toContain('open the address that `shelfscan serve` printed');
  await page.goto(url);
  expect(page.url()).toBe(`${origin}/`);
  await page.reload();
  await page.getByLabel('URL').waitFor();
});

test('the page, method, parameters and selection outlast a reload, a copied link and Back', async () => {
  const { url } = await startInspector();
  const tab = await openTab(url);
  const { page, press, row, type, field } = tab;
  const shown = async ({ textOf }) => `${await textOf('#setting')} ${await textOf('#products [aria-selected=true]')}`;
  await tab.openFile(shopPage(4));
  await press(row(/mẫu 2/));
  await field('Method').selectOption('simhash');
  await press(row(/mẫu 3/));
  await type('n, exactly', '7');
  await soon(() => page.url()).toContain('set.n=7');
  await page.reload();
  const copy = await openTab(url + new URL(page.url()).hash);
  for (const each of [tab, copy]) await soon(() => shown(each)).toMatch(/^simhash:n=7 .*mẫu 3/);
  expect(await field('n, exactly').inputValue()).toBe('7');

  await page.goBack();
  await soon(() => shown(tab)).toMatch(/^simhash .*mẫu 3/);
  await page.goBack();
  await page.goBack();
  await soon(() => shown(tab)).toMatch(/^shelf .*mẫu 2/);
  await page.goBack();
  await page.goBack();
  await page.getByRole('heading', { name: /See what a method finds/ }).waitFor();
});

test('Back asks before it drops labels, and the address stays with the page', async () => {
  const tab = await openTab((await startInspector()).url);
  const { page, press, answer, counts } = tab;
  await tab.openFile(shopPage(4));
  await press('Label');
  await press('Accept 4 suggestions');
  await soon(counts).toContain('4 labelled');
  await Promise.all([answer(false), page.evaluate(() => history.go(-2))]);
  await soon(() => page.url()).toContain('mode=label');
  expect(await counts()).toContain('4 labelled');
});

test('a link makes the server fetch nothing', async () => {
  const [{ url }, shop] = [await startInspector(), await listen((_, response) => response.end(shopPage(2)))];
  const { page, notice } = await openTab(`${url}#open=gone&url=${encodeURIComponent(shop.url)}`);
  await soon(notice).toContain('open it again');
  expect([await page.getByLabel('URL').inputValue(), shop.seen]).toEqual([shop.url, []]);
});

test('a miss has one reason, and a parameter out of its range has a message and no result', async () => {
  const { url } = await startInspector({}, true);
  const { page, press, row, textOf, type, counts } = await openTab(
    `${url}#corpus=thesis-24&site=tiemmaycuc.example&page=hang-thu&method=simhash`,
  );
  await press(row(/missed · never a candidate/).first());
  await soon(() => textOf('#details')).toMatch(/^Missed: never a candidate/);
  expect(await textOf('#details')).not.toContain('Dropped');

  await type('n, exactly', '99');
  await soon(() => textOf('#run-error')).toMatch(/n must be a whole number from \d+ to 33, not "99"/);
  expect([await counts(), await page.locator('#products-0, .outline.missed').count()]).toEqual(['No result.', 0]);
  await page.keyboard.press('Backspace');
  await soon(counts).toContain('missed');
  expect(await textOf('#run-error')).toBe('');
});
