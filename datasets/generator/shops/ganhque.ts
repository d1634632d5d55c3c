import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, listItems, pager, priceText, sections } from '../parts.ts';

const money = (amount: number | null) => priceText(amount, '₫', ',');

const card = (p: Item) => html`
<product-card class="grid__item" itemscope itemtype="https://schema.org/Product" ${p.$card}>
  <article class="card">
    <figure class="card__media"><a href="${p.link}" itemprop="url" aria-label="${p.title}">${p.image ? html`<img itemprop="image" src="${p.image}" alt="" loading="lazy"><img class="card__hover" src="${p.image}?v=2" alt="" loading="lazy">` : html`<svg class="placeholder" viewBox="0 0 4 3"><rect width="4" height="3" fill="#eee"/></svg>`}</a>
      ${(p.isNew || !p.inStock) && html`<figcaption class="badge">${p.inStock ? 'Mùa mới' : 'Tạm hết'}</figcaption>`}</figure>
    <a class="card__vendor" href="/collections/vendors?q=${p.maker}">${p.maker}</a>
    <h3 class="card__heading" itemprop="name" ${p.$title}><a href="${p.link}">${p.title}</a></h3>
    <div class="price" itemprop="offers" itemscope itemtype="https://schema.org/Offer">
      ${p.price && html`<meta itemprop="price" content="${p.price}"><meta itemprop="priceCurrency" content="VND">`}
      <span class="visually-hidden">Giá bán</span><span class="price__current" ${p.$price}>${p.price && p.id % 6 === 0 && 'Từ '}${money(p.price)}</span>
      ${p.oldPrice && html`<span class="visually-hidden">Giá gốc</span><s ${p.$old}>${money(p.oldPrice)}</s>`}
    </div>
    <form action="/cart/add" method="post"><input type="hidden" name="id" value="${p.id}"><button ${!p.inStock && html`disabled`}>Chọn mua</button></form>
  </article>
</product-card>`;

const inMenu = (p: Item) =>
  html`<li ${p.$card}><a href="${p.link}"><img src="${p.image ?? '/assets/no-image.svg'}" width="90" height="90" alt=""><p ${p.$title}>${p.title}</p><small ${p.$price}>${money(p.price)}</small></a></li>`;

export const ganhque: Design = {
  site: 'dacsanganhque.example',
  name: 'Đặc sản Gánh Quê',
  year: 2022,
  layout: 'custom elements with microdata and products in the menu',
  departments: ['groceries'],
  titles: 'full',
  paths: { product: '/products/{slug}-{id}', page: '/pages/{slug}', picture: '/cdn/products/{slug}_{id}_large.jpg' },
  pages: [{ name: 'home', path: '/', heading: 'Quà quê ba miền', products: 98, featured: 6 }],
  render: ({ shop, ...page }) => html`<!doctype html>
<html class="no-js" lang="vi"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${shop.name}</title>
<script type="application/ld+json">{"@context":"https://schema.org","@type":"Organization","name":"${shop.name}"}</script>
<style>body{margin:0;font:15px/1.5 Quicksand,sans-serif;background:#fffaf0;color:#432}a{color:inherit;text-decoration:none}ul{list-style:none;padding:0;display:flex;gap:22px}.announcement,footer{background:#463;color:#fff;text-align:center;padding:8px}header,main,footer>*{max-width:1160px;margin:auto}header{display:flex;gap:26px;align-items:center}.logo{font:bold 26px Georgia}details ul{position:absolute;left:5%;background:#fff;z-index:1;padding:20px}.grid{display:grid;grid-template-columns:repeat(5,1fr);gap:22px}figure{margin:0;position:relative}figure img,.placeholder{width:100%;height:170px;border-radius:12px}.card__hover{display:none}.badge{position:absolute;top:8px;left:8px;background:#c52;color:#fff;padding:0 8px}.card__vendor{font-size:12px;text-transform:uppercase;color:#987}h3{font-size:15px;margin:0}.price__current{color:#c52;font-weight:700}.visually-hidden{position:absolute;clip:rect(0 0 0 0)}button{border:1px solid #463;background:none;border-radius:16px;padding:5px 16px}</style></head>
<body><div class="announcement">Miễn phí vận chuyển cho đơn từ 399,000₫</div>
<header><a class="logo" href="/">${shop.name}</a><nav><ul><li><details><summary>Nên thử</summary><ul class="mega-menu">${page.featured.map(inMenu)}</ul></details></li>${listItems(shop.menu.slice(1))}</ul></nav>${page.search ?? html`<predictive-search><form action="/search" role="search"><input type="hidden" name="type" value="product"><input type="search" name="q" placeholder="Tìm món ngon"></form></predictive-search>`}</header>
<main id="MainContent"><section class="vouchers"><ul>${[20, 50, 100].map((off) => html`<li><img src="/assets/coupon.svg" width="44" height="44" alt=""><h3>Giảm ${off},000₫</h3><p>Đơn từ ${money(off * 12_000)}</p><button>Chép mã QUE${off}</button></li>`)}</ul></section><h1>${page.heading}</h1>${page.message}
${sections(page.products, 'maker').map(([maker, items]) => html`<section class="collection"><h2>Từ nhà ${maker}</h2><div class="grid">${items.map(card)}</div></section>`)}<nav class="pagination">${pager(page)}</nav>
<section><h2>Chuyện của Gánh</h2><div class="grid">${shop.news.map((n) => html`<article class="card"><figure><a href="${n.href}"><img src="${n.image}" alt=""></a></figure><time>${n.date}</time><h3>${anchor(n)}</h3><p>${n.summary}</p></article>`)}</div></section></main>
<footer><ul>${listItems(shop.policies)}</ul><p>${shop.address} · ${shop.phone}</p>${page.footer}</footer></body></html>`,
};
