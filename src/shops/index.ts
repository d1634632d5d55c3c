export { type AddOptions, type AgentOptions, type CompareOptions, type Comparison, PriceAgent } from './agent.ts';
export type { ShopReport } from './compare.ts';
export type { Offer } from './offer.ts';
export type { ProductOffers, RankedOffer } from './ranking.ts';
export type { PricePeriod } from './store/history.ts';
export type { Shop } from './store/shops.ts';
