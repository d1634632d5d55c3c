import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCorpus } from '../../corpus/check.ts';
import { soon, useBrowser } from '../../testing/inspector-tab.ts';
import { corpusOf, labelsIn, shopPage, startInspector } from '../../testing/labelling.ts';

const openTab = useBrowser();
const HOME = '#corpus=mine&site=shop&page=home';

async function labelling(html) {
  const { url, root } = await startInspector();
  const tab = await openTab(url);
  await tab.openFile(html);
  await tab.press('Label');
  return { ...tab, root, directory: join(root, 'datasets/my-shops') };
}

test('a title’s cell is joined with the price’s cell below it, by pointer and by keyboard', async () => {
  const { page, clickInPage, row, counts } = await labelling(
    '<table><tr><td id="one">Kettle One<td><b id="two">Kettle Two</b><tr><td id="cost"><b>$5</b><td>$6</table>',
  );
  await clickInPage('#one', 'Alt');
  await page.keyboard.press('p');
  await clickInPage('#cost b', 'Shift');
  await row(/Kettle One 5 USD/).waitFor();
  await clickInPage('#two', 'Alt');
  for (const key of ['j', 'End', 'ArrowRight', 'End', 'Enter']) await page.keyboard.press(key, { delay: 50 });
  await row(/Kettle Two 6 USD/).waitFor();
  expect(await counts()).toBe('✓ 2 labelled');
});

test('every field can be typed, and picked for all look-alikes', async () => {
  const card = (i) =>
    `<li id="p${i}"><img src="/logo.png"><img class="photo" src="/${i}.png"><h3><a href="/ad">Kettle number ${i}</a></h3>` +
    `<b>$${i}0</b> <i>${i}5</i> <u>€</u> <a class="more" href="/p/${i}">More</a></li>`;
  const tab = await labelling(`<meta charset="utf-8"><ul>${card(1)}${card(2)}</ul>`);
  const { press, clickInPage, field, notice } = tab;
  await clickInPage('#p1 h3');
  await press('Add 1 look-alike');
  const places = { 'old price': 'i', currency: 'u', link: '.more', picture: '.photo' };
  for (const [name, selector] of Object.entries(places)) {
    await press(`Pick the ${name}`);
    await clickInPage(`#p1 ${selector}`);
    await press(new RegExp(`Read the ${name} of every`));
    await soon(notice).toContain(`Changed the ${name} of 1 label.`);
  }
  await field('Availability').selectOption('out of stock');
  await tab.type('Link', '/typed');
  await tab.save();
  expect(await labelsIn(tab.directory)).toMatchObject([
    { availability: 'out_of_stock', fields: { old_price: 15, currency: 'EUR', link: '/typed', image: '/1.png' } },
    { availability: 'in_stock', fields: { old_price: 25, currency: 'EUR', link: '/p/2', image: '/2.png' } },
  ]);
});

test('a main product is labelled from its title, saved in main.csv, and judged', async () => {
  const tab = await labelling(
    '<header>Cart $3.00</header><main><h1>Steel kettle 1.7 l</h1><p><del>$30.00</del> <b>$24.50</b></p><p id="code">Code: K-17</p></main>',
  );
  const { page, press, clickInPage, type, textOf } = tab;
  await clickInPage('h1', 'Alt');
  await press('Main product');
  await press('Pick the SKU');
  await clickInPage('#code');
  await type('GTIN', '4006381333932');
  await page.keyboard.press('Enter');
  await soon(() => textOf('#problem-gtin')).toContain('the last checks the others');
  await type('GTIN', '4006381333931');
  await tab.save();
  const labels = join(tab.root, 'labels/my-shops');
  expect(readdirSync(labels)).toEqual(['main.csv', 'pages.csv']);
  expect(readFileSync(join(labels, 'main.csv'), 'utf8')).toBe(
    'site,page,title_xpath,title,price,old_price,currency,availability,sku,brand,gtin\n' +
      'shop,list,/html[1]/body[1]/main[1]/h1[1],Steel kettle 1.7 l,24.5,30,USD,,K-17,,4006381333931\n',
  );
  expect((await checkCorpus(tab.directory)).faults).toEqual([]);
  await press('Inspect');
  await page.getByLabel('Method').selectOption('simhash');
  await soon(() => textOf('#products')).toContain('main product · missed');
});

test('a method’s main product comes first with its codes, and can be accepted', async () => {
  const { press, row, textOf, save, root } = await labelling(readFileSync('cases/pages/product-page.html', 'utf8'));
  await press('Accept 4 suggestions');
  await save();
  expect(readFileSync(join(root, 'labels/my-shops/main.csv'), 'utf8')).toMatch(/Elm desk,200,.*ED-7,,,shelf/);
  await press('Inspect');
  await press(row(/main product · correct/));
  await soon(() => textOf('#details')).toMatch(/title Elm desk.*SKU ED-7.*confidence \d/);
});

test('a page is renamed with its labels, and deleted only with the user’s word', async () => {
  const { url, root } = await startInspector(corpusOf(['ul/li[1]']));
  const { page, press, type, notice, answer } = await openTab(url + HOME);
  const files = () => readdirSync(join(root, 'datasets/mine/shop'));
  await press('Rename page…');
  await type('Page', 'kettles');
  await page.keyboard.press('Enter');
  await soon(() => page.url()).toContain('page=kettles');
  expect([files(), (await labelsIn(join(root, 'datasets/mine'))).length]).toEqual([['kettles.html'], 1]);
  await Promise.all([answer(false), press('Delete page…')]);
  expect(files()).toHaveLength(1);
  await Promise.all([answer(true), press('Delete page…')]);
  await soon(notice).toContain('Deleted mine / shop / kettles');
  expect([files(), await labelsIn(join(root, 'datasets/mine'))]).toEqual([[], []]);
});

test('several files form a queue, which shows those that are saved', async () => {
  const { url } = await startInspector(corpusOf(['ul/li[1]']));
  const { page, drop, press, textOf, save } = await openTab(url);
  const queue = () => textOf('.queue-bar');
  await drop({ 'a.html': corpusOf([])['datasets/mine/shop/home.html'], 'b.html': shopPage(2), 'c.html': shopPage(4) });
  await soon(queue).toContain('1 of 3 saved ✓ a.html b.html c.html');
  await press('Label');
  await press('Accept 2 suggestions');
  await save();
  await soon(queue).toContain('2 of 3 saved ✓ a.html ✓ b.html c.html');
  await page.keyboard.press('n');
  await soon(() => textOf('.page-pane h2')).toBe('c.html');
  expect(await queue()).toContain('2 of 3 saved');
});

test('a field that the corpus has no column for is left out until the user adds it', async () => {
  const { url, root } = await startInspector(corpusOf(['ul/li[1]']));
  const { press, page, field, save, notice } = await openTab(`${url + HOME}&mode=label`);
  await press(page.locator('#products-0'));
  await field('Availability').selectOption('preorder');
  await save();
  expect(await notice()).toContain('no column or file for availability');
  await press('Add, blank on other pages');
  await soon(async () => (await labelsIn(join(root, 'datasets/mine')))[0].availability).toBe('preorder');
});
