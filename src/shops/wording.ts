import { plural } from '../support/text.ts';
import type { Comparison } from './comparison.ts';
import { isDoubtful, isSoldOut, type Listing, type Price, payable } from './offer.ts';
import type { ProductOffers, RankedOffer } from './ranking.ts';

export function amountText(amount: number): string {
  return amount.toLocaleString('en', {
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
    maximumFractionDigits: 3,
  });
}

export function priceText({ price, currency }: Pick<Price, 'price' | 'currency'>): string {
  return price === null ? 'no price' : `${amountText(price)} ${currency ?? '(no currency)'}`;
}

/** Empty unless VAT is extra. */
export function vatText(price: Price): string {
  if (!price.vat_extra) return '';
  return price.vat_percent === null ? '+ VAT' : `+ ${price.vat_percent}% VAT = ${amountText(payable(price) ?? 0)}`;
}

/** Whether to call an offer the cheapest, which says nothing unless it has a rival in its currency. */
export function beatsRivals({ offers }: ProductOffers, offer: RankedOffer): boolean {
  const isRival = (other: RankedOffer) => other !== offer && other.price !== null && other.currency === offer.currency;
  return offer.cheapest && offers.some(isRival);
}

const STOCK = { in_stock: 'in stock', out_of_stock: 'sold out', preorder: 'pre-order' };

export const stockText = ({ availability }: Pick<Listing, 'availability'>) => STOCK[availability ?? 'in_stock'];

/** What a buyer should know of an offer beside its price. */
export function offerNotes(product: ProductOffers, offer: RankedOffer): string[] {
  const wins = beatsRivals(product, offer);
  return [
    wins &&
      (offer.vat_extra && offer.vat_percent === null && offer.currency !== 'VND' ? 'cheapest before tax' : 'cheapest'),
    wins && !offer.confirmed && 'not confirmed by its page',
    (isSoldOut(offer) || offer.availability === 'preorder') && stockText(offer),
    isDoubtful(offer) && 'unsure reading',
    vatText(offer),
  ].flatMap((note) => note || []);
}

/** A line for each shop whose answer was cut short. */
export function incompleteNotes({ shops }: Comparison): string[] {
  return shops.flatMap(({ shop, incomplete }) => (incomplete === null ? [] : `Incomplete: ${shop}: ${incomplete}`));
}

/** A comparison in one line. "No offers" alone would speak for shops that were never heard. */
export function summaryText({ query, products, shops }: Comparison): string {
  const failed = shops.filter(({ error }) => error !== null).length;
  const failures = failed > 0 ? `; ${plural(failed, 'shop')} failed` : '';
  if (products.length === 0)
    return failed === shops.length ? 'No shop could be searched.' : `No offers for "${query}"${failures}.`;
  const offers = plural(products.flatMap((product) => product.offers).length, 'offer');
  const selling = shops.filter((shop) => shop.offers > 0).length;
  return `${offers} of ${plural(products.length, 'product')}, from ${selling} of ${plural(shops.length, 'shop')}${failures}.`;
}

/** An ISO time to the minute, in the user's time zone. */
export function timeText(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}
