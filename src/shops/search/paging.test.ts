import { expect, test, vi } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import * as cues from '../cues.ts';
import { nextPage } from './paging.ts';

test('the classes of an element are read once, however many links it holds', () => {
  const classes = Array.from({ length: 500 }, (_, n) => `tag-${n}`).join(' ');
  const html = `<div class="${classes}">${'<a href="/tag">tag</a>'.repeat(500)}</div>
    <p class="pager-next"><a href="?q=pan&page=2"><i></i></a></p>`;
  const url = 'https://shop.example/?q=pan';
  const wordsOf = vi.spyOn(cues, 'wordsOf');
  const visited = { url, page: parsePage(html, { url }) };
  expect(nextPage({ visited, number: 1, text: 'pan', cards: [] }).url).toBe(`${url}&page=2`);
  expect(wordsOf.mock.calls.join('').length).toBeLessThan(html.length);
});
