import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, grouped, padding, pager, priceText, rowsOf, stockText } from '../parts.ts';

const VIEW_STATE = Buffer.from('Trang chủ;Danh mục;Sản phẩm;'.repeat(40)).toString('base64');

function cell(p: Item, index: number) {
  const id = `ctl00_Main_dlSP_ctl${String(index).padStart(2, '0')}`;
  return html`
<td valign="top" style="width:33%;"><div class="Khung" ${p.$card}><table cellpadding="2"><tr>
  <td rowspan="2"><a id="${id}_lnkHinh" href="${p.link}"><img id="${id}_img" src="${p.image ?? 'App_Themes/Do/NoImage.png'}" style="height:90px;width:90px;border-width:0px;" /></a></td>
  <td><a id="${id}_lnkTen" class="Ten" href="${p.link}" ${p.$title}>${p.title}</a></td></tr>
  <tr><td><span id="${id}_lbl1">Hãng: ${p.maker}</span><br /><span id="${id}_lbl2">Tình trạng: ${stockText(p)}</span><br />
  ${p.oldPrice && html`Giá hãng: <span id="${id}_lbl3" style="text-decoration:line-through;" ${p.$old}>${grouped(p.oldPrice, ',')}</span><br />`}
  Giá bán: <span id="${id}_lbl4" class="Do" ${p.$price}>${priceText(p.price, ' Đ', ',', 'Vui lòng gọi')}</span><br />
  <input type="submit" name="${id.replaceAll('_', '$')}$btnMua" value="Đặt mua" /></td></tr></table></div></td>`;
}

const hot = (p: Item) =>
  html`<tr><td align="center" ${p.$card}><img src="${p.image ?? 'App_Themes/Do/NoImage.png'}" width="80" height="70" /><br /><a href="${p.link}" ${p.$title}>${p.title}</a><br /><span class="Do" ${p.$price}>${priceText(p.price, ' Đ', ',', 'Vui lòng gọi')}</span></td></tr>`;

export const songhau: Design = {
  site: 'dienmaysonghau.example',
  name: 'Điện máy Sông Hậu',
  year: 2011,
  layout: 'ASP.NET data list inside one form',
  isOneForm: true,
  departments: ['fridges', 'televisions', 'cookers'],
  titles: 'full',
  paths: { product: 'ChiTiet.aspx?MaSP={id}', page: 'Trang.aspx?Ma={id}', picture: 'HinhAnh/{id}.jpg' },
  pages: [{ name: 'home', path: '/Default.aspx', heading: 'Hàng khuyến mãi', products: 35, featured: 4, pageCount: 3 }],
  render: ({
    shop,
    ...page
  }) => html`<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-transitional.dtd">
<html xmlns="http://www.w3.org/1999/xhtml"><head id="ctl00_Head1"><meta http-equiv="Content-Type" content="text/html; charset=utf-8" /><title>
	${shop.name}
</title><style type="text/css">body{font:12px Tahoma;background:#a11}#Trang{width:1000px;margin:auto;background:#fff}a{color:#024;text-decoration:none}.Khung{border:1px solid #ecc;min-height:130px}.Ten{font-weight:bold}.Do{color:red;font-weight:bold}.Thanh{background:#fc3;padding:6px;font-weight:bold}.Logo{font:bold 30px Georgia;color:#a11;padding:16px}</style></head>
<body><form name="aspnetForm" method="post" action="${page.postBack?.action ?? 'Default.aspx'}" id="aspnetForm">
<div><input type="hidden" name="__EVENTTARGET" id="__EVENTTARGET" value="" />${page.postBack?.fields ?? html`<input type="hidden" name="__VIEWSTATE" id="__VIEWSTATE" value="${VIEW_STATE}" />`}</div>
<div id="Trang"><div class="Logo">${shop.name}</div>
<table id="ctl00_Menu1" class="Thanh" width="100%"><tr>${shop.menu.map((link) => html`<td><table cellpadding="0" cellspacing="0"><tr><td style="white-space:nowrap;">${anchor(link)}</td></tr></table></td>`)}
<td>${page.search ?? html`<input name="ctl00$txtTimKiem" type="text" id="ctl00_txtTimKiem" /><input type="submit" name="ctl00$btnTim" value="Tìm kiếm" />`}</td></tr></table>
<table width="100%"><tr><td valign="top" width="175"><div id="ctl00_TreeView1">${shop.categories.map((c) => html`<div class="Thanh">${anchor(c)}</div>${c.makers.map((m) => html`<table><tr><td><img src="WebResource.axd?d=nut" width="9" height="9" alt="" /></td><td>${anchor(m)}</td></tr></table>`)}`)}</div>
<div class="Thanh">Thành viên</div>Tên đăng nhập<br /><input name="ctl00$Login1$UserName" type="text" /><br />Mật khẩu<br /><input name="ctl00$Login1$Password" type="password" /><br /><input type="submit" name="ctl00$Login1$LoginButton" value="Đăng nhập" />
<div class="Thanh">Mua nhiều nhất</div><table id="ctl00_dlHot" width="100%">${page.featured.map(hot)}</table></td>
<td valign="top"><div id="ctl00_Main_UpdatePanel1"><div class="Thanh"><span id="ctl00_Main_lblTieuDe">${page.heading}</span></div>${page.message}
<table id="ctl00_Main_dlSP" cellspacing="4" style="width:100%;">${rowsOf(page.products.map(cell), 3).map((row) => html`<tr>${row}${padding(row, 3, html`<td></td>`)}</tr>`)}</table><div align="center">${pager(page)}</div></div>
<div class="Thanh">Tin tức - Sự kiện</div><table id="ctl00_Main_dlTin">${rowsOf(shop.news, 2).map((row) => html`<tr>${row.map((n) => html`<td width="50%"><img src="${n.image}" width="80" height="60" align="left" /><a class="Ten" href="${n.href}">${n.text}</a> <span>(${n.date})</span><br /><span>${n.summary}</span></td>`)}</tr>`)}</table></td></tr></table>
<div class="Thanh">${shop.address} - Tổng đài: ${shop.phone} - Số lượt xem: <span id="ctl00_lblDem">${grouped(shop.visitors, ',')}</span></div></div></form>${page.footer}</body></html>`,
};
