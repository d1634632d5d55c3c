import type { Design, Item } from '../design.ts';
import { type Fragment, html, joined } from '../html.ts';
import { anchor, pager, priceText, rowsOf } from '../parts.ts';

const infoBox = (title: string, body: Fragment) => html`
<tr><td><table border="0" width="100%" cellspacing="0" cellpadding="0"><tr><td class="infoBoxHeading"><img src="images/infobox/corner_left.gif" width="11" height="14" alt=""></td><td width="100%" class="infoBoxHeading">${title}</td></tr></table>
<table border="0" width="100%" cellspacing="0" cellpadding="1" class="infoBox"><tr><td><table border="0" width="100%" cellpadding="3" class="infoBoxContents"><tr><td class="boxText">${body}</td></tr></table></td></tr></table></td></tr>`;

/** A regular price is bare text in the cell, so the cell is also the price's element. */
const cell = (p: Item) => html`
<td align="center" class="smallText" width="33%" valign="top" ${p.$card} ${!p.oldPrice && p.$price}><a href="${p.link}"><img src="${p.image ?? 'images/pixel_trans.gif'}" border="0" alt="${p.title}" width="100" height="80"></a><br><a href="${p.link}" ${p.$title}>${p.title}</a><br>${p.oldPrice ? html`<s ${p.$old}>${priceText(p.oldPrice, 'VND', ',')}</s> <span class="productSpecialPrice" ${p.$price}>${priceText(p.price, 'VND', ',')}</span>` : priceText(p.price, 'VND', ',')}</td>`;

export const tankho: Design = {
  site: 'giatankho.example',
  name: 'Giá Tận Kho',
  year: 2008,
  layout: 'boxed table shop whose prices are bare text',
  departments: ['peripherals', 'cookers', 'cameras'],
  titles: 'full',
  paths: { product: 'product_info.php?products_id={id}', page: 'index.php?cPath={id}', picture: 'images/{slug}.jpg' },
  pages: [
    { name: 'home', path: '/index.php', heading: 'Hàng mới trong tháng', products: 34, featured: 2, unlisted: 2 },
  ],
  render: ({ shop, ...page }) => html`<!doctype html public "-//W3C//DTD HTML 4.01 Transitional//EN">
<html dir="LTR" lang="vi"><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"><title>${shop.name}</title>
<style>td{font:11px Verdana,Arial}a{color:#000;text-decoration:none}.infoBoxHeading,.headerNavigation{background:#78a;color:#fff;font-weight:bold}.headerNavigation a{color:#fff}.infoBox{background:#b6b7cb}.infoBoxContents{background:#f8f8f9}.productSpecialPrice{color:red}.pageHeading{font:bold 20px Verdana;color:#889}</style></head>
<body marginwidth="0" marginheight="0">
<!-- header //-->
<table border="0" width="100%" cellspacing="0" cellpadding="6"><tr><td class="pageHeading" height="50">${shop.name}</td><td align="right"><a href="shopping_cart.php"><img src="images/header_cart.gif" width="30" height="30" border="0" alt="Giỏ hàng"></a></td></tr><tr><td colspan="2" class="headerNavigation">${joined(shop.menu.map(anchor), html` &nbsp;|&nbsp; `)}</td></tr></table>
<table border="0" width="100%" cellspacing="3" cellpadding="3"><tr><td width="170" valign="top"><table border="0" width="170" cellpadding="2">
${infoBox(
  'Danh mục',
  shop.categories.map((c) => html`${anchor(c)}-&gt;&nbsp;(${c.makers.length * 13})<br>`),
)}
${infoBox('Tìm nhanh', page.search ?? html`<form name="quick_find" action="advanced_search_result.php" method="get"><input type="text" name="keywords" size="10">&nbsp;<input type="image" src="images/button_quick_find.gif" width="18" height="18" alt="Tìm nhanh"></form>`)}
${infoBox(
  'Thông tin',
  shop.policies.map((link) => html`${anchor(link)}<br>`),
)}</table></td>
<td width="100%" valign="top"><table border="0" width="100%"><tr><td class="pageHeading">Hôm nay có gì mới?</td></tr><tr><td class="main">Chào <b>quý khách</b>! Đơn hàng từ 1,000,000VND được giao miễn phí.</td></tr>
${infoBox(page.heading, html`${page.message}<table border="0" width="100%" cellpadding="6">${rowsOf(page.products, 3).map((row) => html`<tr>${row.map(cell)}</tr>`)}</table>${pager(page)}`)}</table></td>
<td width="170" valign="top"><table border="0" width="170" cellpadding="2">
${infoBox(
  'Giỏ hàng',
  html`<table>${page.unlisted.map((p) => html`<tr ${p.$card}><td valign="top">1&nbsp;x</td><td><a href="${p.link}">${p.title}</a></td></tr>`)}</table><hr><div align="right">${priceText(
    page.unlisted.reduce((sum, p) => sum + (p.price ?? 0), 0),
    'VND',
    ',',
  )}</div>`,
)}
${infoBox('Đặc biệt', html`<table width="100%">${page.featured.map((p) => html`<tr>${cell(p)}</tr>`)}</table>`)}
${infoBox(
  'Tin ngắn',
  shop.news.map((n) => html`${n.date}<br>${anchor(n)}<br><br>`),
)}</table></td></tr></table>
<!-- footer //-->
<table border="0" width="100%" cellpadding="3"><tr><td class="headerNavigation">${shop.address} - ${shop.phone}</td><td align="right" class="headerNavigation">${shop.visitors} lượt xem</td></tr></table>${page.footer}</body></html>`,
};
