import { describe, expect, it } from 'vitest';
import { formatTree } from '../../learn/format.ts';
import { parsePage } from '../../page/parse.ts';
import { FEATURE_NAMES } from './features.ts';
import { modelFilter, THESIS_TREE } from './filter.ts';
import { regionTree } from './tree.ts';

const featuresOf = (html) =>
  Object.fromEntries(regionTree(parsePage(html)).root.features.map((count, i) => [FEATURE_NAMES[i], count]));

describe('features', () => {
  it('counts each row of Table 6', () => {
    const html =
      '<li><a><img></a><b>Giá</b> <strong>12.000 VNĐ</strong><br><i>khuyến mãi</i> <em>Khuyến Mại</em> <font>price $3</font><script>99 USD</script>';
    expect(featuresOf(html)).toEqual({
      nImages: 1,
      nLinks: 1,
      nBolds: 2,
      nItalics: 2,
      nFonts: 1,
      nBrs: 1,
      nLists: 1,
      nWords: 9,
      nUnits: 2,
      nPrices: 2,
      nPromos: 2,
      nDigits: 6,
    });
  });

  it.each([
    ['100đ', 1],
    ['100 Đồng', 1],
    ['<b>100</b> <sup>đ</sup>', 1],
    ['5vnd 6 usd ₫ € £ ¥', 6],
    ['100 VNĐ', 1],
    ['2 đôi', 0],
    ['đồng hồ', 0],
    ['<b>giá</b> đ', 0],
  ])('finds the currency marks of %s', (html, count) => {
    expect(featuresOf(html).nUnits).toBe(count);
  });

  it('takes giá as a word only', () => {
    expect(featuresOf('giáo dục, giác quan, priceless').nPrices).toBe(0);
  });
});

describe("the thesis's tree", () => {
  it.each([
    ['<img>$', true],
    ['$', false],
    ['1'.repeat(30), false],
    [`<img>${'1'.repeat(29)}`, false],
    [`<img>${'1'.repeat(30)}`, true],
  ])('on %s', (html, passes) => {
    const tree = regionTree(parsePage(html));
    expect(modelFilter(THESIS_TREE).judgeOf(tree)(tree.root).points > 0).toBe(passes);
  });

  it('is drawn as the thesis prints it', () => {
    expect(formatTree(THESIS_TREE)).toMatch(/^nUnits <= 0\n\| +nDigits <= 29: other\n.*Number of Leaves\s+:\s+5\n/s);
  });

  it('refuses a model of something else', () => {
    expect(() => modelFilter({ ...THESIS_TREE, classes: ['setosa', 'virginica'] })).toThrow('a class named "product"');
  });
});
