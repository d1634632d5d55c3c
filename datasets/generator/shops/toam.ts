import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { IGNORED } from '../marks.ts';
import { anchor, listItems, pager, percentOff, priceText } from '../parts.ts';

const PROMISES = [
  ['Giao hàng miễn phí', 'Cho đơn từ 500.000₫'],
  ['Đổi trả dễ dàng', 'Trong vòng 15 ngày'],
  ['Tích điểm', 'Mỗi 100.000₫ được 1 điểm'],
];

const thumbnail = (p: Item) => html`
  <div class="thumbnail">
    ${p.oldPrice && html`<span class="label label-danger">-${percentOff(p)}%</span>`}
    <a href="${p.link}"><img class="img-responsive lazy" src="/assets/loading.gif" ${p.image && html`data-original="${p.image}"`} alt="${p.title}"></a>
    <div class="caption">
      <h4><a href="${p.link}" ${p.$title}>${p.title}</a></h4>
      <p>${p.oldPrice && html`<small class="text-muted"><s ${p.$old}>${priceText(p.oldPrice, '₫')}</s></small> `}<span class="text-danger lead" ${p.$price}>${priceText(p.price, '₫')}</span></p>
      <button class="btn btn-primary" data-id="${p.id}"><i class="fa fa-cart-plus"></i> ${p.inStock ? 'Mua ngay' : 'Hết hàng'}</button>
    </div>
  </div>`;

const slide = (p: Item, state = '') => html`<div class="owl-item${state}" ${p.$card}>${thumbnail(p)}</div>`;
const clones = (items: readonly Item[]) => items.map((p) => slide({ ...p, ...IGNORED }, ' cloned'));

export const toam: Design = {
  site: 'giadungtoam.example',
  name: 'Gia dụng Tổ Ấm',
  year: 2016,
  layout: 'Bootstrap columns with lazy pictures and a cloned carousel',
  departments: ['cookers', 'fridges'],
  titles: 'full',
  paths: { product: '/{slug}-{id}.html', page: '/{slug}.html', picture: '/thumb/large/{id}/{slug}.jpg' },
  pages: [{ name: 'home', path: '/', heading: 'Gợi ý cho nhà bạn', products: 50, featured: 7, pageCount: 3 }],
  render: ({ shop, ...page }) => html`<!DOCTYPE html>
<html lang="vi"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${shop.name}</title>
<style>*{box-sizing:border-box}body{font:14px Roboto,Arial;margin:0;background:#f5f5f5}a{color:#333;text-decoration:none}.container{max-width:1140px;margin:auto}.row,.nav,.owl-stage{display:flex;flex-wrap:wrap}.col-md-3{width:25%;padding:8px}.col-md-4{width:33%;padding:12px}.navbar,footer{background:#088;color:#fff;padding:14px}.navbar a,footer a{color:#fff}.navbar-brand{font-size:26px}.navbar-form{float:right}.nav{list-style:none;gap:24px;padding:0}
.thumbnail{background:#fff;padding:12px;height:100%;position:relative}.img-responsive{width:100%;height:160px}.label{position:absolute;background:#d33;color:#fff;padding:3px}.lead{color:#d33;font-size:18px}.btn{background:#088;color:#fff;border:0;padding:7px 14px}.owl-stage-outer{overflow:hidden}.owl-stage{width:4000px;margin-left:-684px}.owl-item{width:228px;padding:4px}</style></head>
<body><nav class="navbar"><div class="container"><div class="navbar-form">${page.search ?? html`<form role="search" action="/search"><input class="form-control" name="query" placeholder="Tìm sản phẩm"><button class="btn"><i class="fa fa-search"></i>Tìm</button></form>`}</div><a class="navbar-brand" href="/">${shop.name}</a><ul class="nav navbar-nav">${listItems([...shop.categories, ...shop.menu])}</ul></div></nav>
<div class="container"><div class="row">${PROMISES.map(([promise, terms], index) => html`<div class="col-md-4"><a href="/cam-ket.html"><img src="/assets/policy_${index}.png" width="36" height="36" alt=""></a><h4>${promise}</h4><p>${terms}</p></div>`)}</div>
<section><h2>Đang giảm giá</h2><div class="owl-carousel owl-loaded"><div class="owl-stage-outer"><div class="owl-stage">${clones(page.featured.slice(-3))}${page.featured.map((p, index) => slide(p, index < 5 ? ' active' : ''))}${clones(page.featured.slice(0, 3))}</div></div></div></section>
<section><h2>${page.heading}</h2>${page.message}<div class="row">${page.products.map((p) => html`<div class="col-xs-6 col-md-3" ${p.$card}>${thumbnail(p)}</div>`)}</div><div class="pagination">${pager(page)}</div></section>
<section><h2>Mẹo hay</h2><div class="row">${shop.news.map((n) => html`<div class="col-xs-6 col-md-3"><div class="thumbnail"><a href="${n.href}"><img class="img-responsive" src="${n.image}" alt=""></a><div class="caption"><h4>${anchor(n)}</h4><p><small>${n.date}</small></p><p>${n.summary}</p></div></div></div>`)}</div></section></div>
<footer><div class="container"><div class="row"><div class="col-md-4">${shop.address}<br>Hotline: ${shop.phone}</div><div class="col-md-4"><ul>${listItems(shop.policies)}</ul></div><div class="col-md-4"><form action="/subscribe" method="post"><input type="email" name="EMAIL" placeholder="Email của bạn"><button class="btn">Gửi</button></form>${page.footer}</div></div></div></footer></body></html>`,
};
