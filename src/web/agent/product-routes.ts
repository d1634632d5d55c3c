import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { stream } from 'hono/streaming';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { PriceAgent } from '../../shops/agent.ts';
import type { Comparison, ShopProgress } from '../../shops/comparison.ts';
import type { Offer } from '../../shops/offer.ts';
import { Query } from '../../shops/query.ts';
import { rankOffers } from '../../shops/ranking.ts';
import { describeError } from '../../support/errors.ts';
import { readBody } from '../requests.ts';
import { type ComparisonEvent, comparisonView, historyView, progressText, storedView } from './views.ts';

/** Each report ranks all the offers so far, so they come no oftener than this. */
const REPORT_MS = 250;
const MAX_COMPARISONS = 20;

const regrouping = z.object({ numbers: z.array(z.int()), comparison: z.string().default('') });

/** Runs a comparison, and reports how each shop stands and what has come. */
async function compareAloud(
  agent: PriceAgent,
  query: string,
  signal: AbortSignal,
  report: (event: ComparisonEvent) => void,
) {
  const shops = new Map<string, ShopProgress>();
  let soFar: (() => Comparison) | undefined;
  const timer = setInterval(() => {
    if (!soFar) return;
    const progress = [...shops.values()].map((state) => ({
      shop: state.shop,
      text: progressText(state),
      isBusy: state.stage !== 'answered',
      hasFailed: state.error !== null,
    }));
    try {
      report({ progress, comparison: comparisonView(soFar(), true) });
      soFar = undefined;
    } catch {
      // Another process may hold the database. If that lasts, the comparison itself says so.
    }
  }, REPORT_MS);
  const onProgress = (state: ShopProgress, rank: () => Comparison) => {
    shops.set(state.shop, state);
    soFar = rank;
  };
  return agent.compare(query, { signal, onProgress }).finally(() => clearInterval(timer));
}

/** Comparisons, stored prices, and merging and splitting products. */
export function productRoutes(agent: PriceAgent): Hono {
  const comparisons = new LRUCache<string, Comparison>({ max: MAX_COMPARISONS });

  /** Ranks a comparison on screen again, with some offers under another product, and without asking the shops. */
  function regroup(id: string, product: number, moves: (offer: Offer) => boolean) {
    const comparison = comparisons.get(id);
    if (!comparison) return null;
    const offers = comparison.products
      .flatMap(({ offers }) => offers)
      .map((offer) => (moves(offer) ? { ...offer, product } : offer));
    comparison.products = rankOffers(offers, new Query(comparison.query));
    return comparisonView(comparison);
  }

  return new Hono()
    .post('/compare', async (context) => {
      const { query } = await readBody(context, z.object({ query: z.string() }));
      context.header('content-type', 'application/x-ndjson');
      return stream(context, async (lines) => {
        const cancelling = new AbortController();
        lines.onAbort(() => cancelling.abort());
        const report = (event: ComparisonEvent) => lines.writeln(JSON.stringify(event));
        try {
          const comparison = await compareAloud(
            agent,
            query,
            AbortSignal.any([cancelling.signal, context.req.raw.signal]),
            report,
          );
          const id = randomUUID();
          comparisons.set(id, comparison);
          await report({ id, comparison: comparisonView(comparison) });
        } catch (error) {
          await report({ error: describeError(error) });
        }
      });
    })
    .post('/merge', async (context) => {
      const { numbers, comparison } = await readBody(context, regrouping);
      return context.json(regroup(comparison, agent.merge(numbers), ({ product }) => numbers.includes(product)));
    })
    .post('/split', async (context) => {
      const { numbers, comparison } = await readBody(context, regrouping);
      return context.json(regroup(comparison, agent.split(numbers), ({ offer }) => numbers.includes(offer)));
    })
    .get('/history', (context) =>
      context.json(storedView(agent.history({ query: context.req.query('q') || undefined }))),
    )
    .get('/history/:product{\\d{1,15}}', async (context) => {
      const periods = agent.history({ product: Number(context.req.param('product')) });
      const { priceCharts } = await import('./chart.ts');
      return context.json(historyView(periods, priceCharts(periods)));
    });
}
