import { expect, test } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { learnt, plainShop, titles } from '../../testing/small-shop.ts';
import { controlsByForm, roleOf } from '../search-form/controls.ts';
import { submit } from './submit.ts';

function sent(inner: string, settings = '') {
  const url = 'https://shop.example/';
  const page = parsePage(`<form ${settings}>${inner}</form>`, { url });
  const [form, controls] = [...controlsByForm(page.root)][1];
  const fields = controls.filter((control) => roleOf(control) !== 'button');
  const button = controls.find((control) => roleOf(control) === 'button');
  const request = submit({ url, page, charset: 'utf-8' }, { form, fields, button });
  return request.body ? String(request.body.bytes) : request.url.slice(url.length + 1);
}

test.each([
  ['<select name=c><option disabled selected>Choose<option>Pans</select>', ''],
  ['<select name=c><optgroup disabled><option>Pots</optgroup><option>Pans</select>', 'c=Pans'],
  ['<select name=c size=3><option>Pans</select>', ''],
  ['<fieldset disabled><legend><input name=a></legend><input name=b></fieldset>', 'a='],
  ['<input type=image><input name=a>', 'x=0&y=0&a='],
  ['<input type=hidden name=a value="1\n2"><textarea name=b>3\n4</textarea>', 'a=1%0D%0A2&b=3%0D%0A4'],
  ['<input type=hidden name=_charset_>', '_charset_=UTF-8'],
  ['<input type=radio name=a value=1 checked><input type=radio name=a value=2 checked>', 'a=2'],
  ['<input type=range name=a min=10 max=20><input type=reset name=b>', 'a=15'],
])('%j sends "%s"', (inner, expected) => expect(sent(inner)).toBe(expected));

test('text/plain is sent as lines', () => {
  expect(sent('<input name=a value="1 &"><input name=b>', 'method=post enctype=text/plain')).toBe('a=1 &\r\nb=\r\n');
});

test('a list whose prompt is disabled does not narrow the search', async () => {
  const form = `<form action="/search"><input name="q"><select name="category">
    <option disabled selected>Choose a category<option>Kettle<option>Fryer</select><button>Search</button></form>`;
  const { found, template } = await learnt((asked) =>
    plainShop({ ...asked, q: [asked.q, ...asked.fields.getAll('category')].join(' ') }, { form }),
  );
  expect(await found('hotspur')).toEqual(titles('hotspur'));
  expect(template.search.url).toMatch(/\/search\?q=\{query\}$/);
});

test('a box that is disabled until scripts have run is typed into', async () => {
  const form = '<form action="/search"><input name="q" placeholder="Search" disabled><button>Go</button></form>';
  const { found } = await learnt((asked) => plainShop(asked, { form }));
  expect(await found('kettle')).toEqual(titles('kettle'));
});
