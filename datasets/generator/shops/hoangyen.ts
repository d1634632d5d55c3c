import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, listItems, pager, priceText, sections, stockText } from '../parts.ts';

const card = (p: Item, index: number) => html`
<div class="sp${index % 5 === 4 && ' cuoi'}" onmouseover="tip(${p.id})" ${p.$card}>
  ${p.isNew && html`<div class="ico_moi">Mới</div>`}
  <div class="sp_anh"><a href="${p.link}"><img src="${p.image ?? '/skin/dangcapnhat.jpg'}" alt="${p.title}" /></a></div>
  <div class="sp_ten"><a href="${p.link}" ${p.$title}>${p.title}</a></div>
  <div class="sp_gia" ${p.$price}>${priceText(p.price, ' đ')}</div>
  ${p.oldPrice && html`<div class="sp_ny">Giá thị trường: <span ${p.$old}>${priceText(p.oldPrice, ' đ')}</span></div>`}
  ${p.gift && html`<div class="sp_km">${p.gift}</div>`}
  <div id="tip${p.id}" style="display:none"><b>${p.title}</b><p>Hãng sản xuất: ${p.maker}</p><p>Bảo hành: ${p.warrantyMonths} tháng</p><p>Kho: ${stockText(p)}</p><ul>${p.specs.map((spec) => html`<li>${spec}</li>`)}</ul></div>
</div>${index % 5 === 4 && html`<div class="clear"></div>`}`;

const offer = (p: Item) => html`
<li ${p.$card}><a href="${p.link}"><img src="${p.image ?? '/skin/dangcapnhat.jpg'}" alt="" /></a><h4 ${p.$title}><a href="${p.link}">${p.title}</a></h4><em ${p.$price}>${priceText(p.price, ' đ')}</em></li>`;

export const hoangyen: Design = {
  site: 'dienmayhoangyen.example',
  name: 'Điện máy Hoàng Yến',
  year: 2011,
  layout: 'floated blocks by department with hidden tooltips',
  departments: ['televisions', 'fridges', 'cameras', 'cookers'],
  titles: 'full',
  paths: { product: '/{slug}_p{id}.html', page: '/{slug}_c{id}.html', picture: '/media/120_{id}.jpg' },
  pages: [{ name: 'home', path: '/', heading: 'Siêu thị điện máy trực tuyến', products: 90, featured: 4 }],
  render: ({
    shop,
    ...page
  }) => html`<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-transitional.dtd">
<html xmlns="http://www.w3.org/1999/xhtml"><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8" /><title>${shop.name} - ${page.heading}</title>
<style type="text/css">body{font:12px Arial;width:1000px;margin:auto}a{color:#222;text-decoration:none}ul{list-style:none;margin:0;padding:0}.clear{clear:both}
#dau{background:#fd0;padding:18px;overflow:hidden}#dau h1{float:left;margin:0 60px 0 0;color:#c00}#menu{background:#c00;overflow:hidden}#menu li{float:left;padding:8px 16px}#menu a{color:#fff}
#trai{float:left;width:200px}#trai li{padding:5px;border-bottom:1px solid #eee;overflow:hidden}#trai img{width:50px;height:50px;float:left;margin-right:5px}h4{margin:0}#phai{float:right;width:790px}
.thanh{background:#eee;border-top:2px solid #c00;padding:6px;margin-top:8px}.thanh a{margin-left:12px}.sp{float:left;width:146px;padding:6px;text-align:center;position:relative}.sp img{width:120px;height:110px}
.sp_gia,em{color:#d00;font-weight:bold}.sp_ny span{text-decoration:line-through}.sp_km{color:#080}.ico_moi{position:absolute;background:#f60;color:#fff;padding:2px 5px}#chan{background:#eee;padding:12px}</style></head>
<body><div id="dau"><h1>${shop.name}</h1>${page.search ?? html`<form action="/tim" method="get"><input type="text" name="q" value="Nhập tên sản phẩm..." size="40" /><input type="submit" value="Tìm" /></form>`}<div>Gọi mua hàng: <b>${shop.phone}</b></div></div>
<ul id="menu">${listItems(shop.menu)}</ul>
<div id="trai"><div class="thanh">Ngành hàng</div><ul>${listItems(shop.categories)}</ul>
<div class="thanh">Giá tốt mỗi ngày</div><ul>${page.featured.map(offer)}</ul>
<div class="thanh">Chọn theo giá</div><ul>${listItems(shop.priceBands)}</ul>
<div class="thanh">Tin khuyến mại</div><ul>${shop.news.map((n) => html`<li><a href="${n.href}"><img src="${n.image}" alt="" /></a><h4>${anchor(n)}</h4><i>${n.date}</i></li>`)}</ul></div>
<div id="phai"><div>${shop.banners.map((b) => html`<a href="${b.href}"><img src="${b.image}" width="262" height="120" alt="${b.text}" /></a>`)}</div><h2>${page.heading}</h2>${page.message}
${sections(page.products).map(([name, items]) => html`<div class="khoi"><div class="thanh"><b>${name}</b>${shop.categories.find((c) => c.text === name)?.makers.map(anchor)}</div><div class="noidung">${items.map(card)}<div class="clear"></div></div></div>`)}
<div class="trang">${pager(page)}</div></div><div class="clear"></div>
<div id="chan"><ul>${listItems(shop.policies)}</ul><p>&copy; 2011 ${shop.name}. ${shop.address}</p>${page.footer}</div></body></html>`,
};
