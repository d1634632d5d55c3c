import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import { labelCandidates, labelCard, readTypedPrice, withField } from '../../corpus/labelling/card.ts';
import { cardAround, counterpart, lookAlikes } from '../../corpus/labelling/look-alikes.ts';
import { elementsAt, indexesOf } from '../../corpus/marks.ts';
import { ConflictError } from '../../corpus/merge.ts';
import { describeLeftOut, type SavedPage, savePages } from '../../corpus/write.ts';
import { contains, type PageElement } from '../../page/tree.ts';
import { InputError } from '../../support/errors.ts';
import { readBody } from '../requests.ts';
import type { Saved } from './protocol.ts';
import { choice, place, schemasFor } from './schemas.ts';
import type { Services } from './services.ts';

/** What the label editor asks. Its marks stay in the browser until they are saved. */
export function labelRoutes({ corpora, methods, pages }: Services): Hono {
  const routes = new Hono().basePath('/api');

  routes.post('/pages/:id/suggest', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const extractor = methods.choose(await readBody(context, choice));
    return context.json(labelCandidates(tree, extractor.candidates(tree), extractor.name));
  });

  routes.post('/pages/:id/card-around', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const { element } = await readBody(context, z.object({ element: schemasFor(tree).element }));
    return context.json(cardAround(tree, tree.elements[element] as PageElement)?.index ?? null);
  });

  routes.post('/pages/:id/look-alikes', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const { element } = await readBody(context, z.object({ element: schemasFor(tree).element }));
    return context.json(indexesOf(lookAlikes(tree, tree.elements[element] as PageElement)));
  });

  routes.post('/pages/:id/label', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const { cards } = await readBody(context, z.object({ cards: z.array(schemasFor(tree).elements) }));
    return context.json(cards.map((card) => labelCard(tree, elementsAt(tree, card))));
  });

  /** Reads a field of each of `labels` from the element that is to it what `element` is to `model`. */
  routes.post('/pages/:id/field', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const { element, elements, product } = schemasFor(tree);
    const schema = z.object({ field: z.enum(['title', 'price']), element, model: elements, labels: z.array(product) });
    const body = await readBody(context, schema);
    const part = tree.elements[body.element] as PageElement;
    const model = elementsAt(tree, body.model);
    const holder = model.findIndex((outer) => contains(outer, part));
    if (holder < 0) throw new InputError(`the ${body.field} must be inside its product`);
    return context.json(
      body.labels.map((label) => {
        const card = elementsAt(tree, label.elements)[holder];
        const own = card && counterpart(model[holder] as PageElement, part, card);
        return own ? withField(label, body.field, own) : label;
      }),
    );
  });

  routes.post('/amount', async (context) => {
    const { text } = await readBody(context, z.object({ text: z.string().max(100) }));
    return context.json(readTypedPrice(text));
  });

  routes.post('/pages/:id/save', async (context) => {
    const { tree, bytes, columns } = pages.get(context.req.param('id'));
    const { marks } = schemasFor(tree);
    const { corpus, ...body } = await readBody(
      context,
      place.extend({ base: marks, marks, overrule: z.boolean().optional() }),
    );
    const [result] = await savePages(corpora.writable(corpus), [{ ...body, tree, bytes, columns }]);
    if (result instanceof ConflictError) throw new HTTPException(409, { message: result.message });
    if (result instanceof Error) throw result;
    const { leftOut, whole, marks: saved } = result as SavedPage;
    return context.json({
      marks: saved,
      whole,
      note: leftOut.length > 0 ? describeLeftOut(leftOut) : '',
    } satisfies Saved);
  });
  return routes;
}
