import { groupBy } from './group-by.ts';
import { type DescribedTitle, describeTitle } from './identity/index.ts';
import { type Offer, payable } from './offer.ts';
import type { Query } from './query.ts';

export interface RankedOffer extends Offer {
  /** Whether no offer of its product costs less in the same currency, once VAT is added where it is extra. */
  cheapest: boolean;
}

export interface ProductOffers {
  product: number;
  /** The shortest of its offers' titles. */
  title: string;
  /** Whether it has every word of the query. A shop may give others, by their description or by one word. */
  matchesQuery: boolean;
  /** By currency and then by what a buyer pays; those with no amount last. */
  offers: RankedOffer[];
}

/** For ranking alone, where a shop adds VAT and names no rate. To add none would favour the shop that says least. */
const USUAL_VAT_PERCENT = 10;

const costOf = (offer: Offer) =>
  payable({ ...offer, vat_percent: offer.vat_percent ?? (offer.vat_extra ? USUAL_VAT_PERCENT : null) }) ?? 0;

/** Whether a title sells another kind of thing than the query names, as a case or earphones do for "iphone 15". */
function isOtherKind(title: string, wanted: DescribedTitle): boolean {
  const { accessory, category } = describeTitle(title);
  if (accessory || wanted.accessory) return accessory !== wanted.accessory;
  return category !== undefined && wanted.category !== undefined && category !== wanted.category;
}

/**
 * Groups offers by product, cheapest first, and the kind of thing that was asked for before its accessories. Each
 * currency is a list of its own, the commonest first.
 */
export function rankOffers(offers: readonly Offer[], query: Query): ProductOffers[] {
  const priced = groupBy(
    offers.filter(({ price }) => price !== null),
    ({ currency }) => currency,
  );
  const currencies = [...priced].sort((a, b) => b[1].length - a[1].length).map(([currency]) => currency);
  const listOf = ({ price, currency }: Offer) => (price === null ? currencies.length : currencies.indexOf(currency));
  const byCost = (a: Offer, b: Offer) => listOf(a) - listOf(b) || costOf(a) - costOf(b);

  const products = [...groupBy(offers, ({ product }) => product)].map(([product, own]) => {
    const sorted = own.toSorted(byCost);
    const lists = groupBy(sorted, listOf);
    const isCheapest = (offer: Offer) =>
      offer.price !== null && byCost(offer, lists.get(listOf(offer))?.[0] as Offer) === 0;
    return {
      product,
      title: own.map(({ title }) => title).reduce((a, b) => (b.length < a.length ? b : a)),
      matchesQuery: own.some((offer) => query.finds(offer)),
      offers: sorted.map((offer) => ({ ...offer, cheapest: isCheapest(offer) })),
    };
  });
  const wanted = describeTitle(query.text);
  const otherKinds = new Set(products.filter(({ title }) => isOtherKind(title, wanted)));
  return products.sort(
    (a, b) =>
      Number(b.matchesQuery) - Number(a.matchesQuery) ||
      Number(otherKinds.has(a)) - Number(otherKinds.has(b)) ||
      byCost(a.offers[0] as Offer, b.offers[0] as Offer),
  );
}
