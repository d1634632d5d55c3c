import type { Design, Item } from '../design.ts';
import { html, joined } from '../html.ts';
import { anchor, pager, priceText, sections } from '../parts.ts';

const line = (p: Item, index: number) => html`
<tr bgcolor="${index % 2 ? '#F3F3F3' : '#FFFFFF'}" ${p.$card}><td align="center">${index + 1}</td><td>KQ${p.id}</td><td><a href="${p.link}" ${p.$title}>${p.title}</a>${p.isNew && html` <font color="red"><i>(mới)</i></font>`}${p.gift && html`<br><font color="green">${p.gift}</font>`}</td><td align="right" ${p.$price}><b>${priceText(p.price, '', ',', 'Call')}</b></td><td align="center">${p.warrantyMonths}T</td></tr>`;

const special = (p: Item) =>
  html`<td align="center" ${p.$card}><img src="${p.image ?? 'img/x.gif'}" width="70" height="60"><br><a href="${p.link}" ${p.$title}>${p.title}</a><br><font color="red" ${p.$price}>${priceText(p.price, ' đ', ',', 'Call')}</font></td>`;

export const kimquy: Design = {
  site: 'linhkienkimquy.example',
  name: 'Linh kiện Kim Quy',
  year: 2011,
  layout: 'price list without pictures or currency signs',
  departments: ['mainboards', 'drives', 'peripherals'],
  titles: 'detailed',
  paths: { product: 'sp.php?ma={id}', page: 'xem.php?t={id}', picture: 'img/sp/{id}.jpg' },
  pages: [{ name: 'bao-gia', path: '/baogia.php', heading: 'Bảng báo giá linh kiện', products: 247, featured: 5 }],
  render: ({
    shop,
    ...page
  }) => html`<html><head><title>${page.heading} - ${shop.name}</title><meta http-equiv="Content-Type" content="text/html; charset=utf-8">
<style>body,td,th{font:12px Arial}th{background:#247;color:#fff;font-weight:bold}a{color:#014;text-decoration:none}h1{font-size:22px;color:#247}</style></head>
<body><div align="center"><table width="900"><tr><td><h1>${shop.name}</h1>${shop.address}<br>Tel: ${shop.phone}</td>
<td><table border="1" cellspacing="0" cellpadding="3">${shop.staff.map((s) => html`<tr><td>${s.role}</td><td><a href="ymsgr:sendim?${s.nick}">${s.name}</a></td><td><b>${s.phone}</b></td></tr>`)}</table></td></tr>
<tr><td bgcolor="#DDE5F5" height="28">${joined(shop.menu.map(anchor), ' :: ')}</td><td bgcolor="#DDE5F5">${page.search ?? html`<form action="baogia.php" style="margin:0"><select name="nhom"><option value="">-- Nhóm hàng --</option>${shop.categories.map((c, index) => html`<option value="${index + 1}">${c.text}</option>`)}</select> <input type="submit" value="Xem"></form>`}</td></tr></table>
<table width="900" bgcolor="#FFFBE0"><tr>${page.featured.map(special)}</tr></table>
<h2>${page.heading}</h2>${page.message}
${
  page.products.length > 0 &&
  html`<table width="900" border="1" bordercolor="#BBBBBB" cellspacing="0" cellpadding="3" style="border-collapse:collapse"><tr><th>STT</th><th>Mã hàng</th><th>Tên hàng</th><th>Đơn giá (VNĐ)</th><th>BH</th></tr>
${sections(page.products).map(([name, items]) => html`<tr><td colspan="5" bgcolor="#FFDD88"><b>${name.toUpperCase()}</b></td></tr>${items.map(line)}`)}</table>`
}<p>${pager(page)}</p>
<table width="900"><tr><td><b>Phí dịch vụ:</b> cài đặt tại nhà 100,000 đ/lần; giao hàng ngoại thành 30,000 đ.<br><i>Giá có thể thay đổi mà không kịp báo trước. Không bảo hành hàng cháy nổ, mất tem.</i>${page.footer}</td></tr></table></div></body></html>`,
};
