import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { contains } from '../../page/tree.ts';
import { resolveXPath } from '../../page/xpath.ts';
import { card, items, shopPage } from '../../testing/shop-pages.ts';
import { extractProducts } from '../extract-products.ts';

const stated = (json) =>
  `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name: 'Elm Writing Desk', ...json })}</script>`;
const cards = (write = (item) => `$${item.now}`, count = 4) =>
  `<ul>${items('en', count)
    .map((item) => card(item, write(item)))
    .join('')}</ul>`;
const BUY = '<form><input name="quantity" value="1"><button>Add to cart</button></form>';
const pageOf = (box, head = '') =>
  shopPage(`${head}<img src="/desk.jpg"><h1>Elm Writing Desk</h1>${box}<h2>Related</h2>${cards()}`, 'en');
const mainOf = (html, url?) => extractProducts(html, { url }).find(({ main }) => main);

describe("a page's own product", () => {
  test('comes first, and holds no listed product', () => {
    const html = readFileSync('cases/pages/product-page.html');
    const [main, ...listed] = extractProducts(html);
    expect(main).toMatchObject({ main: true, list: null, title: 'Elm desk', price: 200, currency: 'CAD', sku: 'ED-7' });
    expect(listed.map(({ main, list, currency }) => [main, list, currency])).toEqual(Array(3).fill([false, 1, 'CAD']));
    const page = parsePage(html);
    const holds = ({ xpath }) =>
      resolveXPath(page, main.xpath).some((box) => contains(box, resolveXPath(page, xpath)[0]));
    expect(listed.filter(holds)).toEqual([]);
  });

  test.each([
    ['no markup', '<p class="price"><s>$250.00</s> $200.00</p>', '', 200],
    ['stale markup', '<p class="price">$200.00</p>', stated({ offers: { price: 180 } }), 200],
    ['markup in cents', '<p class="price">$200.00</p>', stated({ offers: { price: 20000 } }), 200],
    ['markup without tax', '<p>£200.00 ex VAT</p><p>£240.00 inc VAT</p>', stated({ offers: { price: 200 } }), 240],
    [
      'markup about another product',
      '<p class="price">$200.00</p>',
      stated({ name: 'Gift wrap', offers: { price: 5 } }),
      200,
    ],
    ['a price only in the markup', '<p class="price"></p>', stated({ offers: { price: 200 } }), 200],
    ["a bundle's total", '<p class="price">$200.00</p><div class="bundle"><p>Total price: $290.00</p></div>', '', 200],
    [
      'a chosen variant',
      '<div class="variants"><label><input type="radio">Small <b>$150.00</b></label><label><input type="radio" checked>Large <b>$200.00</b></label></div>',
      stated({ offers: [{ price: 150 }, { price: 200 }] }),
      200,
    ],
    [
      'a variant whose price is shown above the options',
      '<p class="price">$200.00</p><div class="variants"><p>Small <b class="price">$150.00</b></p><p>Large <b class="price">$200.00</b></p></div>',
      stated({ offers: { price: 150 } }),
      200,
    ],
    [
      'variants of which none is chosen',
      '',
      stated({ offers: [{ price: 300 }, { price: 100, availability: 'OutOfStock' }, { price: 200 }] }),
      200,
    ],
  ])('has its price with %s', (_, box, head, price) => {
    expect(mainOf(pageOf(box + BUY, head))).toMatchObject({ title: 'Elm Writing Desk', price });
  });

  test.each([
    ['the shown code, over the stated one', '<p>Item #: ED-7</p>', { sku: '991' }, 'ED-7'],
    ['the stated code, over a part number', '<p>MPN: X-100</p>', { sku: '991' }, '991'],
    ['the id in its address, over a part number', '<p>MPN: X-100</p>', {}, '4471234'],
  ])('takes for its SKU %s', (_, box, json, sku) => {
    const html = pageOf(`<p class="price">$200.00</p>${box}${BUY}`, stated({ ...json, offers: { price: 200 } }));
    expect(mainOf(html, 'https://shop.example/p/elm-desk-4471234').sku).toBe(sku);
  });

  test('has a brand, and a GTIN only if its check digit holds', () => {
    const read = (ean) =>
      mainOf(pageOf(`<p class="price">$200.00</p>${BUY}<dl><dt>Brand<dd>Arbor<dt>EAN<dd>${ean}</dl>`));
    expect(read('4006381333931')).toMatchObject({ brand: 'Arbor', gtin: '4006381333931' });
    expect(read('4006381333932').gtin).toBeNull();
  });

  test.each([
    [`<p>In stock</p>${BUY}`, 'in_stock'],
    ['<button disabled>Sold out</button>', 'out_of_stock'],
    [`<p>Availability: Out Of Stock</p>${BUY}`, 'out_of_stock'],
    ['<p>0 in stock</p>', 'out_of_stock'],
    [`${BUY}<button>Sold out</button>`, 'in_stock'],
    [`<span class="badge">Sale</span><span class="badge">Sold out</span>${BUY}`, 'in_stock'],
    ['<button>Pre-order now</button>', 'preorder'],
  ])('with %s is %s', (box, availability) => {
    const html = pageOf(`<p class="price">$200.00</p>${box}`, stated({ offers: { price: 200 } }));
    expect(mainOf(html).availability).toBe(availability);
  });

  test.each([
    ['a category', `<h1>Desks</h1><select name="sort"></select>${cards(undefined, 12)}`],
    [
      'a category that poses as a product',
      `${stated({ name: 'Desks', offers: { '@type': 'AggregateOffer', lowPrice: 14.95 } })}<h1>Desks</h1>${cards(undefined, 14)}`,
    ],
    [
      'a category with an amount in its name',
      `<h1>Desks under $100</h1><p>Sort by</p>${cards()}<button>Add selected to cart</button>`,
    ],
    ['a question', '<h1>What does a desk cost?</h1><img src="/me.jpg"><p>Mine was <b>$200</b></p>'],
    ['one search result', readFileSync('cases/pages/one-result.html', 'utf8')],
  ])('is not found on %s', (_, body) => {
    expect(mainOf(shopPage(body, 'en'))).toBeUndefined();
  });
});

test('products that stand only in JSON-LD are found, at their script', () => {
  const found = extractProducts(readFileSync('cases/pages/json-ld-only.html'));
  expect(found.map(({ title, price }) => `${title}=${price}`)).toEqual([
    'Glass teapot=19.5',
    'Steel kettle=24.99',
    'Milk frother=12',
  ]);
  expect(found[0].xpath).toBe('/html[1]/head[1]/script[1]');
});

describe('cards', () => {
  const stock = (write) =>
    extractProducts(
      shopPage(
        cards((item) => `$${item.now}${write(item)}`),
        'en',
      ),
    ).map(({ availability }) => availability);
  const [yes, no] = ['in_stock', 'out_of_stock'];

  test('are sold out where they say so', () => {
    expect(stock(({ id }) => (id === 2 ? '<span class="badge">Sold out</span>' : ''))).toEqual([null, no, null, null]);
    expect(stock(({ id }) => `<p>${id - 1} in stock</p>`)).toEqual([no, yes, yes, yes]);
  });

  test.each(['<span hidden>Sold out</span>', '<span class="badge">Sold out</span>', '<p>Almost sold out</p>'])(
    'are not, with %s on each',
    (badge) => {
      expect(stock(() => badge)).toEqual([null, null, null, null]);
    },
  );

  test('have the codes and the brand that they show', () => {
    const html = cards(
      ({ id, now }) => `$${now}<p>SKU: A-${id}</p><p class="brand">Arbor</p><i data-ean="4006381333931"></i>`,
    );
    expect(extractProducts(html)[1]).toMatchObject({ sku: 'A-2', brand: 'Arbor', gtin: '4006381333931' });
  });

  test('keep a heading that is all known words, though the page repeats it', () => {
    const [first, ...rest] = items('en', 4);
    const name = 'A Sold Out Product';
    const odd = `<li><a href="${first.url}"><img src="${first.img}" alt="(image for) ${name}"></a><h3><a href="${first.url}">${name}</a></h3>$${first.now}</li>`;
    const html = `<p>${name}</p><p>${name}</p><ul>${odd}${rest.map((item) => card(item, `$${item.now}`)).join('')}</ul>`;
    expect(extractProducts(html)[0].title).toBe(name);
  });

  test('are numbered by their list', () => {
    const html = `<main>${cards()}</main><aside><h2>Best sellers</h2>${cards(undefined, 2)}</aside>`;
    expect(extractProducts(html).map(({ list }) => list)).toEqual([1, 1, 1, 1, 2, 2]);
  });

  test('are less sure where nothing explains a second amount', () => {
    const confidence = (write) => extractProducts(shopPage(cards(write), 'en'))[0].confidence;
    expect(confidence(({ now, was }) => `<s>$${was}</s> <b class="price">$${now}</b>`)).toBeGreaterThan(0.9);
    expect(confidence(({ now, was }) => `<p>$${now}</p><p>Xq zv <b>$${was}</b></p>`)).toBeLessThan(0.9);
  });

  test('come once with `unique`, by their links', () => {
    const html = readFileSync('cases/pages/hidden-view.html');
    expect(extractProducts(html)).toHaveLength(6);
    expect(extractProducts(html, { unique: true }).map(({ title }) => title)).toEqual([
      'Glass teapot',
      'Steel kettle',
      'Milk frother',
    ]);
    const plans = readFileSync('cases/pages/plans.html', 'utf8').replace(/order\/\d/g, 'order');
    expect(extractProducts(plans, { unique: true })).toHaveLength(3);
  });
});
