import { describe, expect, it } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { scratch } from '../../testing/cli.ts';
import { configure } from '../extractor.ts';
import { regionTree } from '../regions/tree.ts';
import { entropyRatio, representativeValues } from './entropy.ts';
import { peweb } from './index.ts';

const keptCount = (html, settings, directory) => configure(peweb, settings, directory).products(parsePage(html)).length;

describe('the entropy ratio', () => {
  it('is exactly 1 for equal values', () => {
    for (let k = 2; k < 50; k++) expect(entropyRatio(Array(k).fill(3.31))).toBe(1);
  });

  it('matches textbook entropies', () => {
    // H(1/4, 3/4) = 2 − (3/4) log₂ 3 bits, and H(1/4, 1/4, 1/2) = 1.5 bits of a possible log₂ 3.
    expect(entropyRatio([1, 3])).toBeCloseTo(0.811278, 6);
    expect(entropyRatio([1, 1, 2])).toBeCloseTo(0.946395, 6);
  });

  it('weighs earlier children more', () => {
    const tree = regionTree(parsePage('<p><b>x</b><img></p>'));
    // b = 1 + 1 × 1.1, and p = 1 + 2.1 × 1.1 + 1 × 1.05.
    expect(representativeValues(tree)[tree.root.children[0].id]).toBeCloseTo(4.36, 10);
  });
});

describe('peweb', () => {
  const card = '<p><img><b>$5</b></p>';

  it('proposes siblings that reach ERTh and DTh', () => {
    // The values are 4.305 and 2.1: a ratio of 0.9127.
    const html = `${card}<p>x</p>`;
    expect(keptCount(html, { filter: 'none', ERTh: 0.91, DTh: 2 })).toBe(2);
    expect(keptCount(html, { filter: 'none', ERTh: 0.91, DTh: 3 })).toBe(1);
    expect(keptCount(html, { filter: 'none', ERTh: 0.92, DTh: 2 })).toBe(0);
  });

  it('leaves empty siblings out of the ratio', () => {
    expect(keptCount(`${card}<br><div></div>${card}`, { filter: 'thesis', ERTh: 1 })).toBe(2);
  });

  it('keeps a candidate with STh points', () => {
    const rule = (feature) => ({ conditions: [{ feature, is: '>', threshold: 0 }], points: 10 });
    const features = ['nImages', 'nUnits', 'nLinks'];
    const model = {
      format: 'shelfscan-model',
      version: 1,
      kind: 'rules',
      features,
      classes: ['product', 'other'],
      target: 'product',
      rules: features.map(rule),
    };
    const directory = scratch({ 'rules.json': JSON.stringify(model) });
    expect(keptCount(card + card, { filter: 'rules.json', STh: 20 }, directory)).toBe(2);
    expect(keptCount(card + card, { filter: 'rules.json', STh: 21 }, directory)).toBe(0);
  });
});
