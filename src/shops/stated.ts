import { parseMoney } from '../language/money.ts';
import type { Terms } from '../language/terms.ts';
import { textOf } from '../page/tree.ts';
import type { Listing } from './offer.ts';
import type { PlacedListing } from './results/read.ts';
import type { ShopSettings } from './store/shops.ts';

const symbols = new Map<string, string | undefined>();

function symbolOf(currency: string): string | undefined {
  if (!symbols.has(currency)) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' });
    symbols.set(currency, format.formatToParts(1).find(({ type }) => type === 'currency')?.value);
  }
  return symbols.get(currency);
}

/** A currency that was only guessed, from the page's language or from a mark that several share, gives way. */
function currencyOf({ listing: { currency }, elements }: PlacedListing, stated: string, terms: Terms): string {
  if (currency === null || currency === stated) return stated;
  const text = elements.map((element) => textOf(element)).join(' ');
  if (text.includes(currency) || text.includes(`${currency.slice(0, 2)}$`)) return currency;
  return parseMoney(text, terms)?.currency && symbolOf(currency) !== symbolOf(stated) ? currency : stated;
}

/** A listing with the tax and the currency that the user has stated for its shop, where its page does not say. */
export function withStated(placed: PlacedListing, { vat, currency }: ShopSettings, terms: Terms): Listing {
  const { listing } = placed;
  if (listing.price === null) return listing;
  return {
    ...listing,
    ...(currency && { currency: currencyOf(placed, currency, terms) }),
    ...(vat && !listing.vat_included && { vat_extra: true, vat_percent: listing.vat_percent ?? vat }),
  };
}
