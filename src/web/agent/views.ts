import type { PriceAgent } from '../../shops/agent.ts';
import type { Comparison } from '../../shops/comparison.ts';
import { groupBy } from '../../shops/group-by.ts';
import { addressOf } from '../../shops/search/template.ts';
import type { PricePeriod } from '../../shops/store/history.ts';
import { amountText, beatsRivals, priceText, summaryText, timeText, vatText } from '../../shops/wording.ts';
import type { PriceChart } from './chart.ts';

// What the screens are sent. Amounts and times are worded here, as the commands word them.

export function shopsView(agent: PriceAgent) {
  return agent.shops().map(({ template, learntAt, ...shop }) => ({
    ...shop,
    search: addressOf(template.search),
    searchUrl: template.search.kind === 'url' && !template.search.page ? template.search.url : undefined,
    learnt: timeText(learntAt),
  }));
}

export function termsView(agent: PriceAgent) {
  return [...groupBy(agent.terms(), ({ kind }) => kind)].map(([kind, terms]) => ({ kind, terms }));
}

export function comparisonView(comparison: Comparison) {
  return {
    ...comparison,
    summary: summaryText(comparison),
    products: comparison.products.map((product) => ({
      ...product,
      offers: product.offers.map((offer) => ({
        ...offer,
        cheapest: beatsRivals(product, offer),
        priceText: priceText(offer),
        oldPriceText: offer.old_price === null ? '' : amountText(offer.old_price),
        vatText: vatText(offer),
      })),
    })),
  };
}

export function historyView(periods: readonly PricePeriod[], charts: PriceChart[]) {
  return {
    charts,
    periods: periods.map((period) => ({
      shop: period.shop,
      price: `${priceText(period)} ${vatText(period)}`.trim(),
      from: timeText(period.first_seen),
      until: timeText(period.last_seen),
    })),
  };
}

export type ShopsView = ReturnType<typeof shopsView>;
export type TermsView = ReturnType<typeof termsView>;
export type ComparisonView = ReturnType<typeof comparisonView>;
export type HistoryView = ReturnType<typeof historyView>;
