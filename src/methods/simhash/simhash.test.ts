import { describe, expect, it } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { attribute } from '../../page/tree.ts';
import { configure } from '../extractor.ts';
import { regionTree } from '../regions/tree.ts';
import { fingerprints, fnv1a, hammingDistance } from './fingerprint.ts';
import { simhash } from './index.ts';

function fingerprintOf(html) {
  const tree = regionTree(parsePage(html));
  return fingerprints(tree)[tree.root.children[0].id];
}

describe('fingerprints', () => {
  it("hashes FNV's published test vectors", () => {
    expect(['', 'a', 'foobar'].map(fnv1a)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
  });

  // Table 7 reduces to bit algebra in these cases: a leaf votes all ones, a tie is an OR, and three equals are a majority.
  const [text, img, br] = ['#text', 'img', 'br'].map((tag) => ~fnv1a(tag));
  const [p, b] = ['p', 'b'].map(fnv1a);
  it.each([
    ['a leaf', '<img>', img],
    ['one child', '<p>x</p>', text ^ p],
    ['a tie', '<p>x<img></p>', (text | img) ^ p],
    ['a majority', '<p>x<img><br></p>', ((text & img) | (text & br) | (img & br)) ^ p],
    ['a heavier child', '<p><b>x</b><img></p>', text ^ b ^ p],
    [
      'what is no part of the tree',
      '<p> <!-- c --><script>s</script><style>s</style><iframe></iframe><img> </p>',
      img ^ p,
    ],
  ])('of %s', (_, html, expected) => {
    expect(fingerprintOf(html)).toBe(expected >>> 0);
  });

  it('counts differing bits', () => {
    expect([hammingDistance(5, 5), hammingDistance(0b1011, 0b0110), hammingDistance(0, 0xffffffff)]).toEqual([
      0, 3, 32,
    ]);
  });
});

describe('the region search', () => {
  // Four deep: wrapper, a, b, text.
  const card = (id, tag = 'div') => `<${tag} id=${id}><img><a><b>5 USD</b></a></${tag}>`;
  const kept = (html, settings = {}) =>
    configure(simhash, settings)
      .candidates(parsePage(html))
      .filter((candidate) => candidate.kept)
      .map(({ elements }) => attribute(elements[0], 'id'));

  it('needs a pair', () => {
    expect(kept(card('a'))).toEqual([]);
    expect(kept(card('a') + card('b'))).toEqual(['a', 'b']);
  });

  it('needs candidates deeper than h', () => {
    expect(kept(card('a') + card('b'), { h: 3 })).toEqual(['a', 'b']);
    expect(kept(card('a') + card('b'), { h: 4 })).toEqual([]);
  });

  it('needs fewer than n differing bits', () => {
    // With equal children, two cards differ where the hashes of their tags do.
    const bits = ((fnv1a('div') ^ fnv1a('p')) >>> 0).toString(2).replaceAll('0', '').length;
    expect(kept(card('a') + card('b', 'p'), { n: bits })).toEqual([]);
    expect(kept(card('a') + card('b', 'p'), { n: bits + 1 })).toEqual(['a', 'b']);
  });

  const rows = `<ul id=r1>${card('a')}${card('b')}</ul><ul id=r2>${card('c')}${card('d')}</ul><aside><nav>${card('e')}${card('f')}</nav></aside>`;
  it('as printed, stops at two like rows, and loses what is below and beside them', () => {
    expect(kept(rows, { n: 1 })).toEqual(['r1', 'r2']);
  });

  it('as deepest, keeps the innermost that pass', () => {
    expect(kept(rows, { n: 1, traversal: 'deepest' })).toEqual(['a', 'b', 'c', 'd', 'e', 'f']);
  });

  it('lets two texts be a pair at h = 0, without reporting them', () => {
    expect(kept(`x${card('a')}y`, { h: 0, n: 1, filter: 'none' })).toEqual([]);
  });
});
