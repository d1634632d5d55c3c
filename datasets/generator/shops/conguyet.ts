import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, pager, priceText, rowsOf } from '../parts.ts';

const cell = (p: Item) => html`
    <td width="33%" align="center" valign="top" bordercolor="#C0A060" ${p.$card}>
    <p align="center"><a href="${p.link}"><img border="0" src="${p.image ?? 'images/chuacohinh.jpg'}" width="120" height="140"></a>
    <p align="center"><b><font face="Times New Roman" color="#FFE0A0" size="3" ${p.$title}>${p.title}</font></b><br>
    <font face="Arial" size="2" color="#CCCCCC">${p.specs.join(', ')}<br>Bảo hành: ${p.warrantyMonths} tháng</font><br>
    ${p.isNew && html`<blink><font color="#00FF00" size="1">Hàng mới về</font></blink><br>`}
    <font face="Arial" size="2" color="#FFFF00" ${p.$price}>Giá: <b>${priceText(p.price, ' đồng', '.', 'xin liên hệ')}</td>`;

const favourite = (p: Item) =>
  html`<p ${p.$card}><font size="2"><a href="${p.link}" ${p.$title}>${p.title}</a><br><span ${p.$price}>${priceText(p.price, ' đồng', '.', 'xin liên hệ')}</span></font></p>`;

export const conguyet: Design = {
  site: 'donghoconguyet.example',
  name: 'Đồng hồ Cổ Nguyệt',
  year: 2007,
  layout: 'font tags in windows-1258',
  charset: 'windows-1258',
  departments: ['watches'],
  titles: 'full',
  paths: { product: 'mau{id}.htm', page: '{slug}.htm', picture: 'images/DSC0{id}.JPG' },
  pages: [{ name: 'home', path: '/index.htm', heading: 'Các mẫu đang có tại cửa hiệu', products: 16 }],
  render: ({ shop, ...page }) => html`<html>
<head>
<meta http-equiv="Content-Language" content="vi">
<meta http-equiv="Content-Type" content="text/html; charset=windows-1258">
<title>${shop.name} kính chào quý khách</title>
</head>
<body bgcolor="#201008" text="#EEDDBB" link="#FFCC66" vlink="#FFCC66">
<div align="center"><center>
<table border="0" width="780" id="AutoNumber1">
  <tr><td colspan="2"><p align="center"><font face="Times New Roman" size="7" color="#E0B050"><i>${shop.name}</i></font>
  <marquee scrolldelay="120">Nhận lau dầu, thay pin, thay dây chỉ từ 50.000 đồng. Mở cửa cả Chủ nhật.</marquee><hr color="#C0A060"></td></tr>
  <tr><td width="160" valign="top" bgcolor="#382010">
    ${shop.menu.map((link) => html`<p><img src="images/bullet.gif" width="10" height="10"> <font face="Arial" size="2"><b>${anchor(link)}</b></font>`)}
    <p>&nbsp;</p>${page.search}${page.featured.map(favourite)}
    ${shop.staff.map((s) => html`<p align="center"><font size="2">${s.name}<br><font color="#FFFF00">${s.phone}</font></font>`)}
  </td><td valign="top"><p align="center"><u><font size="4">${page.heading}</font></u></p>${page.message}
  <table border="1" cellpadding="6" width="100%" style="border-collapse: collapse" bordercolor="#C0A060" id="AutoNumber2">${rowsOf(
    page.products,
    3,
  ).map(
    (row) => html`
  <tr>${row.map(cell)}</tr>`,
  )}
  </table><p align="center">${pager(page)}</td></tr>
  <tr><td colspan="2"><hr color="#C0A060"><p align="center"><font size="2">Địa chỉ: ${shop.address}<br>Điện thoại: ${shop.phone}<br>Bạn là người khách thứ ${shop.visitors}</font></p>${page.footer}</td></tr>
</table></center></div>
</body>
</html>`,
};
