import type { Terms } from '../language/terms.ts';
import { checkStatus } from '../sources/http.ts';
import { InputError } from '../support/errors.ts';
import { linkKey } from './addresses.ts';
import { sameProduct } from './identity/index.ts';
import { isDoubtful, isSoldOut, type Listing } from './offer.ts';
import { tokensOf } from './query.ts';
import { readCards } from './results/read.ts';
import { withStated } from './stated.ts';
import type { PageRequest, Visit } from './visit.ts';

/** A page that answered, and shows no product of its own. */
export class NoProductError extends InputError {}

/** The product that a page is about, and whether the shop led to another page for it. */
export async function readProductPage(visit: Visit, request: PageRequest, terms: Terms) {
  const visited = await visit.open(request);
  if (visited.status === 404 || visited.status === 410)
    throw new NoProductError(`the page is not there (status ${visited.status})`);
  checkStatus(visited.status);
  const cut = visited.page.warnings.find(({ kind }) => kind === 'truncated');
  if (cut) throw new InputError(cut.message);
  const cards = readCards(visited, terms);
  const main = cards.find(({ listing }) => listing.main);
  const hasMoved = linkKey(visited.url) !== linkKey(request.url.replace(/#.*/s, ''));
  if (main) return { listing: withStated(main, visit.access, terms), hasMoved };
  if (visited.refusal) throw visited.refusal;
  const shown = cards.length > 0 ? 'lists products, and is about none' : 'shows no product';
  throw new NoProductError(hasMoved ? `it leads to ${visited.url}, which ${shown}` : `the page ${shown}`);
}

/** Whether two titles in one shop can be one product's: a card may shorten its page's title, or add a code to it. */
export function mayBeOneProduct(a: string, b: string): boolean {
  const wordsIn = (title: string) => tokensOf(title.replace(/\S*(…|\.\.\.)$/, ''));
  const isWithin = (inner: string[], outer: string[]) => inner.every((word) => outer.includes(word));
  return isWithin(wordsIn(a), wordsIn(b)) || isWithin(wordsIn(b), wordsIn(a)) || sameProduct(a, b);
}

export const hasCutTitle = ({ title }: Listing) => /(…|\.\.\.)$/.test(title);

/** A card as its product's own page corrects it. Undefined where that page shows another product, or is no surer. */
export function correctedByPage(card: Listing, page: Listing): Listing | undefined {
  if (!isDoubtful(card) && !mayBeOneProduct(card.title, page.title)) return undefined;
  const isOtherCurrency = card.currency !== null && page.currency !== null && card.currency !== page.currency;
  if (page.price === null || isDoubtful(page) || isOtherCurrency)
    return isSoldOut(page) ? { ...card, availability: page.availability, confirmed: true } : undefined;
  // A page that says nothing of tax leaves the card's word standing, unless its price is the higher one with tax.
  const isSilent = !page.vat_extra && !page.vat_included && page.price <= (card.price ?? 0);
  const { vat_extra, vat_percent, vat_included } = isSilent ? card : page;
  const isSamePrice = page.price === card.price;
  return {
    ...card,
    title: isDoubtful(card) || hasCutTitle(card) ? page.title : card.title,
    price: page.price,
    old_price: page.old_price ?? (isSamePrice ? card.old_price : null),
    currency: page.currency ?? card.currency,
    vat_extra,
    vat_percent: vat_percent ?? (vat_extra ? card.vat_percent : null),
    vat_included,
    availability: page.availability ?? card.availability,
    // The card's code comes first, since the next search will show that one.
    sku: card.sku ?? page.sku,
    brand: page.brand ?? card.brand,
    gtin: page.gtin ?? card.gtin,
    confidence: isSamePrice ? Math.max(card.confidence, page.confidence) : page.confidence,
    attributes: { ...card.attributes, ...page.attributes },
    confirmed: true,
  };
}
