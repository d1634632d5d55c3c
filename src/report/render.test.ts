import { describe, expect, it } from 'vitest';
import { methodStyles } from './charts/styles.ts';
import { renderTable } from './render.ts';

const table = {
  title: 'Giá',
  columns: [{ key: 'site' }, { key: 'f1', label: 'F1', group: 'micro', decimals: 1 }],
  rows: [
    { site: 'ấm_1', f1: 12.34 },
    { site: '書', f1: null },
  ],
  totals: [{ site: 'total', f1: -5 }],
  notes: ['50%'],
};

describe('one table', () => {
  it.each([
    ['table', 'Giá\n\n       micro\nsite      F1\n─────  ─────\nấm_1    12.3\n書\n─────  ─────\ntotal   -5.0\n\n50%\n'],
    ['csv', 'site,f1\nấm_1,12.34\n書,\n'],
    [
      'markdown',
      '## Giá\n\n| site | micro F1 |\n| --- | ---: |\n| ấm\\_1 | 12.3 |\n| 書 |  |\n| **total** | **-5.0** |\n\n50%\n',
    ],
  ])('as %s', (format, expected) => {
    expect(renderTable(table, format)).toBe(expected);
  });

  it('as JSON', () => {
    expect(JSON.parse(renderTable(table, 'json'))).toEqual({
      title: 'Giá',
      rows: table.rows,
      totals: table.totals,
      notes: ['50%'],
    });
  });

  it('as LaTeX, over several floats when it is long', () => {
    expect(renderTable(table, 'latex')).toContain(
      '\\midrule\nấm\\_1 & 12.3 \\\\\n書 &  \\\\\n\\midrule\ntotal & -5.0 \\\\\n\\bottomrule',
    );
    const long = renderTable({ ...table, rows: Array(100).fill(table.rows[0]) }, 'latex');
    expect([/\\begin\{table\}/g, /12\.3/g, /total/g].map((part) => long.match(part).length)).toEqual([3, 100, 1]);
  });
});

it.each([
  ['table', '\u001b]0;x\u0007a\nb\u202e', '\ufffd]0;x\ufffda b\ufffd'],
  ['csv', '=1+1', "'=1+1"],
  ['csv', '\t@cmd', "' @cmd"],
  ['markdown', '<script>50% & up|[a](b)', '\\<script\\>50% \\& up\\|\\[a\\](b)'],
  [
    'latex',
    '[\\x{}]50% & up|#~^$',
    '{[}\\textbackslash{}x\\{\\}]50\\% \\& up\\textbar{}\\#\\textasciitilde{}\\textasciicircum{}\\$',
  ],
])('keeps text as text in %s: %j', (format, text, expected) => {
  expect(renderTable({ columns: [{ key: 'text' }], rows: [{ text }] }, format)).toContain(expected);
});

it('cuts a wide table into parts for LaTeX, keeping groups whole and repeating the sites', () => {
  const methods = Array.from({ length: 9 }, (_, i) => `method${i}:n=5`);
  const columns = methods.flatMap((group) =>
    ['found', 'correct'].map((label) => ({ key: group + label, label, group })),
  );
  const row = { site: 'shop.example', ...Object.fromEntries(columns.map(({ key }, i) => [key, 1000 + i])) };
  const floats = renderTable({ columns: [{ key: 'site' }, ...columns], rows: [row] }, 'latex')
    .split('\\begin{table*}')
    .slice(1);
  expect(floats.map((float) => /^shop\.example & (.*) \\\\$/m.exec(float)[1].split(' & ').length)).toEqual([10, 8]);
  expect(floats.join().match(/\b10\d\d\b/g)).toHaveLength(18);
});

it('gives a method the same colour whatever stands beside it', () => {
  const [few, many] = [
    ['simhash', 'mine'],
    ['plain', 'mine', 'peweb', 'simhash'],
  ].map(methodStyles);
  for (const name of ['simhash', 'mine']) expect(few(name)).toEqual(many(name));
  const names = Array.from({ length: 13 }, (_, i) => `m${i}`);
  expect(new Set(names.map(methodStyles(names)).map(({ fill }) => fill)).size).toBe(13);
});
