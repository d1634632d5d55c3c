import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { IGNORED } from '../marks.ts';
import { anchor, grouped, listItems, pager, priceText, rowsOf, sections } from '../parts.ts';

const framed = (p: Item) => html`
<div class="box" ${p.$card}><div class="box-t"><div class="box-tr"></div></div><div class="box-m"><div class="box-in">
<p class="brand"><img src="/logo/${p.maker.toLowerCase()}.gif" width="50" height="14" alt="${p.maker}" /></p><p><a href="${p.link}"><img src="${p.image ?? '/img/na.jpg'}" width="130" height="100" alt="" /></a></p>
<p class="model"><a href="${p.link}" ${p.$title}>${p.title}</a></p>
<p class="tag"><span ${p.$price}>${p.price === null ? 'Giá sốc tại siêu thị' : html`${grouped(p.price / 1000)}<sup>.000đ</sup>`}</span></p>
${p.price && p.oldPrice && html`<p class="save"><s ${p.$old}>${priceText(p.oldPrice, 'đ')}</s> Tiết kiệm ${priceText(p.oldPrice - p.price, 'đ')}</p>`}
</div></div><div class="box-b"><div class="box-br"></div></div></div>`;

const slide = (p: Item) =>
  html`<li class="panel" ${p.$card}><a href="${p.link}"><img src="${p.image ?? '/img/na.jpg'}" width="90" height="90" alt="" /></a><a href="${p.link}" ${p.$title}>${p.title}</a><br /><b ${p.$price}>${priceText(p.price, 'đ')}</b></li>`;
const clones = (items: readonly Item[]) => items.map((p) => slide({ ...p, ...IGNORED }));

export const bachhac: Design = {
  site: 'bachhacplaza.example',
  name: 'Bạch Hạc Plaza',
  year: 2011,
  layout: 'hidden tabs of framed boxes under a looping slider',
  departments: ['televisions', 'fridges', 'laptops', 'cameras'],
  titles: 'short',
  paths: { product: '/{id}/{slug}.htm', page: '/c{id}/{slug}.htm', picture: '/Upload/thumb_{id}.jpg' },
  pages: [{ name: 'home', path: '/', heading: 'Chọn mua hôm nay', products: 80, featured: 8 }],
  render: ({
    shop,
    ...page
  }) => html`<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-strict.dtd">
<html xml:lang="vi"><head><meta http-equiv="Content-Type" content="text/html;charset=utf-8" /><title>${shop.name}</title>
<style type="text/css">body{font:12px Arial;background:#dff1fb}#page{width:980px;margin:auto;background:#fff;padding:10px}a{color:#05a;text-decoration:none}ul{padding:0;list-style:none}h1{color:#05a;display:inline}#search{float:right}.bar{background:#05a;padding:8px}.bar li{display:inline;padding:0 14px}.bar a{color:#fff}
.window{overflow:hidden;border:2px solid #fc0}.window ul{width:4000px;margin-left:-480px}.panel{float:left;width:230px;padding:5px}.panel img{float:left;margin-right:6px}.panel b{color:#d00}.line{overflow:hidden}.box{float:left;width:184px;height:235px;margin:5px;border:1px solid #bde;border-radius:8px;text-align:center}.box p{margin:6px}.tag span{background:#d00;color:#ff0;font:bold 16px Arial;padding:2px 8px}.save{font-size:11px}.tin{display:inline-block;width:155px;vertical-align:top}</style></head>
<body><div id="page"><div id="search">${page.search ?? html`<form action="/Search.htm"><p><input name="k" /> <input type="image" src="/img/btn_search.gif" width="50" height="20" alt="Tìm" /></p></form>`}</div><h1>${shop.name}</h1><ul class="bar">${listItems(shop.menu)}</ul>
<div class="window"><ul>${clones(page.featured.slice(-2))}${page.featured.map(slide)}${clones(page.featured.slice(0, 2))}</ul></div>
<h2>${page.heading}</h2>${page.message}<div id="tabs"><ul class="bar">${sections(page.products).map(([name], tab) => html`<li><a href="#tab${tab}">${name}</a></li>`)}</ul>
${sections(page.products).map(([, items], tab) => html`<div id="tab${tab}" style="display:${tab ? 'none' : 'block'}">${rowsOf(items, 5).map((row) => html`<div class="line">${row.map(framed)}</div>`)}</div>`)}</div><p>${pager(page)}</p>
<h2>Bản tin siêu thị</h2><div>${shop.news.map((n) => html`<div class="tin"><p><a href="${n.href}"><img src="${n.image}" width="130" height="100" alt="" /></a></p><p>${anchor(n)}</p><p>${n.date}</p></div>`)}</div>
<form action="/Newsletter.htm" method="post"><p>Nhận tin khuyến mãi: <input name="email" /> <input type="submit" value="Đăng ký" /></p></form>
<ul class="bar">${listItems(shop.policies)}</ul><address>${shop.address} | ${shop.phone}</address>${page.footer}</div></body></html>`,
};
