import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { COUNTRIES } from '../../language/money/currencies.ts';
import { card, items, shopPage } from '../../testing/shop-pages.ts';
import { extractProducts } from '../extract-products.ts';

const require = createRequire(import.meta.url);
const LOCALES = Intl.NumberFormat.supportedLocalesOf([
  ...require('cldr-core/availableLocales.json').availableLocales.full,
  ...require('cldr-core/defaultContent.json').defaultContent,
]);
const list = (prices) =>
  `<ul>${items('en')
    .map((item, place) => card(item, prices[place % prices.length]))
    .join('')}</ul>`;

test('a price in its home currency reads back in every locale that Intl knows', () => {
  const wrong = [];
  let tried = 0;
  for (const locale of LOCALES) {
    const currency = COUNTRIES.get(new Intl.Locale(locale).maximize().region)?.currencies[0];
    if (!currency) continue;
    const format = new Intl.NumberFormat(locale, { style: 'currency', currency });
    const prices = [5, 19.5, 1299, 1234567.891].map(
      (value) => +value.toFixed(format.resolvedOptions().maximumFractionDigits),
    );
    const found = extractProducts(shopPage(list(prices.map(format.format)), locale));
    const read = found.map((product) => `${product.price} ${product.currency}`).join();
    if (read !== prices.map((price) => `${price} ${currency}`).join()) wrong.push(`${locale}: ${read}`);
    tried++;
  }
  expect(wrong).toEqual([]);
  expect(tried).toBeGreaterThan(800);
});

test.each([
  ['the domain', 'en', 'https://shop.com.au/', '', 'AUD'],
  ['a domain that is sold the world over', 'en', 'https://shop.tv/', '', 'USD'],
  ['the markup, over the domain', 'en', 'https://shop.ca/', '<meta property="og:price:currency" content="USD">', 'USD'],
  ['the address', 'en-US', 'https://shop.com/en-nz/tea', '', 'NZD'],
  [
    "a shop program's setting",
    'en',
    'https://shop.com/',
    '<script>Shopify.currency = {"active":"CAD"}</script>',
    'CAD',
  ],
  ['a country that the page names', 'es', 'https://shop.com/', '<p>Despacho a todo Chile</p>', 'CLP'],
  ['the language', 'fr', 'https://shop.com/', '', 'CAD'],
])('what a dollar is follows %s', (_, lang, url, extra, currency) => {
  expect(extractProducts(shopPage(extra + list(['$ 120']), lang), { url })[0].currency).toBe(currency);
});

test("a page's other amounts say what a point before three digits is", () => {
  const prices = (...written) =>
    extractProducts(shopPage(list(written), 'en'))
      .slice(0, 2)
      .map(({ price }) => price);
  expect(prices('€1.299', '€24,95')).toEqual([1299, 24.95]);
  expect(prices('€1.299', '€24.95')).toEqual([1.299, 24.95]);
});

test('short words count in the language that a page is written in, whatever it declares', () => {
  const html = list(['<p>UVP 30,00 €</p><p>20,00 €</p><a href="#">In den Warenkorb</a> <a href="#">Merken</a>']);
  expect(extractProducts(shopPage(html, 'en'))[0]).toMatchObject({ price: 20, old_price: 30 });
});
