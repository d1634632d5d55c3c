import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import { describeLeftOut } from '../../corpus/left-out.ts';
import { ConflictError, isSameMarks } from '../../corpus/merge.ts';
import { removePage, renamePage } from '../../corpus/move-page.ts';
import { selfContained } from '../../corpus/snapshot.ts';
import { type SavedPage, savePages } from '../../corpus/write.ts';
import { unpackPage } from '../../sources/file.ts';
import { readBody } from '../requests.ts';
import type { ListedPage, Place, Saved } from './protocol.ts';
import { place, schemasFor } from './schemas.ts';
import type { Services } from './services.ts';

const flag = z.boolean().optional();

/** Listing a corpus's pages, and all that changes it. */
export function corpusRoutes({ corpora, pages }: Services): Hono {
  return new Hono()
    .basePath('/api')
    .get('/corpora/:name', async (context) => {
      const listed = (await corpora.load(context.req.param('name')))?.corpus.pages ?? [];
      return context.json(
        listed.map(({ site, page, products, main }): ListedPage => ({ site, page, products, hasMain: Boolean(main) })),
      );
    })
    .post('/find', async (context) => {
      const bytes = selfContained(unpackPage(await context.req.bytes()));
      return context.json((await corpora.find(bytes)) ?? null);
    })
    .post('/pages/:id/save', async (context) => {
      const { tree, bytes, columns } = pages.get(context.req.param('id'));
      const { marks } = schemasFor(tree);
      const { corpus, ...body } = await readBody(
        context,
        place.extend({ base: marks, marks, overrule: flag, addColumns: flag }),
      );
      const [result] = await savePages(corpora.writable(corpus), [{ ...body, tree, bytes, columns }]);
      if (result instanceof ConflictError) throw new HTTPException(409, { message: result.message });
      if (result instanceof Error) throw result;
      const { leftOut, whole, marks: saved } = result as SavedPage;
      const note = leftOut.length > 0 ? describeLeftOut(leftOut) : '';
      return context.json({ marks: saved, whole, note, isMerged: !isSameMarks(whole, body.marks) } satisfies Saved);
    })
    .post('/rename', async (context) => {
      const { from, to } = await readBody(context, z.object({ from: place, to: place.omit({ corpus: true }) }));
      return context.json({ ...from, ...(await renamePage(corpora.writable(from.corpus), from, to)) } satisfies Place);
    })
    .post('/remove', async (context) => {
      const removed = await readBody(context, place);
      await removePage(corpora.writable(removed.corpus), removed);
      return context.json({});
    });
}
