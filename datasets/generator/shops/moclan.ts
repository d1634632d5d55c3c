import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, grouped, listItems, pager } from '../parts.ts';

const amount = (value: number | null) =>
  value === null
    ? html`<span class="amount">Liên hệ</span>`
    : html`<span class="woocommerce-Price-amount amount"><bdi>${grouped(value)}&nbsp;<span class="woocommerce-Price-currencySymbol">&#8363;</span></bdi></span>`;

const price = (p: Item) =>
  p.oldPrice
    ? html`<span class="price"><del ${p.$old}>${amount(p.oldPrice)}</del> <ins ${p.$price}>${amount(p.price)}</ins></span>`
    : html`<span class="price" ${p.$price}>${amount(p.price)}</span>`;

const picture = (p: Item) =>
  html`<img width="300" height="300" src="${p.image ?? '/wp-content/uploads/placeholder.png'}" class="attachment-thumbnail" alt="" loading="lazy" />`;

const card = (p: Item, index: number) => html`
<li class="product type-product post-${p.id} ${p.inStock ? 'instock' : 'outofstock'}${index % 4 === 0 && ' first'}" ${p.$card}>
	<a href="${p.link}" class="woocommerce-LoopProduct-link">${p.oldPrice && html`<span class="onsale">Giảm giá!</span>`}${picture(p)}<h2 class="woocommerce-loop-product__title" ${p.$title}>${p.title}</h2>
	${p.id % 4 === 0 && html`<div class="star-rating" role="img"><span>Được xếp hạng <strong class="rating">4.${p.id % 10}0</strong> 5 sao</span></div>`}
	${price(p)}</a><a href="?add-to-cart=${p.id}" class="button" rel="nofollow">${p.inStock && p.price ? 'Thêm vào giỏ hàng' : 'Đọc tiếp'}</a></li>`;

export const moclan: Design = {
  site: 'myphammoclan.example',
  name: 'Mỹ phẩm Mộc Lan',
  year: 2020,
  layout: 'blog-engine shop with widgets and a hidden cart',
  departments: ['skincare'],
  titles: 'full',
  paths: {
    product: '/san-pham/{slug}-{id}/',
    page: '/{slug}/',
    picture: '/wp-content/uploads/2020/05/{id}-300x300.jpg',
  },
  pages: [
    { name: 'cua-hang', path: '/cua-hang/', heading: 'Cửa hàng', products: 96, featured: 5, unlisted: 2, pageCount: 2 },
    { name: 'ban-chay', path: '/ban-chay/', heading: 'Bán chạy', products: 45, featured: 5 },
  ],
  render: ({ shop, ...page }) => html`<!doctype html>
<html lang="vi"><head><meta charset="UTF-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${page.heading} &#8211; ${shop.name}</title>
<style>body{font:15px/1.5 "Source Sans Pro",sans-serif;margin:0;color:#555}a{color:#a46;text-decoration:none}ul{list-style:none;padding:0}.col-full{max-width:1120px;margin:auto}.site-header,.site-footer{background:#fbeff2;padding:20px}.site-title{font-size:32px}.site-search{float:right}.menu{display:flex;gap:26px}.widget_shopping_cart{display:none}#content{display:flex;gap:40px}#primary{flex:1}#secondary{width:230px}.products{display:grid;grid-template-columns:repeat(4,1fr);gap:26px;text-align:center}.products img{width:100%;height:auto}.products h2{font-size:14px;font-weight:400;color:#333}.product{position:relative}.onsale{position:absolute;background:#a46;color:#fff;padding:2px 8px}.price{display:block}del{opacity:.5}ins{text-decoration:none}.button{display:inline-block;background:#eee;padding:6px 12px}.star-rating{font-size:11px}.product_list_widget li{overflow:hidden;padding:8px 0}.product_list_widget img{float:right;width:48px;height:48px}</style></head>
<body class="archive post-type-archive woocommerce"><div id="page" class="hfeed site"><header id="masthead" class="site-header"><div class="col-full"><div class="site-search">${page.search ?? html`<form role="search" method="get" action="/"><input type="search" placeholder="Tìm sản phẩm&hellip;" name="s" /><button type="submit">Tìm kiếm</button><input type="hidden" name="post_type" value="product" /></form>`}</div><a class="site-title" href="/">${shop.name}</a><nav><ul class="menu">${listItems(shop.menu)}</ul></nav>
<div class="widget_shopping_cart"><ul class="cart_list product_list_widget">${page.unlisted.map((p) => html`<li class="mini_cart_item" ${p.$card}><a href="/gio-hang/?remove_item=${p.id}" class="remove">&times;</a><a href="${p.link}">${picture(p)}${p.title}</a><span class="quantity">1 &times; ${amount(p.price)}</span></li>`)}</ul><a href="/thanh-toan/" class="button">Thanh toán</a></div></div></header>
<div id="content" class="col-full"><div id="primary"><main id="main"><h1 class="page-title">${page.heading}</h1>${page.message}<ul class="products columns-4">${page.products.map(card)}</ul><nav class="woocommerce-pagination">${pager(page)}</nav></main></div>
<aside id="secondary"><div class="widget"><h3>Lọc theo giá</h3><div class="price_label">Giá ${amount(70_000)} &mdash; ${amount(600_000)}</div></div><div class="widget"><h3>Thương hiệu</h3><ul>${shop.categories.map((c) => listItems(c.makers))}</ul></div>
<div class="widget"><h3>Được yêu thích</h3><ul class="product_list_widget">${page.featured.map((p) => html`<li ${p.$card}><a href="${p.link}">${picture(p)}<span class="product-title" ${p.$title}>${p.title}</span></a>${price(p)}</li>`)}</ul></div>
<div class="widget"><h3>Bài viết mới</h3><ul>${shop.news.map((n) => html`<li><img src="${n.image}" width="48" height="48" alt="" /> ${anchor(n)} <span class="post-date">${n.date}</span></li>`)}</ul></div></aside></div>
<footer class="site-footer"><div class="col-full"><ul class="menu">${listItems(shop.policies)}</ul>${shop.address} &middot; ${shop.phone}${page.footer}</div></footer></div></body></html>`,
};
