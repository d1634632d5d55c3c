import { Hono } from 'hono';
import { z } from 'zod';
import { readMarks } from '../../corpus/marks.ts';
import { suggestNames } from '../../corpus/names.ts';
import { claimedUrl, downloadSource, selfContained } from '../../corpus/snapshot.ts';
import { unpackPage } from '../../sources/file.ts';
import { looksScriptBuilt } from '../../sources/script-built.ts';
import { loadUrl } from '../../sources/url.ts';
import { readBody } from '../requests.ts';
import { treeNodes } from './describe.ts';
import type { OpenPage, PageSource } from './open-pages.ts';
import type { OpenedPage, Place } from './protocol.ts';
import { place } from './schemas.ts';
import type { Services } from './services.ts';

function opened({ id, digest, tree, file, fetched }: OpenPage): OpenedPage {
  return {
    id,
    digest,
    name: file ?? fetched?.url ?? '',
    fetched,
    nodes: treeNodes(tree),
    place: { corpus: '', ...suggestNames(claimedUrl(tree), file) },
    marks: null,
    faults: [],
    warnings: tree.warnings.map(({ message }) => message),
    scriptBuilt: looksScriptBuilt(tree),
  };
}

/** The ways to open a page. */
export function openRoutes({ corpora, pages }: Services): Hono {
  async function openSaved(wanted: Place, source?: PageSource): Promise<OpenedPage> {
    const { corpus, entry, bytes, faults: known } = await corpora.readPage(wanted);
    const { columns } = entry;
    const page = pages.add({ from: 'file', ...source, bytes, url: columns.url || source?.url, columns, entry });
    const faults = [...known];
    const { marks } = readMarks(corpus, entry, page.tree, (fault) => void faults.push(fault));
    return { ...opened(page), place: wanted, marks, faults };
  }

  /** However it comes, a page that a corpus has opens with its labels. */
  async function open(source: PageSource): Promise<OpenedPage> {
    const saved = await corpora.find(source.bytes);
    return saved ? openSaved(saved, source) : opened(pages.add({ ...source, entry: undefined }));
  }

  return new Hono()
    .basePath('/api/open')
    .post('/url', async (context) => {
      const { url: typed, render } = await readBody(
        context,
        z.object({ url: z.string(), render: z.boolean().default(false) }),
      );
      const loaded = await loadUrl(typed, { render, signal: context.req.raw.signal });
      const { url } = loaded;
      const columns = { url, source: downloadSource(render) };
      return context.json(
        await open({ bytes: selfContained(loaded), url, from: url, columns, fetched: { url, render } }),
      );
    })
    .post('/file', async (context) => {
      const loaded = unpackPage(await context.req.bytes());
      const { url } = loaded;
      const file = context.req.query('name');
      return context.json(
        await open({ bytes: selfContained(loaded), url, from: 'file', columns: { url: url ?? null }, file }),
      );
    })
    .post('/again', async (context) => {
      const { id } = await readBody(context, z.object({ id: z.string() }));
      return context.json(await open(pages.get(id)));
    })
    .post('/corpus', async (context) => context.json(await openSaved(await readBody(context, place))));
}
