import fc from 'fast-check';
import { parse } from 'parse5';
import { expect, it } from 'vitest';
import { parsePage } from './parse.ts';
import { textOf } from './tree.ts';
import { resolveXPath, xpathOf } from './xpath.ts';

const shadow = (inside, light = '') => `<x-a><template shadowrootmode=open>${inside}</template>${light}</x-a>`;
const pending = (id, fallback = 'wait') => `<!--$?--><template id="B:${id}"></template>${fallback}<!--/$-->`;
const chunk = (id, content) => `<div hidden id="S:${id}">${content}</div>`;
const run = (code) => `<script>${code}</script>`;

it.each([
  ['a shadow tree', shadow('in', 'out'), 'in'],
  ['slots', shadow('<slot name=b></slot>$<slot></slot>', '5<i slot=b>now </i><i slot=c>no</i>'), 'now $5'],
  ["a slot's fallback", shadow('<slot name=a>A</slot><slot name=b>B</slot>', '<i slot=b>b</i>'), 'Ab'],
  ['only the first slot of a name', shadow('<slot></slot>-<slot>B</slot>', 'a'), 'a-B'],
  ['a forwarded slot', shadow(shadow('(<slot name=x></slot>)', '<slot slot=x></slot>'), 'a'), '(a)'],
  ["only a host's first shadow tree", shadow('a', '<template shadowrootmode=open>b</template>'), 'a'],
  ["Chrome's MHTML", '<p><template shadowmode=closed>a</template>b', 'a'],
  ['no ordinary template', '<p><template>a</template><template shadowrootmode=x>a</template>b', 'b'],
  ['no shadow tree of an element that can have none', '<li><template shadowrootmode=open>a</template>b', 'b'],
  [
    'chunks by their instructions',
    `${pending(0)}|${pending(1)}${chunk(1, 'a')}${run('$RC("B:0","S:1")')}${chunk(0, 'b')}${run('$RR("B:1","S:0",[])')}`,
    'a|b',
  ],
  [
    'chunks in chunks',
    `(${pending(0, pending(5))})${chunk(0, 'a<template id="P:1"></template>c')}${chunk(1, 'b')}${run('$RS("S:1","P:1");$RC("B:0","S:0")')}`,
    '(abc)',
  ],
  [
    'rows, and instructions without scripts',
    `<table><tbody>${pending(0, '<tr><td>wait</tr>')}</table>end<table hidden><tbody id="S:3"><tr><td>a</table><template data-rci data-bid="B:0" data-sid="S:3"></template>`,
    'a end',
  ],
  ['chunks whose scripts were removed', `${pending(0)}|${pending(1)}${chunk(1, 'b')}${chunk(0, 'a')}`, 'a|b'],
  ['a fallback whose chunk never came', pending(0) + run('$RC("B:0","S:0")'), 'wait'],
  ['a chunk that holds its own placeholder', chunk(0, pending(0)) + run('$RC("B:0","S:0")'), 'wait'],
])('reads %s', (_, html, text) => expect(textOf(parsePage(`<body>${html}`).body)).toBe(text));

it('leaves a chunk that is cut out of its card', () => {
  expect(textOf(parsePage(`<p>${pending(0)}</p><div hidden id="S:0">$1`).body.children[0])).toBe('wait');
});

it('keeps the XPath of every element of the markup, wherever it is shown', () => {
  const pieces = [
    ...['<div>', '</div>', '<x-a>', '</x-a>', '<b slot=a>', '</b>', '<o:p>', 'a', '<slot>', '<slot name=a>', '</slot>'],
    ...['<template shadowrootmode=open>', '</template>', '<!--/$-->', pending(0, '<p></p>'), pending(1)],
    ...['<template id="P:2"></template>', '<div id="S:0">', '<div id="S:1">', '<div id="S:2">'],
  ];
  function* written(node, path) {
    yield [path, node.tagName];
    for (const [i, child] of node.childNodes.filter(({ tagName }) => tagName).entries())
      yield* written(child, `${path}/*[${i + 1}]`);
  }
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }), (parts) => {
      const html = `<body>${parts.join('')}`;
      const page = parsePage(html);
      for (const element of page.elements) {
        expect(resolveXPath(page, xpathOf([element]))[0] === element).toBe(true);
        expect(element.children.every(({ parent }) => parent === element)).toBe(true);
      }
      for (const [path, tag] of written(parse(html).childNodes[0], '/html')) {
        const [element] = resolveXPath(page, path);
        expect([element.tag, page.elements[element.index] === element]).toEqual([tag, true]);
      }
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 1000) },
  );
});

it('names an element of a shadow tree through its template', () => {
  const page = parsePage(shadow('<b><slot></slot></b>', '<i></i>'));
  expect(page.elements.slice(-3).map((element) => xpathOf([element]).split('body[1]')[1])).toEqual([
    '/x-a[1]/template[1]/b[1]',
    '/x-a[1]/template[1]/b[1]/slot[1]',
    '/x-a[1]/i[1]',
  ]);
});
