import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CLI, scratch } from '../testing/cli.ts';
import { labelsIn, pageToSave, shopPage } from '../testing/labelling.ts';
import { checkCorpus } from './check.ts';
import { mainMark, NO_MARKS, readMarks } from './marks.ts';
import { ConflictError } from './merge.ts';
import { removePage, renamePage } from './move-page.ts';
import { loadCorpus } from './read.ts';
import { savePages } from './write.ts';

const LI = '/html/body/ul/li';

function corpus(files = {}) {
  const root = scratch(files);
  const directory = join(root, 'datasets/mine');
  return {
    root,
    directory,
    save: async (page) => (await savePages({ directory }, [page]))[0],
    read: (name) => readFileSync(join(root, 'labels/mine', name), 'utf8'),
    titles: async () => (await labelsIn(directory)).map(({ fields }) => fields.title?.replace('Ấm đun nước mẫu ', '')),
  };
}

const withProducts = (products) =>
  corpus({
    'datasets/mine/shop/home.html': shopPage(3),
    'datasets/mine/shop/other.html': shopPage(2),
    'labels/mine/pages.csv': 'site,page\nshop,home\nshop,other\n',
    'labels/mine/products.csv': products,
  });

const retitled = (marks, title, fields = {}) => ({
  ...marks,
  products: marks.products.map((mark, i) => (i > 0 ? mark : { ...mark, fields: { ...mark.fields, title, ...fields } })),
});

test('makes a corpus that checks, and reads back every field', async () => {
  const { save, directory, root } = corpus();
  const page = pageToSave();
  await save({ ...page, marks: retitled(page.marks, '=1+1, "quoted"; too', { price: 1.25 }) });
  expect((await checkCorpus(directory)).faults).toEqual([]);
  expect((await labelsIn(directory))[0]?.fields).toEqual({
    title: '=1+1, "quoted"; too',
    price: 1.25,
    old_price: 15000,
    currency: 'VND',
    link: '/p/1',
    image: '/img/1.png',
  });
  expect(readdirSync(join(root, 'labels/mine'))).toEqual(['pages.csv', 'products.csv']);
});

describe("a user's own files", () => {
  test('keep their dialect, columns and rows', async () => {
    const before = [
      '\ufeffMy labels;;;;;',
      'Site;Page;XPath;Title;Price;Note',
      `shop;other;${LI}[1];"a ""b""\r\nc";1.250,50;-5`,
      `shop;home;${LI}[1];Old;10;"keep; me"`,
      `shop;home;${LI}[9];Broken;10;=A1`,
      '',
    ];
    const { save, read } = withProducts(before.join('\r\n'));
    const base = (await save(pageToSave('blink'))).marks;
    expect(read('products.csv')).toBe(before.join('\r\n'));
    await save(pageToSave('blink', { base, marks: retitled(base, 'New', { price: 12.5 }) }));
    expect(read('products.csv')).toBe(before.with(3, `shop;home;${LI}[1];New;"12,5";"keep; me"`).join('\r\n'));
  });

  test('gain the columns that a label needs, but none that would be wrong for the other rows', async () => {
    const { save, read } = withProducts(`site,page,xpath,title,price\nshop,other,${LI}[1],A,1`);
    const { leftOut } = await save(pageToSave('#p2'));
    expect(leftOut).toEqual(['old_price', 'currency', 'link', 'image']);
    expect(read('products.csv').split('\n').slice(0, 2)).toEqual([
      'site,page,xpath,title,price,title_xpath,price_xpath',
      `shop,other,${LI}[1],A,1,,`,
    ]);
  });
});

describe('two editors', () => {
  test('keep the additions, changes and removals of both', async () => {
    const { save, titles } = corpus();
    const base = (await save(pageToSave('#p1, #p2'))).marks;
    await save(pageToSave('blink', { base, marks: retitled(base, 'fixed') }));
    const merged = await save(pageToSave('#p1, #p3', { base }));
    expect(await titles()).toEqual(['fixed', '3']);
    expect(merged.marks.products).toHaveLength(2);
  });

  test.each([
    ['change one label differently', (base) => retitled(base, 'mine'), 'mine'],
    ['change and remove it', () => pageToSave('blink').marks, undefined],
    ['label one card through different elements', () => pageToSave('#p1 > div').marks, '1'],
  ])('are refused where they %s, until one overrules', async (_, edit, title) => {
    const { save, titles } = corpus();
    const base = (await save(pageToSave('#p1'))).marks;
    await save(pageToSave('blink', { base, marks: retitled(base, 'theirs') }));
    expect(await save(pageToSave('blink', { base, marks: edit(base) }))).toBeInstanceOf(ConflictError);
    expect(await titles()).toEqual(['theirs']);
    await save(pageToSave('blink', { base, marks: edit(base), overrule: true }));
    expect(await titles()).toEqual(title ? [title] : []);
  });

  test('merge one label field by field, and overrule only the field that both changed', async () => {
    const { save, directory } = corpus();
    const base = (await save(pageToSave('#p1'))).marks;
    const edit = (title, fields, overrule = false) =>
      save(pageToSave('blink', { base, overrule, marks: retitled(base, title, fields) }));
    const { title } = base.products[0].fields;
    await edit('theirs', { link: '/theirs' });
    await edit(title, { price: 5 });
    expect(await edit(title, { link: '/mine' })).toBeInstanceOf(ConflictError);
    await edit(title, { link: '/mine' }, true);
    expect((await labelsIn(directory))[0].fields).toMatchObject({ title: 'theirs', price: 5, link: '/mine' });
  });

  test('do not make one card a product and ignored', async () => {
    const { save } = corpus();
    const ignoring = {
      products: [],
      ignored: (await save(pageToSave('#p1'))).marks.products.map(({ elements }) => ({ elements })),
    };
    expect(await save(pageToSave('blink', { marks: ignoring }))).toBeInstanceOf(ConflictError);
    expect((await save(pageToSave('blink', { marks: ignoring, overrule: true }))).marks).toEqual(ignoring);
  });

  test('do not make one card two products', async () => {
    const { save } = corpus();
    await save(pageToSave('#p1'));
    expect(await save(pageToSave('#p1 > div'))).toBeInstanceOf(ConflictError);
  });

  test('may save at the same moment', async () => {
    const { save, titles } = corpus();
    await Promise.all(['#p1', '#p2', '#p3'].map((selector) => save(pageToSave(selector))));
    expect((await titles()).sort()).toEqual(['1', '2', '3']);
  });

  test("never replace each other's page", async () => {
    const { save } = corpus();
    await save(pageToSave());
    expect((await save(pageToSave('#p1', { bytes: Buffer.from('<p>') }))).message).toMatch(/different page/);
  });
});

describe('a main product', () => {
  const withMain = (fields = {}, changes = {}) => {
    const main = mainMark(pageToSave('#p1').marks.products[0].title, { title: 'Kettle', price: 5, ...fields }, 'shelf');
    return pageToSave('blink', { marks: { ...NO_MARKS, main }, ...changes });
  };

  test('is read back as it was saved, changed in its row, and removed', async () => {
    const { save, read, directory } = corpus();
    const page = withMain({ sku: 'A1 | 007', availability: 'preorder', gtin: '0012345678905' });
    const base = (await save(page)).marks;
    const saved = await loadCorpus(directory);
    expect(readMarks(saved, saved.pages[0], page.tree, () => {}).marks).toEqual(page.marks);
    const changed = (await save(withMain({ price: 6 }, { base }))).marks;
    expect(read('main.csv').split('\n').slice(1)).toEqual([expect.stringMatching(/Kettle,6,,,,,,,shelf$/), '']);
    await save(pageToSave('blink', { base: changed }));
    expect((await loadCorpus(directory)).pages[0].main).toBeNull();
  });

  test('and lists start no file that would speak for other pages, until the user says so', async () => {
    const mains = corpus();
    await mains.save(withMain());
    expect((await mains.save(pageToSave('#p1', { page: 'list' }))).leftOut).toEqual(['listed products']);
    await mains.save(pageToSave('#p1', { page: 'list', addColumns: true }));
    expect(await mains.titles()).toEqual(['1']);
    const lists = corpus();
    await lists.save(pageToSave('#p1', { page: 'other', columns: { kind: 'detail' } }));
    expect((await lists.save(withMain())).leftOut).toEqual(['main products']);
  });
});

test('a page is renamed and removed with all its rows, faulty ones too, and takes no name that is in use', async () => {
  const rows = (name) => `${name};${LI}[1];5;mine\n${name};${LI}[9];five;\n`;
  const others = `Site;Page;XPath;Price;Note\nshop;other;${LI}[1];1;\n`;
  const { read, directory } = withProducts(others + rows('shop;home'));
  const home = { site: 'shop', page: 'home' };
  await expect(renamePage({ directory }, home, { site: 'shop', page: 'other' })).rejects.toThrow(/another name/);
  expect(() => renamePage({ directory }, home, { site: '..', page: 'x' })).toThrow(/cannot name/);
  const renamed = await renamePage({ directory }, home, { site: 'new', page: 'start' });
  expect(read('products.csv')).toBe(others + rows('new;start'));
  expect(readFileSync(join(directory, 'new/start.html'), 'utf8')).toBe(shopPage(3));
  await removePage({ directory }, renamed);
  expect([read('products.csv'), read('pages.csv')]).toEqual([others, 'site,page\nshop,other\n']);
  expect(readdirSync(directory, { recursive: true }).filter((name) => name.endsWith('.html'))).toHaveLength(1);
});

test('a crash at any step leaves the corpus as it was or as it was to be, and the next save goes on', async () => {
  const dieAtRename = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const rename = fs.renameSync; let left = Number(process.env.RENAMES);
    fs.renameSync = (...paths) => left-- > 0 ? rename(...paths) : process.kill(process.pid, 'SIGKILL');
    syncBuiltinESMExports();`;
  const outcomes = [];
  for (let renames = 0; renames < 5; renames++) {
    const { root, directory, save } = corpus({ 'crash.mjs': dieAtRename, 'new.html': shopPage(4) });
    await save(pageToSave());
    const add = ['corpus', 'add', directory, 'new.html', '--site', 'shop', '--selector', '.item', '--ignore', 'nav'];
    const { status } = spawnSync(
      process.execPath,
      ['--import', pathToFileURL(join(root, 'crash.mjs')).href, CLI, ...add],
      {
        cwd: root,
        env: { ...process.env, RENAMES: String(renames) },
      },
    );
    expect(status).not.toBe(0);
    const sizes = async () =>
      (await loadCorpus(directory)).pages.map((page) => [page.products, page.ignored.length]).join(' ');
    const after = await sizes();
    outcomes.push(after);
    utimesSync(join(root, 'labels/mine/.save-lock'), 0, 0);
    await save(pageToSave('#p1', { page: 'next' }));
    expect(await sizes()).toBe(`${after} 1,0`);
    expect(readdirSync(join(root, 'labels/mine')).filter((name) => name.startsWith('.'))).toEqual([]);
  }
  expect(outcomes).toEqual(['3,0', '3,0', '3,0 4,1', '3,0 4,1', '3,0 4,1']);
});

describe('nothing is written outside the corpus', () => {
  test.each(['..', '../x', 'a/b', 'a\\b', '/tmp', '', '.git', 'nul', 'a\0', 'x'.repeat(300)])(
    'by the name %j',
    async (name) => {
      const { save, directory } = corpus();
      for (const names of [{ site: name }, { page: name }])
        expect((await save(pageToSave('#p1', names))).message).toMatch(/cannot name/);
      expect(existsSync(directory)).toBe(false);
    },
  );

  test('by a link', async () => {
    const { save, root, directory } = corpus({ 'outside/keep.csv': 'site,page\n' });
    mkdirSync(directory, { recursive: true });
    symlinkSync(join(root, 'outside'), join(directory, 'shop'));
    expect((await save(pageToSave())).message).toMatch(/symbolic link/);
    symlinkSync(join(root, 'outside/keep.csv'), join(root, 'labels/mine/pages.csv'));
    await expect(save(pageToSave('#p1', { site: 'other' }))).rejects.toThrow(/symbolic link/);
    expect(readdirSync(join(root, 'outside'))).toEqual(['keep.csv']);
  });
});
