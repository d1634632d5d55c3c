import { expect, test } from 'vitest';
import { parsePage } from '../page/parse.ts';
import { isAction, linkKey } from './addresses.ts';
import { lastingUrl } from './site.ts';

const HOME = new URL('https://shop.example/');
const at = (path) => new URL(path, HOME);

test.each([
  ['/?route=product&product_id=4&path=20', '/index.php?search=pan&product_id=4&route=product', true],
  ['/kettle?sort=price&page=2&q=kettle', 'http://www.shop.example/kettle/', true],
  ['/kettle?variant=1', '/kettle?variant=2', false],
  ['/?product_id=4&color=red', '/?product_id=4&color=blue', false],
  ['/?p=12', '/?p=13', false],
  ['/item.php?ref=12', '/item.php?ref=13', false],
  ['/view.php?cat=1&masp=A', '/view.php?cat=1&masp=B', false],
])('%s and %s are one product: %s', (a, b, expected) =>
  expect(linkKey(at(a).href) === linkKey(at(b).href)).toBe(expected),
);

test.each([
  '/?add-to-cart=4',
  '/cart/add/4',
  '/index.php?action=buy_now&products_id=4',
  '/?route=account/logout',
  '/logoff.php',
  '/addToCart.aspx?id=4',
  '/?order=4',
  '/gio-hang/them/4',
  '/konto/abmelden',
  '/%E3%83%AD%E3%82%B0%E3%82%A2%E3%82%A6%E3%83%88',
])('%s acts', (path) => expect(isAction(at(path), HOME)).toBe(true));

test.each(['/golf-cart-parts', '/gift-baskets', '/contact-lenses', '/?cat=2&order=1&page=2', '/search?q=buy+now'])(
  '%s does not act',
  (path) => expect(isAction(at(path), HOME)).toBe(false),
);

test('a shop may live in a folder called "cart"', () =>
  expect(isAction(at('/cart/kettles'), at('/cart/'))).toBe(false));

test("a link loses a session id that repeats the visit's cookie", () => {
  const id = 'q7mh2kd9vb4tr1ne8sl3uc6pfa';
  const visited = { page: parsePage('', { url: HOME.href }), sessionIds: [id] };
  expect(lastingUrl(visited, `/item?id=4&visit=${id}`)).toBe('https://shop.example/item?id=4');
});
