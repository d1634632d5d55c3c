import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { anchor, listItems, pager } from '../parts.ts';

const thousands = (amount: number | null) => (amount === null ? 'liên hệ' : `${amount / 1000}k`);

/** Typed into a blog post: a run of paragraphs, with nothing around them. */
const paragraphs = (p: Item, index: number) => html`
<p ${p.$card}><b><span style="color: #cc3366; font-size: large;">${index + 1}. <span ${p.$title}>${p.title}</span></span></b>${p.isNew && html` <i>(mới về nè)</i>`}</p>
${p.image && html`<div class="separator" style="clear: both; text-align: center;" ${p.$card}><a href="${p.image}"><img border="0" height="200" src="${p.image}" width="160" /></a></div>`}
${p.id % 3 > 0 && html`<p ${p.$card}>${p.specs.join('. ')} nha các nàng.</p>`}
<p ${p.$card}>Giá: ${p.oldPrice && html`<strike ${p.$old}>${thousands(p.oldPrice)}</strike> sale còn `}<b ${p.$price}>${thousands(p.price)}</b>${!p.inStock && html` <span style="color: red;">- HẾT HÀNG</span>`}</p>
${p.id % 4 === 0 ? html`<br />` : html`<p style="text-align: center;">~~~ o0o ~~~</p>`}`;

const COMMENTS = [
  ['Bé Na', 'Mẫu số 3 còn cỡ M không chị? Lấy hai cái bớt em 20k nhé.'],
  ['Mèo Lười', 'Mình nhận được hàng rồi, vải mát lắm.'],
  ['Ẩn danh', 'Gửi về Huế thì phí bao nhiêu vậy shop?'],
];

export const maycuc: Design = {
  site: 'tiemmaycuc.example',
  name: 'Tiệm Mây Cúc',
  year: 2011,
  layout: 'blog post of loose paragraphs priced in thousands',
  departments: ['clothes'],
  titles: 'full',
  paths: { product: '/2011/09/{slug}.html', page: '/p/{slug}.html', picture: '/s320/IMG_{id}.jpg' },
  pages: [
    { name: 'hang-thu', path: '/2011/09/hang-thu.html', heading: 'Hàng thu mới về, mời cả nhà xem', products: 49 },
  ],
  render: ({ shop, ...page }) => html`<!DOCTYPE html>
<html dir='ltr'><head><meta content='text/html; charset=UTF-8' http-equiv='Content-Type'/><title>${shop.name}: ${page.heading}</title>
<style>body{font:14px/1.5 "Trebuchet MS",sans-serif;background:#fde8ee;color:#444}a{color:#c36}.content-outer{width:900px;margin:auto;background:#fff;padding:24px;overflow:hidden}h1{font:italic 44px Georgia;color:#c36;margin:0}.tabs li{display:inline;margin-right:18px}.column-center{float:left;width:620px}.column-right{float:right;width:240px}.comment{background:#faf5f6;padding:8px;margin:6px 0}.foot{clear:both}</style></head>
<body><div class='content-outer'><h1 class='title'>${shop.name}</h1><ul class='tabs'>${listItems(shop.menu)}</ul>
<div class='column-center'><h2 class='date-header'>Thứ bảy, ngày 17 tháng chín năm 2011</h2><div class='post hentry'><h3 class='post-title'>${page.heading}</h3>
<div class='post-body entry-content'><p>Các nàng ưng mẫu nào thì nhắn số thứ tự vào ${shop.phone} giúp mình. Phí gửi nội thành 15k, đơn trên 500k mình chịu phí.</p>${page.message}${page.products.map(paragraphs)}<p>Cảm ơn cả nhà đã ghé!</p></div></div><div class='blog-pager'>${pager(page)}</div>
<div id='comments'><h4>${COMMENTS.length} nhận xét:</h4>${COMMENTS.map(([author, words], index) => html`<div class='comment'><img src='/img/avatar${index}.png' width='35' height='35'/> <a href='/profile/${index}'>${author}</a> nói...<p>${words}</p><small>21:1${index} 18/09/2011</small></div>`)}</div></div>
<div class='column-right'>${page.search}<h2>Ghé tiệm</h2><p>${shop.address}</p>${page.featured.map((p) => html`<p ${p.$card}><a href='${p.link}' ${p.$title}>${p.title}</a> <b ${p.$price}>${thousands(p.price)}</b></p>`)}<h2>Bài đăng phổ biến</h2><ul>${shop.news.map((n) => html`<li><img src='${n.image}' width='72' height='72'/><div>${anchor(n)}</div><div>${n.summary}</div></li>`)}</ul></div><div class='foot'>${page.footer}</div></div></body></html>`,
};
