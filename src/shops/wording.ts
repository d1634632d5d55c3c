import { type Price, payable } from './offer.ts';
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

/** An ISO time to the minute, in the user's time zone. */
export function timeText(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}
