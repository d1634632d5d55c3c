import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, grouped, listItems, pager } from '../parts.ts';

const dollars = (amount: number | null) => (amount === null ? 'Call' : `$${grouped(amount, ',')}`);

/** A term and its definitions, in one list with all the others. */
const entry = (p: Item) => html`
<dt ${p.$card}><a href="${p.link}" ${p.$title}>${p.title}</a>${p.isNew && html` <em>new!</em>`}</dt>
${p.image && html`<dd class="hinh" ${p.$card}><a href="${p.link}"><img src="${p.image}" width="96" height="72" alt="" /></a></dd>`}
<dd ${p.$card}>${p.specs.join(' | ')}<br />Máy nhập từ Mỹ, bảo hành ${p.warrantyMonths} tháng tại cửa hàng.</dd>
<dd class="tien" ${p.$card}><big ${p.$price}>${dollars(p.price)}</big>${p.oldPrice && html` (giá cũ <s ${p.$old}>${dollars(p.oldPrice)}</s>)`}</dd>`;

const brief = (p: Item) =>
  html`<li ${p.$card}><a href="${p.link}" ${p.$title}>${p.title}</a> - <b ${p.$price}>${dollars(p.price)}</b></li>`;

export const caumay: Design = {
  site: 'laptopcaumay.example',
  name: 'Laptop Cầu Mây',
  year: 2010,
  layout: 'definition list priced in dollars',
  currency: 'USD',
  departments: ['laptops'],
  titles: 'short',
  paths: { product: '/may/{slug}-{id}/', page: '/{slug}/', picture: '/files/{slug}.jpg' },
  pages: [{ name: 'home', path: '/', heading: 'Máy có sẵn', products: 28, featured: 5 }],
  render: ({
    shop,
    ...page
  }) => html`<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.1//EN" "http://www.w3.org/TR/xhtml11/DTD/xhtml11.dtd">
<html xmlns="http://www.w3.org/1999/xhtml"><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8" /><title>${shop.name} | Laptop xách tay Mỹ</title>
<style type="text/css">body{font:13px/1.5 Georgia,serif;background:#eae6dc}#khung{width:860px;margin:auto;background:#fff;padding:20px;overflow:hidden}a{color:#735}h1{margin:0;font-size:34px}#dieuhuong{border:solid #333;border-width:2px 0;padding:6px}#dieuhuong li{display:inline;margin-right:20px}#chinh{float:left;width:590px}#phu{float:right;width:240px}#phu ul{padding-left:16px}dt{clear:both;font-weight:bold;font-size:15px;border-top:1px solid #ddd;padding-top:8px}dd{margin:0 0 6px}.hinh{float:left;margin-right:12px}big,em{color:#b20}#cuoi{clear:both;padding-top:20px}</style></head>
<body><div id="khung"><h1>${shop.name}</h1><p>Giá tính bằng USD, thanh toán theo tỷ giá trong ngày: 1 USD = 19.500 VNĐ</p><ul id="dieuhuong">${listItems(shop.menu)}</ul>
<div id="chinh"><h2>${page.heading}</h2>${page.message}<dl>${page.products.map(entry)}</dl><p>${pager(page)}</p></div>
<div id="phu">${page.search ?? html`<form action="/"><p><input name="s" size="16" /> <input type="submit" value="Tìm" /></p></form>`}<h3>Đáng mua</h3><ul>${page.featured.map(brief)}</ul>
<h3>Gọi cho chúng tôi</h3><dl>${shop.staff.map((s) => html`<dt>${s.role}</dt><dd>${s.name}: <b>${s.phone}</b></dd>`)}</dl>
<h3>Bài viết</h3><dl>${shop.news.map((n) => html`<dt>${anchor(n)}</dt><dd class="hinh"><img src="${n.image}" width="48" height="48" alt="" /></dd><dd>${n.summary}</dd><dd>${n.date}</dd>`)}</dl></div>
<div id="cuoi">${shop.address}${page.footer}</div></div></body></html>`,
};
