import { groupBy } from '../support/collections.ts';
import { blockingKeys, type DescribedTitle, describeTitle, isFarBelow, sameDescribed } from './identity/index.ts';
import { isDoubtful, isSoldOut, type Offer, payable } from './offer.ts';
import type { Query } from './query.ts';

export interface RankedOffer extends Offer {
  /** Whether it can be bought, and no such offer of its product costs less in its currency, with any stated VAT. */
  cheapest: boolean;
  confirmed: boolean;
}

export interface ProductOffers {
  product: number;
  /** The shortest of its offers' titles. */
  title: string;
  /** Whether it has every word of the query. A shop may give others, by their description or by one word. */
  matchesQuery: boolean;
  /** By currency and then by what a buyer pays; those that are sold out, doubtful or without an amount last. */
  offers: RankedOffer[];
}

/** For ranking alone, where a Vietnamese shop adds VAT and names no rate. Elsewhere no one rate can be assumed. */
const VIETNAM_VAT_PERCENT = 10;

const MOST_DEARER_TRIED = 4;

function costOf(offer: Offer): number {
  const assumed = offer.vat_extra && offer.currency === 'VND' ? VIETNAM_VAT_PERCENT : null;
  return payable({ ...offer, vat_percent: offer.vat_percent ?? assumed }) ?? 0;
}

export const canWin = (offer: Offer) => offer.price !== null && !isSoldOut(offer) && !isDoubtful(offer);

/** In each currency, the offers that no other undercuts. */
export function lowestPriced(offers: readonly Offer[]): Offer[] {
  return [...groupBy(offers, ({ currency }) => currency).values()].flatMap((rivals) => {
    const lowest = rivals.reduce((least, offer) => Math.min(least, costOf(offer)), Number.POSITIVE_INFINITY);
    return rivals.filter((offer) => costOf(offer) === lowest);
  });
}

/** Whether a title sells another kind of thing than the query names, as a case or a used phone does for "iphone 15". */
function isOtherKind({ accessory, category, conditions }: DescribedTitle, wanted: DescribedTitle): boolean {
  if (conditions.length > 0 !== wanted.conditions.length > 0) return true;
  if (accessory || wanted.accessory) return accessory !== wanted.accessory;
  return category !== undefined && wanted.category !== undefined && category !== wanted.category;
}

/** The products with a title of a far dearer one. At such a price it is a deposit or a part, whatever it is called. */
function tooCheap(described: ReadonlyMap<ProductOffers, DescribedTitle>): ProductOffers[] {
  const entries = [...described].flatMap(([product, title]) => {
    const { price, currency } = product.offers[0] as Offer;
    return price === null
      ? []
      : blockingKeys(title).map((key) => ({ key: `${key} ${currency}`, product, title, price }));
  });
  return [...groupBy(entries, ({ key }) => key).values()].flatMap((alike) => {
    const dearest = alike.toSorted((a, b) => b.price - a.price).slice(0, MOST_DEARER_TRIED);
    const undercuts = (cheap: (typeof alike)[number]) =>
      dearest.some(
        ({ product, title, price }) =>
          isFarBelow(cheap.price, price) &&
          product.offers.length >= cheap.product.offers.length &&
          sameDescribed(cheap.title, title),
      );
    return alike.filter(undercuts).map(({ product }) => product);
  });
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
  const byCost = (a: Offer, b: Offer) =>
    Number(canWin(b)) - Number(canWin(a)) || listOf(a) - listOf(b) || costOf(a) - costOf(b);

  const products = [...groupBy(offers, ({ product }) => product)].map(([product, own]) => {
    const sorted = own.toSorted(byCost);
    const winners = new Set(lowestPriced(own.filter(canWin)));
    return {
      product,
      title: own.map(({ title }) => title).reduce((a, b) => (b.length < a.length ? b : a)),
      matchesQuery: own.some((offer) => query.finds(offer)),
      offers: sorted.map((offer) => ({ ...offer, cheapest: winners.has(offer), confirmed: offer.confirmed ?? false })),
    };
  });
  const wanted = describeTitle(query.text);
  const described = new Map(products.map((product) => [product, describeTitle(product.title)]));
  const otherKinds = new Set(tooCheap(described));
  for (const [product, title] of described) if (isOtherKind(title, wanted)) otherKinds.add(product);
  return products.sort(
    (a, b) =>
      Number(b.matchesQuery) - Number(a.matchesQuery) ||
      Number(otherKinds.has(a)) - Number(otherKinds.has(b)) ||
      byCost(a.offers[0] as Offer, b.offers[0] as Offer),
  );
}
