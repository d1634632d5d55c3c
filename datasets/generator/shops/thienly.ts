import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, padding, pager, priceText, rowsOf, sections } from '../parts.ts';

/** Pictures, names and prices each have a row, so a product is three cells that share no parent. */
function band(row: Item[]) {
  const rest = padding(row, 5, html`<td></td>`);
  return html`
<tr align="center" valign="bottom">${row.map((p) => html`<td width="20%" ${p.$card}>${p.image ? html`<a href="${p.link}"><img src="${p.image}" width="70" height="95" border="0"></a>` : html`<font color="#999999">(chưa có hình)</font>`}</td>`)}${rest}</tr>
<tr align="center" valign="top">${row.map((p) => html`<td ${p.$card}><a href="${p.link}" ${p.$title}><b>${p.title}</b></a>${p.isNew && html`<sup><font color="red">New</font></sup>`}</td>`)}${rest}</tr>
<tr align="center">${row.map((p) => html`<td class="do" ${p.$card} ${p.$price}>${priceText(p.price, ' VND', ',', 'Call')}</td>`)}${rest}</tr>
<tr><td colspan="5" height="1" bgcolor="#DDDDDD"></td></tr>`;
}

const arrival = (p: Item) =>
  html`<p align="center" ${p.$card}><a href="${p.link}"><img src="${p.image ?? 'hinh/trong.gif'}" width="60" height="80" border="0"><br><span ${p.$title}>${p.title}</span></a><br><span class="do" ${p.$price}>${priceText(p.price, ' VND', ',', 'Call')}</span></p>`;

export const thienly: Design = {
  site: 'alothienly.example',
  name: 'Alô Thiên Lý',
  year: 2010,
  layout: 'each product a column across three table rows',
  departments: ['phones'],
  titles: 'short',
  paths: { product: 'detail.asp?pid={id}', page: 'default.asp?cid={id}', picture: 'hinh/dt{id}.jpg' },
  pages: [{ name: 'home', path: '/default.asp', heading: 'Điện thoại đang bán', products: 126, featured: 6 }],
  render: ({
    shop,
    ...page
  }) => html`<html><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"><title>${shop.name} - Mua bán, sửa chữa ĐTDĐ</title>
<style>td{font:11px Verdana}a{color:#050;text-decoration:none}.do{color:#e00;font-weight:bold}.dau{background:#5a2;color:#fff;font-weight:bold;padding:5px}</style></head>
<body bgcolor="#335522"><center><table width="940" bgcolor="white" cellpadding="5" cellspacing="0">
<tr><td colspan="3" bgcolor="#EEFFDD" height="70"><font size="6" color="#337711"><i>${shop.name}</i></font> &nbsp; Đường dây nóng: <span class="do">${shop.phone}</span></td></tr>
<tr><td colspan="3"><table width="100%" bgcolor="#CCEEAA"><tr>${shop.menu.map((link) => html`<td align="center"><b>${anchor(link)}</b></td>`)}<td>${page.search ?? html`<form action="search.asp" method="post" style="margin:0">Từ khóa <input name="txtKey" size="14"><input type="submit" value="Go"></form>`}</td></tr></table></td></tr>
<tr valign="top"><td width="140"><div class="dau">Nhãn hiệu</div><table>${shop.categories.map((c) => c.makers.map((m) => html`<tr><td><img src="hinh/muiten.gif" width="7" height="7"></td><td height="20">${anchor(m)}</td></tr>`))}</table>
<div class="dau">Mức giá</div>${shop.priceBands.map((link) => html`<p>${anchor(link)}</p>`)}
<div class="dau">Tỷ giá</div><table width="100%"><tr><td>USD</td><td>19,500</td></tr><tr><td>EUR</td><td>26,140</td></tr><tr><td>Vàng SJC</td><td>3,592,000</td></tr></table></td>
<td><h3>${page.heading}</h3>${page.message}<table width="100%" cellpadding="3" cellspacing="0">${sections(page.products, 'maker').map(([maker, items]) => html`<tr><td colspan="5" class="dau">${maker}</td></tr>${rowsOf(items, 5).map(band)}`)}</table>${pager(page)}</td>
<td width="140"><div class="dau">Máy mới về</div>${page.featured.map(arrival)}<div class="dau">Quảng cáo</div>${shop.banners.map((b) => html`<p><a href="${b.href}"><img src="${b.image}" width="135" height="150" border="0"></a></p>`)}</td></tr>
<tr><td colspan="3" align="center" class="dau">${shop.address}${page.footer}</td></tr></table></center></body></html>`,
};
