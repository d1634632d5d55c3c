import type { Design, Item } from '../design.ts';
import { html, joined } from '../html.ts';
import { anchor, listItems, pager, priceText, stockText } from '../parts.ts';

const money = (amount: number | null) => priceText(amount, 'đ', ',');

const detail = (p: Item) => html`
<div class="product-info" ${p.$card}><div class="left"><img src="${p.image ?? '/image/no_image.jpg'}" width="260" height="220" alt="${p.title}" /></div>
<div class="right"><h1>${p.title}</h1><div class="description"><span>Nhà sản xuất:</span> ${p.maker}<br /><span>Mã hàng:</span> TX-${p.id}<br /><span>Tình trạng:</span> ${stockText(p)}</div>
<div class="price">Giá: ${money(p.price)}</div><div class="cart">Số lượng: <input type="text" name="quantity" size="2" value="1" /> <a class="button">Thêm vào giỏ</a></div></div></div>
<table class="attribute"><thead><tr><td colspan="2">Thông số kỹ thuật</td></tr></thead><tbody>${p.specs.map((spec, index) => html`<tr><td>${['Bộ xử lý', 'Bộ nhớ', 'Ổ cứng'][index] ?? 'Khác'}</td><td>${spec}</td></tr>`)}<tr><td>Bảo hành</td><td>${p.warrantyMonths} tháng</td></tr></tbody></table>`;

const card = (p: Item) => html`
<div ${p.$card}>${p.image && html`<div class="image"><a href="${p.link}"><img src="${p.image}" width="80" height="80" alt="${p.title}" /></a></div>`}
  <div class="name"><a href="${p.link}" ${p.$title}>${p.title}</a></div>
  ${p.oldPrice ? html`<div class="price"><span class="price-old" ${p.$old}>${money(p.oldPrice)}</span> <span class="price-new" ${p.$price}>${money(p.price)}</span></div>` : html`<div class="price" ${p.$price}>${money(p.price)}</div>`}
  <a onclick="addToCart('${p.id}');" class="button"><span>Thêm vào giỏ</span></a></div>`;

export const trucxanh: Design = {
  site: 'laptoptrucxanh.example',
  name: 'Laptop Trúc Xanh',
  year: 2012,
  layout: 'detail page with related products',
  departments: ['laptops'],
  titles: 'short',
  paths: {
    product: '/index.php?route=product/product&product_id={id}',
    page: '/index.php?route=information/information&information_id={id}',
    picture: '/image/cache/data/{id}-80x80.jpg',
  },
  pages: [
    {
      name: 'chi-tiet',
      path: '/index.php?route=product/product',
      kind: 'detail',
      heading: 'Sản phẩm cùng loại',
      products: 17,
      featured: 4,
      unlisted: 1,
    },
  ],
  render: ({ shop, ...page }) => html`<!DOCTYPE html>
<html dir="ltr" lang="vi"><head><meta charset="UTF-8" /><title>${page.unlisted[0]?.title ?? shop.name}</title>
<style>body{font:12px Arial}#container{width:980px;margin:auto}a{color:#38b0e3}#logo{font-size:30px;color:#284;padding:16px 0}#search{float:right;margin-top:24px}#menu{background:#444;padding:10px;border-radius:5px}#menu li{display:inline;padding:10px}#menu a{color:#fff;text-decoration:none}#column-right{float:right;width:180px}#content{margin-right:195px}.breadcrumb{margin:10px 0}.product-info{display:flex;gap:20px}.product-info .price{font-size:18px;margin:14px 0}.attribute{width:100%;border-collapse:collapse;margin:16px 0}.attribute td,.box-heading{border:1px solid #ddd;padding:7px}.box-heading,thead{background:#f4f4f4;font-weight:bold}.box-product>div{display:inline-block;vertical-align:top;width:135px;margin:10px}.price{font-weight:bold;margin:4px 0 8px}.price-old{color:red;text-decoration:line-through}.button{background:#284;color:#fff;padding:4px 9px;border-radius:6px}#footer{clear:both;background:#f8f8f8;display:flex;gap:60px;padding:10px}</style></head>
<body><div id="container"><div id="header"><div id="search">${page.search ?? html`<input type="text" name="filter_name" value="Tìm kiếm" /><span class="button-search"></span>`}</div><div id="logo">${shop.name}</div><div id="cart">Giỏ hàng: <span id="cart-total">0 sản phẩm - 0đ</span></div></div><ul id="menu">${shop.categories.map((c) => listItems(c.makers))}</ul>
<div id="column-right"><div class="box"><div class="box-heading">Mua nhiều</div><div class="box-content"><div class="box-product">${page.featured.map(card)}</div></div></div></div>
<div id="content"><div class="breadcrumb">${joined([...shop.menu.slice(0, 1), ...shop.categories].map(anchor), ' » ')}</div>${page.unlisted.map(detail)}
<div class="box"><div class="box-heading">${page.heading}</div>${page.message}<div class="box-product">${page.products.map(card)}</div><div class="pagination">${pager(page)}</div></div></div>
<div id="footer">${[shop.menu, shop.policies, shop.news].map((links) => html`<div class="column"><ul>${listItems(links)}</ul></div>`)}</div><div id="powered">${shop.address} - ${shop.phone}${page.footer}</div></div></body></html>`,
};
