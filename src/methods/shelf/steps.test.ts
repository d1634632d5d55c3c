import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { card, type Item, items } from '../../testing/shop-pages.ts';
import { configure } from '../extractor.ts';
import { shelf } from './index.ts';
import { STEPS } from './steps.ts';

const all = items('vi');
const each = (write: (item: Item) => string) => all.map(write).join('');
const link = (i: Item) => `<a href="${i.url}">${i.name}</a>`;
const priced = each((i) => card(i, `${i.now}đ`));
const [first] = all as [Item];

/** A page that each step is needed for, and how many products it has. */
const NEEDS: Record<keyof typeof STEPS, [html: string, count: number]> = {
  roles: [each((i) => card(i, `<p>Quà ${i.id}90.000đ</p><p>${i.now}đ</p>`)), 4],
  unmarked: [each((i) => card(i, i.now)), 4],
  standIns: [each((i) => card(i, 'Liên hệ')), 4],
  hints: [each((i) => card(i, `<p class="unit-price">90${i.id}.000đ</p><p>Hộp to</p><p>${i.now}đ</p>`)), 4],
  runs: [each((i) => `<h3>${link(i)}</h3><p>${i.now}đ</p>`), 4],
  columns: [`<table><tr>${each((i) => `<td>${link(i)}`)}<tr>${each((i) => `<td>${i.now}đ`)}</table>`, 4],
  headers: [`<table><tr><th>Tên hàng<th>Giá${each((i) => `<tr><td>${i.name}<td>${i.price}`)}</table>`, 4],
  across: [each((i) => `${i.id % 3 === 1 ? '</ul><ul>' : ''}<li>${link(i)}<b>${i.now}đ</b></li>`), 4],
  vouch: [priced + card({ ...first, name: 'Lò nướng', url: '/p/9' }, 'Hỏi cửa hàng'), 5],
  lone: [card(first, `Giá: ${first.now}đ`), 1],
  slots: [
    each(
      (i) =>
        `<li><img src="${i.img}"><h3>Thương hiệu ${i.id % 2 ? 'Sao Mai' : 'Lửa Việt'} số một</h3><p>${i.name}</p>${i.now}đ</li>`,
    ),
    4,
  ],
  main: [`<h1>${first.name}</h1><p class="price">${first.now}đ</p><button>Mua ngay</button>`, 1],
  filter: [`${priced}<table>${each((i) => `<tr><td>Khu vực ${i.id}<td>${i.id}0.000đ`)}</table>`, 4],
  copies: [`<ul>${priced}</ul><ul class="cloned">${priced}</ul>`, 4],
};

test.each(Object.entries(NEEDS))('%s earns its place', (step, [html, count]) => {
  const read = (settings = {}) =>
    configure(shelf, settings)
      .products(parsePage(html))
      .map(({ title, price }) => [title, price]);
  expect(read()).toHaveLength(count);
  expect(read()[0]).toEqual([first.name, step === 'standIns' ? null : first.price]);
  expect(read({ [step]: false })).not.toEqual(read());
});

test('gives a reason for what it drops', () => {
  const dropped = configure(shelf)
    .candidates(parsePage(NEEDS.copies[0]))
    .filter(({ kept }) => !kept);
  expect(dropped.map(({ reason }) => reason)).toEqual(all.map(() => "a carousel's clone"));
});

test('products never overlap and never cost 0, whatever the markup and the steps', () => {
  const item = fc.constantFrom(...items('vi', 6));
  const piece = fc.oneof(
    fc.constantFrom(
      ...'<div> </div> <li> <p> <table><tr><td> <td> <tr> </table> <font> <b> </b> <s> <br> <h3> </h3> 0đ - $ 24 Giá: {{x}}'.split(
        ' ',
      ),
      'Liên hệ',
    ),
    item.map(link),
    item.map((i) => `<a href="${i.url}"><img src="${i.img}"></a>`),
    item.map((i) => `${i.now}đ `),
    item.map((i) => card(i, `${i.now}đ`)),
  );
  const block = fc.tuple(fc.array(piece, { maxLength: 8 }), fc.integer({ min: 1, max: 4 }));
  const property = fc.property(
    fc.array(block, { maxLength: 6 }),
    fc.subarray(Object.keys(STEPS), { maxLength: 2 }),
    (blocks, off) => {
      const repeat = ([pieces, times]: [string[], number]) =>
        [...'abcd'.slice(0, times)]
          .map((turn) =>
            pieces
              .join('')
              .replaceAll('/p/', `/${turn}/`)
              .replace(/(?<!>)<\/a>/g, ` ${turn}</a>`),
          )
          .join('');
      const extractor = configure(shelf, Object.fromEntries(off.map((step) => [step, false])));
      const kept = extractor.candidates(parsePage(blocks.map(repeat).join(''))).filter((candidate) => candidate.kept);
      const elements = kept.flatMap((candidate) => candidate.elements).sort((a, b) => a.index - b.index);
      for (const [place, element] of elements.entries())
        expect(element.index).toBeGreaterThan(elements[place - 1]?.end ?? -1);
      for (const { fields } of kept) expect(fields?.price ?? 1).toBeGreaterThan(0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});
