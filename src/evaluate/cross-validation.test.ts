import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadCorpus } from '../corpus/read.ts';
import { configure } from '../methods/extractor.ts';
import { defineMethod } from '../methods/method.ts';
import { peweb } from '../methods/peweb/index.ts';
import { simhash } from '../methods/simhash/index.ts';
import { tinyCorpus } from '../testing/corpus.ts';
import { crossValidate } from './cross-validation.ts';
import { assignFolds } from './folds.ts';
import { parseGrid } from './grid.ts';
import { scoreCorpus } from './score.ts';

describe('folds', () => {
  it('hold every site once, evenly, whatever the order given', () => {
    fc.assert(
      fc.property(
        fc.uniqueArray(fc.string(), { minLength: 5 }),
        fc.integer({ min: 2, max: 5 }),
        fc.integer({ min: 1 }),
        (sites, k, seed) => {
          const folds = assignFolds(sites, k, seed);
          expect(folds.flat().sort()).toEqual(sites.toSorted());
          expect(folds[0].length - folds.at(-1).length).toBeLessThanOrEqual(1);
          expect(assignFolds(sites.toReversed(), k, seed)).toEqual(folds);
        },
      ),
      { seed: 1 },
    );
  });

  it('need enough sites', () => {
    expect(() => assignFolds(['a', 'b'], 3, 1)).toThrow('3 folds need as many sites');
    expect(() => assignFolds(['a'], 'loo', 1)).toThrow('at least 2 sites');
  });
});

describe('cross-validation', () => {
  it('tunes without the held-out site', async () => {
    // Each setting is perfect on one site and finds nothing on the other, so only a leak could score.
    const method = defineMethod({
      name: 'by-length',
      description: '',
      parameters: { length: { type: 'integer', default: 2, min: 2, max: 3, description: '' } },
      select: (page, { length }) =>
        page.elements
          .filter(({ tag, parent }) => tag === 'li' && parent.children.length === length)
          .map((element) => ({ elements: [element], kept: true, reason: '' })),
    });
    const corpus = await loadCorpus(tinyCorpus({ two: ['a', 'b'], three: ['a', 'b', 'c'] }).corpus);
    const trial = { name: 'tuned', base: configure(method), axes: parseGrid(method, { length: '2..3' }) };
    const [{ folds, system }] = await crossValidate(corpus, [trial], { folds: 'loo', seed: 1 });
    expect(folds.map(({ heldOut, extractor }) => [heldOut, extractor.bindings.length.value])).toEqual([
      [['three'], 2],
      [['two'], 3],
    ]);
    expect((await scoreCorpus(corpus, [system]))[0].total()).toMatchObject({ products: 5, found: 0 });
  });

  it('trains without the held-out sites, and marks a model that has seen them', async () => {
    const corpus = await loadCorpus('datasets/thesis-24');
    const trials = [
      { name: 'tree', base: configure(simhash, { traversal: 'deepest' }), axes: [], training: {} },
      { name: 'rules', base: configure(peweb), axes: [], training: {} },
      { name: 'ready-made rules', base: configure(peweb), axes: parseGrid(peweb, { STh: '15,25' }) },
    ];
    const results = await crossValidate(corpus, trials, { folds: 3, seed: 1 });
    for (const { heldOut, model } of [...results[0].folds, ...results[1].folds]) {
      expect(model.trainingSites.length).toBeGreaterThan(0);
      expect(model.trainingSites.filter((site) => heldOut.includes(site))).toEqual([]);
    }
    expect(results.map(({ finalModel }) => finalModel?.kind)).toEqual(['tree', 'rules', undefined]);
    const scores = await scoreCorpus(
      corpus,
      results.map(({ system }) => system),
    );
    expect(scores.map(({ isOnTrainingData }) => isOnTrainingData)).toEqual([false, false, true]);
  });
});
