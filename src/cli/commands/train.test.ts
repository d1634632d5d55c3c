import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { extractProducts } from '../../methods/extract-products.ts';
import { PACKAGE_ROOT } from '../../support/version.ts';
import { scratch, shelfscan } from '../../testing/cli.ts';
import { card, items, shopPage } from '../../testing/shop-pages.ts';
import { twoShops } from '../../testing/two-shops.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('prints the tree, a confusion matrix marked as training data, and importance', async () => {
  const { stdout, status } = await shelfscan(['train', '--corpus', twoShops()]);
  expect(status).toBe(0);
  expect(stdout).toContain('nImages <= 0: other (4.0)\nnImages > 0: product (6.0)\n');
  expect(stdout).toMatch(/Confusion matrix, on the training data.*product +6 +0\nother +0 +4\n/s);
  expect(stdout).toMatch(/Feature importance.*nImages +100\.0/s);
});

test.each(['tree', 'rules'])(
  'a corpus and its exported table give the same %s, which a method loads',
  async (learner) => {
    const corpus = twoShops();
    const cwd = scratch({ 'table.csv': (await shelfscan(['features', '--corpus', corpus])).stdout });
    await Promise.all([
      shelfscan(['train', '--corpus', corpus, '--learner', learner, '--out', 'a.json'], { cwd }),
      shelfscan(['train', '--data', 'table.csv', '--learner', learner, '--out', 'new/b.json'], { cwd }),
    ]);
    const { trainingPages, ...model } = readJson(join(cwd, 'a.json'));
    expect(trainingPages[0]).toMatch(/^[\da-f]{12}$/);
    expect(model).toMatchObject({ version: 1, kind: learner, trainingSites: ['a.example', 'b.example'] });
    expect(readJson(join(cwd, 'new/b.json'))).toEqual(model);
    const call = ['evaluate', '--corpus', corpus, '--method', 'simhash:filter=a.json', '--format', 'csv'];
    expect((await shelfscan(call, { cwd })).stdout).toContain('a.example,3,3,3');
  },
);

test('peweb learns rules unless told otherwise', async () => {
  const call = ['train', '--corpus', twoShops(), '--method', 'peweb:traversal=deepest'];
  const [rules, tree] = await Promise.all([shelfscan(call), shelfscan([...call, '--learner', 'tree'])]);
  expect(rules.stdout).toContain(': product (10 points, support 100.0%, confidence 100.0%)');
  expect(tree.stdout).toContain('Number of Leaves');
});

test('--min-leaf reaches the learner', async () => {
  const { stdout } = await shelfscan(['train', '--corpus', twoShops(), '--min-leaf', '6']);
  expect(stdout).toContain(': product (10.0/4.0)');
});

const table = 'x,class\n1,product\n1,product\n0,other\n0,other\n';

test.each([
  ['', [], 'the file is empty'],
  ['x,class\n', [], 't.csv: the table is empty'],
  ['x,class\n1,a\n2,a\n', [], 't.csv: the table has one class only, "a"'],
  ['site,class\ns,a\ns,b\n', [], 'no feature columns'],
  ['x,class\n1,a\n,b\n', [], 't.csv, row 3, column "x": the cell is blank'],
  [table, ['--learner', 'rules'], 'found 1 rule, too few for any row to reach 15 points'],
  [table, ['--learner', 'rules', '--confidence', '0.1'], '--confidence is for --learner tree'],
  [table, ['--confidence', '25'], 'at most 0.5'],
  [table, ['--class', 'kind'], 'there is no column "kind"'],
  [table, ['--corpus', '.'], 'cannot be used with'],
  [table, ['--out', './t.csv'], 'would overwrite the table'],
])('refuses %j %j, and writes nothing', async (text, args, message) => {
  const cwd = scratch({ 't.csv': text });
  const result = await shelfscan(['train', '--data', 't.csv', '--out', 'model.json', ...args], { cwd });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, 'model.json'))).toBe(false);
  expect(readFileSync(join(cwd, 't.csv'), 'utf8')).toBe(text);
});

test('asks for something to learn from', async () => {
  expect(await shelfscan(['train'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--corpus DIR or --data'),
  });
});

test("peweb's default rules are those mined from the bundled corpus", async () => {
  const out = join(scratch(), 'rules.json');
  await shelfscan(['train', '--corpus', 'thesis-24', '--learner', 'rules', '--out', out]);
  expect(readJson(out)).toEqual(readJson(`${PACKAGE_ROOT}src/methods/peweb/default-rules.json`));
});

test('--folds scores each site of a table with a model that never saw it', async () => {
  // The two sites contradict each other, so whatever is learnt from one is wrong on all of the other.
  const rows = 'a,1,product\na,0,other\nb,0,product\nb,1,other\n'.repeat(3);
  const cwd = scratch({ 't.csv': `site,x,class\n${rows}`, 'bare.csv': table });
  const { stdout } = await shelfscan(['train', '--data', 't.csv', '--folds', 'loo'], { cwd });
  expect(stdout).toMatch(/held-out sites \(2 folds.*product +0 +6\nother +6 +0\n/s);
  const { stderr } = await shelfscan(['train', '--data', 'bare.csv', '--folds', '2'], { cwd });
  expect(stderr).toContain('--folds needs a site in every row');
});

test('--folds scores a corpus as a whole extraction', async () => {
  const { stdout } = await shelfscan(['train', '--corpus', twoShops(), '--folds', '2']);
  expect(stdout).toMatch(/simhash, retrained.* 100\.0/);
});

const everyItem = (rest) => `export default { name: 'items', description: '', parameters: {},
  select: (page) => page.elements.filter(({ tag }) => tag === 'li').map((li) => ({ elements: [li], kept: true, reason: '' })),
  ${rest} };`;

test("a module's own features are exported, learnt, loaded and cross-validated", async () => {
  const cwd = scratch({
    'm.mjs': everyItem("features: { inMenu: ({ elements: [li] }) => li.parent.parent.tag === 'nav' }"),
  });
  const corpus = twoShops();
  const call = async (command, method, ...args) =>
    (await shelfscan([command, '--corpus', corpus, '--method', method, ...args], { cwd })).stdout;
  expect(await call('features', './m.mjs')).toMatch(/^site,page,xpath,inMenu,class\n.*,1,other\n/s);
  expect(await call('train', './m.mjs', '--out', 'f.json')).toContain('inMenu <= 0: product (6.0)');
  expect(await call('evaluate', './m.mjs', '--format', 'csv')).toContain('a.example,3,5,3');
  expect(await call('evaluate', './m.mjs:filter=f.json', '--format', 'csv')).toMatch(/a\.example,3,3,3,.*,true,/);
  expect(await call('evaluate', './m.mjs', '--folds', '2', '--format', 'csv')).toContain(
    'items (retrained),a.example,3,3,3',
  );
});

test.each([
  ['features: { class: () => 1 }', 'a name other than site, page, xpath, class'],
  ['features: { size: () => "big" }', 'the feature size gave big'],
  [
    "features: { a: () => 1 }, parameters: { filter: { type: 'boolean', default: true, description: '' } }",
    'give yours another name',
  ],
])('names the fault in %s', async (source, message) => {
  const cwd = scratch({ 'm.mjs': everyItem(source) });
  expect((await shelfscan(['train', '--corpus', twoShops(), '--method', './m.mjs'], { cwd })).stderr).toContain(
    message,
  );
});

test('a method may bring a trainer of its own', async () => {
  const source = `export default { name: 'by-tag', description: '',
    parameters: { model: { type: 'file', default: 'none', description: '', presets: { none: '' }, load: (json) => json.tag,
      trainer: {
        examples: ({ labels }) => labels.map(({ elements }) => elements[0].tag),
        learn: (tags, { seed }) => ({ tag: tags[0], seed }),
        format: ({ tag }) => 'Products are ' + tag,
      } } },
    select: (page, { model }) => page.elements.filter(({ tag }) => tag === model).map((li) => ({ elements: [li], kept: true, reason: '' })) };`;
  const corpus = twoShops();
  const experiment = { corpus, methods: [{ method: './m.mjs', train: {} }], folds: 2 };
  const cwd = scratch({ 'm.mjs': source, 'e.json': JSON.stringify(experiment) });
  const train = (...args) => shelfscan(['train', '--corpus', corpus, '--method', './m.mjs', ...args], { cwd });
  expect((await train('--seed', '7', '--out', 'm.json', '--folds', '2')).stdout).toMatch(
    /^Products are li.*by-tag, retrained.* 60\.0 +100\.0/s,
  );
  expect(readJson(join(cwd, 'm.json'))).toMatchObject({
    tag: 'li',
    seed: 7,
    trainingSites: ['a.example', 'b.example'],
  });
  expect((await train('--min-leaf', '3')).stderr).toContain('a trainer of its own');
  await shelfscan(['run', 'e.json', '--out', '.'], { cwd });
  expect(readFileSync(join(cwd, basename(corpus), 'e/report.md'), 'utf8')).toContain('    Products are li');
});

test('shelf learns from labels which amount is the price, and loads what it learnt', async () => {
  // These shops' labels take the second amount, which no word or class speaks for.
  const sites = [...'abcdefghijklmnop'].map((name) => `${name}.example`);
  const listed = items('en', 6);
  const page = shopPage(
    `<ul>${listed.map((item) => card(item, `<p>$${item.was}</p><p>Xq zv</p><p>$${item.now}</p>`)).join('')}</ul>`,
    'en',
  );
  const rows = sites.flatMap((site) =>
    extractProducts(page).map(
      ({ xpath }, place) => `${site},list,${xpath},${listed[place].name},${listed[place].old}\n`,
    ),
  );
  const cwd = scratch({
    ...Object.fromEntries(sites.map((site) => [`datasets/own/${site}/list.html`, page])),
    'labels/own/pages.csv': `site,page\n${sites.map((site) => `${site},list\n`).join('')}`,
    'labels/own/products.csv': `site,page,xpath,title,price\n${rows.join('')}`,
  });
  const run = async (...args) => {
    const { stdout, stderr, status } = await shelfscan(args, { cwd });
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const pricesOf = async (method) =>
    (await run('extract', 'datasets/own/a.example/list.html', '--method', method, '--format', 'jsonl'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).price);
  await Promise.all(
    ['a.json', 'b.json'].map((out) => run('train', '--method', 'shelf', '--corpus', 'datasets/own', '--out', out)),
  );
  expect(readFileSync(join(cwd, 'a.json'), 'utf8')).toBe(readFileSync(join(cwd, 'b.json'), 'utf8'));
  expect(await pricesOf('shelf')).toEqual(listed.map(({ price }) => price));
  expect(await pricesOf('shelf:model=a.json')).toEqual(listed.map(({ old }) => old));
});
