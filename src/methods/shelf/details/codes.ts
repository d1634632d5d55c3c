import { type Item, type StatedOffer, validGtin } from '../../../page/structured/index.ts';
import { FEW, Hint, LABEL_TEXT } from '../../../page/view/index.ts';
import type { Card } from '../lists/card.ts';

const CODE = /^(?=.*[\dA-Z]{2}|.*\d)[\p{L}\d][\p{L}\d_./:+ -]{0,39}$/u;
const ID_IN_QUERY = /[?&](?:\w*(?:product|item|goods|art)s?_?(?:id|no)|p?id|sku)=([\w-]*\d[\w-]*)/i;
const ID_IN_PATH = /(?<![a-z\d])(?:[a-z]?(\d{5,})|((?=[A-Z]*\d)[A-Z\d]{8,}))(?![a-z\d])/g;

const asCode = (text: string | undefined) =>
  text && CODE.test(text) && text.split(' ').length <= FEW ? text : undefined;

/** The id in a product page's address. */
export function idIn(address: URL | undefined): string | undefined {
  const last = [...(address?.pathname.matchAll(ID_IN_PATH) ?? [])].at(-1);
  return ID_IN_QUERY.exec(address?.search ?? '')?.[1] ?? last?.[1] ?? last?.[2];
}

/**
 * A product's codes and brand: what its card shows, else what its markup states. A maker's part number is the last resort.
 * `rest` is the rest of its own page, whose table of specifications may have them.
 */
export function codesOf(
  card: Card | undefined,
  rest: Card | undefined,
  item: Item | undefined,
  offer: StatedOffer | undefined,
  title: string | undefined,
  addressId?: string,
) {
  const codes = card?.stated;
  const shown = (wanted: string) =>
    (rest ?? card)?.attributes.flatMap(({ name, value }) => (name === wanted ? value : [])) ?? [];
  const marked = (hint: number) =>
    card?.region.tokens.find(({ element, text }) => {
      const { reading } = card.regions;
      if (text === '' || text === title || text.length > LABEL_TEXT || text.includes(':')) return false;
      return (
        (reading.markup.hints(element) | reading.markup.hints(element.parent ?? element)) & hint &&
        !reading.attributeOf(text)
      );
    })?.text;
  const skus = [
    [...shown('code'), marked(Hint.sku)].find(asCode),
    item?.sku,
    offer?.sku,
    codes?.sku,
    addressId,
    shown('partNumber').find(asCode),
    item?.mpn,
  ];
  const brand = item?.brand ?? shown('maker')[0] ?? marked(Hint.maker) ?? codes?.brand;
  return {
    sku: skus.find((sku) => sku && sku.length < LABEL_TEXT) ?? null,
    brand: brand && brand.length < LABEL_TEXT && !/^[\d -]+$/.test(brand) ? brand : null,
    gtin: [...shown('gtin'), offer?.gtin, item?.gtin, codes?.gtin].map(validGtin).find(Boolean) ?? null,
  };
}
