import type { Design, Item } from '../design.ts';
import { type Fragment, html } from '../html.ts';
import { anchor, listItems, pager, priceText } from '../parts.ts';

const block = (title: string, body: Fragment) =>
  html`<div class="block"><div class="block-title"><strong><span>${title}</span></strong></div><div class="block-content">${body}</div></div>`;

const priceBox = (p: Item) =>
  p.oldPrice
    ? html`<div class="price-box"><p class="old-price"><span class="price-label">Giá cũ:</span> <span class="price" ${p.$old}>${priceText(p.oldPrice, ',00 ₫')}</span></p><p class="special-price"><span class="price-label">Giá đặc biệt:</span> <span class="price" ${p.$price}>${priceText(p.price, ',00 ₫')}</span></p></div>`
    : html`<div class="price-box"><span class="regular-price"><span class="price" ${p.$price}>${priceText(p.price, ',00 ₫')}</span></span></div>`;

const entry = (p: Item, index: number) => html`
<li class="item ${index % 2 ? 'even' : 'odd'}" ${p.$card}>
    <a href="${p.link}" title="${p.title}" class="product-image"><img src="${p.image ?? '/media/placeholder/small_image.jpg'}" width="135" height="135" alt="${p.title}" /></a>
    <div class="product-shop"><div class="f-fix">
        <h2 class="product-name"><a href="${p.link}" ${p.$title}>${p.title}</a></h2>
        ${p.id % 3 === 0 && html`<div class="ratings"><div class="rating-box"><div class="rating" style="width:80%"></div></div><span class="amount">${1 + (p.id % 7)} nhận xét</span></div>`}
        ${priceBox(p)}
        ${p.inStock ? html`<p><button type="button" class="button btn-cart"><span><span>Cho vào giỏ</span></span></button></p>` : html`<p class="availability out-of-stock"><span>Hết hàng</span></p>`}
        <div class="desc std">${p.specs.join(' - ')} <a href="${p.link}" class="link-learn">Xem thêm</a></div>
        <ul class="add-to-links"><li><a href="/wishlist/add/${p.id}/">Yêu thích</a></li><li><span class="separator">|</span> <a href="/compare/add/${p.id}/">So sánh</a></li></ul>
    </div></div>
</li>`;

const mini = (p: Item) =>
  html`<li class="item" ${p.$card}><p class="product-name"><a href="${p.link}" ${p.$title}>${p.title}</a></p>${priceBox(p)}</li>`;

export const lamvien: Design = {
  site: 'xachtaylamvien.example',
  name: 'Xách tay Lâm Viên',
  year: 2012,
  layout: 'catalogue list with decimal commas and a cart',
  departments: ['laptops'],
  titles: 'full',
  paths: { product: '/{slug}-{id}.html', page: '/{slug}/', picture: '/media/catalog/cache/135x/{slug}.jpg' },
  pages: [
    { name: 'laptop', path: '/laptop.html?mode=list', heading: 'Laptop', products: 40, unlisted: 2, pageCount: 4 },
  ],
  render: ({
    shop,
    ...page
  }) => html`<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-strict.dtd">
<html lang="vi"><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8" /><title>${page.heading} - ${shop.name}</title>
<style type="text/css">body{font:12px/1.5 Arial;background:#496778;margin:0}.page{width:950px;margin:auto}ol,ul{list-style:none;padding:0;margin:0}a{color:#1e7ec8}p{margin:3px 0}.header{color:#fff;padding:16px 0}.quick-access{float:right}#nav{background:#0a263c;padding:7px}#nav li,.add-to-links li,.footer li{display:inline;margin-right:14px}#nav a,.footer,.footer a{color:#cde}.main{background:#fff;padding:20px;overflow:hidden}.col-main{float:left;width:690px}.sidebar{float:right;width:195px}.block{border:1px solid #c4c1bc;margin-bottom:14px}.block-title{background:#eee;padding:4px 8px}.block-content{padding:8px}.products-list .item{overflow:hidden;border-bottom:1px solid #ddd;padding:10px}.even{background:#f6f6f6}.product-image{float:left}.product-shop{margin-left:150px}h2{font-size:14px;margin:0}.price{color:#c76200;font-weight:bold}.old-price .price{text-decoration:line-through;color:#888}.button{background:#f18200;color:#fff;border:0}</style></head>
<body class="catalog-category-view"><div class="wrapper"><div class="page"><div class="header"><div class="quick-access">${page.search ?? html`<form id="search_mini_form" action="/catalogsearch/result/"><input id="search" name="q" /><button class="button">Tìm kiếm</button></form>`}</div><h1 class="logo">${shop.name}</h1></div><ul id="nav">${listItems(shop.menu)}</ul>
<div class="main"><div class="col-main"><div class="page-title"><h1>${page.heading}</h1></div>${page.message}<div class="category-products"><div class="pager">${pager(page)}</div><ol class="products-list">${page.products.map(entry)}</ol><div class="pager">${pager(page)}</div></div></div>
<div class="col-right sidebar">${block('Lọc theo', html`<dl><dt>Giá</dt><dd><ol>${shop.priceBands.map((band, index) => html`<li>${anchor(band)} (${3 + index * 7})</li>`)}</ol></dd><dt>Hãng</dt><dd><ol>${shop.categories.map((c) => listItems(c.makers))}</ol></dd></dl>`)}
${block('Giỏ hàng', page.unlisted.length === 0 ? 'Giỏ hàng đang trống.' : html`<ol id="cart-sidebar">${page.unlisted.map((p) => html`<li class="item" ${p.$card}><img src="${p.image}" width="50" height="50" alt="" /><p class="product-name"><a href="${p.link}">${p.title}</a></p><strong>1</strong> x <span class="price">${priceText(p.price, ',00 ₫')}</span> <a href="/checkout/cart/delete/${p.id}/">Xóa</a></li>`)}</ol>`)}
${page.featured.length > 0 && block('Bán chạy', html`<ol>${page.featured.map(mini)}</ol>`)}
${block('Bản tin', html`<form action="/newsletter/subscriber/new/" method="post"><input name="email" size="16" /><button class="button">Đăng ký</button></form>`)}${shop.banners.map((b) => html`<p><a href="${b.href}"><img src="${b.image}" width="195" height="110" alt="${b.text}" /></a></p>`)}</div></div>
<div class="footer"><ul>${listItems(shop.policies)}</ul><address>${shop.address}. ${shop.phone}</address>${page.footer}</div></div></div></body></html>`,
};
