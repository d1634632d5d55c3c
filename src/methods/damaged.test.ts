import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { extractProducts } from './extract-products.ts';

const load = (name) => readFileSync(`cases/pages/${name}.html`);
function extract(html, options = {}) {
  const kinds = [];
  const products = extractProducts(html, { ...options, onWarning: ({ kind }) => kinds.push(kind) });
  return [products.map(({ price }) => price), kinds];
}

test.each([
  ['empty-source', [19.5, 24.99, 12], []],
  ['charset-in-script', [150_000, 250_000, 350_000], []],
  ['shadow-price', [19.5, 24.99, 12], []],
  ['streamed-prices', [19.5, 24.99, 12], []],
  ['cut-in-price', [19.5, 24.99], ['truncated']],
])('%s', (name, prices, kinds) => expect(extract(load(name))).toEqual([prices, kinds]));

test('bytes that do not decode give no wrong price, and `charset` reads them', () => {
  const legacy = load('undeclared-legacy');
  const withMark = Buffer.from(legacy.toString('latin1').replaceAll('\xa0\x80', ' &euro;'), 'latin1');
  expect(extract(legacy)).toEqual([[], ['undecodable']]);
  expect(extract(withMark)).toEqual([[19.5, 24.99], ['undecodable']]);
  expect(extract(withMark.toString())).toEqual([[19.5, 24.99], ['undecodable']]);
  expect(extract(legacy, { charset: 'windows-1252' })).toEqual([[19.5, 24.99, 1299], []]);
});

test('without `onWarning`, a warning goes to the process', () => {
  const emit = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  extractProducts(load('cut-in-price'));
  expect(emit.mock.calls).toMatchObject([[expect.stringContaining('truncated'), { code: 'truncated' }]]);
  emit.mockRestore();
});

const ITEMS = { 'Glass teapot': 19.5, 'Steel kettle': 24.99, 'Oak serving board': 31.25, 'Milk frother': 12.75 };
const name = (title) => `<a href="/${title.length}"><img src="/a.jpg">${title}</a>`;
const LAYOUTS = {
  cards: ['<ul>', (title, price) => `<li>${name(title)}<del>$40.00</del> <b>$${price}</b></li>\n`, '</ul>'],
  'raised cents': [
    '<div>',
    (title, price) => `<div>${name(title)}<b>$${price.replace(/\.(.*)/, '<sup>$1</sup>')}</b></div>`,
    '</div>',
  ],
  rows: ['<table>', (title, price) => `<tr><td>${name(title)}</td><td>$${price}</td></tr>`, '</table>'],
  siblings: ['<dl>', (title, price) => `<dt>${name(title)}</dt><dd>$${price}</dd>`, '</dl>'],
  minified: ['<div>Shop</div><div><ul>', (title, price) => `<li>${name(title)} $${price}`, '</ul></div>'],
};

test.each(Object.entries(LAYOUTS))('no cut in a list of %s gives a wrong price', (_, [start, item, end]) => {
  const items = Object.entries(ITEMS).map(([title, price]) => item(title, price.toFixed(2)));
  const html = `<!doctype html><title>Shop</title>${start}${items.join('')}${end}`;
  for (let length = 0; length <= html.length; length++) {
    const products = extractProducts(html.slice(0, length), { onWarning: () => {} });
    const wrong = products.filter(({ title, price }) => price !== null && price !== ITEMS[title]);
    expect(wrong, html.slice(0, length)).toEqual([]);
  }
  expect(extract(html)).toEqual([Object.values(ITEMS), []]);
});

test.each(['</span></li>', '</span>', '</span>\n'])('a page that ends with %j keeps its last product', (end) => {
  expect(extract(`${load('cut-in-price')}2.00${end}`)).toEqual([[19.5, 24.99, 12], []]);
});
