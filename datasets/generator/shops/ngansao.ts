import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, listItems, pager, priceText } from '../parts.ts';

const tile = (p: Item, index: number) => html`
<li ${p.$card}><a href="${p.link}" title="${p.title}"><img src="${p.image ?? '/Content/blank.png'}" alt="${p.title}" /><h3 ${p.$title}>${p.title}</h3></a><strong ${p.$price}>${priceText(p.price, '₫', '.', 'Sắp có hàng')}</strong>${p.oldPrice && html`<del ${p.$old}>${priceText(p.oldPrice, '₫')}</del>`}${p.isNew && html`<label>Mới</label>`}${p.gift && html`<cite>${p.gift}</cite>`}<div class="bginfo">${p.specs.map((spec) => html`<span>${spec}</span>`)}<a href="/so-sanh/${p.id}">So sánh</a></div></li>${index % 60 === 17 && html`<li class="qc"><a href="/tra-gop"><img src="/Content/tragop.png" alt="" /><h3>Mua trả góp, nhận máy ngay</h3></a></li>`}`;

const ranked = (p: Item, index: number) => html`
<li ${p.$card}><i>${index + 1}</i> <a href="${p.link}" ${p.$title}>${p.title}</a> <b ${p.$price}>${priceText(p.price, '₫', '.', 'Sắp có hàng')}</b></li>`;

export const ngansao: Design = {
  site: 'didongngansao.example',
  name: 'Di động Ngàn Sao',
  year: 2011,
  layout: 'long list of tiles and a chart without pictures',
  departments: ['phones'],
  titles: 'short',
  paths: { product: '/dtdd/{slug}-{id}', page: '/{slug}', picture: '/Images/42/{id}/{slug}-120x120.jpg' },
  pages: [
    { name: 'home', path: '/', heading: 'Điện thoại nổi bật', products: 47, featured: 10 },
    { name: 'dtdd', path: '/dtdd', heading: 'Tất cả điện thoại', products: 207, featured: 10 },
  ],
  render: ({ shop, ...page }) => html`<!DOCTYPE html>
<html lang="vi"><head><meta charset="utf-8" /><title>${page.heading} - ${shop.site}</title>
<style>body{font:12px/17px Helvetica,Arial;margin:0}ul,ol{list-style:none;padding:0;margin:0}a{color:#246;text-decoration:none}#hd{background:#213;color:#fff;padding:14px 8%}#hd a{color:#fe6}#hd li,.loc li{display:inline-block;margin:8px 16px 0 0}#logo{font-size:24px;float:left;margin-right:50px}
#wrap{width:1000px;margin:auto;overflow:hidden}.cate{float:left;width:780px}.cate li{float:left;width:135px;height:210px;padding:10px;border:solid #eee;border-width:0 1px 1px 0;position:relative}.cate img{width:120px;height:120px}h3{font-size:12px;margin:3px 0}
strong,ol b{color:#d11;display:block}cite{display:block;font-size:11px}label{position:absolute;top:5px;right:5px;background:#3a3;color:#fff;padding:0 5px}.bginfo{display:none;position:absolute;top:0;background:#ffe}.bginfo span{display:block}.cate li:hover .bginfo{display:block}#side{float:right;width:205px}#side li{padding:5px 0;border-top:1px solid #eee}#ft{clear:both;padding:20px 8%;background:#eee}</style>
<script>var cateId = 42, cart = { total: '0₫' };</script></head>
<body><div id="hd"><a id="logo" href="/">${shop.name}</a>${page.search ?? html`<form action="/tim-kiem"><input name="key" placeholder="Bạn tìm máy gì?" /><button>Tìm</button></form>`}<ul>${listItems(shop.menu)}</ul></div>
<div id="wrap"><ul class="loc">${shop.categories.map((c) => listItems(c.makers))}</ul><ul class="loc">${listItems(shop.priceBands)}</ul><h1>${page.heading}</h1>${page.message}
<ul class="cate">${page.products.map(tile)}</ul>
<div id="side"><h2>Bán chạy trong tuần</h2><ol>${page.featured.map(ranked)}</ol><h2>Tin mới</h2><ul>${shop.news.map((n) => html`<li><a href="${n.href}"><img src="${n.image}" width="100" height="60" alt="" /><h3>${n.text}</h3></a><span>${n.date}</span></li>`)}</ul></div></div>
<div id="ft"><p>${pager(page)}</p>${shop.policies.map((link) => html`<p>${anchor(link)}</p>`)}${shop.staff.map((s) => html`<p>${s.role}: <b>${s.phone}</b> (8:00 - 21:30)</p>`)}${page.footer}</div></body></html>`,
};
