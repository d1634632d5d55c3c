import { fold } from '../../language/fold.ts';
import words from '../../language/words/titles.json' with { type: 'json' };

/** What shops add to a title, beyond what the term list knows from beside a price. */
const CLAIMS = `
  hàng chính hãng, chính hãng việt nam, chính hãng, chính thức, giá rẻ nhất, giá tốt nhất, giá rẻ, giá tốt, giá sốc, giá sỉ, giá ưu đãi, rẻ nhất, tốt nhất,
  siêu rẻ, siêu sale, thu cũ đổi mới, giao nhanh, giao hàng nhanh, toàn quốc, hỏa tốc, hàng mới về, mới nhất, mới về, nguyên seal, nguyên hộp, fullbox,
  full box, sẵn hàng, có sẵn, độc quyền, hàng nhập khẩu, nhập khẩu, hàng công ty, xả kho, full vat, uy tín, chất lượng cao, mua ngay, cam kết, tái bản, garansi resmi, freeship, free ship,
  free shipping, free delivery, fast shipping, flash sale, hot sale, big sale, for sale, sale, hot deal, best deal, deal, best price, lowest price, cheap,
  special offer, limited offer, limited time, black friday, buy now, buy, genuine, authentic, official, sealed, clearance, bestseller`;

const terms = words.mul.promotion;
// `p p` and `x de` are read beside an amount only; in a title they may be part of a model's name.
const isPhrase = (term: string) => /^\S{2,}( \S{2,})+$/.test(term);
const anyOf = (list: readonly string[]) =>
  list
    .map((term) => fold(term.trim()))
    .sort((a, b) => b.length - a.length)
    .join('|');

const PERIOD = String.raw`\d+[ -]?(?:thang|nam|t|th|years?|months?)`;
// `tăng` (to raise) and `tầng` (a tier) fold to the same word as `tặng` (to give), so inside a clause the gift must be a usual one.
const USUAL_GIFT =
  'ngay|them|qua|phieu|voucher|op|bao|kinh|dan|mieng|sac|cu sac|cap|pin|tai nghe|loa|chuot|balo|tui|the|sim|combo|bo qua|0?1';
const GIVES = String.raw`tang kem|qua tang|(?<=(?:[[(+,|]| -) ?)tang|tang(?= (?:${USUAL_GIFT})\b)`;

const PROMOTION = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${[
    // A gift, to the end of its clause. What it names would otherwise pass for the product.
    String.raw`(?<!^)(?:${GIVES}|(?<=(?:[+(\[]|with) ?)free) [^\])|,]*?(?= - |[\])|,]|$)`,
    String.raw`(?:gia |chi |con |only )*(?:\d{1,3}(?:[.,]\d{3})+ ?(?:d|₫|vnd)|\$\d[\d.,]*)`,
    String.raw`mua \d tang \d|giao (?:hang |nhanh )*\d ?(?:h|gio)`,
    `(?:bao hanh|bh)(?: chinh hang)? ${PERIOD}|${PERIOD} (?:bao hanh|warranty)`,
    String.raw`(?:tra gop|tra cham|giam(?: gia| ngay| them)?|sale(?: off)?|save|moi|new) ?(?:den |up to )?-?\d[\d.,]* ?(?:%|k|d|tr|trieu)(?: lai(?: suat)?)?`,
    String.raw`\d+ ?% ?(?:off|chinh hang|genuine|authentic|new)|(?<=[\s[(])-\d+%`,
    '(?:ma |ban )?(?:vn|ll|za|zp)/a|vna|vn',
    anyOf([...CLAIMS.split(','), ...terms.filter(isPhrase)]),
    // A lone word such as "hot" or "free" may be part of a name, so it must stand apart from one.
    String.raw`(?<=(?:^|[[(,|]| -) ?)(?:${anyOf(terms)})(?= ?(?:$|[\]),|!:]|- ))|^(?:hot|mua)(?= )|(?<!son )(?:moi|hot)$`,
  ].join('|')})(?![\p{L}\d])`,
  'gu',
);

/** A folded title with a comma in place of each promotion, gift, warranty and market code. */
export function withoutPromotions(title: string): string {
  return title.replace(PROMOTION, ' , ');
}
