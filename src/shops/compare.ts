import { groupBy } from '../support/collections.ts';
import { linkKey } from './addresses.ts';
import type { Comparison, ShopProgress } from './comparison.ts';
import { isDoubtful, type Listing, type Offer } from './offer.ts';
import type { Query } from './query.ts';
import { canWin, lowestPriced, type ProductOffers, rankOffers } from './ranking.ts';
import { ShopRun } from './search/shop-run.ts';
import type { Database } from './store/database.ts';
import { recordSearch } from './store/offers.ts';
import { allShops, replaceTemplate } from './store/shops.ts';
import { mergedTerms } from './store/terms.ts';
import type { Network } from './visit.ts';

export interface ComparisonTask {
  database: Database;
  network: Network;
  query: Query;
  /** The most pages of one answer to read. */
  pages: number;
  onProgress?: ((progress: ShopProgress, soFar: () => Comparison) => void) | undefined;
  /** Picks offers whose pages are read although they do not win. */
  needsPage?: ((offer: Offer) => boolean) | undefined;
}

/** In one comparison, a shop's search may use up this many time-outs, beside the delays for its pages and for these requests. */
const TIMEOUTS_PER_SHOP = 4;
const SPARE_REQUESTS = 20;
/** Further down, a page is read only where it decides between offers. */
const LEADING_PRODUCTS = 10;

/** The offers that would be named cheapest if their pages bore them out, those that matter most first. */
function wouldBeWinners(products: readonly ProductOffers[], tried: ReadonlySet<number>): Offer[] {
  const mayWin = (offer: Offer) => canWin(tried.has(offer.offer) ? offer : { ...offer, confidence: 1 });
  const decides = ({ offers, matchesQuery }: ProductOffers) =>
    matchesQuery && (offers.length > 1 || offers.some(isDoubtful));
  const ordered = new Set([
    ...products.slice(0, 1),
    ...products.filter(decides),
    ...products.slice(0, LEADING_PRODUCTS),
  ]);
  return [...ordered].flatMap(({ offers }) => lowestPriced(offers.filter(mayWin)));
}

/** Reads winners' pages until each winner has been tried, since a page may hand the first place to another offer. */
async function confirmWinners({ query, needsPage }: ComparisonTask, runs: readonly ShopRun[], offers: Offer[]) {
  const byNumber = new Map(offers.map((offer) => [offer.offer, offer]));
  // The page behind a link that several offers share can speak for only one of them.
  const sharers = [...groupBy(offers, ({ link }) => link && linkKey(link)).values()].filter(({ length }) => length > 1);
  const tried = new Set([...sharers.flat(), ...offers.filter(({ confirmed }) => confirmed)].map(({ offer }) => offer));
  for (let extra = needsPage ? offers.filter(needsPage) : []; ; extra = []) {
    const wanted = [...extra, ...wouldBeWinners(rankOffers(offers, query), tried)]
      .filter(({ offer }) => !tried.has(offer) && tried.add(offer))
      .map(({ offer }) => byNumber.get(offer) as Offer);
    if (wanted.length === 0) return;
    await Promise.all(runs.map((run) => run.confirm(wanted.filter(({ shop }) => shop === run.shop.name))));
  }
}

function comparisonOf(query: Query, runs: readonly ShopRun[], offers: readonly Offer[]): Comparison {
  const shops = runs.map(({ report }) => report);
  const reasons = shops.flatMap(({ shop, incomplete }) => (incomplete === null ? [] : `${shop}: ${incomplete}`));
  return { query: query.text, products: rankOffers(offers, query), shops, incomplete: reasons.join(' | ') || null };
}

/** Asks all shops at once, confirms the cheapest offers, and stores all of them in one transaction. */
export async function compareShops(task: ComparisonTask): Promise<Comparison> {
  const { database, network, query, pages, onProgress } = task;
  const shops = allShops(database).filter(({ removed }) => !removed);
  const terms = mergedTerms(database);

  let grouped: Offer[] | undefined;
  const record = (listingsOf: (run: ShopRun) => Listing[]) =>
    recordSearch(
      database,
      runs.map((run) => ({ shop: run.shop, listings: listingsOf(run) })),
    );
  // Grouping needs the database, and nothing may be stored until the prices are confirmed.
  const group = () => grouped ?? database.dryRun(() => record(({ listings }) => listings));
  const soFar = () => comparisonOf(query, runs, group());
  const runs: ShopRun[] = shops.map((shop, place) => {
    const tell = () => onProgress?.((runs[place] as ShopRun).progress, soFar);
    return new ShopRun({ network, terms, query, pages, onProgress: tell }, shop);
  });

  const { timeout, delay } = network.client;
  const limit = Math.min(timeout * TIMEOUTS_PER_SHOP + delay * (SPARE_REQUESTS + pages), 2 ** 31 - 1);
  await Promise.all(runs.map((run) => run.answer(limit)));
  network.signal?.throwIfAborted();
  grouped = group();
  await confirmWinners(task, runs, grouped);
  network.signal?.throwIfAborted();

  const byShop = groupBy(grouped, ({ shop }) => shop);
  grouped = database.transaction(() => {
    for (const { shop, template } of runs) if (template !== shop.template) replaceTemplate(database, shop, template);
    return record(({ shop }) => byShop.get(shop.name) ?? []);
  });
  return soFar();
}
