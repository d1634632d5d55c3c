import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkCorpus } from '../corpus/check.ts';
import { scratch, shelfscan } from '../testing/cli.ts';
import { cardPath, tinyCorpus } from '../testing/corpus.ts';

const HEADER = 'site,page,title_xpath,title,price,old_price,currency,availability,sku,brand,gtin';
const row = (site: string, rest: string) => `${site},p,/html/body/h1,Steel kettle,${rest}`;
const ROWS = [
  row('a', '20,25,EUR,in_stock,K-1 | 77,Lotus & Co,0812674024608'),
  row('b', '30,,EUR,Out of stock,,,'),
  row('c', ',,,out_of_stock,C3,,'),
  row('d', '40,,EUR,,,,'),
];

function productPages(rows = ROWS, header = HEADER) {
  const root = scratch({
    ...Object.fromEntries([...'abcde'].map((site) => [`datasets/own/${site}/p.html`, '<h1>Steel kettle</h1>'])),
    'labels/own/pages.csv': `site,page,url\n${[...'abcde'].map((site) => `${site},p,https://${site}.example/p123.html\n`).join('')}`,
    'labels/own/main.csv': [header, ...rows].join('\n'),
  });
  return join(root, 'datasets/own');
}

const main = (site: string, fields: object) => ({
  source: `${site}/p.html`,
  main: true,
  title: 'steel kettle',
  ...fields,
});
const ANSWERS = [
  main('a', { price: 20, currency: 'eur', sku: 77, brand: 'LOTUS & CO.', gtin: '812674024608', confidence: 0.9 }),
  main('b', { price: 31, currency: 'EUR', availability: 'out_of_stock', sku: '123', confidence: 0.95 }),
  main('c', { sku: 'C4', confidence: 0.2 }),
  main('e', { price: 5, availability: 'out_of_stock' }),
  { source: 'a/p.html', xpath: '/html/body', title: 'A related product' },
];

function evaluate(corpora: string[], lines: object[], ...options: string[]) {
  const root = scratch({ 'mine.jsonl': lines.map((line) => JSON.stringify(line)).join('\n') });
  const pool = corpora.flatMap((corpus) => ['--corpus', corpus]);
  return shelfscan(['evaluate', ...pool, '--predictions', join(root, 'mine.jsonl'), ...options]);
}

async function resultOf(corpora: string[], lines: object[], ...options: string[]) {
  const { stdout, stderr } = await evaluate(corpora, lines, '--format', 'json', ...options);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

describe('main.csv', () => {
  it('scores each field, with a wrong answer as a false find and a miss, and no list', async () => {
    const [total] = (await resultOf([productPages()], ANSWERS)).totals;
    const tallies = (field: string) => ['labelled', 'given', 'right'].map((tally) => total[`main_${field}_${tally}`]);
    expect(total).toMatchObject({ products: 0, found: 0, f1: null, main_products: 4, main_found: 4, main_records: 2 });
    expect(total).toMatchObject({ main_right: 50, other_pages: 1, false_main: 100, main_price_f1: 33.3333 });
    expect(total).toMatchObject({ main_confident: 2, main_confident_records: 1 });
    expect(tallies('title')).toEqual([4, 4, 3]);
    expect(tallies('price')).toEqual([3, 3, 1]);
    expect(tallies('old_price')).toEqual([1, 0, 0]);
    expect(tallies('currency')).toEqual([3, 2, 2]);
    expect(tallies('availability')).toEqual([4, 4, 2]);
    expect(tallies('out_of_stock')).toEqual([2, 2, 1]);
    // b's code is in its address, which labels leave out.
    expect(tallies('sku')).toEqual([2, 2, 1]);
    expect([tallies('brand'), tallies('gtin')]).toEqual(Array(2).fill([1, 1, 1]));
  });

  it('has no availability score for a method that never gives it', async () => {
    const answers = [main('a', { price: 20 }), main('b', { price: 30, currency: 'EUR' })];
    expect((await resultOf([productPages()], answers)).totals[0]).toMatchObject({ main_availability_f1: null });
    const { rows } = await resultOf([productPages()], answers, '--errors');
    expect(rows.filter(({ site }) => site === 'b')).toEqual([]);
  });

  it('lists errors by cause', async () => {
    const { rows } = await resultOf([productPages()], [...ANSWERS, main('a', {})], '--errors');
    expect(rows.map(({ site, cause }) => `${site}: ${cause}`)).toEqual([
      'a: wrong old_price',
      'a: a duplicate',
      'b: wrong price',
      'c: wrong availability',
      'c: wrong sku',
      'd: never a candidate',
      'e: the page has none',
    ]);
  });

  it('is in the signature', async () => {
    const corpus = productPages();
    const signature = async () => (await resultOf([corpus], [])).totals[0].signature;
    const before = await signature();
    writeFileSync(join(corpus, '../../labels/own/main.csv'), [HEADER, ROWS[0]].join('\n'));
    expect(await signature()).not.toBe(before);
  });

  it('is what statistics test where nothing else is labelled', async () => {
    const options = ['--method', 'structured', '--baseline', 'structured'];
    expect((await resultOf([productPages()], ANSWERS, ...options)).rows).toMatchObject([{ difference: 50, wins: 2 }]);
    expect((await evaluate([productPages()], ANSWERS, '--metric', 'f1')).stderr).toContain('needs products.csv');
  });

  it('is checked', async () => {
    const { faults, notes } = await checkCorpus(
      productPages([
        row('a', '0,,euro,,,,4006381333932'),
        row('a', '1,,,,,,'),
        row('b', '1,,,maybe,,,'),
        row('c', '1,,,,,,"4,00638E+12"'),
        'd,p,/html/body/h2,Kettle,1,,,,,,',
      ]),
    );
    const having = (...parts: string[]) => parts.map((part) => expect.stringContaining(part));
    expect(faults).toEqual(
      having('row 3: a/p.html already', 'row 4: availability', 'row 5: gtin', 'row 2: the price', 'row 6: title_xpath'),
    );
    expect(notes).toEqual(having('"euro"', 'check digit'));
  });
});

describe('a corpus of lists', () => {
  const card = (site: string, place: number, fields: object) => ({
    ...{ source: `${site}/home.html`, xpath: cardPath(place), title: 'Pot', price: 5, currency: 'EUR' },
    ...fields,
  });
  const states = { x: ['out_of_stock', 'out_of_stock', ''], y: ['out_of_stock', 'gone'], z: ['in_stock'] };
  const lists = () =>
    tinyCorpus(Object.fromEntries(Object.entries(states).map(([site, own]) => [site, own.map(() => 'Pot')])), {
      'labels/tiny/pages.csv': 'site,page,kind\nx,home,listing\ny,home,Detail\nz,home,\n',
      'labels/tiny/products.csv': `site,page,xpath,title,price,currency,availability\n${Object.entries(states)
        .flatMap(([site, own]) => own.map((state, i) => `${site},home,${cardPath(i + 1)},Pot,5,EUR,${state}\n`))
        .join('')}`,
    }).corpus;
  const soldOut = { availability: 'out_of_stock' };

  it('drops a main product on a detail page, and counts it false on any other', async () => {
    const answers = [...'xy'].map((site) => card(site, 1, { main: true }));
    const [total] = (await resultOf([lists(), productPages()], [...answers, ...ANSWERS])).totals;
    expect(total).toMatchObject({ products: 6, found: 1, correct: 0, other_pages: 3, other_pages_with_main: 2 });
    expect(total).toMatchObject({ main_found: 4, main_f1: 50 });
  });

  it('scores sold-out cards overall and by site, confidence, and wrong amounts and currencies', async () => {
    const answers = [
      card('x', 1, { ...soldOut, confidence: 0.9 }),
      card('x', 3, { price: 6, confidence: 1 }),
      card('y', 1, { ...soldOut, currency: 'USD', confidence: 0.89 }),
      card('y', 2, soldOut),
      card('z', 1, soldOut),
    ];
    expect((await resultOf([lists()], answers)).totals[0]).toMatchObject({
      ...{ right_availability: 3, sold_out: 3, sold_out_found: 3, sold_out_correct: 2 },
      ...{ sold_out_f1: 66.6667, macro_sold_out_f1: 83.3333, confident: 2, confident_records: 1 },
      ...{ priced: 5, mispriced: 1, currencies: 5, wrong_currencies: 1 },
    });
    expect((await evaluate([lists()], answers)).stdout).toMatch(/Stock in lists.*Confidence/s);
    expect((await checkCorpus(lists())).notes).toEqual([expect.stringContaining('row 6: availability')]);
  });

  it('shows a trainer what each page has labels for', async () => {
    const root = scratch({
      'spy.mjs': `export default { name: 'spy', description: '', select: () => [], parameters: { model: {
        type: 'file', default: 'none', description: '', presets: { none: {} }, load: (json) => json, trainer: {
          examples: ({ site, main, hasListLabels, labels, match, page }) => [
            [site, main && main.title[0].tag + main.fields.sku, hasListLabels, labels[0]?.fields.availability, match([page.root.children[0]])].map(String).join(' '),
          ],
          learn: (examples) => ({ examples }), format: ({ examples }) => examples.join('\\n') } } } };`,
    });
    const pool = ['--corpus', lists(), '--corpus', productPages()];
    const { stdout } = await shelfscan(['train', ...pool, '--method', join(root, 'spy.mjs'), '--folds', '2']);
    expect(stdout.split('\n')).toEqual(
      expect.arrayContaining([
        'x null true out_of_stock undefined',
        'y undefined true out_of_stock undefined',
        'a h1K-1,77 false undefined ignored',
        'e null false undefined ignored',
      ]),
    );
    expect(stdout).toContain('Main products on');
  });
});
