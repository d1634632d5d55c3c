import { Hono } from 'hono';
import { z } from 'zod';
import { type AgentOptions, PriceAgent } from '../../shops/agent.ts';
import { readBody } from '../requests.ts';
import { COMPARE_PAGE, SHOPS_PAGE, TERMS_PAGE } from './pages.ts';
import { comparisonView, historyView, shopsView, termsView } from './views.ts';

const address = z.string().max(2000);
const NEW_SHOP = z.object({
  url: address,
  searchUrl: address.optional(),
  probe: z.string().optional(),
  render: z.boolean().optional(),
  ignoreRobots: z.boolean().optional(),
});
const REMOVAL = z.object({ name: address, purge: z.boolean().optional() });
const TERM = z.object({ kind: z.string().max(100), term: z.string().max(1000) });
const SEARCH = z.object({ query: z.string() });

/** The shops, terms and comparison screens. One agent serves them all, so its delays hold across requests. */
export function agentRoutes(options: AgentOptions): Hono {
  const agent = new PriceAgent(options);
  // A file that was named and cannot be read stops the server at its start.
  if (options.db !== undefined) agent.shops();
  return new Hono()
    .get('/shops', (context) => context.html(SHOPS_PAGE))
    .get('/terms', (context) => context.html(TERMS_PAGE))
    .get('/compare', (context) => context.html(COMPARE_PAGE))
    .get('/api/agent/shops', (context) => context.json(shopsView(agent)))
    .post('/api/agent/shops', async (context) => {
      const { url, ...settings } = await readBody(context, NEW_SHOP);
      const { name } = await agent.addShop(url, { ...settings, signal: context.req.raw.signal });
      return context.json({ name });
    })
    .delete('/api/agent/shops', async (context) => {
      const { name, purge } = await readBody(context, REMOVAL);
      return context.json(agent.removeShop(name, { purge }));
    })
    .get('/api/agent/terms', (context) => context.json(termsView(agent)))
    .post('/api/agent/terms', async (context) => {
      const { kind, term } = await readBody(context, TERM);
      return context.json({ added: agent.addTerms(kind, [term]).length });
    })
    .delete('/api/agent/terms', async (context) => {
      const { kind, term } = await readBody(context, TERM);
      agent.removeTerms(kind, [term]);
      return context.json({});
    })
    .post('/api/agent/compare', async (context) => {
      const { query } = await readBody(context, SEARCH);
      return context.json(comparisonView(await agent.compare(query, { signal: context.req.raw.signal })));
    })
    .get('/api/agent/history/:product{\\d{1,15}}', async (context) => {
      const periods = agent.history({ product: Number(context.req.param('product')) });
      const { priceCharts } = await import('./chart.ts');
      return context.json(historyView(periods, priceCharts(periods)));
    });
}
