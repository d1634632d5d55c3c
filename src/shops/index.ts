export {
  type AddOptions,
  type AgentOptions,
  type CompareOptions,
  type CrawlOptions,
  PriceAgent,
  type WatchOptions,
} from './agent.ts';
export type { Comparison, ShopProgress, ShopReport } from './comparison.ts';
export type { CrawledProduct } from './crawl/catalogue.ts';
export type { Crawl, CrawlProgress } from './crawl/crawl.ts';
export type { Listing, Offer } from './offer.ts';
export type { ProductOffers, RankedOffer } from './ranking.ts';
export type { PricePeriod } from './store/history.ts';
export type { Shop, ShopSettings } from './store/shops.ts';
export type { Watch } from './store/watches.ts';
export type { Change, Check, WatchError } from './watch.ts';
