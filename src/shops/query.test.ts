import { expect, test } from 'vitest';
import { Query } from './query.ts';

test.each([
  ['seagate 2tb', 'Seagate Barracuda 2000GB', true],
  ['seagate 2000 GB', 'Seagate Barracuda (2 TB)', true],
  ['ssd 1tb', 'SSD 1024GB', true],
  ['seagate 2tb', 'Seagate 1TB 2.5 inch', false],
  ['galaxy s24', 'Galaxy S 24', true],
  ['galaxy s24', 'Galaxy Tab S9, bảo hành 24 tháng', false],
  ['128GB iphone15', 'iPhone 15 (128 GB)', true],
  ['noi com ks-11et', 'Nồi cơm Sharp KS11ET', true],
])('"%s" in "%s" is %s', (query, title, expected) => {
  expect(new Query(query).matches(title)).toBe(expected);
});

test('a book is found by its author', () => {
  expect(new Query('nam cao').finds({ title: 'Chí Phèo', attributes: { author: 'Nam Cao' } })).toBe(true);
});
