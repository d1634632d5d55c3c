import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { extractProducts } from '../extract-products.ts';

const rows = parse(readFileSync('cases/pages/expected.csv'), { columns: true }).filter(({ products }) => products);

test.each(rows)('$file: $note', ({ file, products }) => {
  const found = extractProducts(readFileSync(`cases/pages/${file}`), { onWarning() {} });
  expect(found.map(({ title, price }) => `${title}=${price}`).join('; ')).toBe(products);
});
