import { describe, expect, it } from 'vitest';
import { parsePage } from '../page/parse.ts';
import { resolveXPath } from '../page/xpath.ts';
import { listPage } from '../testing/corpus.ts';
import { configure } from './extractor.ts';
import { builtInMethod, loadExtractor, METHOD_NAMES } from './registry.ts';

describe.each(METHOD_NAMES)('the method contract: %s', (name) => {
  const markup = '<meta property="og:type" content="product">';
  const html = markup + listPage(['Ấm đun nước Hoa Sen', 'Bếp điện từ Sao Mai', 'Nồi cơm điện Lúa Vàng']);

  it('gives reasons, paths that resolve, and the same answer twice', async () => {
    const extractor = await loadExtractor(name);
    const page = parsePage(html);
    const candidates = extractor.candidates(page);
    expect(candidates.length).toBeGreaterThan(0);
    for (const { reason } of candidates) expect(reason).not.toBe('');
    for (const { xpath } of extractor.products(page)) expect(resolveXPath(page, xpath)).toBeDefined();
    expect(extractor.products(page)).toEqual(extractor.products(parsePage(html)));
  });

  it.each(['', 'text', '<frameset><frame></frameset>', `${'<div>'.repeat(1020)}5đ`])(
    'finds nothing on bare page %#',
    async (bare) => {
      expect((await loadExtractor(name)).products(parsePage(bare))).toEqual([]);
    },
  );
});

describe('method specs', () => {
  it('names only what changed, and signs everything', async () => {
    const extractor = await loadExtractor('simhash:traversal=deepest, n=5,h=3');
    expect(extractor.name).toBe('simhash:n=5,traversal=deepest');
    expect(extractor.signature).toBe('simhash:n=5,h=3,traversal=deepest,filter=thesis');
  });

  it.each([
    ['simhsh', 'unknown method "simhsh"'],
    ['constructor', 'unknown method "constructor"'],
    ['simhash:m=1', 'no parameter "m"; it has n, h, traversal, filter'],
    ['simhash:n=0', 'n must be a whole number from 1 to 33, not "0"'],
    ['simhash:n=2.5', 'n must be a whole number'],
    ['simhash:h=', 'h must be a whole number'],
    ['simhash:n', 'write "n" as name=value'],
    ['simhash:n=1,n=2', 'n is set twice'],
    ['simhash:traversal=deep', 'printed or deepest'],
    ['simhash:filter=thessis', 'thesis, none or a JSON file'],
    ['./absent.ts', 'absent.ts: no such file'],
  ])('refuses %s', async (spec, message) => {
    await expect(loadExtractor(spec)).rejects.toThrow(message);
  });

  it('opens no file for settings from a request', async () => {
    const simhash = await builtInMethod('simhash');
    const filter = 'src/methods/regions/thesis-tree.json';
    expect(configure(simhash, { filter }).signature).toMatch(/thesis-tree\.json#[\da-f]{12}$/);
    expect(() => configure(simhash, { filter }, null)).toThrow('filter must be');
  });
});
