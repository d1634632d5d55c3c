import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { textOf } from '../../page/tree.ts';
import { configure } from '../extractor.ts';
import { isWithin } from './distance.ts';
import { mdr } from './index.ts';
import { identifyRegions } from './regions.ts';

const records = (html: string, settings = {}) =>
  configure(mdr, settings)
    .candidates(parsePage(html))
    .filter(({ kept }) => kept)
    .map(({ elements }) => elements.map(textOf).join('+'));

const item = (name: string) => `<a><img></a><b>${name}</b><i>!</i>`;
const row = (...cells: string[]) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
const table = (...rows: string[]) => `<table>${rows.join('')}</table>`;

test.each([
  ['similar siblings', `<ul><li>${item('a')}<li>${item('b')}<u></u><li>${item('c')}</ul>`, ['a!', 'b!', 'c!']],
  ['records of two siblings', `<dl>${'<dt><a>a</a><dd><b>1</b>'.repeat(2)}</dl>`, ['a+1', 'a+1']],
  ['rows of objects', table(row(item('a'), item('b')), row(item('c'), item('d'))), ['a!', 'b!', 'c!', 'd!']],
  ['rows of a data table', table(row('a', '1'), row('b', '2')), ['a 1', 'b 2']],
  [
    'a short last row',
    table(row(item('a'), item('b')), row(item('c'), item('d')), row(item('e'))),
    ['a!', 'b!', 'c!', 'd!', 'e!'],
  ],
  [
    'non-contiguous records',
    table(
      row('<b>a</b>', '<b>b</b>'),
      row('<i>1</i>', '<i>2</i>'),
      row('<b>c</b>', '<b>d</b>'),
      row('<i>3</i>', '<i>4</i>'),
    ),
    ['a+1', 'b+2', 'c+3', 'd+4'],
  ],
  [
    'only the higher of two regions',
    '<div><h2>x</h2><ul><li><a>a</a><li><a>b</a></ul></div>'.repeat(2),
    ['x a b', 'x a b'],
  ],
  ['nothing in a subtree of two levels', '<ul><li>a<li>b</ul>', []],
  ['no record without text', '<p><b>a</b></p><br><br>', []],
])('finds %s', (_, html, expected) => {
  expect(records(html)).toEqual(expected);
});

test('K bounds a generalized node, and T the distance', () => {
  expect(records(`<dl>${'<dt><a>a</a><dd><b>1</b>'.repeat(2)}</dl>`, { K: 1 })).toEqual([]);
  // Five tags and six, one edit apart: 1 / 5.5.
  const html = `<ul><li>${item('a')}<li>${item('b')}<u></u></ul>`;
  expect([0.18, 0.19].map((T) => records(html, { T }).length)).toEqual([0, 2]);
});

test('the bounded edit distance agrees with the full table', () => {
  const levenshtein = (a, b) =>
    a
      .reduce(
        (above, x, i) =>
          b.reduce((line, y, j) => line.concat(Math.min(line[j] + 1, above[j + 1] + 1, above[j] + (x !== y))), [i + 1]),
        [...Array(b.length + 1).keys()],
      )
      .at(-1);
  const string = fc.array(fc.nat(2), { maxLength: 14, size: 'max' });
  fc.assert(
    fc.property(string, string, fc.nat(16), (a, b, limit) => {
      expect(isWithin(Int32Array.from(a), Int32Array.from(b), limit)).toBe(levenshtein(a, b) <= limit);
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 3000) },
  );
});

test("the regions are those of the paper's recursion", () => {
  function identDRs(start, count, K, similar) {
    let max = null;
    for (let size = 1; size <= K; size++) {
      for (let from = start; from < start + size; from++) {
        let current = null;
        for (let j = from; j + 2 * size <= count; j += size) {
          if (similar(j, size)) current = { size, start: current?.start ?? j, end: j + 2 * size };
          else if (current) break;
        }
        if (current && (!max || (max.end - max.start < current.end - current.start && current.start <= max.start)))
          max = current;
      }
    }
    return max ? [max, ...identDRs(max.end, count, K, similar)] : [];
  }
  fc.assert(
    fc.property(fc.array(fc.nat(2), { maxLength: 40, size: 'max' }), fc.integer({ min: 1, max: 5 }), (nodes, K) => {
      const similar = (at, size) => `${nodes.slice(at, at + size)}` === `${nodes.slice(at + size, at + 2 * size)}`;
      expect(identifyRegions(nodes.length, K, similar)).toEqual(identDRs(0, nodes.length, K, similar));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
