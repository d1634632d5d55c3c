import type { Design, Item } from '../design.ts';
import { html, joined } from '../html.ts';
import { anchor, pager, priceText, rowsOf, sections } from '../parts.ts';

/** Three cells. Each row holds two products side by side, as on a printed price sheet. */
const cells = (p: Item) => html`
  <td class=xl25 ${p.$card} ${p.$title}>${p.isNew ? html`<font class=font6>${p.title}</font>` : p.title}</td>
  <td class=xl26 align=right x:num ${p.$card} ${p.$price}><span style='mso-spacerun:yes'>&nbsp;</span>${priceText(p.price, '', '.', 'LH')} </td>
  <td class=xl27 ${p.$card}>${p.warrantyMonths}th</td>`;

const GAP = html`<td class=xl24>&nbsp;</td>`;
const HEADER = html`<td class=xl28>TÊN HÀNG</td><td class=xl28>GIÁ (đ)</td><td class=xl28>BH</td>`;

const group = ([name, items]: [string, readonly Item[]]) => html`
 <tr height=20><td colspan=7 class=xl29>${name}</td></tr>${rowsOf(items, 2).map(
   (pair) => html`
 <tr height=17 style='height:12.75pt'>${joined(pair.map(cells), GAP)}${pair.length === 1 && html`<td colspan=4 style='mso-ignore:colspan'></td>`}
 </tr>`,
 )}`;

export const giodong: Design = {
  site: 'vitinhgiodong.example',
  name: 'Vi tính Gió Đông',
  year: 2011,
  layout: 'saved spreadsheet with two products to a row',
  departments: ['mainboards', 'drives', 'peripherals'],
  titles: 'short',
  paths: { product: 'hang{id}.htm', page: '{slug}.htm', picture: 'banggia_files/image{id}.jpg' },
  pages: [{ name: 'bang-gia', path: '/banggia.htm', heading: 'BẢNG GIÁ THÁNG 9/2011', products: 78 }],
  render: ({
    shop,
    ...page
  }) => html`<html xmlns:o="urn:schemas-microsoft-com:office:office" xmlns:x="urn:schemas-microsoft-com:office:excel">
<head><meta http-equiv=Content-Type content="text/html; charset=utf-8"><meta name=ProgId content=Excel.Sheet><title>${shop.name}</title>
<style><!--td{font:10pt Arial;padding:1px 4px;white-space:nowrap}.xl25,.xl26,.xl27,.xl28{border:.5pt solid black}.xl26{color:blue;font-weight:700}.xl27{text-align:center}.xl28{background:#ff9;font-weight:700;text-align:center}.xl29{background:#036;color:white;font-weight:700;text-align:center}.xl30{font:700 22pt "Times New Roman";color:red;text-align:center}.xl31{text-align:center}.font6{color:red}--></style>
<!--[if gte mso 9]><xml><x:ExcelWorkbook><x:Name>Sheet1</x:Name></x:ExcelWorkbook></xml><![endif]--></head>
<body link=blue vlink=purple><div id="banggia_2011" align=center x:publishsource="Excel">${page.search}${page.message}
<table x:str border=0 cellpadding=0 cellspacing=0 width=900 style='border-collapse:collapse'>
 <col width=310><col width=85><col width=45><col width=12><col width=310><col width=85><col width=45>
 <tr height=40><td colspan=7 class=xl30>${shop.name}</td></tr>
 <tr><td colspan=7 class=xl31>${shop.address} - ĐT: ${shop.phone}</td></tr>
 <tr><td colspan=7 class=xl31>${joined(shop.menu.map(anchor), ' - ')}</td></tr>
 <tr height=30><td colspan=7 class=xl31><b>${page.heading}</b> (hàng mới in màu đỏ)</td></tr>
 <tr>${HEADER}${GAP}${HEADER}</tr>${sections(page.products).map(group)}${page.featured.length > 0 && group(['Bán chạy', page.featured])}
 <tr><td colspan=7>&nbsp;${pager(page)}</td></tr>
 ${shop.staff.map((s) => html`<tr><td class=xl25>${s.role} - ${s.name}</td><td colspan=2 class=xl26>${s.phone}</td></tr>`)}
 <tr><td colspan=7><i>Mua nguyên bộ được giảm 100.000 đ và tặng bàn di chuột.</i></td></tr>
</table>${page.footer}</div></body></html>`,
};
