import { describe, expect, test } from 'vitest';
import { card, type Item, items, shopPage } from '../../testing/shop-pages.ts';
import { extractProducts } from '../extract-products.ts';

type Layout = (all: Item[]) => string;
const each =
  (write: (item: Item) => string, open = '<div>', close = '</div>'): Layout =>
  (all) =>
    open + all.map(write).join('\n') + close;
const rows = (write: (item: Item) => string, header = '') => each(write, `<table>${header}`, '</table>');
const chunks = (all: Item[], size: number) => all.flatMap((_, at) => (at % size ? [] : [all.slice(at, at + size)]));
const picture = (i: Item) => `<a href="${i.url}"><img src="${i.img}"></a>`;
const link = (i: Item) => `<a href="${i.url}">${i.name}</a>`;

/** Each layout shows the price and, if its name says "reduced", the old price. */
const VIETNAMESE: Record<string, Layout> = {
  'a hosted shop with sizes and a quick view, reduced': each(
    (i) =>
      `<div class="col-6 pro-loop"><div class="product-img"><div class="product-sale"><span>-17%</span></div>${picture(i)}<ul class="sizes"><li>S</li><li>M</li></ul><button>Xem nhanh</button></div><div class="pro-vendor"><a href="/v/${i.id}">Hãng số ${i.id}</a></div><h3 class="pro-name">${link(i)}</h3><p class="pro-price highlight">${i.now}₫<span class="pro-price-del"><del class="compare-price">${i.was}₫</del></span></p></div>`,
  ),
  'a form with an empty old price': each(
    (i) =>
      `<form class="variants">${picture(i)}<h3 class="product-name">${link(i)}</h3><div class="price-box">${i.now}₫ <span class="compare-price">0₫</span></div><button>Hết hàng</button></form>`,
  ),
  'WooCommerce with spoken prices, reduced': each(
    (i) =>
      `<li class="product"><p class="category">Gia dụng</p><a href="${i.url}"><img src="${i.img}"><h2>${i.name}</h2><span class="price"><del aria-hidden="true"><bdi>${i.was}&nbsp;<span>₫</span></bdi></del> <span class="screen-reader-text">Giá gốc là: ${i.was}&nbsp;₫.</span><ins aria-hidden="true"><bdi>${i.now}&nbsp;<span>₫</span></bdi></ins><span class="screen-reader-text">Giá hiện tại là: ${i.now}&nbsp;₫.</span></span></a><a href="?add-to-cart=${i.id}">Thêm vào giỏ hàng</a></li>`,
  ),
  'a marketplace with the mark first and hashed classes, reduced': each(
    (i) =>
      `<div class="x9f"><a href="${i.url}"><div><img src="${i.img}"><div><span>17%</span><span>giảm</span></div></div><div class="k2"><div class="q1"><div>Yêu thích</div>${i.name}</div><div class="z7">Giảm ₫10k</div><div class="p0"><div class="a1">₫${i.was}</div><div class="a2"><span>₫</span><span>${i.now}</span></div></div><div>Đã bán 1${i.id},2k</div><div>TP. Hồ Chí Minh</div></div></a></div>`,
  ),
  'the price above the title, and no links': each(
    (i) =>
      `<div class="css-1"><div class="css-2" style="background-image:url('${i.img}')"></div><div class="css-3"><div>${i.now}</div><div>₫</div></div><div class="css-4">${i.name}</div><div class="css-5">Giao siêu tốc 2h</div></div>`,
  ),
  'a tooltip in each card, reduced': each(
    (i) =>
      `<div class="p-item">${picture(i)}<span class="p-sku">Mã: GD00${i.id}</span>${link(i)}<span class="p-old-price">${i.was} đ</span><span class="p-price">${i.now} đ</span><div class="hover"><a href="${i.url}">${i.name}</a><table><tr><td>Giá niêm yết</td><td>${i.was} đ</td></tr><tr><td>Giá bán</td><td>${i.now} đ</td></tr><tr><td>Bảo hành</td><td>12 tháng</td></tr></table><ul><li>Tặng phiếu mua hàng 100.000đ</li><li>Mua kèm dây nguồn chỉ với 50.000đ</li></ul></div></div>`,
  ),
  'a tooltip after each card': each(
    (i) =>
      `<div class="item">${picture(i)}<h3>${link(i)}</h3><b>${i.now}đ</b></div><div class="tooltip"><img src="${i.img}"><h4>${i.name}</h4><p>Giá: ${i.now}đ</p><p>Bảo hành 12 tháng</p></div>`,
  ),
  'tooltips at the end of the page': (all) =>
    each((i) => card(i, `${i.now}đ`))(all) +
    each(
      (i) =>
        `<div id="s${i.id}"><div class="name">${i.name}</div><div class="price">${i.now}đ</div><p>Hàng chính hãng</p></div>`,
      '<div class="stickytooltip">',
    )(all),
  'carousel clones': (all) =>
    each((i) => `<div class="owl-item${i.id < 0 ? ' cloned' : ''}">${card(i, `${i.now}đ`)}</div>`)([
      { ...all.at(-1), id: -1 } as Item,
      ...all,
      { ...all[0], id: -1 } as Item,
    ]),
  'a mini-cart beside the list': (all) =>
    each(
      (i) => `<li>${picture(i)}${link(i)}<span>${i.now}đ</span><a href="/cart/remove/${i.id}">Xóa</a></li>`,
      '<ul class="mini-cart">',
      '</ul>',
    )(all) + each((i) => card(i, `${i.now}đ`))(all),
  'a price filter and coupons beside the list': (all) =>
    `<ul>${['Dưới 1 triệu', 'Từ 1 - 3 triệu', '3.000.000đ - 5.000.000đ', 'Trên 5 triệu'].map((text, at) => `<li><a href="?f=${at}">${text}</a> (1${at})</li>`).join('')}</ul>${[20, 50].map((off) => `<div class="coupon"><img src="/c${off}.png"><h3>Mã SALE${off}</h3><p>Giảm ${off}.000đ cho đơn hàng từ ${off}0.000đ</p><button>Sao chép</button></div>`).join('')}${each((i) => card(i, `${i.now}đ`))(all)}`,
  'one product in each menu': each(
    (i) =>
      `<li><a href="/c/${i.id}">Ngành hàng ${i.id}</a><div><ul>${[...'abcdefghijklmn'].map((sub) => `<li><a href="/c/${i.id}/${sub}">Nhóm hàng ${sub}</a></li>`).join('')}</ul><div>${picture(i)}${link(i)}<b>${i.now}đ</b></div></div></li>`,
  ),
  'sizes with their own prices in each card': each(
    (i) =>
      `<div>${picture(i)}<h3>${link(i)}</h3><ul><li><span>Cỡ nhỏ</span><b>${i.now}đ</b></li><li><span>Cỡ vừa</span><b>${i.id}.900.000đ</b></li><li><span>Cỡ lớn</span><b>${i.id}.990.000đ</b></li></ul></div>`,
  ),
  'a comparison site with sellers in each card': each(
    (i) =>
      `<div>${picture(i)}<h3>${link(i)}</h3><p>Giá từ ${i.now} đ</p><ul>${['Chợ Xanh', 'Siêu thị Đỏ'].map((seller, at) => `<li><a href="/go/${i.id}/${at}"><img src="/s/${at}.jpg">${seller}</a><span>${i.id}.9${at}0.000 đ</span></li>`).join('')}</ul></div>`,
  ),
  'a grid of table cells with a short last row, reduced': (all) =>
    `<table>${chunks(all, 3)
      .map(
        (row) =>
          `<tr>${row.map((i) => `<td><table><tr><td>${picture(i)}</td></tr><tr><td>${link(i)}</td></tr><tr><td>Giá: <font>${i.was} VNĐ</font></td></tr><tr><td>Khuyến mãi: <font>${i.now} VNĐ</font></td></tr></table></td>`).join('')}</tr>`,
      )
      .join('')}</table>`,
  'rows of pictures, names and prices': (all) =>
    `<table>${chunks(all, 3)
      .map((row) =>
        [picture, link, (i: Item) => `${i.now} VND`, () => '<a href="/cart">Mua hàng</a>']
          .map((cell) => `<tr>${row.map((i) => `<td>${cell(i)}</td>`).join('<td><img src="/spacer.gif"></td>')}</tr>`)
          .join(''),
      )
      .join('')}</table>`,
  'a row of names over a row of pictures with prices': (all) =>
    `<table>${chunks(all, 2)
      .map((row) =>
        [link, (i: Item) => `${picture(i)}<br>${i.now} VND`]
          .map((cell) => `<tr>${row.map((i) => `<td>${cell(i)}</td>`).join('')}</tr>`)
          .join(''),
      )
      .join('')}</table>`,
  'a price list with no marks': rows(
    (i) => `<tr><td>${i.id}</td><td>GD-${i.id}0</td><td>${i.name}</td><td>${i.now}</td><td>12 tháng</td></tr>`,
    '<tr><td colspan="5">BẢNG BÁO GIÁ</td></tr><tr><td>STT</td><td>Mã hàng</td><td>Tên sản phẩm</td><td>Đơn giá (VNĐ)</td><td>BH</td></tr>',
  ),
  'a price list with wholesale first': rows(
    (i) => `<tr><td>${i.name}</td><td>${i.id}00.000đ</td><td>${i.now}đ</td></tr>`,
    '<tr><th>Sản phẩm</th><th>Giá sỉ</th><th>Giá lẻ</th></tr>',
  ),
  'a price list in two columns': (all) =>
    `<table><tr><th>Tên hàng</th><th>Giá</th><th>Tên hàng</th><th>Giá</th></tr>${chunks(all, 2)
      .map((row) => `<tr>${row.map((i) => `<td>${i.name}</td><td>${i.now}</td>`).join('')}</tr>`)
      .join('')}</table>`,
  'a price list under a menu with dashes': rows(
    (i) => `<tr><td>${i.name}</td><td>${i.now}đ</td></tr>`,
    '<tr><td><a href="/">Trang chủ</a> - <a href="/tin">Tin tức</a> - <a href="/lh">Liên hệ</a></td></tr><tr><th>Tên hàng</th><th>Giá</th></tr>',
  ),
  'a price list with groups': rows(
    (i) =>
      `${i.id % 2 ? `<tr><td colspan="2"><b>Nhóm hàng số ${i.id}</b></td></tr>` : ''}<tr><td>${i.name}</td><td>${i.now}đ</td></tr>`,
    '<tr><th>Tên hàng</th><th>Giá</th></tr>',
  ),
  "a restaurant's menu": each(
    (i) =>
      `<div class="menu-item"><h4>${i.name}</h4><span class="price">${i.price / 1000}k</span><p>Món số ${i.id} nấu theo cách của nhà hàng, dùng nóng</p></div>`,
  ),
  "a blog's run of paragraphs": each(
    (i) =>
      `<p><b>${i.id}. ${i.name}</b></p><p><img src="${i.img}"></p><p>Hàng mới về, ảnh chụp thật.</p><p>Giá: ${i.price / 1000}k</p>`,
  ),
  'amounts with no mark and no class': each((i) => card(i, i.now)),
  'a contact button beside the price': each((i) => card(i, `<b>${i.now}đ</b><a href="/lien-he">Liên hệ</a>`)),
  'best sellers as text under a heading': each(
    (i) => `<li><i>${i.id}</i>${link(i)}<b>${i.now}₫</b></li>`,
    '<div><h3><a href="/top">Bán chạy nhất tuần</a></h3><ol>',
    '</ol></div>',
  ),
  'a price over the picture, and the title outside': each(
    (i) =>
      `<div><div><a href="${i.url}"><img src="${i.img}"><span>Hàng Thái</span><span>${i.now}đ</span></a></div><p>${link(i)}</p></div>`,
  ),
  'a saving and a member price, reduced': each((i) =>
    card(
      i,
      `<p>${i.now}đ</p><p><s>${i.was}đ</s></p><p><span>Tiết kiệm</span><span>${i.id}50.000đ</span></p><div>Thành viên giảm thêm đến <span>100.000đ</span></div><p>Hoặc trả trước <b>90.000đ</b></p>`,
    ),
  ),
  'a saving before the price, reduced': each((i) =>
    card(
      i,
      `<span class="label">-${i.id}50.000đ</span><div><p>Tiết kiệm</p><p>${i.id}50.000 ₫</p></div><p>${i.now} ₫</p><p>${i.was} ₫</p>`,
    ),
  ),
  'a template beside the cards': (all) =>
    each((i) => card(i, `${i.now}đ`))([
      ...all,
      { ...all[0], name: '{{ item.name }}', url: '{{url}}', now: '0' } as Item,
    ]),
  'a badge inside the title': each(
    (i) =>
      `<div>${picture(i)}<h3><span class="tag">Trả góp 0%</span> ${i.name} <span class="new">Mới 2024</span></h3><strong>${i.now}₫</strong></div>`,
  ),
  'a code line before the name': each(
    (i) => `<div>${picture(i)}<div><b>MS: GD${i.id}07</b></div><div>${link(i)}</div><div>Giá: ${i.now} đ</div></div>`,
  ),
  'a very long tooltip': each(
    (i) =>
      `<div class="item">${picture(i)}<h3>${link(i)}</h3><b>${i.now}đ</b><div>${'<p>Thông số</p>'.repeat(450)}</div></div>`,
  ),
  'a gift with its picture and worth': each(
    (i) =>
      `<div><div>${card(i, `${i.now}đ`)}</div><div class="gifts"><a href="/g"><img src="/g.jpg">Túi vải đựng đồ</a><span>90.000đ</span></div></div>`,
  ),
  'hidden colours in each card': each(
    (i) =>
      `<ul>${card(i, `${i.now}đ`)}${['đỏ', 'xanh'].map((colour) => card({ ...i, name: `${i.name} ${colour}`, url: `${i.url}?${colour}` }, `${i.now}đ`).replace('<li', '<li hidden')).join('')}</ul>`,
  ),
  'a grid view and a list view in each card': each((i) => `<ul>${card(i, `${i.now}đ`).repeat(2)}</ul>`),
  'a quick view in each card': each(
    (i) =>
      `<div>${card(i, `${i.now}đ`)}<div class="modal"><img src="${i.img}"><h2>Xem nhanh: ${i.name}</h2><b>${i.now}đ</b></div></div>`,
  ),
  'a category as the heading of each card': each(
    (i) =>
      `<div><h4><a href="/c/${i.id}">Ngành hàng ${'abcdefghijklmno'[i.id]}</a></h4>${picture(i)}<p>${link(i)}</p><p>${i.now}đ</p></div>`,
  ),
  'a bold title that runs into its description': each(
    (i) => `<p>${picture(i)}<b>${i.name}</b> Hàng nhập khẩu, bảo hành một năm <b>${i.now}đ</b></p>`,
  ),
  'a saving as a sticker on the picture': each(
    (i) => `<div><label>50.000₫</label>${picture(i)}<h3>${link(i)}</h3><p>${i.now}₫</p></div>`,
  ),
  'labelled lines': each(
    (i) =>
      `<div><img src="${i.img}"><p>Hãng: <a href="/h/${i.id}">Nhà máy số ${i.id}</a></p><p>Tên sản phẩm: ${i.name}</p><p>Giá trên web: ${i.now} đ</p></div>`,
  ),
  'a price after a reduction, reduced': each((i) => card(i, `<p>Giá: ${i.was}đ</p><p>Giá sau khi giảm: ${i.now}đ</p>`)),
  'a price with a gift after it': each((i) => card(i, `<b>${i.now}đ</b> Tặng kèm túi`)),
  'a heading for the brand, and the name spelt in the address': each(
    (i) =>
      `<a href="${i.url}"><img src="${i.img}"><div>Hãng số ${i.id % 2}</div><div>${i.name}</div><div>${i.now}đ</div></a>`,
  ),
  'two cells for each product': (all) =>
    `<table>${chunks(all, 2)
      .map((row) => `<tr>${row.map((i) => `<td>${picture(i)}</td><td>${link(i)}<br>${i.now}đ</td>`).join('')}</tr>`)
      .join('')}</table>`,
  'a name table and a body table for each product': each(
    (i) =>
      `<table><tr><td><b>${i.name}</b></td></tr></table><table><tr><td><img src="${i.img}"></td><td>Hàng loại ${i.id}, bảo hành chính hãng<br>Giá: ${i.now}đ</td></tr></table>`,
  ),
  'sizes beside a list of related products': (all) =>
    `<h1>Điện thoại Sao Mai</h1><div class="variants">${['128GB', '256GB'].map((size, at) => `<a href="/s/${at}"><strong>${size}</strong><span>${at + 1}.990.000đ</span></a>`).join('')}</div>${each((i) => card(i, `${i.now}đ`))(all)}`,
  'an amount in each title': (all) =>
    each(
      (i) =>
        `<div><div>${picture(i)}<h3>${link(i)}</h3><p>Combo 99k</p></div><div><span>Đã kiểm định</span><b>${i.now}đ</b></div></div>`,
    )(all),
  'only a button that links': each(
    (i) =>
      `<div><img src="${i.img}"><p>${i.name}</p><p>Sản phẩm số ${i.id} được làm từ vật liệu bền, dùng được nhiều năm trong mọi gia đình</p><p>${i.now} VNĐ</p><a href="${i.url}">Xem chi tiết</a></div>`,
  ),
};

const ENGLISH: Record<string, Layout> = {
  'Shopify with both price blocks, reduced': each(
    (i) =>
      `<li><div class="card"><img src="${i.img}" alt="${i.name}"><h3 class="card__heading">${link(i)}</h3><span class="badge">Sale</span></div><div><h3 class="card__heading h5">${link(i)}</h3><span class="visually-hidden">Vendor:</span><div>Maker ${i.id}</div><div class="price price--on-sale"><div class="price__regular"><span class="visually-hidden">Regular price</span><span class="price-item price-item--regular">$${i.now} USD</span></div><div class="price__sale"><span class="visually-hidden">Regular price</span><span><s class="price-item price-item--regular">$${i.was} USD</s></span><span class="visually-hidden">Sale price</span><span class="price-item price-item--sale">$${i.now} USD</span></div><small class="unit-price hidden"><span>Unit price</span><span>/</span></small></div></div></li>`,
  ),
  'Shopify with a sold-out badge always present': each(
    (i) =>
      `<li><a href="${i.url}"><span class="visually-hidden">${i.name}</span></a><img src="${i.img}"><div class="h4 product-card__title">${i.name}</div><dl class="price"><div class="price__regular"><dt><span class="visually-hidden">Regular price</span></dt><dd><span class="price-item--regular">$${i.now}</span></dd></div><div class="price__badges"><span class="price__badge--sold-out">Sold out</span></div></dl></li>`,
  ),
  'OpenCart with a price before tax, reduced': each(
    (i) =>
      `<div class="product-thumb">${picture(i)}<div class="caption"><h4>${link(i)}</h4><p>Number ${i.id} is made to last, and has been our best seller for years..</p><p class="price"><span class="price-new">$${i.now}</span> <span class="price-old">$${i.was}</span><span class="price-tax">Ex Tax: $${i.id}.00</span></p></div></div>`,
  ),
  'PrestaShop with its price twice, reduced': each(
    (i) =>
      `<li><div class="left-block">${picture(i)}<a class="quick-view" href="${i.url}"><span>Quick view</span></a><div class="content_price"><span itemprop="price" class="price">$${i.now}</span><span class="old-price">$${i.was}</span></div><a class="sale-box" href="${i.url}"><span>Sale!</span></a></div><div class="right-block"><h5 itemprop="name">${link(i)}</h5><div class="content_price"><span class="price">$${i.now}</span><span class="old-price">$${i.was}</span></div><span>In Stock</span></div></li>`,
  ),
  'a marketplace with editions and other offers, reduced': each(
    (i) =>
      `<div><div>${picture(i)}</div><div><h2>${link(i)}</h2><div>by <a href="/a/${i.id}">Ann Writer${i.id}</a></div><div><div><a href="${i.url}"><b>Paperback</b></a></div><a href="${i.url}"><span class="a-price"><span class="a-offscreen">$${i.now}</span><span aria-hidden="true"><span>$</span><span>${i.id}4<span>.</span></span><span>95</span></span></span> <span>List:</span> <span>$${i.was}</span></a><div>FREE delivery on $35 of items</div></div><div><div><a href="/k/${i.id}"><b>Kindle</b></a></div><a href="/k/${i.id}"><span class="a-price"><span class="a-offscreen">$9.99</span></span></a></div><div><span>More Buying Choices</span><br><span>$3.10</span> <a href="/o/${i.id}">(12 used & new offers)</a></div></div></div>`,
  ),
  'book results with list price, saving and used copies, reduced': rows(
    (i) =>
      `<tr><td>${i.id}.</td><td>${picture(i)}</td><td><b>${link(i)}</b><br>by <a href="/a/${i.id}">Ann Writer${i.id}</a><br>Paperback / 2004<table><tr><td>List Price:</td><td>$${i.was}</td></tr><tr><td>Our Price:</td><td>$${i.now}</td></tr><tr><td>You Save:</td><td>$7.05 (30%)</td></tr></table><a href="/u/${i.id}">12 used</a> from $9.00</td></tr><tr><td colspan="3"><hr></td></tr>`,
  ),
  'prices in columns of their own, reduced': rows(
    (i) => `<tr><td>${link(i)}</td><td>Ann Writer${i.id}</td><td>$${i.was}</td><td>$${i.now}</td><td>$7.05</td></tr>`,
    '<tr><th>Title</th><th>Author</th><th>List Price</th><th>Our Price</th><th>You Save</th></tr>',
  ),
  'a product over three rows': rows(
    (i) =>
      `<tr><td rowspan="3">${picture(i)}</td><td>${link(i)}</td></tr><tr><td>A fine thing, number ${i.id} of its kind.</td></tr><tr><td>Price: $${i.now}</td><td><a href="/cart?${i.id}">Add to cart</a></td></tr>`,
    '<tr><td colspan="2"><b>Search results</b></td></tr>',
  ),
  'a title row over a row with picture and price': rows(
    (i) =>
      `<tr><td colspan="2"><b>${link(i)}</b></td></tr><tr><td>${picture(i)}</td><td>A fine thing, number ${i.id} of its kind.<br>$${i.now}</td></tr>`,
  ),
  'a title row over a row of conditions': rows(
    (i) =>
      `<tr><td colspan="2">${link(i)}</td></tr><tr><td>New copy</td><td>$${i.now}</td></tr><tr><td>Used copy</td><td>$${i.id}.50</td></tr>`,
  ),
  'a flat run with the price as loose text': each((i) => `${picture(i)}<br>${link(i)}<br>$${i.now}<hr>`),
  'a flat run with the price first': each((i) => `<b>$${i.now}</b> ${link(i)}<br>`),
  'a flat run in which one product has no picture': each(
    (i) => `${i.id === 2 ? '' : picture(i)}<h3>${link(i)}</h3><p>$${i.now}</p>`,
  ),
  'a bold title and a linked author': rows(
    (i) =>
      `<tr><td><b>${i.name}</b><br>by <a href="/a?${i.id}">Ann Writer${i.id}</a></td><td>$${i.now}</td><td><a href="/cart?${i.id}">Buy</a></td></tr>`,
  ),
  'rows of products after a row that holds a grid': (all) =>
    `<table><tr><td>${each((i) => card(i, `$${i.now}`))(all.slice(0, all.length > 4 ? 2 : 4))}</td></tr>${all
      .slice(all.length > 4 ? 2 : 4)
      .map((i) => `<tr><td>${link(i)}</td></tr><tr><td>$${i.now}</td></tr>`)
      .join('')}</table>`,
  'one line for each book': each(
    (i) => `<li>${link(i)} by Ann Writer${i.id}, Fine Press, 1999, 320 pages, $${i.now}</li>`,
    '<ol>',
    '</ol>',
  ),
  'plain rows with a button to buy': rows(
    (i) => `<tr><td>${i.name}</td><td>$${i.now}</td><td><input type="submit" value="Buy"></td></tr>`,
  ),
  'rows that come and go': rows(
    (i) =>
      `<tr><td>${i.id % 3 ? picture(i) : ''}</td><td>${link(i)}</td></tr>${i.id % 2 ? '<tr><td><i>Award winner</i></td></tr>' : ''}<tr><td>Price: $${i.now}</td></tr>`,
  ),
  'paragraph marks between products': each((i) => `${link(i)}<br>Paperback / 1999<br>Our Price: $${i.now}<p>`),
  'pictures that span the rows of names and prices': (all) =>
    `<table>${chunks(all, 2)
      .map(
        (row) =>
          `<tr>${row.map((i) => `<td rowspan="2">${picture(i)}</td><td>${link(i)}</td>`).join('')}</tr><tr>${row.map((i) => `<td>$${i.now}</td>`).join('')}</tr>`,
      )
      .join('')}</table>`,
  'ranges that link to sellers': rows(
    (i) =>
      `<tr><td>${link(i)}</td><td><a href="/c/${i.id}">$${i.now} - $${i.was}</a></td><td><a href="/s/${i.id}">${i.id + 3} stores</a></td></tr>`,
  ),
  'a bold price in the column after the old one, reduced': rows(
    (i) => `<tr><td>${link(i)}</td><td>$${i.was}</td><td><b>$${i.now}</b></td></tr>`,
  ),
  'short lists under linked banners': (all) =>
    chunks(all, 2)
      .map(
        (row, at) =>
          `<h2><a href="/d/${at}">Department ${at}</a></h2><a href="/d/${at}"><img src="/d${at}.jpg"></a><ul>${row.map((i) => `<li>${link(i)} $${i.now}</li>`).join('')}</ul>`,
      )
      .join(''),
  'a large card and a text link in each box': (all) =>
    chunks(all, 2)
      .map(
        ([big, small]) =>
          `<div>${card(big as Item, `$${big?.now}`)}<p>${link(small as Item)}<span>$${small?.now}</span></p></div>`,
      )
      .join(''),
  'a definition list': each(
    (i) => `<dt>${link(i)}</dt><dd>A fine thing, number ${i.id}</dd><dd>£${i.now}</dd>`,
    '<dl>',
    '</dl>',
  ),
  'name and price in one link': each(
    (i) => `<li><a href="${i.url}"><img src="${i.img}">${i.name} - $${i.now}</a></li>`,
  ),
  'a name only in the caption': each(
    (i) => `<li><a href="${i.url}"><img src="${i.img}" alt="${i.name}"></a><span>$${i.now}</span></li>`,
  ),
  'utility classes and a link over the card, reduced': each(
    (i) =>
      `<div class="group relative"><img src="${i.img}"><p class="text-xs uppercase">Maker ${i.id % 2}</p><p class="line-clamp-2 text-brand">${i.name}</p><div class="flex"><span class="line-through">$${i.was}</span><span class="font-bold">$${i.now}</span></div><p>or 4 payments of $3.74</p><a class="absolute inset-0" href="${i.url}"></a></div>`,
  ),
  'a delivery badge beside each price': each((i) => card(i, `<span>Free shipping</span><span>$${i.now}</span>`)),
  'a price per unit after the price': each((i) =>
    card(i, `<p>£${i.now}</p><p>£${i.id}.20/100g</p><p>Any 2 for £9</p>`),
  ),
  'a price per unit before the price': each((i) =>
    card(i, `<p>(1 kg = 9${i.id},00 €)</p><p>${i.now.replace('.', ',')} €*</p><p>inkl. MwSt. zzgl. 4,95 € Versand</p>`),
  ),
  'a mark that a wrong encoding lost': each((i) => card(i, `\ufffd${i.now}`)),
  'a search that marks its words': each(
    (i) =>
      `<div>${picture(i)}<a href="${i.url}">${i.name.replace(/ (\w+)/, ' <b>$1</b>')}</a><br>In <a href="/c">Home and Garden</a><br>$${i.now}</div>`,
  ),
  'one box for each product': each(
    (i) =>
      `<table><tr><td class="boxHeading"><a href="/c/${i.id}">Department ${i.id}</a></td></tr></table><table><tr><td>${picture(i)}<br>${link(i)}<br>$${i.now}</td></tr></table>`,
  ),
  'wrappers that were never closed': each((i) => `<div class="row">${picture(i)}<p>${link(i)}</p><p>$${i.now}</p>`),
  'unclosed wrappers with loose prices': each((i) => `<font>${picture(i)}<br>${link(i)}<br>$${i.now}<br>`),
  'a featured card before the others': ([first, ...rest]) =>
    `<div><section><img src="${first?.img}"><div><h2>${link(first as Item)}</h2><p>Our pick of the week.</p><div><em>$${first?.now}</em></div></div></section>${rest.map((i) => card(i, `$${i.now}`)).join('')}</div>`,
};

describe.each([
  ['vi', VIETNAMESE],
  ['en', ENGLISH],
] as const)('layouts in %s', (lang, layouts) => {
  test.each(Object.entries(layouts))('%s', (name, layout) => {
    for (const count of [4, 14]) {
      const all = items(lang, count);
      const found = extractProducts(shopPage(layout(all), lang));
      const expected = all.map((item) => [item.name, item.price, name.endsWith('reduced') ? item.old : null]);
      expect(found.map(({ title, price, old_price }) => [title, price, old_price])).toEqual(expected);
      const html = layout(all);
      // A layout that shows an item's link or picture must give it.
      const shown = (address) => (html.includes(`"${address}"`) || html.includes(`'${address}'`) ? address : null);
      const addresses = all.map(({ url, img }) => [shown(url), shown(img)]);
      expect(found.map(({ link, image }) => [link, image])).toEqual(addresses);
    }
  });
});

test('a search with one result gives it', () => {
  const [item] = items('en') as [Item];
  expect(extractProducts(shopPage(card(item, `$${item.now}`), 'en'))).toMatchObject([
    { title: item.name, price: item.price },
  ]);
});

test('editions of one book keep their title, though their sellers differ more', () => {
  const all = items('en', 6).map((i) => ({ ...i, name: i.id < 5 ? 'The Long Winter' : 'The Long Summer' }));
  const html = each(
    (i) => `<div>${picture(i)}${link(i)}<p>Sold by ${items('en', 6)[i.id - 1]?.name} Books</p><p>$${i.now}</p></div>`,
  )(all);
  expect(extractProducts(html).map(({ title }) => title)).toEqual(all.map(({ name }) => name));
});

describe('pages that sell nothing', () => {
  const story = (i: Item, text: string, more = '') =>
    `<article><a href="/n/${i.id}"><img src="${i.img}"></a><h3><a href="/n/${i.id}">${text}</a></h3>${more}</article>`;
  test.each<[string, Layout]>([
    [
      'headlines with amounts',
      each((i) =>
        story(
          i,
          i.id % 2 ? `Xe điện mới có giá ${i.id}00 triệu đồng tại Việt Nam` : `Phạt ${i.id} tỷ đồng`,
          `<p>Công ty cho biết đã chi <b>${i.id}0 tỷ đồng</b> cho dự án này.</p>`,
        ),
      ),
    ],
    ['headlines that start with amounts', each((i) => story(i, `${i.id}00 triệu nên mua xe gì?`))],
    [
      'stories with view counts',
      each((i) => story(i, `Chuyện thứ ${i.id} trong ngày`, `<span><i></i>${i.id}3.41${i.id}</span>`)),
    ],
    [
      'a headline that announces a price',
      each((i) => story(i, i.id === 1 ? 'Vé bay giảm còn 99.000đ' : `Chuyện thứ ${i.id} trong ngày`)),
    ],
    ['stories with times', each((i) => story(i, `Chuyện thứ ${i.id} trong ngày`, `<span>1${i.id}.30</span>`))],
    [
      'a forum',
      each(
        (i) =>
          `<div><a href="/u/${i.id}"><img src="${i.img}"></a><a href="/t/${i.id}">Hỏi về chuyện số ${i.id}</a><dl><dt>Xem</dt><dd>${i.id}2K</dd></dl></div>`,
      ),
    ],
    ['jobs', each((i) => story(i, `Kế toán bậc ${i.id}`, `<p>Lương: ${i.id}0 - ${i.id}5 triệu</p>`))],
    [
      'delivery fees',
      rows(
        (i) => `<tr><td>Khu vực số ${i.id}</td><td>${i.id}0.000đ</td></tr>`,
        '<tr><th>Khu vực</th><th>Phí vận chuyển</th></tr>',
      ),
    ],
    [
      'market rates',
      each(
        (i) =>
          `<a href="/coin/${i.id}"><img src="/coin${i.id}.png"><b>Coin ${'ABCDEFGHIJ'[i.id - 1]}</b><span>$${i.id}3.10</span><span>+${i.id}.25%</span></a>`,
      ),
    ],
    [
      'menus with price filters',
      each(
        (i) =>
          `<li><a href="/c/${i.id}"><img src="${i.img}">Ngành hàng ${i.id}</a><ul><li><a href="/c/${i.id}?a">Dưới 2 triệu</a></li><li><a href="/c/${i.id}?b">Từ 2 - 4 triệu</a></li><li><a href="/c/${i.id}?c">4 triệu - 7 triệu</a></li></ul></li>`,
      ),
    ],
    [
      'staff',
      each(
        (i) =>
          `<div><img src="${i.img}"><h3><a href="/s/${i.id}">Nhân viên số ${i.id}</a></h3><button>Liên hệ</button></div>`,
      ),
    ],
    [
      'categories with their lowest prices',
      each(
        (i) =>
          `<a href="/danh-muc/${i.id}"><img src="${i.img}"><p>Ngành hàng ${i.id}</p><small>Chỉ từ ${i.now}đ</small></a>`,
      ),
    ],
    ['appeals', each((i) => story(i, `Help the library, part ${i.id}`, `<b>$${i.id},450 raised</b>`))],
    [
      'stores',
      each(
        (i) =>
          `<div class="product"><img src="${i.img}"><h3><a href="/s/${i.id}">Chi nhánh số ${i.id}</a></h3><a href="tel:0">Liên hệ</a><a href="/map">Chỉ đường</a></div>`,
      ),
    ],
    ['job offers', each((i) => story(i, `Kế toán bậc ${i.id}`, `<p>${i.now}đ</p><button>Ứng tuyển</button>`))],
    [
      'exchange rates',
      rows(
        (i) =>
          `<tr><td><img src="/f${i.id}.png">${i.id % 2 ? 'USD' : 'EUR'}</td><td>Ngoại tệ số ${i.id}</td><td>2${i.id % 9},520</td></tr>`,
      ),
    ],
    [
      'branches',
      each(
        (i) => `<div><h4>Chi nhánh số ${i.id}</h4><p>${i.id} Đường Láng</p><p>Liên hệ: 0900 000 00${i.id}</p></div>`,
      ),
    ],
  ])('%s', (_, layout) => {
    expect(extractProducts(shopPage(layout(items('vi', 10))))).toEqual([]);
  });
});

test('the dishes of a menu are products, and not the sizes of its headings', () => {
  const dishes = items('vi', 8);
  const section = (heading, own) =>
    `<h2>${heading}</h2><ul>${own.map((i) => `<li><span>${i.name}</span><span>${i.now}đ</span></li>`).join('')}</ul>`;
  const found = extractProducts(
    shopPage(section('Món chính', dishes.slice(0, 4)) + section('Đồ uống', dishes.slice(4))),
  );
  expect(found.map(({ title, price }) => [title, price])).toEqual(dishes.map(({ name, price }) => [name, price]));
});
