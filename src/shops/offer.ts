import type { ProductDetails } from '../methods/method.ts';

/** What an offer costs. */
export interface Price {
  /** As the shop lists it; null where it shows no amount. */
  price: number | null;
  old_price: number | null;
  /** An ISO 4217 code. */
  currency: string | null;
  /** Whether VAT comes on top of `price`. */
  vat_extra: boolean;
  /** The rate of that VAT, where the shop states it. */
  vat_percent: number | null;
}

export type { Availability } from '../page/structured/index.ts';

/** A product as one shop's page shows it. */
export interface Listing extends Price, ProductDetails {
  title: string;
  /** Both are absolute http or https URLs. */
  link: string | null;
  image: string | null;
  confidence: number;
  /** Whether the page shows that `price` holds the tax, as against saying nothing of it. */
  vat_included: boolean;
  /** `maker`, `warranty`, `stock` and any other attribute of the term list that the page gives. */
  attributes: Record<string, string>;
  /** Whether its price and stock are those of its own page. */
  confirmed?: boolean;
}

export interface Offer extends Listing {
  shop: string;
  /** The same for all offers of one product, in this search and in later ones. */
  product: number;
  /** The same in later searches, whatever becomes of its title. */
  offer: number;
}

/** What a buyer pays, as far as the shop says. */
export function payable({ price, vat_percent }: Price): number | null {
  return price === null || vat_percent === null ? price : Math.round(price * (100 + vat_percent)) / 100;
}

export const isSoldOut = ({ availability }: Pick<Listing, 'availability'>) => availability === 'out_of_stock';

/** Whether its title or its price is more likely wrong than right. */
export const isDoubtful = ({ confidence }: Pick<Listing, 'confidence'>) => confidence < 0.5;
