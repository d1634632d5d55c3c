import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';

import { expect, test } from 'vitest';
import { attribute } from '../../page/tree.ts';
import { useBrowser } from '../../testing/inspector-tab.ts';
import { listen } from '../../testing/servers.ts';
import { PoliteClient } from '../polite/client.ts';
import { controlsByForm, roleOf } from '../search-form/controls.ts';
import { Visit } from '../visit.ts';
import { submit } from './submit.ts';

const openTab = useBrowser();
const RUNS = Number(process.env.RUNS ?? 150);

const one = fc.constantFrom;
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const several = (part, maxLength) => fc.array(part, { maxLength }).map((all) => all.join(''));
const maybe = (text, odds = 3) => one(text, ...Array(odds).fill(''));
const given = (name, ...values) => one('', ...values.map((value) => ` ${name}="${value}"`));

const TEXTS = [
  '',
  'a',
  ' a  b ',
  'a&#10;b&#13;c&#13;&#10;',
  '&#233;&#8364;',
  'n&#7891;i',
  '&#26085;&#128512;',
  '&nbsp;x',
];
const text = one(...TEXTS, '&quot;&amp;=+%~*\\');
const value = fc.option(joined(' value="', text, '"'), { nil: '' });
const name = given('name', 'a', 'b', 'c[]', '', 'a b&quot;&#10;', 't&#234;n', '_charset_', '_CHARSET_');
const disabled = maybe(' disabled', 5);
const option = joined(
  '<option',
  given('value', '', '1', '2'),
  maybe(' selected', 2),
  maybe(' disabled'),
  '>',
  text,
  '</option>',
);
const options = several(
  fc.oneof(option, joined('<optgroup', maybe(' disabled', 1), '>', several(option, 2), '</optgroup>')),
  3,
);
const input = (types, ...rest) => joined('<input type="', one(...types), '"', name, disabled, ...rest, '>');
const field = fc.oneof(
  input(
    ['text', 'SEARCH', 'hidden', 'hidden', 'odd', ' hidden', 'tel', 'url', 'password'],
    value,
    maybe(' dirname="d"', 6),
  ),
  input(['checkbox', 'radio', 'radio'], value, maybe(' checked', 1)),
  input(['submit', 'reset', 'button', 'image', 'file', 'color'], value),
  input(['number', 'date', 'time', 'month'], given('value', '7', '1,5', '-.5e2', '2024-02-29', '2024-13', '09:30')),
  input(
    ['range'],
    given('value', '7', '0.25', '500', 'x'),
    given('min', '1', '-5'),
    given('max', '10', '0.9'),
    given('step', '3', '0.1', 'any'),
  ),
  joined('<select', name, disabled, maybe(' multiple'), given('size', '1', '3'), '>', options, '</select>'),
  joined('<select', name, '>', options, '</select>'),
  joined('<textarea', name, disabled, '>', maybe('\n'), text, '</textarea>'),
  joined('<button', name, value, given('type', 'reset', 'button'), '></button>'),
  joined('<input name="owned"', given('form', 'f', 'other', ''), '>'),
);
const fields = several(field, 3);
const legend = joined('<legend>', fields, '</legend>');
const block = fc.oneof(
  fields,
  joined('<fieldset', maybe(' disabled', 1), '>', several(legend, 2), '<fieldset>', fields, '</fieldset></fieldset>'),
  joined('<div dir="rtl">', fields, '</div>'),
);
const settings = (prefix) =>
  joined(
    given(`${prefix}method`, 'post', 'POST', 'get', 'put'),
    // Not text/plain, where Chromium departs from the standard.
    given(`${prefix}enctype`, 'multipart/form-data', 'MULTIPART/form-data', 'odd'),
    given(`${prefix}action`, '', ' find ', '/s?k=&#233;&#26085;#top', '?k=1'),
  );
const button = joined(
  one('<button', '<input type="submit"', '<input type="image"'),
  ' id="go"',
  name,
  value,
  fc.oneof(one(''), settings('form')),
  '></button>',
);
const page = joined(
  maybe('<base href="/base/">'),
  '<form id="f" novalidate',
  settings(''),
  fc.oneof(one(''), given('accept-charset', 'utf-8', 'odd latin1', 'UTF-16', 'odd', 'shift_jis,utf-8')),
  '>',
  several(block, 2),
  button,
  several(block, 2),
  '</form><input name="outside" form="f">',
);

test("a form's request is Chromium's, byte for byte", { timeout: 120_000 + RUNS * 1000 }, async () => {
  let shown = { html: '', charset: 'utf-8' };
  let report = (_: string) => {};
  const { url } = await listen(async (request, response) => {
    const { method, url: target, headers } = request;
    if (target === '/form?from=home')
      if (method === 'GET')
        return response.writeHead(200, { 'content-type': `text/html; charset=${shown.charset}` }).end(shown.html);
    const [type, boundary = '\0'] = headers['content-type']?.split('; boundary=') ?? [];
    const body = (await buffer(request)).toString('latin1').replaceAll(boundary, 'BOUNDARY');
    response.writeHead(204).end();
    if (target !== '/favicon.ico') report(`${method} ${target} ${type}\n${body}`);
  });
  const sentBy = (send: () => Promise<unknown>) =>
    Promise.all([new Promise((resolve) => (report = resolve)), send()]).then(([sent]) => sent);
  const address = `${url}/form?from=home`;
  const tab = (await openTab(address)).page;
  const network = { client: new PoliteClient({ delay: 0, timeout: 10_000 }) };
  const visit = new Visit(network, { url, ignoreRobots: true });

  const agree = async (html: string, charset: string) => {
    shown = { html, charset };
    const visited = await visit.open({ url: address });
    const [form, controls] = [...controlsByForm(visited.page.root)][1];
    const button = controls.find((control) => attribute(control, 'id') === 'go');
    const fields = controls.filter((control) => roleOf(control) !== 'button');
    const ours = await sentBy(() => visit.open(submit(visited, { form, fields, button })));
    await tab.goto(address);
    expect(ours).toBe(await sentBy(() => tab.evaluate(() => document.getElementById('go').click())));
  };
  const charset = one('utf-8', 'utf-8', 'windows-1252', 'shift_jis', 'gbk', 'windows-1251');
  await fc.assert(fc.asyncProperty(page, charset, agree), { seed: Number(process.env.SEED ?? 12), numRuns: RUNS });
});
