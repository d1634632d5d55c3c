import { join } from 'node:path';
import { expect, test } from 'vitest';
import { soon, useBrowser } from '../../testing/inspector-tab.ts';
import { labelsIn, shopPage, startInspector } from '../../testing/labelling.ts';

const openTab = useBrowser();

/** A tab on three labelled cards, with the first selected. */
async function labelled() {
  const { url, root } = await startInspector();
  const tab = await openTab(url);
  await tab.openFile(shopPage(3));
  await tab.press('Label');
  await tab.clickInPage('#p1 img');
  await tab.press('Add 2 look-alikes');
  await soon(tab.counts).toContain('3 labelled');
  const saved = async () => (await labelsIn(join(root, 'datasets/my-shops'))).map(({ fields }) => fields);
  return { ...tab, url, saved };
}

test('a click after typing selects its row, and what was typed goes to the label that it was typed for', async () => {
  const { page, type, press, row, field, textOf } = await labelled();
  await type('Price', '777');
  await press(row(/mẫu 2/));
  await soon(() => field('Title').inputValue()).toContain('mẫu 2');
  await type('Title', 'Second');
  await press(page.getByRole('treeitem', { name: /li#p3/ }));
  await soon(() => field('Title').inputValue()).toContain('mẫu 3');
  await soon(() => textOf('#products')).toMatch(/mẫu 1 777 VND.*Second 20,000 VND.*mẫu 3 30,000/);
});

test('text that is still being typed counts as unsaved', async () => {
  const { page, save, type, answer, drop, field, textOf } = await labelled();
  await save();
  await type('Title', 'Half');
  expect(await textOf('#save-status')).toBe('Unsaved changes');
  const leavings = [
    () => page.evaluate(() => void setTimeout(() => location.reload())),
    () => page.close({ runBeforeUnload: true }),
    () => drop({ 'other.html': shopPage(2) }),
  ];
  for (const leave of leavings)
    expect((await Promise.all([answer(false), leave()]))[0]).toMatch(/beforeunload|unsaved/);
  expect(await field('Title').inputValue()).toBe('Half');
});

test('a refused price keeps its text, also while another label is selected, and holds the save', async () => {
  const { page, type, press, row, field, textOf, notice, save, saved } = await labelled();
  await type('Price', '1.250');
  await page.keyboard.press('Control+s');
  await soon(() => textOf('#problem-price')).toContain('could be a fraction or thousands');
  await press(row(/mẫu 2/));
  await press('Save…');
  await soon(() => field('Price').inputValue()).toBe('1.250');
  expect([await notice(), await page.locator('dialog').count()]).toEqual([expect.stringContaining('Not saved'), 0]);
  await page.keyboard.press('End');
  await page.keyboard.type('đ');
  await save();
  expect((await saved()).map(({ price }) => price)).toEqual([1250, 20000, 30000]);
});

test('a title from one tab and a price from another are both kept', async () => {
  const first = await labelled();
  await first.save();
  await soon(() => first.page.url()).toContain('corpus=my-shops');
  const second = await openTab(first.url + new URL(first.page.url()).hash);
  await first.type('Title', 'Mine');
  await second.type('Price', '999');
  await first.save();
  await second.save();
  expect((await first.saved())[0]).toMatchObject({ title: 'Mine', price: 999 });
  expect(await second.notice()).toContain('saved from elsewhere');
});

test('a saved file that is dropped again opens with its labels', async () => {
  const { save, press, drop, counts, notice } = await labelled();
  await save();
  await press('← Corpora');
  await drop({ 'copy.html': shopPage(3) });
  await soon(notice).toContain('saved as my-shops / shop / list');
  await soon(counts).toContain('3 labelled');
});

test('“To all” takes no struck-out price, spares a typed title, and says how many changed', async () => {
  const { url } = await startInspector({}, true);
  const hash = '#corpus=thesis-24&site=myphammoclan.example&page=cua-hang&mode=label';
  const { press, type, notice, row, textOf } = await openTab(url + hash);
  await press(row(/Nước hoa hồng Sương Mai cho da dầu 127/));
  await type('Title', 'Typed');
  await press(row(/Kem chống nắng Sương Mai SPF50 cho da khô/).first());
  await press(/Read the price of every/);
  await soon(notice).toContain('Changed the price of 0 labels.');
  await press(/Read the title of every/);
  await soon(notice).toContain('Changed the title of 0 labels. Kept 1 typed value.');
  expect(await textOf('#products')).toContain('Typed');
  await press('Change those too');
  await soon(() => textOf('#products')).not.toContain('Typed');
});

test('a join asks before it takes another product, and keeps the corrections of both', async () => {
  const { type, press, row, answer, clickInPage, counts, textOf } = await labelled();
  await press(row(/mẫu 2/));
  await type('Old price', '88000');
  await press(row(/mẫu 1/));
  await type('Title', 'Corrected');
  const join = async (isYes) => (await Promise.all([answer(isYes), clickInPage('#p2 img', 'Shift')]))[0];
  expect(await join(false)).toContain('another product, “Ấm đun nước mẫu 2”');
  expect(await counts()).toContain('3 labelled');
  await join(true);
  await soon(counts).toContain('2 labelled');
  expect(await textOf('#products')).toContain('Corrected 10,000 VND 88,000');
});

test('of “Ignore” and “Add product” the later holds, and the labels that go are counted', async () => {
  const { press, counts, notice, doubleClick, button } = await labelled();
  await doubleClick(button('Ignore'));
  await soon(counts).toBe('– 1 ignored ✓ 2 labelled');
  await press('Add product');
  await soon(counts).toBe('✓ 3 labelled');
  await press('↑ Parent');
  await press('Ignore');
  await soon(counts).toBe('– 1 ignored');
  expect(await notice()).toContain('took the place of 3 labels');
});
