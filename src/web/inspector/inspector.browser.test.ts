import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCorpus } from '../../corpus/read.ts';
import { shelfscan } from '../../testing/cli.ts';
import { soon, useBrowser } from '../../testing/inspector-tab.ts';
import { cards, corpusOf, labelsIn, shopPage, startInspector } from '../../testing/labelling.ts';
import { listen } from '../../testing/servers.ts';

const openTab = useBrowser();
const shopOf = (html) => listen((_, response) => response.setHeader('content-type', 'text/html').end(html));
const HOME = '#corpus=mine&site=shop&page=home';

test('opens a URL, follows a slider, labels 30 products in 5 clicks, and evaluate scores them', async () => {
  const [{ url, root }, shop] = [await startInspector(), await shopOf(shopPage(30))];
  const tab = await openTab(url);
  const { page, button } = tab;
  await tab.openUrl(`${shop.url}/kettles`);
  await page.getByLabel('Method').selectOption('simhash');
  await soon(tab.counts).toContain('30 found');
  await page.getByRole('slider', { name: 'h' }).fill('9');
  await soon(() => page.locator('.outline.found').count()).toBe(0);
  await page.getByRole('slider', { name: 'h' }).fill('3');
  await soon(() => page.locator('.outline.found').count()).toBeGreaterThan(10);

  await page.evaluate(() => addEventListener('click', () => (document.title += '*'), true));
  await button('Label').click();
  await tab.clickInPage('#p2 img');
  await button('Add 29 look-alikes').click();
  await tab.save();
  expect(await page.title()).toMatch(/[^*]\*{5}$/);

  const scored = await shelfscan('evaluate --corpus datasets/my-shops --method shelf --format csv'.split(' '), {
    cwd: root,
  });
  expect(scored.stdout).toContain('shelf,127.0.0.1,30,30,30,30');
  expect((await loadCorpus(join(root, 'datasets/my-shops'))).pages[0].suggestedBy).toBeUndefined();
});

test('selects in the page, the tree and the list alike, explains, and downloads CSV', async () => {
  const tab = await openTab((await startInspector()).url);
  const { page } = tab;
  const selected = (list) => page.locator(`#${list} [aria-selected=true]`).innerText();
  const details = () => page.locator('#details').innerText();
  await tab.openFile(shopPage(4));
  await soon(tab.counts).toContain('4 found');
  await tab.clickInPage('#p2 .price');
  await soon(() => selected('products')).toContain('mẫu 2');
  await soon(() => selected('tree')).toMatch(/span\.price 20\.000đ\s+2\s+[\da-f]{8}/);
  await page.locator('#products').press('ArrowDown');
  await soon(() => selected('tree')).toContain('li#p3');
  await page.locator('#tree').press('ArrowDown');
  await soon(() => selected('products')).toContain('mẫu 4');
  await soon(details).toMatch(/confidence[\s\S]*Kept[\s\S]*nImages\s1[\s\S]*li\[4\]/);
  await tab.clickInPage('nav a');
  await soon(details).toContain('Never a candidate');

  const [download] = await Promise.all([page.waitForEvent('download'), tab.button('Download CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Ấm đun nước mẫu 4,40000,45000,VND,/p/4');
});

test('tells correct, false and missed apart by word, sign and line', async () => {
  const { page, counts } = await openTab((await startInspector(corpusOf(['ul/li[1]', 'p']))).url + HOME);
  await soon(counts).toBe('✓ 1 correct ✕ 2 false ! 1 missed precision 33.3% · recall 50.0% · F1 40.0%');
  const looks = () =>
    page.$$eval('.outline', (all) => all.map((box) => `${box.textContent} ${getComputedStyle(box).outlineStyle}`));
  await soon(looks).toEqual(['✓ solid', '✕ double', '✕ double', '! dashed']);
});

test('accepts suggestions, removes, ignores, fixes fields and undoes, also across a restart', async () => {
  const { url, root, restart } = await startInspector();
  const tab = await openTab(url);
  const { page, button } = tab;
  await tab.openFile(shopPage(5));
  await button('Label').click();
  await button('Accept 5 suggestions').click();
  await soon(tab.counts).toContain('5 labelled');
  await tab.clickInPage('#p5 img');
  await soon(tab.counts).toContain('4 labelled');
  await page.keyboard.press('i');
  await soon(tab.counts).toContain('1 ignored');

  await page.getByRole('option', { name: /mẫu 1/ }).click();
  await button('Remove all like it').click();
  await soon(tab.counts).not.toContain('labelled');
  await page.keyboard.press('Control+z');
  await button('Pick the title').click();
  await tab.clickInPage('#p1 .maker');
  await soon(() => page.getByLabel('Title', { exact: true }).inputValue()).toBe('Hãng số 1');
  await button(/Read the title of every/).click();
  await page.getByRole('option', { name: /Hãng số 4/ }).waitFor();
  await (await page.context().newPage()).goto(await restart());
  await page.bringToFront();
  await page.getByLabel('Price', { exact: true }).fill('1tr2');
  await page.keyboard.press('Control+s');
  await page.getByLabel('Site').fill('../up');
  await page.keyboard.press('Enter');
  await soon(() => page.getByRole('alert').innerText()).toContain('cannot name a site');
  await page.getByLabel('Site').fill('shop');
  await page.keyboard.press('Enter');
  await page.getByText('Saved in my-shops').waitFor();

  const labels = await labelsIn(join(root, 'datasets/my-shops'));
  expect(labels.map(({ fields, suggestedBy }) => `${fields.title} ${fields.price} ${suggestedBy}`)).toEqual([
    'Hãng số 1 1200000 shelf',
    'Hãng số 2 20000 shelf',
    'Hãng số 3 30000 shelf',
    'Hãng số 4 40000 shelf',
  ]);
  await page.reload();
  await soon(tab.counts).toMatch(/1 ignored.*4 labelled/);
});

test('a product that spans two rows is joined with Shift', async () => {
  const tab = await openTab((await startInspector()).url);
  await tab.openFile('<table><tr><td id="name">Kettle One<tr><td id="cost">$5<tr><td>Kettle Two<tr><td>$6</table>');
  await tab.button('Label').click();
  await tab.clickInPage('#name', 'Alt');
  await tab.button('↑ Parent').click();
  await tab.page.keyboard.press('p');
  await tab.clickInPage('#cost', 'Shift');
  await tab.page.getByRole('option', { name: 'Kettle One 5 USD' }).waitFor();
  expect(await tab.counts()).toBe('✓ 1 labelled');
});

test('a second tab loses no label, and is asked where the two disagree', async () => {
  const { url, root } = await startInspector(corpusOf(['ul/li[1]']));
  const tabs = [await openTab(url + HOME), await openTab(url + HOME)];
  for (const [i, { page, button, clickInPage, counts }] of tabs.entries()) {
    await button('Label').click();
    await page.locator('.outline.label').waitFor();
    await clickInPage(`#p${i + 2} img`);
    await soon(counts).toContain('2 labelled');
    await page.locator('#products').press('Home');
    await page.getByLabel('Title', { exact: true }).fill(`tab ${i}`);
  }
  await tabs[0].save();
  await tabs[1].button('Save…').click();
  await tabs[1].button('Save').click();
  await tabs[1].button('Keep my versions').click();
  await soon(tabs[1].counts).toContain('3 labelled');
  const labels = await labelsIn(join(root, 'datasets/mine'));
  expect(labels.map(({ fields }) => fields.title)).toEqual(['tab 1', 'Ấm đun nước mẫu 2', 'Ấm đun nước mẫu 3']);
});

test('a shop that builds its list by script has products only when rendered, and is saved so', async () => {
  const shop = await shopOf(
    `<meta charset="utf-8"><ul id="app"></ul><script>app.innerHTML = ${JSON.stringify(cards(6))}</script>`,
  );
  const { url, root } = await startInspector();
  const tab = await openTab(url);
  await tab.openUrl(shop.url);
  await soon(tab.counts).toContain('looks script-built');
  await tab.button('Run its scripts').click();
  await tab.button('Label').click();
  await tab.button('Accept 6 suggestions').click();
  await tab.save();

  const add = (...more) =>
    shelfscan(['corpus', 'add', 'datasets/my-shops', shop.url, '--page', 'b', '--selector', '.item', ...more], {
      cwd: root,
    });
  expect((await add()).stderr).toContain('--render');
  await add('--render');
  expect((await shelfscan(['corpus', 'check', 'datasets/my-shops'], { cwd: root })).stdout).toContain(
    '12 products, 0 faults',
  );
});
