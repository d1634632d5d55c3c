import { describe, expect, it } from 'vitest';
import { absoluteUrl } from './links.ts';
import { parsePage } from './parse.ts';
import { textOf } from './tree.ts';
import { resolveXPath, xpathOf } from './xpath.ts';

const page = parsePage(
  '<p>one</p><div>two</div><p>three</p><table><tr><td>four</table><svg><linearGradient/></svg><o:p>five</o:p><x|y[1]>six',
);

describe('XPath', () => {
  it.each([
    ['/html[1]/body[1]/p[2]', ['three']],
    ['/html/body/p', ['one']],
    ['/HTML/BODY/DIV[1]', ['two']],
    ['/*[1]/*[2]/*[3]', ['three']],
    ['/html/body/table/tbody/tr/td', ['four']],
    ['/html/body/p[1] | /html/body/div', ['one', 'two']],
  ])('resolves %s', (xpath, texts) => {
    expect(resolveXPath(page, xpath).map(textOf)).toEqual(texts);
  });

  it.each([
    '',
    'p',
    '//p',
    '/html[2]',
    '/html/body/p[0]',
    '/html/body/p[3]',
    '/html/body/table/tr',
    '/html/body/p/text()',
    '/html/body/p | /html/body/ul',
  ])('finds nothing at "%s"', (xpath) => {
    expect(resolveXPath(page, xpath)).toBeUndefined();
  });

  it('leads back to every element, however it is named', () => {
    for (const element of page.elements) expect(resolveXPath(page, xpathOf([element]))[0]).toBe(element);
  });
});

describe('absoluteUrl', () => {
  it.each([
    ['', 'https://shop.example/a/b', 'https://shop.example/a/p.html'],
    ['<base href="/c/">', 'https://shop.example/a/b', 'https://shop.example/c/p.html'],
    ['<base href="https://cdn.example/">', undefined, 'https://cdn.example/p.html'],
    ['', undefined, 'p.html'],
  ])('with %j at %s', (html, url, expected) => {
    expect(absoluteUrl(parsePage(html, { url }), 'p.html')).toBe(expected);
  });
});
