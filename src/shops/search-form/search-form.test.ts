import { describe, expect, it } from 'vitest';
import { parsePage } from '../../page/parse.ts';
import { attribute } from '../../page/tree.ts';
import { isSearchForm, looksLikeSearch, searchControls } from './index.ts';

const form = (inner, attributes = '') => `<form ${attributes}>${inner}</form>`;
const post = (inner, attributes = '') => form(inner, `method="post" ${attributes}`);
const submit = (caption) => `<input type="submit" value="${caption}">`;
const list = (name, first = '--') => `<select name="${name}"><option>${first}<option>One</select>`;

const SEARCHES = {
  'a bare q': form('<input name="q">'),
  'a Vietnamese button': post(`<input name="t">${submit('Tìm kiếm')}`),
  'one without accents': post(`<input name="t">${submit('Tim')}`),
  'decomposed accents': post(`<input name="t" placeholder="${'Nhập từ khoá'.normalize('NFD')}">`),
  'a name in camel case': post('<input name="txtTuKhoa">'),
  'go.gif': form('<input name="ten"><input type="image" src="/images/go.gif">'),
  'go.gif, posted': post('<input name="key"><input type="image" src="/images/go.gif">'),
  'a search action': post('<input name="x">', 'action="/tim-kiem.html"'),
  'an advanced form': post(
    `Tên sản phẩm <input name="ten">${list('hang')}Giá từ <input name="a"> đến <input name="b">${submit('Tìm')}`,
  ),
  'only lists': post(`${list('c', 'Chọn danh mục')}${list('m', 'Hãng sản xuất')}${submit('Xem')}`),
  'one list and go.gif': form(`${list('category')}<input type="image" src="go.gif">`),
  'a prompt that names phones': form('<input name="k" placeholder="Bạn tìm gì? Điện thoại, laptop…">'),
  'a prompt that names baskets': form('<input name="k" placeholder="Search gift baskets">'),
  'a query box that suggests contact lenses': form('<input name="q" placeholder="Contact lenses, frames…">'),
  'a search posted to the login page': post(
    '<input name="keys"><input type="hidden" name="form_id" value="search_block_form">',
    'action="/user/login"',
  ),
  'ticks posted to a search': post('<input type="checkbox" name="a">', 'action="/search"'),
  German: post(`<input name="x">${submit('Suchen')}`),
  Russian: post(`<input name="x">${submit('Найти')}`),
  Japanese: post(`<input name="x">${submit('検索')}`),
  Korean: post(`<input name="x">${submit('검색')}`),
  'controls without their form': '<input type="search" name="x">',
};

const OTHERS = {
  login: post(`<input name="u"><input type="password" name="p">${submit('Go')}`),
  'a first step of login': form(`<input name="u">${submit('Đăng nhập')}`),
  'a login by its action': form(`<input name="id">${submit('Go')}`, 'action="/dang-nhap"'),
  'a login by a hidden field': form(`<input name="id"><input type="hidden" name="act" value="login">${submit('Go')}`),
  newsletter: form(`<input name="email">${submit('Go')}`),
  'a newsletter styled as a search': form(
    `<input name="q" class="search" placeholder="Email của bạn">${submit('OK')}`,
    'class="search"',
  ),
  'a newsletter by its button': form(`<input name="keyword">${submit('Dang ky nhan tin')}`),
  'a newsletter by its label': form('Nhận bản tin <input name="t"><input type="image" src="go.gif">'),
  'a newsletter by its heading': form(
    '<h3>Newsletter</h3><a href="/terms">Terms</a><input name="t"><input type="image" src="go.gif">',
  ),
  'a newsletter by an example address': form(`<input name="t" placeholder="you@example.com">${submit('Go')}`),
  'a job alert': post(`<input name="keywords"><input type="email" name="e">${submit('Save search')}`),
  'a Russian newsletter': form(`<input name="s">${submit('Подписаться')}`),
  'a German newsletter': form(`<input name="s">${submit('Abonnieren')}`),
  contact: post(
    `<input name="n"><textarea name="m" placeholder="What are you looking for?"></textarea>${submit('Send')}`,
  ),
  'a call-back': form(`<input name="x" placeholder="Số điện thoại">${submit('OK')}`),
  cart: form(`<input name="qty" value="1">${submit('Go')}`),
  'a cart with a quantity named q': form(`<input name="q" type="number" value="1">${submit('OK')}`),
  'a cart with lists': form(`${list('model')}${list('price')}${submit('Thêm vào giỏ')}`),
  'a cart by its action': form(`${list('model')}${list('brand')}<button></button>`, 'action="/cart/add"'),
  'a cart on a page of results': post(list('size') + submit('OK'), 'action="/search.php?action=buy_now"'),
  'a login that returns to a search': post(`<input name="id">${submit('OK')}`, 'action="/login?next=/search"'),
  'a sign-up with a button named for searching': post(
    '<input name="t"><input type="submit" name="btnSearch" value="Đăng ký">',
  ),
  'saving a search': post(`<input name="keywords">${submit('Save this search')}`),
  'an invitation that says "find"': post(`Find out about our offers <input name="t">${submit('OK')}`),
  coupon: form(`<input name="code" placeholder="Mã giảm giá">${submit('OK')}`),
  'order tracking': form(`<input name="code" placeholder="Mã đơn hàng">${submit('Tìm')}`),
  'a poll': post(`How did you find us? <input type="radio" name="a"> Search engine ${submit('Send')}`),
  'a currency list': form(`${list('currency')}${submit('Go')}`),
  'an unexplained posted box': post(`<input name="t">${submit('Gửi')}`),
  'an unexplained box that is sent': form(`<input name="t">${submit('Gửi')}`),
  'a host named for searching': post('<input name="t">', 'action="https://jobsearch.example/x"'),
  'no fields': form(submit('Search')),
  'no form': 'Search',
  nothing: '',
};

describe('isSearchForm', () => {
  it.each(Object.entries(SEARCHES))('accepts %s', (_, html) => expect(isSearchForm(html)).toBe(true));
  it.each(Object.entries(OTHERS))('refuses %s', (_, html) => expect(isSearchForm(html)).toBe(false));
});

describe('searchControls', () => {
  const name = (element) => element && attribute(element, 'name');
  const searches = (html) =>
    searchControls(parsePage(html)).map(({ box, button, fields, eventTarget }) => ({
      box: name(box),
      button: eventTarget ?? name(button),
      fields: fields.map(name).join(' '),
    }));
  const aspNet = (inner) => post(`<input type="hidden" name="__VIEWSTATE">${inner}`, 'action="Default.aspx"');
  const login =
    '<input name="c$txtUser"><input type="password" name="c$txtPass"><input type="submit" name="c$btnLogin">';
  const newsletter = '<input name="c$txtEmail"><input type="image" name="c$btnMail" src="go.gif">';
  const search = '<input name="c$txtSearch"><input type="image" name="c$btnGo" src="go.gif">';

  it.each(Object.entries(OTHERS))('finds none in %s', (_, html) => expect(searches(html)).toEqual([]));

  it('gives a form the controls that the parser left beside it', () => {
    const html = `<table><form><input type="hidden" name="h"><tr><td>Từ khóa</td><td><input name="t"></td></tr>
      <tr><td><input type="submit" name="b"></td></tr></form>
      <form><tr><td><input name="u"><input type="password" name="p"></td></tr></form></table>`;
    expect(searches(html)).toEqual([{ box: 't', button: 'b', fields: 'h t' }]);
    const forms = parsePage(html).elements.filter(({ tag }) => tag === 'form');
    expect(forms.map(looksLikeSearch)).toEqual([true, false]);
  });

  it('sees a password in the next cell', () => {
    expect(
      searches('<table><tr><td><form><input name="s"></td><td><input type="password"></form></td></tr></table>'),
    ).toEqual([]);
  });

  it('follows the form attribute', () => {
    expect(searches('<form id="f"></form><p><input form="f" name="q"></p>')).toEqual([{ box: 'q', fields: 'q' }]);
  });

  it.each([
    ['in blocks', `<div>${login}</div><div>${search}</div><div>${newsletter}</div>`],
    ['side by side', login + search + newsletter],
  ])('takes only the search from a form around everything, %s', (_, inner) => {
    expect(isSearchForm(aspNet(inner))).toBe(false);
    expect(searches(aspNet(inner))).toEqual([
      { box: 'c$txtSearch', button: 'c$btnGo', fields: '__VIEWSTATE c$txtSearch' },
    ]);
  });

  it('never borrows the button of another purpose', () => {
    expect(searches(aspNet(`<div><input name="txtSearch"></div><div>${newsletter}</div>`))).toEqual([]);
  });

  it('reads a link that posts back', () => {
    const link = `<a href="javascript:__doPostBack('c$find','')">Tìm</a>`;
    expect(searches(aspNet(`<p><input name="t">${link}</p>${login}`))).toEqual([
      { box: 't', button: 'c$find', fields: '__VIEWSTATE t' },
    ]);
  });

  it('does not split a form whose server may read all of it', () => {
    expect(searches(post(`<div>${search}</div><div>${login}</div>`))).toEqual([]);
  });

  it('puts boxes before lists and bare boxes last, and leaves sorting out', () => {
    const html = `<input type="search" name="bare">${form(list('sort'))}${form(list('brand') + list('price'))}${form('<input name="q">')}`;
    expect(searches(html).map(({ fields }) => fields)).toEqual(['q', 'brand price', 'bare']);
  });
});
