/** Small pages for the tests of the extractors. */

export interface Item {
  /** From 1. */
  id: number;
  name: string;
  /** Its link and its picture. */
  url: string;
  img: string;
  price: number;
  old: number;
  /** `price` and `old` as 1.250.000, or as 24.95. */
  now: string;
  was: string;
}

const NAMES = {
  vi: [
    'Nồi cơm điện Sen Vàng 1.8L',
    'Quạt đứng Gió Nam',
    'Ấm siêu tốc Bạch Mã',
    'Bếp từ đôi Lửa Việt',
    'Máy xay Trâu Vàng',
    'Bàn là hơi nước Cò Trắng',
  ],
  en: [
    'Cedar Desk Lamp',
    'Linen Apron',
    'Copper Kettle 2 L',
    'Oak Serving Board',
    'Wool Picnic Blanket',
    'Enamel Camp Mug',
  ],
};

export function items(lang: 'vi' | 'en', count = 4): Item[] {
  const format = (value: number) => (lang === 'vi' ? value.toLocaleString('de') : value.toFixed(2));
  return Array.from({ length: count }, (_, place) => {
    const id = place + 1;
    const [price, old] = lang === 'vi' ? [id * 250_000, id * 300_000] : [(id * 1000 + 495) / 100, id * 10 + 12];
    const name = NAMES[lang][place % 6] + (place < 6 ? '' : ` No. ${id}`);
    return { id, name, url: `/p/${id}`, img: `/photos/${id}.jpg`, price, old, now: format(price), was: format(old) };
  });
}

/** A page with the menus, cart and footer that shops have, around `body`. */
export function shopPage(body: string, lang = 'vi'): string {
  const [home, news, contact, cart] =
    lang === 'vi' ? ['Trang chủ', 'Tin tức', 'Liên hệ', '0đ'] : ['Home', 'Journal', 'Contact us', ''];
  const menu = `<ul><li><a href="/">${home}</a></li><li><a href="/news">${news}</a></li><li><a href="/contact">${contact}</a></li></ul>`;
  return `<!doctype html><html lang="${lang}"><head><title>Shop</title></head><body>
<header><a href="/"><img src="/logo.png" alt="Shop"></a><nav>${menu}</nav><a class="cart" href="/cart">${cart}</a></header>
<main>${body}</main>
<footer><h4>Shop</h4>${menu}<p>Hotline: 0900.000.000</p></footer></body></html>`;
}

/** A plain card: a linked picture, a linked title and whatever is given for a price. */
export function card({ url, img, name }: Item, price: string): string {
  return `<li><a href="${url}"><img src="${img}"></a><h3><a href="${url}">${name}</a></h3><div>${price}</div></li>`;
}
