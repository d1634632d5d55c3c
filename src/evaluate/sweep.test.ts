import { describe, expect, it } from 'vitest';
import { loadCorpus } from '../corpus/read.ts';
import { configure } from '../methods/extractor.ts';
import { peweb } from '../methods/peweb/index.ts';
import { simhash } from '../methods/simhash/index.ts';
import { parseGrid } from './grid.ts';
import { scoreCorpus } from './score.ts';
import { planSweep } from './sweep.ts';
import { methodSystem } from './system.ts';

describe('grids', () => {
  it.each([
    ['DTh', '1..3', [1, 2, 3]],
    ['DTh', '1..9:4, 2, 5', [1, 5, 9, 2]],
    ['ERTh', '0.7..1', [0.7, 0.8, 0.9, 1]],
    ['ERTh', '0.85..1:0.05', [0.85, 0.9, 0.95, 1]],
    ['ERTh', '0.98..1.00', [0.98, 0.99, 1]],
    ['traversal', 'printed,deepest', ['printed', 'deepest']],
  ])('reads %s=%s', (name, values, expected) => {
    expect(parseGrid(peweb, { [name]: values })[0].values.map(({ setting }) => setting)).toEqual(expected);
  });

  it.each([
    [{ dth: '1' }, 'no parameter "dth"'],
    [{ DTh: '3..1' }, 'must run upward'],
    [{ DTh: '1..3:0' }, 'must run upward'],
    [{ DTh: '0..3' }, 'DTh must be'],
    [{ DTh: '1..99999999999' }, 'the limit is 20000'],
    [{ DTh: '1..1000', STh: '1..100' }, 'the limit is 20000'],
  ])('refuses %j', (spec, message) => {
    expect(() => parseGrid(peweb, spec)).toThrow(message);
  });
});

it.each([
  [simhash, { n: '1,9', h: '0,3', traversal: 'printed,deepest' }],
  [peweb, { ERTh: '0.7,0.95', STh: '5,45', filter: 'rules,thesis' }],
])('gives each cell of sweep %# what a run of its own gives', async (method, grid) => {
  const whole = await loadCorpus('datasets/thesis-24');
  const corpus = { ...whole, pages: whole.pages.slice(0, 6) };
  const plan = planSweep(configure(method), parseGrid(method, grid));
  const { cells } = plan.collect(await scoreCorpus(corpus, plan.systems));
  expect(new Set(cells.map(({ scores }) => scores.total().found)).size).toBeGreaterThan(2);
  for (const { extractor, scores } of cells)
    expect(scores.total()).toEqual((await scoreCorpus(corpus, [methodSystem(extractor)]))[0].total());
});
