import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, listItems, pager, priceText, stockText } from '../parts.ts';

/** Three sibling rows and a rule, with nothing around them. */
const rows = (p: Item) => html`
<tr ${p.$card}><td colspan="2" class="t1"><a href="${p.link}" ${p.$title}>${p.title}</a>${p.isNew && html` <span class="moi">NEW</span>`}</td></tr>
<tr ${p.$card}><td width="130" rowspan="2" align="center"><a href="${p.link}"><img src="${p.image ?? '/images/updating.gif'}" width="115" height="85" border="0"></a></td>
<td class="t2">${p.specs.join(', ')}.<br>Bảo hành: ${p.warrantyMonths} tháng. Tình trạng: ${stockText(p)}${p.gift && html`<br><b>Khuyến mại:</b> ${p.gift}`}</td></tr>
<tr ${p.$card}><td>Giá: <span class="t3" ${p.$price}>${priceText(p.price, ' VNĐ')}</span> ${p.price && (p.vatExtra ? '(chưa có VAT)' : '(đã có VAT)')} &nbsp; <a href="/dathang.php?sp=${p.id}">Đặt hàng</a></td></tr>
<tr><td colspan="2"><hr size="1" color="#cccccc"></td></tr>`;

const viewed = (p: Item) =>
  html`<div class="xem" ${p.$card}><a href="${p.link}" ${p.$title}>${p.title}</a><br><img src="${p.image ?? '/images/updating.gif'}" width="100" height="70"><br><span class="t3" ${p.$price}>${priceText(p.price, ' VNĐ')}</span></div>`;

export const deomay: Design = {
  site: 'laptopdeomay.example',
  name: 'Laptop Đèo Mây',
  year: 2011,
  layout: 'each product over three sibling rows',
  departments: ['laptops'],
  titles: 'short',
  paths: { product: '/laptop/{id}-{slug}.html', page: '/muc/{id}-{slug}.html', picture: '/images/sp/{id}s.jpg' },
  pages: [
    { name: 'laptop', path: '/laptop.html', heading: 'Laptop chính hãng', products: 50, featured: 4, pageCount: 3 },
    { name: 'khuyen-mai', path: '/khuyen-mai.html', heading: 'Laptop khuyến mại', products: 34, featured: 4 },
  ],
  render: ({
    shop,
    ...page
  }) => html`<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN" "http://www.w3.org/TR/html4/loose.dtd">
<html><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"><title>${page.heading} - ${shop.name}</title>
<style type="text/css">body,td{font:12px Verdana}a{color:#405;text-decoration:none}.t1{font-weight:bold;background:#f1eaf6;padding:4px}.t2{color:#555}.t3{color:#d00;font-weight:bold}.moi{background:red;color:#fff;font-size:9px}.cot{background:#527;color:#fff;padding:6px;font-weight:bold}.cot a{color:#fff;margin-right:20px}.xem{text-align:center;padding:8px;border-bottom:1px dashed #aaa}ul{padding-left:18px;line-height:20px}</style></head>
<body><table width="960" align="center"><tr><td colspan="2"><font size="6" color="#552277">${shop.name}</font></td><td>Hotline<br><span class="t3">${shop.phone}</span></td></tr>
<tr><td colspan="3" class="cot">${shop.menu.map(anchor)}</td></tr>
<tr valign="top"><td width="185"><div class="cot">Tìm laptop</div>${page.search ?? html`<form action="/timkiem.php"><input name="ten" size="16"><br><select name="gia"><option value="">Mọi mức giá</option>${shop.priceBands.map((band, index) => html`<option value="${index}">${band.text}</option>`)}</select><br><input type="submit" value="Tìm kiếm"></form>`}
<div class="cot">Thương hiệu</div><ul>${shop.categories.map((c) => listItems(c.makers))}</ul><div class="cot">Cần biết</div><ul>${listItems(shop.policies)}</ul></td>
<td><div class="cot">${page.heading}</div>${page.message}<table width="100%" cellspacing="0" cellpadding="3">${page.products.map(rows)}</table><p align="right">${pager(page)}</p></td>
<td width="170"><div class="cot">Xem nhiều</div>${page.featured.map(viewed)}<div class="cot">Tin công ty</div>${shop.news.map((n) => html`<div class="xem">${anchor(n)}<br><img src="${n.image}" width="100" height="70"><br><span class="t2">${n.date}</span></div>`)}</td></tr>
<tr><td colspan="3" class="cot" align="center">${shop.address}${page.footer}</td></tr></table></body></html>`,
};
