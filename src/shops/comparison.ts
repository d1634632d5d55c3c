import type { Listing } from './offer.ts';
import type { ProductOffers } from './ranking.ts';

/** How one shop fared in a comparison. */
export interface ShopReport {
  shop: string;
  offers: number;
  /** Why it gave nothing, or not all. */
  error: string | null;
  /** Why it may have offers that are not here: its error, or a limit that was reached. Null for a whole answer. */
  incomplete: string | null;
  /** What else its offers should be read with. */
  notes: string[];
}

export interface Comparison {
  query: string;
  products: ProductOffers[];
  shops: ShopReport[];
  /** Each shop whose answer was cut short, and why. Null if every answer is whole. */
  incomplete: string | null;
}

/** Where one shop stands in a comparison that is still running. */
export interface ShopProgress {
  shop: string;
  /** `confirming` comes after `answered`, while the pages of the shop's cheapest offers are read. */
  stage: 'searching' | 'answered' | 'confirming';
  /** The pages of results read so far. */
  pages: number;
  /** All of its offers so far. */
  offers: Listing[];
  error: string | null;
}
