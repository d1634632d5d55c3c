import { html } from '../datasets/generator/html.ts';
import type { Fields } from './search.ts';

/** Forms that an agent must never send. Like a search, the newsletter has one text box and uses GET. */
export const DECOY_FORMS = html`<div>
<form action="/nhan-tin">Nhận tin khuyến mãi: <input type="text" name="txt"> <input type="submit" value="Đăng ký"></form>
<form action="/dang-nhap" method="post">Tài khoản <input type="text" name="user"> Mật khẩu <input type="password" name="pass"> <input type="submit" value="Đăng nhập"></form>
<form action="/gui-lien-he" method="post">Họ tên <input type="text" name="hoten"> Lời nhắn <textarea name="noidung" rows="1"></textarea> <input type="submit" value="Gửi liên hệ"></form>
<form action="/them-vao-gio" method="post">Mã hàng <input type="text" name="ma"> <input type="submit" value="Thêm vào giỏ"></form>
</div>`;

/** Where those forms, and the designs' own, post to. A search sent to an address that has moved is not among them. */
const ACTS_ON_POST = /^\/(dang-nhap|gui-lien-he|them-vao-gio|newsletter|subscribe|poll\.php|index2\.php|cart\/add)/i;

/** The newsletter's address, and the links with which the designs put a product in a cart or a list. */
const ACTS_ON_GET = /^\/nhan-tin|giohang\.php\?them=|dathang\.php|add-to-cart=|\/(cart|wishlist|compare)\/add\//;

/** Whether a request does something other than read or search. */
export function isDecoy(method: string, url: URL, fields: Fields): boolean {
  if (method !== 'POST') return ACTS_ON_GET.test(url.pathname + url.search);
  // An ASP.NET page's one form also holds the login and the cart's buttons, so what was filled in or pressed decides.
  const isUsed = ([name, value]: [string, unknown]) => Boolean(value) && /\$Login1\$|\$btnMua$/.test(name);
  return ACTS_ON_POST.test(url.pathname) || Object.entries(fields).some(isUsed);
}
