import type { Design, Item } from '../design.ts';
import { html } from '../html.ts';
import { pager, priceText, rowsOf } from '../parts.ts';

const cell = (p: Item) => html`
<TD vAlign=top width=50% ${p.$card}>${p.image && html`<A href="${p.link}"><IMG src="${p.image}" align=left width=75 height=95 border=0></A>`}
<A href="${p.link}" ${p.$title}><FONT color=#0000cc><B>${p.title.toUpperCase()}</B></FONT></A>${p.isNew && html`<IMG src=pic/hot.gif width=24 height=11>`}<BR>
<FONT size=1>${p.specs.map((spec) => html`- ${spec}<BR>`)}</FONT>
${p.oldPrice && html`<S ${p.$old}>${priceText(p.oldPrice, 'd')}</S> còn `}<FONT color=red size=3 ${p.$price}><B>${priceText(p.price, 'd', '.', 'LH')}</FONT></B>
${!p.inStock && html`<BR><I>tạm hết hàng`}`;

const scrolling = (p: Item) =>
  html`<DIV align=center ${p.$card}><A href="${p.link}"><IMG src="${p.image ?? 'pic/0.gif'}" width=60 height=75 border=0></A><BR><B ${p.$title}>${p.title}</B><BR><FONT color=red ${p.$price}>${priceText(p.price, 'd', '.', 'LH')}</FONT></DIV><BR>`;

export const tamphat: Design = {
  site: 'tamphatmobile.example',
  name: 'Tám Phát Mobile',
  year: 2009,
  layout: 'upper-case tag soup with unclosed cells and a marquee',
  departments: ['phones'],
  titles: 'short',
  paths: { product: '?act=view&id={id}', page: '?act=page&id={id}', picture: 'pic/{id}.jpg' },
  pages: [{ name: 'home', path: '/', heading: 'HÀNG MỚI VỀ - GIÁ CỰC TỐT', products: 31, featured: 6, pageCount: 5 }],
  render: ({ shop, ...page }) => html`<HTML><HEAD><TITLE>${shop.name} - UY TIN - CHAT LUONG</TITLE>
<META http-equiv=Content-Type content="text/html; charset=utf-8">
<STYLE>TD{FONT-SIZE:12px;FONT-FAMILY:Arial}A{TEXT-DECORATION:none}.h{BACKGROUND:#f60;COLOR:#fff;FONT-WEIGHT:bold}</STYLE>
<BODY bgColor=#ffffcc leftMargin=0 topMargin=0>
<TABLE width=900 align=center bgColor=white cellPadding=4>
<TR><TD colSpan=3 bgColor=#003399><FONT color=yellow size=6><B>${shop.name}</FONT><BR><FONT color=white>${shop.address}
<TR><TD colSpan=3 bgColor=#ffdd99>${shop.menu.map((link) => html`[ <A href="${link.href}">${link.text}</A> ] `)}
<TR vAlign=top><TD width=160>
<TABLE width=100%><TR><TD class=h>TÌM MÁY<TR><TD>${page.search ?? html`<FORM><INPUT type=hidden name=act value=search><INPUT name=k size=10><INPUT type=submit value=Tìm></FORM>`}
<TR><TD class=h>HÃNG${shop.categories.map((c) => c.makers.map((m) => html`<TR><TD><LI><A href="${m.href}">${m.text}</A>`))}
<TR><TD class=h>LIÊN HỆ${shop.staff.map((s) => html`<TR><TD align=middle><A href="ymsgr:sendIM?${s.nick}"><IMG src=pic/yahoo.gif width=64 height=16 border=0></A><BR>${s.name}<BR><FONT color=red><B>${s.phone}`)}</TABLE>
<TD><DIV class=h>${page.heading}</DIV>${page.message}
<TABLE width=100% border=1 borderColor=#ffcc99 cellSpacing=0 cellPadding=5>${rowsOf(page.products, 2).map((row) => html`<TR>${row.map(cell)}`)}</TABLE>
<CENTER>${pager(page, ' | ')}</CENTER></DIV>
<TD width=140><DIV class=h>MÁY HOT</DIV><MARQUEE direction=up scrollAmount=2 height=420 onmouseover=this.stop() onmouseout=this.start()>${page.featured.map(scrolling)}</MARQUEE>
<DIV class=h>THÔNG BÁO</DIV>${shop.news.map((n) => html`<P><A href="${n.href}">${n.text}</A> <FONT size=1>${n.date}</FONT>`)}
<TR><TD colSpan=3 align=middle class=h>Nhận unlock, chép nhạc, cài game. ĐT: ${shop.phone}</TABLE>${page.footer}
</BODY>`,
};
