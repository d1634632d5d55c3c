import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, listItems, pager, priceText, stockText } from '../parts.ts';

const HEADERS = ['Hình', 'Tên sản phẩm', 'Hãng sản xuất', 'Bảo hành', 'Tình trạng', 'Giá bán', ''];

const row = (p: Item) => html`
<tr ${p.$card}>
  <td>${p.image ? html`<img src="${p.image}" width="64" height="48" alt="">` : html`&nbsp;`}</td>
  <td><a href="${p.link}" ${p.$title}>${p.title}</a></td>
  <td>${p.maker}</td>
  <td>${p.warrantyMonths} tháng</td>
  <td class="${p.inStock ? 'co' : 'het'}">${stockText(p)}</td>
  <td class="so">${p.oldPrice && html`<del ${p.$old}>${priceText(p.oldPrice, ' đ')}</del><br>`}<strong ${p.$price}>${priceText(p.price, ' đ')}</strong>${p.price && p.vatExtra && html`<br><small>+ 10% VAT</small>`}</td>
  <td><a href="/cart/add/${p.id}" class="nut">Chọn</a></td>
</tr>`;

const pick = (p: Item) =>
  html`<li ${p.$card}><img src="${p.image ?? '/static/none.png'}" width="64" height="48" alt=""><a href="${p.link}" ${p.$title}>${p.title}</a> <strong ${p.$price}>${priceText(p.price, ' đ')}</strong></li>`;

export const haidang: Design = {
  site: 'tinhochaidang.example',
  name: 'Tin học Hải Đăng',
  year: 2011,
  layout: 'data table whose header names the attributes',
  departments: ['laptops'],
  titles: 'detailed',
  paths: { product: '/product/view/{id}', page: '/page/view/{id}', picture: '/static/p/{id}.png' },
  pages: [
    { name: 'danh-sach', path: '/product/list', heading: 'Danh sách máy', products: 112, featured: 3, pageCount: 2 },
  ],
  render: ({ shop, ...page }) => html`<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>${shop.name} » ${page.heading}</title>
<style>body{font:13px "Segoe UI",Arial;width:1020px;margin:auto}a{color:#06a;text-decoration:none}#top{border-bottom:4px solid #e70;overflow:hidden}#top h1{float:left;margin:16px 50px 16px 0;color:#046}#top form{margin-top:24px}.ngang{display:flex;gap:22px;list-style:none;background:#eef3f6;padding:9px;margin:0 0 6px}#chon li{flex:1}#chon img{float:left;margin-right:8px}table{border-collapse:collapse;width:100%}th{background:#046;color:#fff;padding:7px;white-space:nowrap}td{border-bottom:1px solid #ddd;padding:5px}.so{text-align:right;white-space:nowrap}strong{color:#c30}.co{color:green}.het{color:#999}.nut{background:#e70;color:#fff;padding:3px 8px}</style></head>
<body><div id="top"><h1>${shop.name}</h1>${page.search ?? html`<form action="/product/search"><label>Từ khóa <input name="name"></label> <label>Giá từ <input name="from" size="8"></label> <label>đến <input name="to" size="8"></label> <button>Lọc</button></form>`}</div>
<ul class="ngang">${listItems(shop.menu)}</ul><ul class="ngang">${listItems(shop.priceBands)}</ul>
<h3>Cửa hàng khuyên dùng</h3><ul class="ngang" id="chon">${page.featured.map(pick)}</ul>
<h2>${page.heading}</h2>${page.message}
${page.products.length > 0 && html`<table><thead><tr>${HEADERS.map((header) => html`<th>${header}</th>`)}</tr></thead><tbody>${page.products.map(row)}</tbody></table>`}<p>${pager(page)}</p>
<h3>Phí giao hàng</h3><table><tr><th>Khu vực</th><th>Thời gian</th><th>Phí</th></tr><tr><td>Nội thành</td><td>2 giờ</td><td>Miễn phí</td></tr><tr><td>Ngoại thành</td><td>Trong ngày</td><td>40.000 đ</td></tr><tr><td>Tỉnh khác</td><td>2 - 4 ngày</td><td>120.000 đ</td></tr></table>
<ul class="ngang">${shop.news.map((n) => html`<li>${anchor(n)} <small>${n.date}</small></li>`)}</ul><p>${shop.address} · ${shop.phone}</p>${page.footer}</body></html>`,
};
