import type { Offer, Price } from './offer.ts';
import type { Query } from './query.ts';

export interface RankedOffer extends Offer {
  /** Whether no offer of its product costs less in the same currency, once any stated VAT is added. */
  cheapest: boolean;
}

export interface ProductOffers {
  product: number;
  /** The shortest of its offers' titles. */
  title: string;
  /** Whether it has every word of the query. A shop may give others, by their description or by one word. */
  matchesQuery: boolean;
  /** By currency and then by listed price; those with no amount last. */
  offers: RankedOffer[];
}

/** What a buyer pays, as far as the shop says. */
export function payable({ price, vat_percent }: Price): number | null {
  return price === null || vat_percent === null ? price : Math.round(price * (100 + vat_percent)) / 100;
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Groups offers by product, cheapest first. Each currency is a list of its own, the commonest first. */
export function rankOffers(offers: readonly Offer[], query: Query): ProductOffers[] {
  const priced = groupBy(
    offers.filter(({ price }) => price !== null),
    ({ currency }) => currency,
  );
  const currencies = [...priced].sort((a, b) => b[1].length - a[1].length).map(([currency]) => currency);
  const listOf = ({ price, currency }: Offer) => (price === null ? currencies.length : currencies.indexOf(currency));
  const byPrice = (a: Offer, b: Offer) => listOf(a) - listOf(b) || (a.price ?? 0) - (b.price ?? 0);

  const products = [...groupBy(offers, ({ product }) => product)].map(([product, own]) => {
    const isCheapest = (offer: Offer) =>
      offer.price !== null &&
      own.every((other) => listOf(other) !== listOf(offer) || (payable(other) ?? 0) >= (payable(offer) ?? 0));
    return {
      product,
      title: own.map(({ title }) => title).reduce((a, b) => (b.length < a.length ? b : a)),
      matchesQuery: own.some((offer) => query.finds(offer)),
      offers: own.toSorted(byPrice).map((offer) => ({ ...offer, cheapest: isCheapest(offer) })),
    };
  });
  return products.sort(
    (a, b) => Number(b.matchesQuery) - Number(a.matchesQuery) || byPrice(a.offers[0] as Offer, b.offers[0] as Offer),
  );
}

/** Whether an offer has a rival in its currency, without which "cheapest" says nothing. */
export function isContested({ offers }: ProductOffers, offer: Offer): boolean {
  return offers.some((other) => other !== offer && other.price !== null && other.currency === offer.currency);
}
