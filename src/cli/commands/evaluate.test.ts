import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { shelfscan } from '../../testing/cli.ts';
import { cardPath, listPage, tinyCorpus } from '../../testing/corpus.ts';

const rowsOf = (csv) => parse(csv, { columns: true });
const evaluate = ({ root, corpus }, ...args) => shelfscan(['evaluate', '--corpus', corpus, ...args], { cwd: root });
const line = (fields) => `${JSON.stringify({ source: 'a.example/home.html', xpath: cardPath(1), ...fields })}\n`;

describe('evaluate', () => {
  it('follows every clause of the matching rule', async () => {
    const { stdout, status } = await shelfscan([
      'evaluate',
      '--corpus',
      'cases/matching/datasets/matching',
      '--predictions',
      'cases/matching/predictions.jsonl',
      '--format',
      'csv',
    ]);
    expect(status).toBe(0);
    expect(rowsOf(stdout)).toMatchObject(rowsOf(readFileSync('cases/matching/expected.csv')));
  });

  it('takes an empty predictions file, and sources with any folder in front', async () => {
    const tiny = tinyCorpus(undefined, {
      'none.jsonl': '',
      'win.jsonl': `\ufeff${line({ source: 'C:\\crawl\\a.example\\home.html' })}\r\n`,
    });
    const { stdout } = await evaluate(
      tiny,
      '--predictions',
      'none.jsonl',
      '--predictions',
      'win.jsonl',
      '--format',
      'csv',
    );
    expect(rowsOf(stdout)).toMatchObject([
      { method: 'none', products: '2', found: '0' },
      { method: 'win', correct: '1' },
    ]);
  });

  it('reads labels as a spreadsheet saves them', async () => {
    const labels = `\ufeffMy labels;;;;\r\n\r\nSite;Page;XPath;Title;Price\r\na.example;home;${cardPath(1)};Ấm;12,5\r\n;;;;\r\n`;
    const tiny = tinyCorpus(undefined, {
      'labels/tiny/products.csv': labels,
      'p.jsonl': line({ title: 'Ấm', price: 12.5 }),
    });
    const { stdout } = await evaluate(tiny, '--predictions', 'p.jsonl', '--format', 'csv');
    expect(rowsOf(stdout)).toMatchObject([{ products: '1', records: '1' }]);
  });

  it.each([
    [
      'a label that does not resolve',
      { 'labels/tiny/products.csv': 'site,page,xpath\n\na.example,home,/html/body/ol\n' },
      /products\.csv, row 3: xpath \/html\/body\/ol does not resolve/,
    ],
    [
      'a missing page',
      { 'labels/tiny/pages.csv': 'site,page\na.example,home\nb.example,home\n' },
      /pages\.csv, row 3: the page .*b\.example.home\.html is missing/,
    ],
    [
      'a label of an unlisted page',
      { 'labels/tiny/products.csv': 'site,page,xpath\nb,home,/html\n' },
      /row 2: the page b\/home\.html is not listed/,
    ],
    ['a missing column', { 'labels/tiny/products.csv': 'site,page,path\n' }, /no column named xpath/],
    [
      'a price that is no number',
      { 'labels/tiny/products.csv': 'site,page,xpath,price\na.example,home,/html,call\n' },
      /row 2: price: "call" is not a number/,
    ],
    [
      'a prediction for an unknown page',
      { 'p.jsonl': line() + line({ source: 'xa.example/home.html' }) },
      /p\.jsonl, line 2: "xa\.example\/home\.html" is no page/,
    ],
    [
      'a price that reads two ways',
      { 'labels/tiny/products.csv': 'site,page,xpath,price\na.example,home,/html,150.000\n' },
      /row 2: price: .*write 150000 or 150$/m,
    ],
    ['a price given as text', { 'p.jsonl': line({ price: '5' }) }, /line 1: "price" must be a number/],
    [
      'a line with nothing to match',
      { 'p.jsonl': line({ xpath: undefined, name: 'Ấm' }) },
      /needs "xpath", or else "title"/,
    ],
    [
      'titles under another key',
      { 'p.jsonl': line({ xpath: null, name: 'Ấm', price: 5 }) },
      /"title", and none has one/,
    ],
    ['broken JSON', { 'p.jsonl': '{"source":\n' }, /line 1: not valid JSON/],
  ])('stops with one message for %s', async (_, files, message) => {
    const { stdout, stderr, status } = await evaluate(
      tinyCorpus(undefined, { 'p.jsonl': '', ...files }),
      '--predictions',
      'p.jsonl',
    );
    expect(stderr).toMatch(message);
    expect([status, stdout, stderr.trimEnd().split('\n').length]).toEqual([2, '', 1]);
  });

  it('gives --terms to shelf, and leaves the baselines alone', async () => {
    const page = listPage(['Ấm', 'Bếp']).replaceAll('100.000đ', '1 chỉvàng');
    const tiny = tinyCorpus(undefined, {
      'datasets/tiny/a.example/home.html': page,
      't.json': '{"multipliers":{"chỉvàng":100000}}',
    });
    const records = async (...args) =>
      rowsOf((await evaluate(tiny, '--method', 'shelf', '--method', 'plain', '--format', 'csv', ...args)).stdout).map(
        (row) => row.records,
      );
    expect([await records(), await records('--terms', 't.json')]).toEqual([
      ['0', '0'],
      ['2', '0'],
    ]);
  });

  it('gives predictions without XPaths record scores, and dashes for regions', async () => {
    const lines = [
      { title: 'Ấm', price: 100000 },
      { title: 'Bếp', price: 5 },
      { title: 'Nồi', price: 5 },
    ];
    const tiny = tinyCorpus(undefined, {
      'p.jsonl': lines.map((fields) => line({ xpath: undefined, ...fields })).join(''),
    });
    const call = (...args) => evaluate(tiny, '--method', 'plain', '--predictions', 'p.jsonl', ...args);
    const { stdout } = await call('--baseline', 'plain', '--errors');
    expect(stdout).toMatch(/^p( +–){6} +40\.0 +40\.0$/m);
    expect(stdout).toMatch(/^p .* not tested$.*use --metric record-f1/ms);
    expect(stdout).toMatch(/wrong price +Bếp.*no label left with its title +Nồi/s);
    expect(rowsOf((await call('--format', 'csv')).stdout)[1]).toMatchObject({
      found: '3',
      correct: '',
      records: '1',
      f1: '',
    });
    const tested = await call('--baseline', 'plain', '--metric', 'record-f1', '--format', 'csv');
    expect(rowsOf(tested.stdout)).toMatchObject([{ difference: '-60', losses: '1' }]);
  });

  it('says how many XPaths did not resolve, in every format', async () => {
    const tiny = tinyCorpus(undefined, { 'p.jsonl': line({ xpath: '/html/body/table/tr' }).repeat(12) });
    for (const format of ['table', 'csv', 'json']) {
      const { stdout, stderr } = await evaluate(tiny, '--predictions', 'p.jsonl', '--format', format);
      expect(stdout + stderr).toMatch(/12 XPaths did not resolve.*tbody/);
    }
  });

  it('shows a dash for a field that is never given', async () => {
    const labels = `site,page,xpath,title,price,old_price\na.example,home,${cardPath(1)},Ấm,5,\n`;
    const tiny = tinyCorpus(undefined, {
      'labels/tiny/products.csv': labels,
      'p.jsonl': line({ title: 'Ấm', price: 6, old_price: null }),
    });
    expect((await evaluate(tiny, '--predictions', 'p.jsonl')).stdout).toMatch(/^p +100\.0 +0\.0 +– +1 +1 +100\.0$/m);
  });

  it('keeps a failed page in the totals', async () => {
    const tiny = tinyCorpus(
      { a: ['x', 'y'], b: ['x', 'y', 'z'] },
      { 'datasets/tiny/b/home.html': '<div>'.repeat(2000) },
    );
    const { stdout, stderr, status } = await evaluate(tiny, '--method', 'simhash', '--format', 'json');
    expect(stderr).toMatch(/b.home\.html: .*limit of 1,024.*counted as finding nothing/);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      totals: [{ products: 5, found: 2, correct: 2, recall: 40, macro_recall: 50 }],
      notes: ['1 page failed and counted as finding nothing.'],
    });
  });

  it('gives p = 1 for a method against itself, and no interval for few sites', async () => {
    const { stdout } = await evaluate(
      tinyCorpus(),
      '--method',
      'simhash',
      '--method',
      'simhash',
      '--baseline',
      'simhash',
      '--format',
      'json',
    );
    const { rows, notes } = JSON.parse(stdout);
    expect(rows).toMatchObject([{ difference: 0, p: 1, holm: 1, ties: 1 }]);
    expect(notes.join()).toContain('Too few sites');
  });

  it('says that the bundled corpus is synthetic, and marks a score on training data', async () => {
    const { stdout, stderr } = await shelfscan(['evaluate', '--corpus', 'datasets/thesis-24']);
    expect(stdout).toMatch(/^total +2048 /m);
    expect(stdout).toContain('thesis-24 is synthetic');
    expect(stdout).toMatch(/^peweb † /m);
    expect(stderr).toBe('');
  });
});

describe('sweep', () => {
  it('picks the best setting by the metric', async () => {
    // One setting finds the two small sites. The other finds the large one, with wrong titles.
    const method = `export default { name: 'm', description: '',
      parameters: { small: { type: 'boolean', default: false, description: '' } },
      select: (page, { small }) => page.elements
        .filter(({ tag, parent }) => tag === 'li' && (parent.children.length === 1) === small)
        .map((li) => ({ elements: [li], kept: true, reason: '', fields: { title: small ? 'x' : 'y', price: 100000 } })) };`;
    const { root, corpus } = tinyCorpus({ a: ['x'], b: ['x'], c: ['x', 'x', 'x'] }, { 'm.mjs': method });
    const best = async (metric) => {
      const args = [
        'sweep',
        '--corpus',
        corpus,
        '--method',
        './m.mjs',
        '--grid',
        'small=false,true',
        '--metric',
        metric,
      ];
      return /Best setting: small=(\w+), with an? (.*?) of ([\d.]*\d)/
        .exec((await shelfscan(args, { cwd: root })).stdout)
        .slice(1);
    };
    expect(await Promise.all(['f1', 'macro-f1', 'record-f1'].map(best))).toEqual([
      ['false', 'F1', '75.0'],
      ['true', 'macro F1', '66.7'],
      ['true', 'record F1', '57.1'],
    ]);
    const { stderr } = await shelfscan(['sweep', '--corpus', corpus, '--grid', 'h=3', '--metric', 'record-f1']);
    expect(stderr).toContain('simhash gave no titles or prices');
  });

  it('writes a row a setting', async () => {
    const { stdout } = await shelfscan([
      'sweep',
      '--corpus',
      tinyCorpus().corpus,
      '--method',
      'simhash',
      '--grid',
      'n=1',
      '--grid',
      'h=4..5',
      '--format',
      'csv',
    ]);
    expect(stdout).toMatch(/^n,h,products,found,correct,/);
    expect(rowsOf(stdout)).toMatchObject([
      { h: '4', correct: '2' },
      { h: '5', correct: '0' },
    ]);
  });

  it('draws a curve and names the best setting', async () => {
    const { stdout } = await shelfscan(['sweep', '--corpus', tinyCorpus().corpus, '--grid', 'h=4..6']);
    expect(stdout).toContain('Best setting: h=4, with an F1 of 100.0');
    expect(stdout).toContain('F1 against h');
  });
});

describe('corpus check', () => {
  it('lists every fault', async () => {
    const products = [
      'site,page,xpath,price',
      `a,home,${cardPath(1)},0`,
      `a,home,${cardPath(1)},`,
      `a,home,${cardPath(9)},`,
      'c,home,/html,',
    ].join('\n');
    const { root, corpus } = tinyCorpus({ a: ['x'], b: ['y'] }, { 'labels/tiny/products.csv': products });
    rmSync(join(root, 'datasets/tiny/b'), { recursive: true });
    const { stdout, status } = await shelfscan(['corpus', 'check', corpus]);
    expect(status).toBe(2);
    for (const fault of [
      /pages\.csv, row 3: .* is missing/,
      /row 5: .* not listed/,
      /row 4: .* does not resolve/,
      /row 2: .* overlaps the one in row 3/,
      /row 2: the price is 0/,
    ])
      expect(stdout).toMatch(fault);
  });

  it('notes a currency that is no code, and reads one however it is typed', async () => {
    const rows = ['ＶＮＤ.', 'đ'].map((currency, i) => `a.example,home,${cardPath(i + 1)},x,5,${currency}\n`);
    const tiny = tinyCorpus(undefined, {
      'labels/tiny/products.csv': `site,page,xpath,title,price,currency\n${rows.join('')}`,
      'p.jsonl': line({ currency: ' vnd ' }),
    });
    const { stderr, status } = await shelfscan(['corpus', 'check', tiny.corpus]);
    expect([stderr, status]).toEqual([expect.stringMatching(/^note: .*row 3: the currency "đ".*\n$/), 0]);
    const { stdout } = await evaluate(tiny, '--predictions', 'p.jsonl', '--format', 'csv');
    expect(rowsOf(stdout)).toMatchObject([{ right_currency: '1' }]);
  });

  it('passes the bundled corpus', async () => {
    expect(await shelfscan(['corpus', 'check', 'datasets/thesis-24'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('2,048 products, 0 faults'),
    });
  });
});
