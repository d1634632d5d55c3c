import { Hono } from 'hono';
import { z } from 'zod';
import { labelCard } from '../../corpus/labelling/card.ts';
import { joinLabels, pickField, spreadField } from '../../corpus/labelling/corrections.ts';
import { cardAround, lookAlikes } from '../../corpus/labelling/look-alikes.ts';
import { labelMain, pickMainField } from '../../corpus/labelling/main-product.ts';
import { labelCandidates } from '../../corpus/labelling/suggestions.ts';
import { readTyped } from '../../corpus/labelling/typed.ts';
import { elementsAt, indexesOf } from '../../corpus/marks.ts';
import type { PageElement } from '../../page/tree.ts';
import { readBody } from '../requests.ts';
import { choice, field, schemasFor } from './schemas.ts';
import type { Services } from './services.ts';

const MAX_TYPED_LENGTH = 4000;

/** What the label editor asks. Its marks stay in the browser until they are saved. */
export function labelRoutes({ methods, pages }: Services): Hono {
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

  routes.post('/pages/:id/join', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const { elements, product } = schemasFor(tree);
    const body = await readBody(context, z.object({ elements, labels: z.array(product) }));
    return context.json(joinLabels(tree, body.elements, body.labels));
  });

  routes.post('/pages/:id/main', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const { element } = await readBody(context, z.object({ element: schemasFor(tree).element }));
    return context.json(labelMain(tree, tree.elements[element] as PageElement));
  });

  routes.post('/pages/:id/pick', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const { element, product } = schemasFor(tree);
    const body = await readBody(context, z.object({ field, element, label: product, isMain: z.boolean() }));
    const pick = body.isMain ? pickMainField : pickField;
    return context.json(pick(tree, body.label, body.field, tree.elements[body.element] as PageElement));
  });

  routes.post('/pages/:id/spread', async (context) => {
    const { tree } = pages.get(context.req.param('id'));
    const { product } = schemasFor(tree);
    const body = await readBody(context, z.object({ field, model: product, labels: z.array(product) }));
    return context.json(spreadField(tree, body.model, body.field, body.labels));
  });

  routes.post('/typed', async (context) => {
    const body = await readBody(context, z.object({ field, text: z.string().max(MAX_TYPED_LENGTH) }));
    return context.json(readTyped(body.field, body.text));
  });
  return routes;
}
