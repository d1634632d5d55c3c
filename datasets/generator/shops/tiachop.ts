import type { Design, Item } from '../design.ts';
import { Html, html } from '../html.ts';
import { grouped, pager, percentOff } from '../parts.ts';

const STAR = html`<svg viewBox="0 0 10 10" width="12" height="12" aria-hidden="true"><path d="M5 0 8 10 0 4h10L2 10z" fill="#fa0"></path></svg>`;

const price = (p: Item) =>
  html`<div class="text-red font-bold" ${p.$price}>${p.price === null ? 'Liên hệ' : html`${grouped(p.price)}<!-- --> <!-- -->₫`}</div>`;

const card = (p: Item) =>
  html`<div class="p-2" ${p.$card}><a class="block rounded bg-white p-3 h-full" href="${p.link}"><div class="flex gap-1 text-xs h-5">${p.isNew && html`<span class="chip">Mới</span>`}${p.price !== null && p.price > 5e6 && html`<span class="chip">Trả góp 0%</span>`}</div><div class="relative">${p.image ? html`<picture><source type="image/webp" srcset="${p.image}?fm=webp 1x"/><img alt="${p.title}" loading="lazy" decoding="async" class="w-full h-40" src="${p.image}"/></picture>` : html`<div class="h-40 bg-gray"></div>`}</div><div class="css-1x8k2qd" ${p.$title}>${p.title}</div><div class="flex gap-1 text-xs">${p.specs.slice(0, 2).map((spec) => html`<span class="chip">${spec}</span>`)}</div><div class="mt-2">${price(p)}${p.oldPrice && html`<div class="flex gap-1 text-xs"><span class="line-through" ${p.$old}>${grouped(p.oldPrice)} ₫</span><span class="text-red">-<!-- -->${percentOff(p)}<!-- -->%</span></div>`}${p.price !== null && p.price > 5e6 && html`<div class="text-xs">Hoặc ${grouped(Math.ceil(p.price / 12_000) * 1000)} ₫/tháng</div>`}</div>${p.gift && html`<div class="text-xs bg-gray p-2">${p.gift}</div>`}${p.id % 5 > 0 && html`<div class="flex gap-1 text-xs mt-2">${STAR}<span>4.${p.id % 10}</span><span>Đã bán ${p.id % 900}</span></div>`}</a></div>`;

const flash = (p: Item) =>
  html`<a class="flex gap-1 rounded bg-white p-3 flex-1" href="${p.link}" ${p.$card}><img alt="" width="56" height="56" src="${p.image ?? '/_next/static/empty.svg'}"/><div>${price(p)}<div class="text-xs" ${p.$title}>${p.title}</div><div class="text-xs chip">Còn ${1 + (p.id % 9)}/10 suất</div></div></a>`;

function state(products: readonly Item[]): Html {
  const json = JSON.stringify({ page: '/[category]', props: { ids: products.map(({ id }) => id) } });
  return new Html(json);
}

export const tiachop: Design = {
  site: 'tiachop.example',
  name: 'Tia Chớp',
  year: 2023,
  layout: 'minified utility classes where the whole card is a link',
  departments: ['smartphones'],
  titles: 'short',
  paths: { product: '/p/{slug}--s{id}', page: '/c/{slug}', picture: '/cdn/358x358/{id}.png' },
  pages: [
    { name: 'dien-thoai', path: '/c/dien-thoai', heading: 'Điện thoại', products: 156, featured: 5, pageCount: 2 },
  ],
  render: ({ shop, ...page }) =>
    html`<!DOCTYPE html><html lang="vi"><head><meta charSet="utf-8"/><meta name="viewport" content="width=device-width"/><title>${page.heading} | ${shop.name}</title><style>*{box-sizing:border-box}body{margin:0;font:14px/1.45 Inter,system-ui,sans-serif;background:#f3f4f6}a{color:inherit;text-decoration:none}.mx-auto{max-width:1200px;margin:auto}.flex{display:flex;align-items:center}.flex-1{flex:1}.gap-1{gap:5px}.gap-4{gap:16px}.grid{display:grid;grid-template-columns:repeat(5,1fr)}.block{display:block}.rounded{border-radius:10px}.bg-white{background:#fff}.bg-gray,.chip{background:#eef0f3}.bg-brand{background:#4338ca;color:#fff}.bg-amber{background:#fcd34d}.chip{padding:1px 6px;border-radius:5px}.p-2{padding:6px}.p-3{padding:12px}.mt-2{margin-top:8px}.h-5{height:22px}.h-40{height:160px}.h-full{height:100%}.w-full{width:100%}.text-xs{font-size:12px}.text-xl{font-size:24px}.text-red{color:#dc2626}.font-bold{font-weight:700}.line-through{text-decoration:line-through}.css-1x8k2qd{font-weight:600;min-height:42px}</style></head><body><div id="__next"><header class="bg-brand p-3"><div class="mx-auto flex gap-4"><a class="text-xl font-bold" href="/">${shop.name}</a><div class="flex-1">${page.search ?? html`<form action="/search"><input type="search" name="q" aria-label="Tìm kiếm" placeholder="Bạn cần tìm gì?"/></form>`}</div>${shop.menu.slice(1).map((link) => html`<a href="${link.href}">${link.text}</a>`)}</div></header><main class="mx-auto"><div class="flex gap-4 mt-2">${shop.banners.map((b) => html`<a class="flex-1" href="${b.href}"><img class="w-full rounded" height="110" alt="${b.text}" src="${b.image}"/></a>`)}</div><div class="bg-amber rounded p-3 mt-2"><div class="font-bold">Giờ vàng kết thúc sau <span>02</span>:<span>14</span>:<span>09</span></div><div class="flex gap-4">${page.featured.map(flash)}</div></div><h1>${page.heading}</h1><div class="flex gap-1">${[...shop.categories.flatMap((c) => c.makers), ...shop.priceBands].map((link) => html`<a class="rounded bg-white p-2" href="${link.href}">${link.text}</a>`)}</div>${page.message}<div class="grid mt-2">${page.products.map(card)}</div><nav class="flex gap-4 p-3">${pager(page)}</nav><div class="grid">${shop.news.map((n) => html`<div class="p-2"><a class="block rounded bg-white p-3 h-full" href="${n.href}"><div class="relative"><img alt="" class="w-full h-40" src="${n.image}"/></div><div class="css-1x8k2qd">${n.text}</div><div class="text-xs">${n.date}</div></a></div>`)}</div></main><footer class="bg-white p-3"><div class="mx-auto flex gap-4">${shop.policies.map((link) => html`<a href="${link.href}">${link.text}</a>`)}</div><div class="mx-auto text-xs">${shop.address} · ${shop.phone}${page.footer}</div></footer></div><script id="__NEXT_DATA__" type="application/json">${state(page.products)}</script></body></html>`,
};
