import { anyOf } from './lexicon.ts';

const OPENS_CLAUSE = '(?<=(?:[[(+,|]| -) ?)';
const AMOUNT = String.raw`\d{1,3}(?:[.,]\d{3})+`;

const PROMOTION = new RegExp(
  [
    // A gift, to the end of its clause. What it names would otherwise pass for the product.
    String.raw`(?<!^)(?:(?<!\p{L})${anyOf('gift')}|${OPENS_CLAUSE}${anyOf('giftOpeningClause')}) [^\])|,]*?(?= - |[\])|,]|$)`,
    String.raw`(?<![\p{L}\d])(?:${[
      `(?:${anyOf('priceLead')} )*${AMOUNT} ?${anyOf('priceMark')}`,
      String.raw`(?<=[\s[(])-\d+%`,
      anyOf('promotion'),
      // A lone word such as "hot" or "free" may be part of a name, so it must stand apart from one.
      String.raw`(?:^|${OPENS_CLAUSE})${anyOf('badge')}(?= ?(?:$|[\]),|!:]|- ))`,
      `^${anyOf('promotionAtStart')}(?= )`,
      `(?<!^${anyOf('firstOnly')} )${anyOf('promotionAtEnd')}$`,
    ].join('|')})(?![\p{L}\d])`,
  ].join('|'),
  'gu',
);

/** A normalised title with a comma in place of each promotion, gift, warranty and market code. */
export function withoutPromotions(title: string): string {
  return title.replace(PROMOTION, ' , ');
}
