import { fold } from '../identity/fold.ts';

const PHRASES = `
  hàng chính hãng, chính hãng, giá rẻ, giá tốt, giá sốc, giá sỉ, rẻ nhất, tốt nhất, siêu rẻ, khuyến mãi, khuyến mại, giảm giá, giảm sốc, ưu đãi,
  trả góp, trả chậm, miễn phí vận chuyển, miễn phí giao hàng, giao nhanh, giao hàng nhanh, giao hàng toàn quốc, hỏa tốc, bán chạy, hàng mới về, hàng mới,
  mới nhất, nguyên seal, nguyên hộp, fullbox, full box, sẵn hàng, có sẵn, độc quyền, nhập khẩu, hàng công ty, xả kho, việt nam, full vat, freeship,
  free ship, free shipping, free delivery, fast shipping, flash sale, hot sale, on sale, for sale, sale, hot deal, deal, hot, best seller, bestseller,
  best price, lowest price, cheap, clearance, special offer, limited offer, limited time, new arrival, in stock, genuine, authentic, official, sealed`;

const alternatives = PHRASES.split(',')
  .map((phrase) => fold(phrase.trim()))
  .sort((a, b) => b.length - a.length)
  .join('|');
const PERIOD = String.raw`\d+[ -]?(?:thang|nam|t|th|years?|months?)`;

const PROMOTION = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${[
    // A gift, to the end of its clause. What it names would otherwise pass for the product.
    String.raw`(?:tang kem|qua tang|(?<=\S )tang(?! (?:can|cuong|chieu|truong|toc|luc|am)\b)|(?<=[[(])tang|(?<=(?:[+(\[]|with) ?)free) [^\])|,]*?(?= - |[\])|,]|$)`,
    String.raw`mua \d tang \d`,
    `(?:bao hanh|bh)(?: chinh hang)? ${PERIOD}|${PERIOD} (?:bao hanh|warranty)`,
    String.raw`(?:tra gop|tra cham|giam(?: gia)?|sale(?: off)?|save|moi|new) ?(?:den |up to )?-?\d+ ?(?:%|k)`,
    String.raw`\d+ ?% ?(?:off|chinh hang|genuine|authentic|new)|(?<=[\s[(])-\d+%`,
    '(?:ma |ban )?(?:vn|ll|za|zp)/a|vna|vn',
    alternatives,
  ].join('|')})(?![\p{L}\d])`,
  'gu',
);

/** A folded title with a comma in place of each promotion, gift, warranty and market code. */
export function withoutPromotions(title: string): string {
  return title.replace(PROMOTION, ' , ');
}
