import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cardsPage } from '../inputs.ts';
import { bestTimes, built, columns, type Suite, shelfscan } from '../measure.ts';

const { extractProducts } = await built<typeof import('../../src/index.ts')>('index');

const SIZES = [100, 10_000];
const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Kettle K1</title>';

const repeat = (count: number, part: (i: number) => string, between = '') =>
  Array.from({ length: count }, (_, i) => part(i)).join(between);
const card = (i: number, more = '') =>
  `<a href="/p/${i}"><img src="/${i}.jpg"></a><h3><a href="/p/${i}">Steel kettle K${i}</a></h3><p>$${10 + (i % 90)}.99</p>${more}`;
const stated = (i: number) =>
  JSON.stringify({
    '@type': 'Product',
    name: `Steel kettle K${i}`,
    url: `/p/${i}`,
    offers: { price: 10.99 + (i % 90) },
  });
const itemList = (count: number) =>
  `<script type="application/ld+json">{"@type":"ItemList","itemListElement":[${repeat(count, stated, ',')}]}</script>`;
const list = (count: number, item = card) => `<ul>${repeat(count, (i) => `<li>${item(i)}</li>`)}</ul>`;

function har(count: number): string {
  const response = { status: 200, headers: [], content: { size: 1, mimeType: 'text/html', text: cardsPage(20) } };
  const entry = (i: number) => JSON.stringify({ request: { url: `https://shop.example/${i}` }, response });
  return `{"log":{"entries":[${repeat(count / 20, entry, ',')}]}}`;
}

/** Inputs with some number of products, and the options of `extract` that they are read with. */
const INPUTS: Record<string, [page: (count: number) => string, ...options: string[]]> = {
  'plain cards': [(count) => HEAD + list(count)],
  'stock and codes': [
    (count) => HEAD + list(count, (i) => card(i, `<p>SKU: A-${i}</p><p>${i % 5 ? 'In stock' : 'Sold out'}</p>`)),
  ],
  'cards and JSON-LD': [(count) => HEAD + itemList(count) + list(count)],
  'JSON-LD alone': [(count) => HEAD + itemList(count)],
  'shadow trees': [
    (count) => HEAD + list(count, (i) => `<x-card><template shadowrootmode="open">${card(i)}</template></x-card>`),
  ],
  'streamed chunks': [
    (count) =>
      HEAD +
      list(count, (i) => `<!--$?--><template id="B:${i}"></template>Loading<!--/$-->`) +
      repeat(count, (i) => `<div hidden id="S:${i}">${card(i)}</div><script>$RC("B:${i}","S:${i}")</script>`),
  ],
  'a product with variants': [
    (count) =>
      `${HEAD}<h1>Kettle K1</h1><p class="price">$10.99</p><button>Add to cart</button>` +
      repeat(count, (i) => `<label class="variant"><input type="radio">Size ${i} <b>$${10 + i}.99</b></label>`),
  ],
  '--unique': [(count) => HEAD + list(count / 2).repeat(2), '--unique'],
  '--explain': [(count) => HEAD + list(count), '--explain'],
  'a HAR file': [har],
};

export const features: Suite = async ({ scratch }) => {
  const rows = [];
  for (const [input, [page, ...options]] of Object.entries(INPUTS)) {
    const jobs: Record<string, () => unknown> = {};
    for (const size of SIZES) {
      const [path, bytes] = [join(scratch, `${size}.html`), Buffer.from(page(size))];
      writeFileSync(path, bytes);
      jobs[`extract, ${size}`] = () => shelfscan('extract', path, '--format', 'jsonl', ...options);
      if (page !== har && !options.includes('--explain'))
        jobs[`library, ${size}`] = () => extractProducts(bytes, { unique: options.includes('--unique') });
    }
    rows.push({ input, ...Object.fromEntries(await bestTimes(jobs, 3)) });
  }
  const keys = ['library', 'extract'].flatMap((way) => SIZES.map((size): [string, number] => [`${way}, ${size}`, 0]));
  return { title: 'Kinds of input by their products, in ms, best of 3', columns: columns('input', ...keys), rows };
};
