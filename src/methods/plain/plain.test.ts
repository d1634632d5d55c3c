import { expect, test } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { card, items } from '../../testing/shop-pages.ts';
import { configure } from '../extractor.ts';
import { plain } from './index.ts';

const read = (html: string) => configure(plain).products(parsePage(html, { url: 'https://shop.example/' }));

test('takes the smallest element with a price, a picture and a link', () => {
  const found = read(
    `<ul>${items('vi', 2)
      .map((i) => card(i, `<b>${i.now}</b><u>đ</u>`))
      .join('')}</ul>`,
  );
  expect(found.map(({ xpath }) => xpath)).toEqual(['/html[1]/body[1]/ul[1]/li[1]', '/html[1]/body[1]/ul[1]/li[2]']);
  expect(found[1]).toMatchObject({
    title: 'Quạt đứng Gió Nam',
    price: 500000,
    currency: 'VND',
    link: 'https://shop.example/p/2',
    image: 'https://shop.example/photos/2.jpg',
  });
});

test.each(['<a href="/p">Lamp</a> $5', '<img src="a.jpg"> $5', '<a href="/p"><img src="a.jpg"></a> 5 zł'])(
  'needs all three, and a fixed mark: %s',
  (html) => {
    expect(read(html)).toEqual([]);
  },
);
