import { Hono } from 'hono';
import { z } from 'zod';
import { readMarks } from '../../corpus/marks.ts';
import { suggestNames } from '../../corpus/names.ts';
import { claimedUrl, downloadSource, selfContained } from '../../corpus/snapshot.ts';
import { hasSeen } from '../../evaluate/contender.ts';
import { FIELD_NAMES } from '../../methods/method.ts';
import type { PageElement } from '../../page/tree.ts';
import { unpackPage } from '../../sources/file.ts';
import { looksScriptBuilt } from '../../sources/script-built.ts';
import { loadUrl } from '../../sources/url.ts';
import { formatCsv } from '../../support/csv.ts';
import { readBody } from '../requests.ts';
import { explain, findings, treeNodes } from './describe.ts';
import type { OpenPage } from './open-pages.ts';
import type { OpenedPage, Run } from './protocol.ts';
import { choice, place, schemasFor } from './schemas.ts';
import type { Services } from './services.ts';

function opened({ id, url, tree }: OpenPage, file?: string): OpenedPage {
  return {
    id,
    url,
    nodes: treeNodes(tree),
    place: { corpus: '', ...suggestNames(claimedUrl(tree), file) },
    marks: null,
    faults: [],
    warnings: tree.warnings.map(({ message }) => message),
    scriptBuilt: looksScriptBuilt(tree),
  };
}

/** Opening a page, and asking what a method makes of it. */
export function pageRoutes({ corpora, methods, pages, frames }: Services): Hono {
  const routes = new Hono().basePath('/api');

  routes.post('/open/url', async (context) => {
    const { url: typed, render } = await readBody(
      context,
      z.object({ url: z.string(), render: z.boolean().optional() }),
    );
    const loaded = await loadUrl(typed, { render, signal: context.req.raw.signal });
    const { url } = loaded;
    const columns = { url, source: downloadSource(render) };
    return context.json(opened(pages.add({ bytes: selfContained(loaded), url, from: url, columns })));
  });

  routes.post('/open/file', async (context) => {
    const loaded = unpackPage(await context.req.bytes());
    const { url } = loaded;
    const page = pages.add({ bytes: selfContained(loaded), url, from: 'file', columns: { url: url ?? null } });
    return context.json(opened(page, context.req.query('name')));
  });

  routes.post('/open/corpus', async (context) => {
    const wanted = await readBody(context, place);
    const { corpus, entry, bytes, faults: known } = await corpora.readPage(wanted);
    const page = pages.add({ bytes, url: entry.columns.url || undefined, from: 'file', columns: entry.columns, entry });
    const faults = [...known];
    const { marks } = readMarks(corpus, entry, page.tree, (fault) => void faults.push(fault));
    return context.json({ ...opened(page), place: wanted, marks, faults } satisfies OpenedPage);
  });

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
      findings: findings(tree, extractor.candidates(tree), body.marks),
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
    const columns = ['xpath', ...FIELD_NAMES] as const;
    const csv = formatCsv([columns, ...products.map((product) => columns.map((name) => product[name]))]);
    // A download is opened by a double click, and Excel reads UTF-8 only after a byte-order mark.
    return context.body(`\ufeff${csv}`, 200, { 'content-type': 'text/csv; charset=utf-8' });
  });
  return routes;
}
