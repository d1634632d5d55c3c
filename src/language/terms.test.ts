import { expect, test } from 'vitest';
import { parseMoney } from './money.ts';
import { builtInTerms, fold, loadTerms } from './terms.ts';

test('folds case and accents', () => {
  expect(fold('ĐIỆN Thoại')).toBe('dien thoai');
  expect(fold('Điện'.normalize('NFD'))).toBe('dien');
});

test('the longest term wins, and other words are unknown', () => {
  expect(builtInTerms.read('Giá thị trường của áo:')).toEqual([['oldPrice'], [], []]);
});

test('a page may leave accents out, but other accents make another word', () => {
  expect(builtInTerms.read('LIEN HE')).toEqual([['standIn']]);
  expect(builtInTerms.read('quà quá')).toEqual([['gift'], []]);
});

test('names the attribute of a header cell or a label', () => {
  expect(['Bảo hành:', 'DON GIA (VNĐ)', 'STT', ''].map((label) => builtInTerms.attributeOf(label))).toEqual([
    'warranty',
    'price',
    undefined,
    undefined,
  ]);
  expect(builtInTerms.mentioned('Giá chưa có VAT')).toContain('vatExtra');
  expect(builtInTerms.mentioned('Giá đã có VAT')).not.toContain('vatExtra');
});

test('extra terms add to the built-in ones and leave them as they were', () => {
  const terms = loadTerms({
    currencies: { UZS: ['тийин'] },
    multipliers: { củ: 1e6 },
    attributes: { origin: ['xuất xứ'.normalize('NFD')] },
  });
  expect(parseMoney('12 000 тийин', terms)).toEqual({ value: 12000, currency: 'UZS' });
  expect(parseMoney('3 củ', terms)?.value).toBe(3e6);
  expect([terms.attributeOf('Xuất xứ'), terms.attributeOf('Hãng')]).toEqual(['origin', 'maker']);
  expect(parseMoney('12 000 тийин')).toBeUndefined();
});

test.each([
  ['no-break spaces', (text) => text.replace(' ', '\u00a0')],
  ['doubled spaces', (text) => text.replace(' ', '  ')],
  ['spaces around them', (text) => ` ${text} `],
  ['invisible marks', (text) => `\u200f${text.slice(0, 2)}\u200b${text.slice(2)}`],
  ['soft hyphens', (text) => `${text.slice(0, 1)}\u00ad${text.slice(1)}`],
  ['separate accents', (text) => text.normalize('NFD')],
])('terms with %s read as clean ones do', (_, typed) => {
  const terms = loadTerms({
    currencies: { UZS: [typed('тийин уз')] },
    multipliers: { [typed('củ to')]: 1e6 },
    words: { oldPrice: [typed('hỏi chủ')] },
    attributes: { [typed('maker')]: [typed('lò xuất')] },
  });
  expect(parseMoney('12 000 тийин уз', terms)).toEqual({ value: 12000, currency: 'UZS' });
  expect(parseMoney('3 củ to', terms)?.value).toBe(3e6);
  expect(terms.read('hỏi chủ')).toEqual([['oldPrice']]);
  expect(terms.attributeOf('Lò xuất')).toBe('maker');
});

test('a known attribute may be named in any case, and a new one keeps its own', () => {
  const terms = loadTerms({ attributes: { Maker: ['lò'], maker: ['xưởng'], Vintage: ['niên vụ'] } });
  expect(['lò', 'xưởng', 'niên vụ'].map((label) => terms.attributeOf(label))).toEqual(['maker', 'maker', 'Vintage']);
});

test('the built-in list is a fit term list', () => {
  expect(loadTerms(builtInTerms.list).list).toEqual(builtInTerms.list);
});

test.each([
  [[], 'must be a JSON object'],
  [null, 'must be a JSON object'],
  [{ word: {} }, 'has no "word"'],
  [{ words: { prize: [] } }, 'has no "prize"'],
  [{ words: { price: 'giá' } }, 'words.price must be a list'],
  [{ attributes: { maker: [' '] } }, 'none of them blank'],
  [{ currencies: { dong: ['đ'] } }, 'three capital letters'],
  [{ multipliers: { củ: '1000000' } }, 'a number above 0'],
  [{ version: 2 }, 'version 1, not 2'],
])('refuses %j', (json, message) => {
  expect(() => loadTerms(json)).toThrow(message);
});

test("reads a page's words whatever their case and their soft hyphens", () => {
  const terms = loadTerms({ words: { soldOut: ['τέλος'] } });
  expect(terms.read('Aus\u00adver\u00adkauft', ['de'])).toEqual([['soldOut']]);
  expect(terms.read('ΤΈΛΟΣ')).toEqual([['soldOut']]);
  expect(terms.attributeOf('Her\u00adsteller')).toBe('maker');
});

test('knows the kyat by its Burmese name', () => {
  expect(parseMoney('၁၂,၀၀၀ ကျပ်')).toEqual({ value: 12000, currency: 'MMK' });
});
