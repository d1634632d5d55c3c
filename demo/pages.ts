import type { Link, Product, Surroundings } from '../datasets/generator/design.ts';
import { type Fragment, html } from '../datasets/generator/html.ts';
import { fillPath, priceText, stockText } from '../datasets/generator/parts.ts';
import { type PageContent, productPath, renderPage } from '../datasets/generator/render.ts';
import { surroundingsOf } from '../datasets/generator/surroundings.ts';
import { DECOY_FORMS } from './decoys.ts';
import { choicesOf, type Fields, findProducts, queryOf, SEARCH_PAGE, searchForm, tokenField } from './search.ts';
import type { Shop } from './settings.ts';

const HOME_PRODUCTS = 16;

/** The design's surroundings, with a menu of what this shop really stocks. */
function surroundings(shop: Shop): Surroundings {
  let id = 500;
  const link = (text: string) => ({ text, href: fillPath(shop.design.paths.page, id++, text) });
  const categories = choicesOf(shop, 'department').map((department) => {
    const makers = shop.stock.filter((product) => product.department === department).map(({ maker }) => maker);
    return { ...link(department), makers: [...new Set(makers)].map(link) };
  });
  return { ...surroundingsOf(shop.design), categories };
}

/** `count` products from all over the stock, rather than the first department's. */
function spread(stock: readonly Product[], count: number): Product[] {
  const taken = Math.min(count, stock.length);
  return Array.from(
    { length: taken },
    (_, index) => stock[Math.floor(((index + 0.5) * stock.length) / taken)] as Product,
  );
}

function notFoundMessage({ notFound }: Shop, query: string): Fragment {
  return {
    zero: html`<p>Tìm thấy 0 sản phẩm</p>`,
    message: html`<p>Rất tiếc, không tìm thấy sản phẩm nào phù hợp.</p>`,
    echo: html`<p>Không có kết quả nào cho từ khóa "<b>${query}</b>".</p>`,
    empty: '',
  }[notFound];
}

/** One page of a search's results. `hrefOf` gives the address of another. */
export function resultsPage(shop: Shop, fields: Fields, number: number, hrefOf: (page: number) => string): PageContent {
  const found = findProducts(shop, fields);
  const query = queryOf(shop, fields);
  const heading = 'Kết quả tìm kiếm';
  if (found.length === 0) return { heading, products: [], message: notFoundMessage(shop, query) };
  const pageCount = Math.ceil(found.length / shop.pageSize);
  const paging = Array.from({ length: pageCount }, (_, index) => ({
    text: String(index + 1),
    href: index + 1 === number ? undefined : hrefOf(index + 1),
  }));
  if (number < pageCount) paging.push({ text: 'Trang sau »', href: hrefOf(number + 1) });
  return {
    heading,
    products: found.slice((number - 1) * shop.pageSize, number * shop.pageSize),
    message: html`<p>Tìm thấy ${found.length} sản phẩm${shop.notFound === 'echo' && html` cho từ khóa "<b>${query}</b>"`}</p>`,
    paging: pageCount > 1 ? paging : [],
  };
}

function productPage(product: Product): PageContent {
  const { title, price, maker, warrantyMonths, vatExtra } = product;
  const message = html`<div><img src="/anh-lon/${product.id}.jpg" width="240" height="240" alt=""><h1>${title}</h1>
<p>Giá bán: <b>${priceText(price, ' đ')}</b>${price && vatExtra && ' + 10% VAT'}</p>
<p>Hãng sản xuất: ${maker}<br>Bảo hành: ${warrantyMonths} tháng<br>Tình trạng: ${stockText(product)}</p></div>`;
  return { heading: 'Chi tiết sản phẩm', products: [], message };
}

/** What a visitor finds at an address by following links, if anything. */
export function pageAt(shop: Shop, url: URL, token: string): PageContent | undefined {
  const isHere = (href: string) => new URL(href, url).href === url.href;
  const leadsHere = ({ href }: Link) => isHere(href);
  if (isHere('/')) return { heading: 'Sản phẩm nổi bật', products: spread(shop.stock, HOME_PRODUCTS) };
  if (isHere(SEARCH_PAGE) && shop.searchPlace === 'linked' && shop.search !== 'none') {
    return { heading: 'Tìm kiếm nâng cao', products: [], message: searchForm(shop, token) };
  }
  const product = shop.stock.find((candidate) => isHere(productPath(shop.design, candidate)));
  if (product) return productPage(product);

  const { categories, menu, policies, news, banners, priceBands, phone } = surroundings(shop);
  const group = categories.flatMap((category) => [category, ...category.makers]).find(leadsHere)?.text;
  if (group) {
    return {
      heading: group,
      products: shop.stock.filter(({ maker, department }) => [maker, department].includes(group)),
    };
  }
  const heading = [...menu, ...policies, ...news, ...banners, ...priceBands].find(leadsHere)?.text;
  const message = html`<p>Nội dung đang được cập nhật. Xin gọi ${phone} để biết thêm.</p>`;
  return heading ? { heading, products: [], message } : undefined;
}

/** Puts the shop's header, search, best sellers and other forms around a page's own content. */
export function renderShopPage(shop: Shop, content: PageContent, token: string): Buffer {
  const search =
    shop.searchPlace === 'linked' ? html`<a href="${SEARCH_PAGE}">Tìm kiếm nâng cao</a>` : searchForm(shop, token);
  return renderPage(shop.design, {
    ...content,
    shop: surroundings(shop),
    featured: spread(shop.stock, shop.bestSellers),
    search: shop.search === 'none' ? '' : search,
    footer: DECOY_FORMS,
    postBack: { action: shop.searchPath, fields: tokenField(shop, token) },
  }).bytes;
}

/** Stands in for every picture, in a colour of its address's own. */
export function placeholderPicture(path: string): string {
  const hue = [...path].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 360, 0);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="120" viewBox="0 0 12 12" preserveAspectRatio="none"><rect width="12" height="12" fill="hsl(${hue} 45% 88%)"/><path d="M2 9 5 5l2 2.5L8 6.5 10 9z" fill="hsl(${hue} 35% 62%)"/></svg>`;
}
