import { Hono } from 'hono';
import { z } from 'zod';
import { readTypedPrice } from '../../corpus/labelling/typed.ts';
import { type AgentOptions, PriceAgent } from '../../shops/agent.ts';
import { isFromElsewhere } from '../guards.ts';
import { readBody } from '../requests.ts';
import { comparePage, HISTORY_PAGE, SHOPS_PAGE, TERMS_PAGE, WATCHES_PAGE } from './pages.ts';
import { productRoutes } from './product-routes.ts';
import { checkView, shopsView, termsView, watchesView } from './views.ts';

const address = z.string().max(2000);
const NEW_SHOP = z.object({
  url: address,
  searchUrl: address.optional(),
  probe: z.string().optional(),
  render: z.boolean().optional(),
  ignoreRobots: z.boolean().optional(),
  vat: z.number().optional(),
  currency: z.string().optional(),
  charset: z.string().optional(),
});
const REMOVAL = z.object({ name: address, purge: z.boolean().optional() });
const TERM = z.object({ kind: z.string().max(100), term: z.string().max(1000) });
const NEW_WATCH = z.object({ target: address, below: z.string().max(100) });
/** An address has a scheme, or a host and then a path. Anything else is words. */
const ADDRESS = /^(https?:\/\/|(localhost|[^\s/]+\.[a-z]{2,}|\d+(\.\d+){3})(:\d+)?\/\S*$)/i;

/** The agent's screens. One agent serves them all, so its delays hold across requests. */
export function agentRoutes(options: AgentOptions): Hono {
  const agent = new PriceAgent(options);
  // A file that was named and cannot be read stops the server at its start.
  if (options.db !== undefined) agent.shops();
  return new Hono()
    .get('/shops', (context) => context.html(SHOPS_PAGE))
    .get('/terms', (context) => context.html(TERMS_PAGE))
    .get('/compare', (context) => context.html(comparePage(isFromElsewhere(context))))
    .get('/history', (context) => context.html(HISTORY_PAGE))
    .get('/watches', (context) => context.html(WATCHES_PAGE))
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
    .get('/api/agent/watches', (context) => context.json(watchesView(agent)))
    .post('/api/agent/watches', async (context) => {
      const { target, below } = await readBody(context, NEW_WATCH);
      const options = { below: readTypedPrice(below).price ?? undefined, signal: context.req.raw.signal };
      const { errors } = ADDRESS.test(target)
        ? { ...(await agent.watch(target, options)), errors: [] }
        : await agent.watchQuery(target, options);
      return context.json(checkView({ changes: [], errors }));
    })
    .delete('/api/agent/watches', async (context) => {
      agent.unwatch((await readBody(context, z.object({ id: z.int() }))).id);
      return context.json({});
    })
    .post('/api/agent/check', async (context) =>
      context.json(checkView(await agent.check({ signal: context.req.raw.signal }))),
    )
    .route('/api/agent', productRoutes(agent));
}
