import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { listItems, pager, percentOff, priceText } from '../parts.ts';

const facts = (p: Item) =>
  html`<ul class="meta">${p.oldPrice && html`<li>Tiết kiệm<b>${percentOff(p)}%</b></li>`}<li>Đã mua<b>${p.id % 437}</b></li><li>Còn lại<b class="countdown">${p.id % 70}:${10 + (p.id % 49)}:00</b></li></ul>`;

const price = (p: Item) =>
  html`<span class="now" ${p.$price}>${priceText(p.price, '', '.', 'Sắp mở bán')}${p.price && html`<u>đ</u>`}</span>${p.oldPrice && html` <span class="was">Giá gốc: <span ${p.$old}>${priceText(p.oldPrice, 'đ')}</span></span>`}`;

/** The first deal has a layout of its own. */
const lead = (p: Item) => html`
<div id="today" ${p.$card}><div class="buy">${price(p)}<p><a class="go" href="${p.link}">MUA NGAY</a></p>${facts(p)}</div><div class="about"><h1 ${p.$title}>${p.title}</h1><img src="${p.image ?? '/static/cho-anh.jpg'}" width="440" height="220" alt=""><p>${p.specs.join('. ')}. Giao tận nơi trong 3 ngày.</p></div></div>`;

const deal = (p: Item) => html`
<div class="deal" ${p.$card}><a class="photo" href="${p.link}" style="background-image:url(${p.image ?? '/static/cho-anh.jpg'})">${!p.inStock && html`<span class="soldout">Cháy hàng</span>`}</a><h2><a href="${p.link}" ${p.$title}>${p.title}</a></h2><p>${p.specs.join(', ')}.</p><div><a class="go" href="${p.link}">Xem</a>${price(p)}</div>${facts(p)}</div>`;

const side = (p: Item) =>
  html`<div class="side-deal" ${p.$card}><a href="${p.link}" ${p.$title}>${p.title}</a><img src="${p.image ?? '/static/cho-anh.jpg'}" width="190" height="110" alt="">${price(p)}</div>`;

export const runhau: Design = {
  site: 'runhaumua.example',
  name: 'Rủ Nhau Mua',
  year: 2011,
  layout: 'group deals with one lead offer and background pictures',
  departments: ['clothes', 'cookers', 'watches'],
  titles: 'full',
  paths: { product: '/deal/{id}/{slug}', page: '/trang/{slug}', picture: '/static/team/{id}_index.jpg' },
  pages: [{ name: 'home', path: '/', heading: 'Deal đang bán', products: 26, featured: 4 }],
  render: ({ shop, ...page }) => html`<!DOCTYPE html>
<html><head><meta http-equiv="content-type" content="text/html; charset=UTF-8"><title>${shop.name} - Càng đông càng rẻ</title>
<style>body{font:13px Arial;background:#8cd;margin:0}a{color:#167;text-decoration:none}ul{list-style:none;padding:0;margin:0}#hdw{background:#234;color:#fff;padding:16px 12%}#hdw a{color:#fff}#hdw li{display:inline;margin-right:20px}#hdw form{float:right}.logo{font:bold 30px Arial}#bdw{width:980px;margin:14px auto;display:flex;gap:14px;align-items:start}#content{width:750px}#today,.deal,#sidebar{background:#fff;border-radius:8px;padding:12px}#today{display:flex;gap:16px}.buy{width:260px}.deal{display:inline-block;width:340px;margin:10px 6px 0 0;vertical-align:top}.photo{display:block;height:170px;background-size:cover}h2{font-size:15px}.now{font:bold 22px Arial;color:#e40}.was span{text-decoration:line-through}.go,.soldout{background:#6b2;color:#fff;padding:6px 14px}.deal .go{float:right}.meta{display:flex;background:#f3f3f3;margin-top:12px;text-align:center}.meta li{flex:1;padding:4px}.meta b{display:block}#sidebar{width:190px}.side-deal{margin-bottom:16px}#ftw{background:#fff;padding:14px 12%}</style></head>
<body><div id="hdw"><form action="/subscribe.php" method="post"><input name="email" value="Nhập email nhận deal"><input type="submit" value="Gửi"></form><a class="logo" href="/">${shop.name}</a><ul>${listItems(shop.menu)}</ul></div>
<div id="bdw"><div id="content">${page.search}${page.message}${page.products.slice(0, 1).map(lead)}<h3>${page.heading}</h3><div class="deals">${page.products.slice(1).map(deal)}</div><p>${pager(page)}</p></div>
<div id="sidebar"><h3>Sắp hết giờ</h3>${page.featured.map(side)}<h3>Mời bạn, nhận 20.000đ</h3><a href="/invite"><img src="/static/invite.png" width="190" height="80" alt=""></a><h3>Hỗ trợ</h3>${shop.staff.map((s) => html`<p>${s.name}: <b>${s.phone}</b></p>`)}</div></div>
<div id="ftw"><ul>${listItems(shop.policies)}</ul><p>${shop.address}</p>${page.footer}</div></body></html>`,
};
