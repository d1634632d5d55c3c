import type { Design, Item } from '../design.ts';
import { type Fragment, html, joined } from '../html.ts';
import { anchor, padding, pager, priceText, rowsOf } from '../parts.ts';

const box = (title: string, body: Fragment) => html`
<table width="100%" cellspacing="0" cellpadding="4" class="khung"><tr><td class="tieude">${title}</td></tr>
<tr><td>${body}</td></tr></table><img src="images/spacer.gif" width="1" height="6">`;

const cell = (p: Item) => html`
<td width="25%" valign="top" class="o" ${p.$card}><table width="100%" border="0" cellpadding="2">
  <tr><td align="center" height="110"><a href="${p.link}"><img src="${p.image ?? 'images/noimage.gif'}" width="100" height="100" border="0"></a></td></tr>
  <tr><td align="center" height="44"><a href="${p.link}" class="ten" ${p.$title}>${p.title}</a>${p.isNew && html` <img src="images/new.gif" width="22" height="10">`}</td></tr>
  ${p.oldPrice && html`<tr><td align="center"><strike ${p.$old}>${priceText(p.oldPrice, ' VNĐ')}</strike></td></tr>`}
  <tr><td align="center"><font color="#CC0000"><b ${p.$price}>${priceText(p.price, ' VNĐ')}</b></font>${p.price && p.vatExtra && ' + 10% VAT'}</td></tr>
  <tr><td align="center">Bảo hành: ${p.warrantyMonths} tháng<br><a href="giohang.php?them=${p.id}"><img src="images/muahang.gif" width="64" height="17" border="0"></a></td></tr>
</table></td>`;

const bestSeller = (p: Item) => html`
<tr ${p.$card}><td><img src="${p.image ?? 'images/noimage.gif'}" width="45" height="45"></td>
<td><a href="${p.link}" ${p.$title}>${p.title}</a><br><font color="red" ${p.$price}>${priceText(p.price, ' VNĐ')}</font></td></tr>`;

export const saokhue: Design = {
  site: 'maytinhsaokhue.example',
  name: 'Máy tính Sao Khuê',
  year: 2011,
  layout: 'nested tables with a grid of cells',
  departments: ['laptops', 'peripherals'],
  titles: 'full',
  paths: { product: 'chitiet.php?id={id}', page: 'index.php?muc={id}', picture: 'upload/{id}_nho.jpg' },
  pages: [{ name: 'home', path: '/', heading: 'Sản phẩm mới', products: 34, featured: 5, pageCount: 4 }],
  render: ({ shop, ...page }) => html`<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
<html><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"><title>.:: ${shop.name} ::.</title>
<style>body,td{font:12px Tahoma,sans-serif}a{color:#036;text-decoration:none}.khung{border:1px solid #9bd}
.tieude{background:#17a;color:#fff;font-weight:bold}.o{border:1px dotted #bbb}.ten{font-weight:bold}.nav a{color:#fff}</style></head>
<body bgcolor="#E8EEF4" topmargin="0"><table width="990" align="center" bgcolor="#FFFFFF" cellspacing="0" cellpadding="4">
<tr><td colspan="3"><table width="100%"><tr><td><font size="6" color="#1177AA">${shop.name}</font></td><td align="right"><img src="images/banner_top.jpg" width="560" height="80"></td></tr></table></td></tr>
<tr bgcolor="#115588"><td colspan="3" class="nav">${joined(shop.menu.map(anchor), html` &nbsp;|&nbsp; `)}</td></tr>
<tr><td width="180" valign="top">
${box('TÌM KIẾM', page.search ?? html`<form action="timkiem.php"><input name="tukhoa" size="12"> <input type="image" src="images/go.gif" width="22" height="18"></form>`)}
${box('DANH MỤC', html`<table>${shop.categories.map((c) => html`<tr><td><b>${anchor(c)}</b></td></tr>${c.makers.map((m) => html`<tr><td>&raquo; ${anchor(m)}</td></tr>`)}`)}</table>`)}
${box(
  'HỖ TRỢ TRỰC TUYẾN',
  shop.staff.map(
    (s) =>
      html`<div align="center"><a href="ymsgr:sendIM?${s.nick}"><img src="images/online.gif" width="80" height="16" border="0"></a><br>${s.role}: ${s.name}<br><b>${s.phone}</b></div>`,
  ),
)}
</td><td valign="top">
${box(page.heading, html`${page.message}<table width="100%" cellspacing="3">${rowsOf(page.products, 4).map((row) => html`<tr>${row.map(cell)}${padding(row, 4, html`<td>&nbsp;</td>`)}</tr>`)}</table><div align="right">${pager(page)}</div>`)}
</td><td width="190" valign="top">
${box('BÁN CHẠY NHẤT', html`<table>${page.featured.map(bestSeller)}</table>`)}
${box('TIN TỨC', html`<table>${shop.news.map((n) => html`<tr><td><img src="${n.image}" width="45" height="45"></td><td>${anchor(n)}<br><font color="gray">(${n.date})</font></td></tr>`)}</table>`)}
${box('THỐNG KÊ', html`Lượt truy cập: <b>${priceText(shop.visitors, '')}</b>`)}
</td></tr>
<tr><td colspan="3" align="center" bgcolor="#DDE6EE"><b>${shop.name}</b><br>${shop.address} - ĐT: ${shop.phone}${page.footer}</td></tr>
</table></body></html>`,
};
