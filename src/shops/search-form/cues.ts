import { fold } from '../../language/fold.ts';

/** Text or an identifier as folded words: `ctl00$txtTìmKiếm` gives `ctl txt tim kiem`. */
export function wordsOf(text: string): string {
  return fold(text.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' '))
    .replace(/[^\p{L}\p{M}@]+/gu, ' ')
    .trim();
}

/** Matches `wordsOf` text. In the comma-separated list a space is optional, and `<` and `>` are a word's edges. */
function cue(list: string): RegExp {
  const patterns = list.split(',').map((entry) => fold(entry.trim()).replaceAll(' ', ' ?'));
  return new RegExp(patterns.join('|').replaceAll('<', '(?<![^ ])').replaceAll('>', '(?![^ ])'));
}

export const SEARCH = cue(`
  search, <srch, serach, key word, <query, <find>(?! out| us), <look(ing)? for>, <look up>, full text,
  tìm kiếm, <tìm>(?! hiểu), từ khóa, tìm sản phẩm, tìm nhanh,
  <such(e|en|begriff|wort|string|feld|form|text)?>, suche>, suchen>, stichwort, cherch, <mots? cl[eé], <trouver>,
  <busca, <busque, palabras? clave, pesquis, <procur(a|ar|e|ando)>, <cerca, ricerca, zoek, trefwoord, szuka, hled[aá], hľad,
  <s[oø]k(ord|form|eord)?>, <s[oø]g(eord|ning)?>, <haku, <hae>, <etsi>, <keres, <caut[aă], <ara(ma)?>, <cari>, pencarian,
  pretra[gž], <traži>, iskanje, <išči>, paiešk, <ieškoti, <otsi, meklē, poisk,
  поиск, найти, искать, <ищу>, пошук, знайти, шукати, търс, претра, αναζήτ, بحث, جستجو, חיפוש, חפש, खोज, ค้นหา,
  搜索, 搜尋, 搜寻, 查找, 关键, 關鍵, 検索, キーワード, 검색`);

/** Names that by convention hold a query. */
export const QUERY_NAME = /^(txt |inp |input )?(q|s|k|qs|qt|qry|sq|kw|kwd|kwds|key|keys|wd|words?|terms?|ntt|nkw)$/;

/** Buttons that say nothing of what they do. */
export const GO = cue('<go>, <ok>, <los>, <ir>, <xem>, <đi>, magnif, <lupa>, <loupe>, <lupe>, kính lúp');

/** Controls that narrow or order a list. */
export const FILTER = cue(`
  filt(er|re|ro|ra|ru|r>), <lọc>, фильтр, фільтр, 筛选, 絞り込, price (range|from|to|min|max), (min|max)(imum)? price,
  khoảng giá, mức giá, giá từ`);
export const ORDERING = cue(`
  <sort, order by, <limit>, per page, page size, sắp xếp, <trier>, <tri>, <ordenar, <ordina>, <řadit, сортир, 排序, 並び替`);

/** What a catalogue is browsed by. */
export const FACET = cue(`
  categor, kategor, <cat(e|id)?>, <brand, manufactur, <maker?>, <model, <price, <preis, <prix, <precio, <marque, <marca, hersteller,
  danh mục, <loại>, <hãng>, thương hiệu, nhà sản xuất, <nsx>, <giá>, nhóm, категор, бренд, производител, <цена`);

/** Sending the form would sign in, sign up, buy, post or change something. */
export const OTHER_PURPOSE = cue(`
  <log (in|on|out|off)>, login, <sign (in|on|up|out)>, signup, regist(er|ration|r[aoi]), subscri, newsletter, news letter,
  mailing, mail list, <opt in>, list manage, <join>, password, <forgot, <contact(s|us)?>(?! lens), feedback, <comment>, <enquir, <inquir,
  <add to>, addto, <add (item|product)>, <cart>, <basket>, checkout, <buy( now)?>, order now, place order, wish list, coupon, voucher,
  <vote>, <voting>, <poll>, <donat, <delete>, <remove>, <save (this |my |the )?(search|change|setting), <notify>, remind, call (me|back), <track(ing)?>, order (status|number|id|code|look up),
  đăng nhập, đăng ký, đăng kí, đăng xuất, mật khẩu, nhận tin, bản tin, liên hệ, góp ý, bình luận, bình chọn, giỏ hàng, vào giỏ, đặt hàng,
  đặt mua, mua ngay, mua hàng, chọn mua, thanh toán, gọi lại, tư vấn, đơn hàng, mã giảm giá, tra cứu bảo hành,
  anmeld, einloggen, abonn, kontakt, warenkorb, kaufen, bestellen, connexion, inscri, panier, acheter, iniciar sesi, suscri, contact[oae],
  contato, carrito, carrinho, comprar, cadastr, accedi, iscriv, carrello, inloggen, aanmeld, nieuwsbrief, winkelwagen, zaloguj, zapisz,
  koszyk, přihl, košík, giriş yap, sepet, <masuk>, berlangganan, keranjang,
  войти, <вход>, регистрац, подпис, рассылк, корзин, купить, 登录, 登入, 注册, 订阅, 购物车, ログイン, 登録, カート, 로그인, 장바구니`);

/** A field for the visitor's own details, or for an order's. */
export const PERSONAL = cue(`
  e mail, <mail>, @, courriel, correo, почт, 邮箱, メール, 이메일, thư điện tử, hộp thư,
  <user( name| id)?>, <login>, <account>, <pass>, passw, <pwd>, pin code, <otp>, captcha, tài khoản, tên đăng nhập, mật khẩu, mã xác, mã bảo,
  (first|last|full|your|sur|nick) name, họ tên, họ và tên, tên của bạn, vorname, nachname, prénom, apellido, фамилия, ваше имя,
  (phone|mobile) (number|no>), your (phone|mobile), <tel>, telephone, số điện thoại, <sđt>, <imei>,
  <qty>, quantit, số lượng, <qte>, cantidad, anzahl, <message>, <subject>, <comment>, lời nhắn, card number`);

/** Personal as a field's whole name, though in a prompt it may be what the shop sells. */
export const PERSONAL_NAME = /^(txt |your |customer )?(phone|mobile|dien ?thoai|telefon[eo]?)$/;
