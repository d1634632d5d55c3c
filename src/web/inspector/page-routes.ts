import { Hono } from 'hono';
import { z } from 'zod';
import { hasSeen } from '../../evaluate/system.ts';
import { DETAIL_NAMES, FIELD_NAMES } from '../../methods/method.ts';
import type { PageElement } from '../../page/tree.ts';
import { formatCsv } from '../../support/csv.ts';
import { readBody } from '../requests.ts';
import { explain } from './describe.ts';
import { judge } from './findings.ts';
import type { Run } from './protocol.ts';
import { choice, schemasFor } from './schemas.ts';
import type { Services } from './services.ts';

/** What an open page looks like, and what a method makes of it. */
export function pageRoutes({ methods, pages, frames }: Services): Hono {
  const routes = new Hono().basePath('/api');

  routes.post('/pages/:id/view', async (context) => {
    const { assets } = await readBody(context, z.object({ assets: z.boolean() }));
    return context.json(frames.view(pages.get(context.req.param('id')), assets) as object);
  });

  routes.post('/pages/:id/run', async (context) => {
    const { tree, entry } = pages.get(context.req.param('id'));
    const body = await readBody(context, choice.extend({ marks: schemasFor(tree).marks.nullable().default(null) }));
    const extractor = methods.choose(body);
    return context.json({
      name: extractor.name,
      ...judge(tree, extractor.candidates(tree), body.marks, entry),
      isTrainedHere: entry !== undefined && hasSeen(extractor, entry),
    } satisfies Run);
  });

  routes.post('/pages/:id/explain', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const body = await readBody(context, choice.extend({ element: schemasFor(tree).element }));
    const element = tree.elements[body.element] as PageElement;
    return context.json(explain(tree, element, methods.choose(body).candidates(tree)));
  });

  routes.post('/pages/:id/csv', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const products = methods.choose(await readBody(context, choice)).products(tree);
    const columns = ['xpath', ...FIELD_NAMES, ...DETAIL_NAMES] as const;
    const csv = formatCsv([columns, ...products.map((product) => columns.map((name) => product[name]))]);
    // A download is opened by a double click, and Excel reads UTF-8 only after a byte-order mark.
    return context.body(`\ufeff${csv}`, 200, { 'content-type': 'text/csv; charset=utf-8' });
  });
  return routes;
}
