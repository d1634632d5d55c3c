import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { parsePage } from '../../src/page/parse.ts';
import { contains, textOf } from '../../src/page/tree.ts';
import { resolveXPath } from '../../src/page/xpath.ts';
import { PACKAGE_ROOT } from '../../src/support/version.ts';
import { generateCorpus } from './corpus.ts';

const TABLE_10 = [
  39, 94, 78, 274, 132, 39, 88, 57, 32, 252, 16, 37, 92, 115, 40, 33, 36, 151, 161, 49, 21, 78, 30, 104,
];
const STAND_IN = /liên hệ|call|\bLH\b|gọi|chưa có giá|sắp có hàng|sắp mở bán|giá sốc tại siêu thị/i;

const read = (path) => readFileSync(join(PACKAGE_ROOT, path));
const rows = (name) => parse(read(`labels/thesis-24/${name}.csv`), { columns: true });
const [pages, products, ignored] = ['pages', 'products', 'ignore'].map(rows);

/** The amounts in a text, in order: "1.250.000,00 ₫", "1 250 000 VND", "350k" or "$486". */
function amountsIn(text) {
  const found = text.matchAll(/(\d{1,3}(?:[., ]\d{3})+|\d+)(?:,00)?(k?)/g);
  return [...found].map(([, digits, k]) => Number(digits.replace(/\D/g, '')) * (k ? 1000 : 1));
}

describe('the bundled corpus', () => {
  it('is what the generator writes, byte for byte, and nothing more', () => {
    const files = generateCorpus();
    expect([...files].filter(([path, bytes]) => !bytes.equals(read(path))).map(([path]) => path)).toEqual([]);
    const committed = readdirSync(join(PACKAGE_ROOT, 'datasets/thesis-24'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.name.endsWith('.html'))
      .map((entry) => relative(PACKAGE_ROOT, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
    expect(committed.filter((path) => !files.has(path))).toEqual([]);
  });

  it("has Table 10's product counts, in its order", () => {
    const sites = [...new Set(pages.map(({ site }) => site))];
    expect(sites.map((site) => products.filter((row) => row.site === site).length)).toEqual(TABLE_10);
    expect(products).toHaveLength(2048);
  });

  it('says of every page that it is synthetic', () => {
    expect(pages.filter(({ site, source }) => source !== 'synthetic' || !site.endsWith('.example'))).toEqual([]);
  });

  it('has a shop in windows-1258, with combining tone marks', () => {
    const bytes = read('datasets/thesis-24/donghoconguyet.example/home.html');
    // "Đồng hồ": Đ, ô, a combining grave accent, and so on.
    expect(bytes.includes(Buffer.from([0xd0, 0xf4, 0xcc, 0x6e, 0x67, 0x20, 0x68, 0xf4, 0xcc]))).toBe(true);
    expect(textOf(parsePage(bytes).body)).toContain('Đồng hồ Cổ Nguyệt');
  });
});

describe.each(pages)('$site/$page', ({ site, page: name }) => {
  const bytes = read(`datasets/thesis-24/${site}/${name}.html`);
  const page = parsePage(bytes);
  const here = (row) => row.site === site && row.page === name;
  const find = (xpath) => resolveXPath(page, xpath);
  const labels = products.filter(here);

  it('carries no mark, and no trace of a missing value', () => {
    expect(bytes.toString('latin1')).not.toMatch(/data-mark|undefined|null|NaN|\[object/);
  });

  it('shows the title and the prices of each label', () => {
    for (const label of labels) {
      const title = textOf(find(label.title_xpath)[0]);
      const price = textOf(find(label.price_xpath)[0]).replace(title, '');
      expect(label.title).toBe(title);
      expect(amountsIn(price)[0], price).toBe(label.price ? Number(label.price) : undefined);
      if (!label.price) expect(price).toMatch(STAND_IN);
      if (!label.old_price) continue;
      expect(Number(label.old_price)).toBeGreaterThan(Number(label.price));
      const parts = find(label.xpath).flatMap(({ index, end }) => page.elements.slice(index, end + 1));
      expect(parts.map((part) => amountsIn(textOf(part))[0])).toContain(Number(label.old_price));
    }
  });

  it("has one title in each product's region, and none in an ignored one", () => {
    const titles = labels.map((label) => find(label.title_xpath)[0]);
    const titlesIn = ({ xpath }) => {
      const region = find(xpath);
      return titles.filter((title) => region.some((part) => contains(part, title))).length;
    };
    expect(labels.filter((label) => titlesIn(label) !== 1)).toEqual([]);
    expect(ignored.filter(here).filter((row) => titlesIn(row) !== 0)).toEqual([]);
  });
});
