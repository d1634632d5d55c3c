import { expect, it } from 'vitest';
import { readCorpusPage, resolveLabels } from '../corpus/open.ts';
import { loadCorpus } from '../corpus/read.ts';
import { configure } from '../methods/extractor.ts';
import { resolveXPath } from '../page/xpath.ts';
import { cardPath, tinyCorpus } from '../testing/corpus.ts';
import { amountsAgree, titlesAgree } from './fields.ts';
import { Matcher } from './match.ts';
import { findMistakes } from './mistakes.ts';
import { scoreCorpus } from './score.ts';
import { methodSystem } from './system.ts';

it('gives each error its cause', async () => {
  const corpus = await loadCorpus(
    tinyCorpus({ shop: ['right', 'misread', 'dropped', 'half', 'merged 1', 'merged 2', 'unseen'] }).corpus,
  );
  const proposals = [
    { xpath: cardPath(1), fields: { title: 'right', price: 100000 } },
    { xpath: cardPath(1) },
    { xpath: cardPath(2), fields: { title: 'other', price: 5 } },
    { xpath: cardPath(3), kept: false },
    { xpath: `${cardPath(4)}/div/p` },
    { xpath: `${cardPath(5)} | ${cardPath(6)}` },
    { xpath: '/html/head' },
  ];
  const candidates = (page) =>
    proposals.map(({ xpath, ...rest }) => ({
      elements: resolveXPath(page, xpath),
      kept: true,
      reason: 'why',
      ...rest,
    }));
  const system = methodSystem(configure({ name: 'm', description: '', parameters: {}, select: candidates }));
  const [scores] = await scoreCorpus(corpus, [system], { explain: [system] });
  expect(scores.total()).toMatchObject({ products: 7, found: 6, correct: 2, records: 1, priced: 2, mispriced: 1 });
  expect(
    scores.mistakes.map(({ kind, cause, snippet }) => `${kind}: ${cause}: ${snippet.replaceAll(' 100.000đ', '')}`),
  ).toEqual([
    'false find: a duplicate: right',
    'wrong field: wrong title: misread',
    'wrong field: wrong price: misread',
    'false find: part of a card: 100.000đ',
    'false find: several products merged: merged 1 merged 2',
    'false find: not a product: ',
    'miss: filtered out: dropped',
    'miss: part of a card: half',
    'miss: several products merged: merged 1',
    'miss: several products merged: merged 2',
    'miss: never a candidate: unseen',
  ]);
});

it('reads a long list once, however many predictions name it', async () => {
  const size = 300;
  const corpus = await loadCorpus(tinyCorpus({ shop: Array.from({ length: size }, (_, i) => `Ấm ${i}`) }).corpus);
  const [entry] = corpus.pages;
  const page = readCorpusPage(entry);
  const matcher = new Matcher(resolveLabels(corpus, entry, page));
  let reads = 0;
  for (const element of page.elements) {
    for (const [key, value] of Object.entries({ children: element.children, end: element.end }))
      Object.defineProperty(element, key, { get: () => ++reads && value });
  }
  const list = { elements: resolveXPath(page, '/html/body/ul'), kept: true, reason: '' };
  const mistakes = findMistakes(entry, matcher, Array(size).fill(list));
  expect(mistakes.filter(({ cause }) => cause === 'several products merged')).toHaveLength(2 * size);
  expect(mistakes[0].snippet).toMatch(/^Ấm 0 100\.000đ Ấm 1 .{70,}…$/);
  expect(reads).toBeLessThan(10 * page.elements.length);
});

it('compares fields at the edges of the rule', () => {
  expect(titlesAgree('a b c d e', 'A-b c d x')).toBe(true);
  expect(titlesAgree('a b c d', 'a b c x')).toBe(false);
  expect(titlesAgree('a a a a', 'a b c d')).toBe(false);
  expect(titlesAgree(null, null)).toBe(false);
  expect([
    amountsAgree(1.005, 1),
    amountsAgree(1.006, 1),
    amountsAgree(0, null),
    amountsAgree(undefined, null),
  ]).toEqual([true, false, false, true]);
});
