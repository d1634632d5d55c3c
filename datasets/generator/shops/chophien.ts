import type { Design, Item } from '../design.ts';
import { html, joined } from '../html.ts';
import { anchor, grouped, listItems, pager, priceText } from '../parts.ts';

const CITIES = ['Hà Nội', 'Hồ Chí Minh', 'Đà Nẵng'];

function row(p: Item, index: number) {
  const sellers = 1 + (p.id % 9);
  const highest = p.price && sellers > 3 && ` - ${grouped(p.price + sellers * 40_000)}`;
  return html`
<tr class="${index % 2 ? 'chan' : 'le'}" ${p.$card}><td class="stt">${index + 1}<br><input type="checkbox" name="ss" value="${p.id}"></td>
<td>${p.image && html`<a href="${p.link}"><img src="${p.image}" width="80" height="80"></a>`}</td>
<td><div class="name"><a href="${p.link}" ${p.$title}>${p.title}</a></div><div class="teaser">Hãng sản xuất: ${p.maker} / ${p.specs.join(' / ')}</div><div><a href="${p.link}#y-kien">${p.id % 31} ý kiến</a> - Cập nhật ${1 + (p.id % 28)}/08/2011</div></td>
<td align="right"><div class="price" ${p.$price}>${p.price === null ? 'Chưa có giá' : [grouped(p.price), highest, ' VNĐ']}</div>${p.price && html`<a href="${p.link}#noi-ban">${sellers} gian hàng</a>`}<div>${CITIES[p.id % 3]}</div></td></tr>
${index % 25 === 11 && html`<tr><td colspan="4" class="qc"><a href="/quang-cao"><img src="/ads/mo-gian-hang.gif" width="468" height="60"></a><br>Mở gian hàng chỉ với 300.000 VNĐ/tháng</td></tr>`}`;
}

const sponsored = (p: Item) => html`
<div class="vip" ${p.$card}><a href="${p.link}"><img src="${p.image ?? '/css/no_photo.gif'}" width="90" height="90"><br><span ${p.$title}>${p.title}</span></a><div class="price" ${p.$price}>${priceText(p.price, ' VNĐ', '.', 'Chưa có giá')}</div><small>Gian hàng đảm bảo</small></div>`;

export const chophien: Design = {
  site: 'chophienso.example',
  name: 'Chợ Phiên Số',
  year: 2011,
  layout: 'marketplace rows with price ranges and advertisements between them',
  departments: ['cameras', 'phones'],
  titles: 'short',
  paths: { product: '/438/{id}/{slug}.html', page: '/{id}/{slug}.html', picture: '/pictures/small/{id}.jpg' },
  pages: [
    {
      name: 'ky-thuat-so',
      path: '/438/ky-thuat-so.html',
      heading: 'Kỹ thuật số',
      products: 72,
      featured: 6,
      pageCount: 8,
    },
  ],
  render: ({ shop, ...page }) => html`<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN">
<html><head><meta http-equiv="content-type" content="text/html; charset=UTF-8"><title>${page.heading} | ${shop.name}</title>
<style>body{font:12px Arial;margin:0 20px}a{color:#039}.top{background:#f2f2f2;padding:5px;text-align:right}.head{padding:12px;border-bottom:3px solid #f90}.logo{font-size:28px;color:#f60;float:left;margin-right:40px}
.cols{display:table;width:100%}.cols>div{display:table-cell;vertical-align:top;padding:8px}.loc{width:170px}.loc ul{padding-left:16px}.ds{width:100%;border-collapse:collapse}.ds td{border-bottom:1px solid #ddd;padding:6px}
.chan{background:#f8f8ff}.name{font-weight:bold;font-size:13px}.teaser,small{color:#777}.price{color:#b00;font-weight:bold;white-space:nowrap}.qc,.vip{text-align:center;background:#ffd}.vip{width:150px;padding:8px;margin-bottom:4px}</style></head>
<body><div class="top">${joined(shop.menu.map(anchor), ' | ')} | <a href="/dang-nhap">Đăng nhập</a></div>
<div class="head"><a class="logo" href="/">${shop.name}</a>${page.search ?? html`<form action="/home/quicksearch.php"><input name="keyword" size="50"><select name="cat"><option value="0">Tất cả danh mục${shop.categories.map((c, i) => html`<option value="${i + 1}">${c.text}`)}</select><input type="submit" value="Tìm kiếm"></form>`}<br></div>
<div class="cols"><div class="loc">${shop.categories.map((c) => html`<b>${c.text}</b><ul>${c.makers.map((m, i) => html`<li>${anchor(m)} <small>(${grouped(1480 - i * 173)})</small></li>`)}</ul>`)}<b>Khoảng giá</b><ul>${listItems(shop.priceBands)}</ul></div>
<div><h1>${page.heading}</h1>${page.message}<table class="ds">${page.products.map(row)}</table><p>${pager(page)}</p></div>
<div><b>Được tài trợ</b>${page.featured.map(sponsored)}<b>Hỏi đáp mới</b>${shop.news.map((n) => html`<p>${anchor(n)}<br><small>${n.date}</small></p>`)}</div></div>
<div class="top">${joined(shop.policies.map(anchor), ' - ')}<br>${shop.address}. Điện thoại: ${shop.phone}${page.footer}</div></body></html>`,
};
