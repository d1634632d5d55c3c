import type { Design, Item } from '../design.ts';
import { type Fragment, html } from '../html.ts';
import { listItems, pager, priceText } from '../parts.ts';

const moduleTable = (title: string, body: Fragment) =>
  html`<div class="module"><div><div><div><h3>${title}</h3>${body}</div></div></div></div>`;

const browse = (p: Item, index: number) => html`
<div style="width:49%;float:left;" id="row_${p.id}" ${p.$card}><div class="browseProductContainer">
  <h2><a title="${p.title}" href="${p.link}" ${p.$title}>${p.title}</a></h2>
  <div class="browsePriceContainer">${p.oldPrice && html`<span class="product-Old-Price" ${p.$old}>${priceText(p.oldPrice, ' VND', ' ')}</span> `}${p.price === null ? html`<a href="/index.php?page=shop.ask&amp;product_id=${p.id}" ${p.$price}>Gọi để biết giá</a>` : html`<span class="productPrice" ${p.$price}>${priceText(p.price, ' VND', ' ')}</span>`}</div>
  <div class="browseProductImageContainer"><script type="text/javascript">var anh${p.id} = 'phong-to';</script><a href="${p.link}"><img src="${p.image ?? '/components/themes/noimage.gif'}" width="90" height="90" alt="${p.title}" /></a></div>
  <div class="browseProductDescription">${p.specs.join('. ')}.&nbsp;<a href="${p.link}">[Chi tiết...]</a></div>
  <div class="browseRatingContainer">Đánh giá trung bình: <img src="/components/stars/${p.id % 6}.gif" width="60" height="11" alt="" /> Số phiếu: ${p.id % 14}</div>
  ${p.price && html`<form action="/index2.php" method="post" class="addtocart_form"><label>Số lượng:</label> <input type="text" name="quantity" value="1" size="2" /><input type="hidden" name="product_id" value="${p.id}" /><input type="submit" value="Thêm vào giỏ" /></form>`}
</div></div>${index % 2 === 1 && html`<br class="clr" /><hr />`}`;

const latest = (p: Item) =>
  html`<tr class="sectiontableentry1" ${p.$card}><td><a href="${p.link}" ${p.$title}>${p.title}</a><br /><span class="productPrice" ${p.$price}>${priceText(p.price, ' VND', ' ', 'Gọi để biết giá')}</span></td></tr>`;

export const saomai: Design = {
  site: 'mayanhsaomai.example',
  name: 'Máy ảnh Sao Mai',
  year: 2010,
  layout: 'portal shop in two columns with a cart form in each card',
  departments: ['cameras'],
  titles: 'full',
  paths: {
    product: '/index.php?page=shop.product_details&product_id={id}&option=com_shop',
    page: '/index.php?option=com_content&id={id}',
    picture: '/components/shop_image/resized/{slug}_90x90.jpg',
  },
  pages: [
    {
      name: 'may-anh',
      path: '/index.php?page=shop.browse',
      heading: 'Máy ảnh số',
      products: 29,
      featured: 3,
      pageCount: 2,
    },
  ],
  render: ({
    shop,
    ...page
  }) => html`<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-transitional.dtd">
<html lang="vi-vn"><head><meta http-equiv="content-type" content="text/html; charset=utf-8" /><title>${page.heading}</title>
<style type="text/css">body{font:12px Helvetica;background:#333}#wrapper{width:960px;margin:auto;background:#fff;padding:10px}a{color:#1359a0}#header{background:#111;color:#eee;padding:22px;font-size:26px}#pillmenu li{display:inline;margin-right:22px}#leftcolumn{float:left;width:200px}#maincolumn{margin-left:215px}.module{background:#f1f1f1;padding:2px 8px 8px;margin-bottom:10px}.clr{clear:right}hr{clear:both;border:0;border-top:1px solid #ddd}#maincolumn{overflow:hidden}h2{font-size:14px}.productPrice{font-weight:bold;color:#c40}.product-Old-Price{text-decoration:line-through}.browseProductImageContainer{float:left;margin:5px}#footer{clear:both;text-align:center}</style></head>
<body id="page_bg"><div id="wrapper"><div id="header">${shop.name}</div><ul id="pillmenu">${listItems(shop.menu)}</ul>
<div id="leftcolumn">${moduleTable('Tìm kiếm', page.search ?? html`<form action="/index.php" method="post"><input name="searchword" value="tìm kiếm..." /><input type="hidden" name="option" value="com_search" /></form>`)}
${moduleTable('Hãng sản xuất', html`<ul class="menu">${shop.categories.map((c) => listItems(c.makers))}</ul>`)}
${moduleTable('Hàng mới', html`<table>${page.featured.map(latest)}</table>`)}
${moduleTable('Thăm dò', html`<form action="/poll.php" method="post">Bạn định chi bao nhiêu cho máy ảnh?<table>${shop.priceBands.map((band, index) => html`<tr><td><input type="radio" name="voteid" value="${index}" /></td><td>${band.text}</td></tr>`)}</table><input type="submit" value="Bình chọn" /></form>`)}
${moduleTable('Bài mới', html`<ul class="latestnews">${listItems(shop.news)}</ul>`)}</div>
<div id="maincolumn"><div id="vmMainPage"><h1>${page.heading}</h1>${page.message}<div id="product_list">${page.products.map(browse)}</div><hr /><div class="pagination">${pager(page)}</div></div></div>
<div id="footer">${shop.address} - ${shop.phone}${page.footer}</div></div></body></html>`,
};
