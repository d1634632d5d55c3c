import { expect, test } from 'vitest';
import { parsePage } from '../page/parse.ts';
import { looksScriptBuilt } from './script-built.ts';

const SCRIPT = '<script src="app.js"></script>';
const PROSE = `<p>${'We have sold kettles for years. '.repeat(20)}</p>`;

test.each([
  ['a bare shell', `<div>Loading</div>${SCRIPT}`, true],
  ['an empty list in a full page', `${PROSE}<ul id="product-list"></ul>${SCRIPT}`, true],
  ['an unfilled template', `${PROSE}<b>{{ item.price }}</b>${SCRIPT}`, true],
  ['an article', PROSE + SCRIPT, false],
  ['a page with only JSON-LD', '<div id="app"></div><script type="application/ld+json">{}</script>', false],
  ['a page full of prices', `<div id="results"></div>${'<p>Kettle 19.90</p>'.repeat(20)}${SCRIPT}`, false],
])('%s', (_, html, expected) => expect(looksScriptBuilt(parsePage(html))).toBe(expected));
