import { describe, expect, it } from 'vitest';
import { f1, macro, micro, recall } from './counts.ts';
import { bootstrap, hasEnoughSites, holm, randomisationTest, winsTiesLosses } from './statistics.ts';

const site = (correct, products = 10, found = products) => ({ products, found, correct, records: 0 });
const pairs = (gaps) => gaps.map((gap) => [site(5 + gap), site(5)]);

describe('averages', () => {
  it('pools products for micro, and takes sites that have products for macro', () => {
    const sites = [site(9, 10), site(0, 30, 0), site(0, 0, 10)];
    expect(micro(f1)(sites)).toBe(18 / 60);
    expect(macro(f1)(sites)).toBe(0.45);
  });
});

describe('the bootstrap', () => {
  it('gives the quantiles of the binomial that it samples', () => {
    // Ten sites, half of them perfect: Binomial(10, ½) has 1.1% below 2 and 5.5% up to it.
    const sites = Array.from({ length: 10 }, (_, i) => site(i < 5 ? 10 : 0));
    expect(bootstrap(sites, [micro(recall)], 1)).toEqual([{ low: 0.2, high: 0.8 }]);
  });

  it('has no width where all sites agree', () => {
    expect(bootstrap(Array(6).fill(site(7)), [micro(f1)], 1)).toEqual([{ low: 0.7, high: 0.7 }]);
  });

  it('follows its seed', () => {
    const sites = Array.from({ length: 9 }, (_, i) => site(i, 10 + i * i));
    const [first, again, other] = [1, 1, 2].map((seed) => bootstrap(sites, [micro(f1)], seed));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('counts only sites with products as enough', () => {
    expect(hasEnoughSites([...Array(4).fill(site(1)), site(0, 0)])).toBe(false);
    expect(hasEnoughSites(Array(5).fill(site(1)))).toBe(true);
  });
});

describe('the randomisation test', () => {
  // With equal products and finds, the F1 gap is proportional to the signed sum of the sites' gaps.
  it.each([
    [[0, 0, 0], 1],
    [[1], 1],
    [[1, 1, 1, 1, 1], 2 / 32],
    [[1, 1, 1, 1, 1, 0, 0], 2 / 32],
    [[3, 2, -1], 4 / 8],
    [[1, 1, 1, -1], 10 / 16],
    [[2, -2], 1],
  ])('is exact for gaps %j', (gaps, p) => {
    expect(randomisationTest(pairs(gaps), 1)).toBe(p);
  });

  it('samples close to the sign test on many sites', () => {
    // 15 wins of 20: twice the binomial tail, 2 × 21,700 / 2²⁰.
    const gaps = Array.from({ length: 20 }, (_, i) => (i < 15 ? 1 : -1));
    expect(randomisationTest(pairs(gaps), 1)).toBeCloseTo(0.0414, 2);
  });

  it('counts wins, ties and losses', () => {
    expect(winsTiesLosses([...pairs([2, 1, 0, -1]), [site(0, 0, 3), site(0, 0)]])).toEqual({
      wins: 2,
      ties: 1,
      losses: 1,
    });
  });
});

describe("Holm's correction", () => {
  it('steps down, never decreases and stops at 1', () => {
    expect(holm([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02]);
    expect(holm([0.6, 0.7])).toEqual([1, 1]);
  });
});
