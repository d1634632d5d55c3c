import { Hono } from 'hono';
import { screen } from '../screen.ts';
import type { Corpora } from './corpora.ts';
import { Frames } from './frame.ts';
import { labelRoutes } from './label-routes.ts';
import type { Methods } from './methods.ts';
import { OpenPages } from './open-pages.ts';
import { pageRoutes } from './page-routes.ts';
import type { ListedPage, Setup } from './protocol.ts';

/** The inspector and the label editor. */
export function inspectorRoutes(corpora: Corpora, methods: Methods): Hono {
  const services = { corpora, methods, pages: new OpenPages(), frames: new Frames() };
  const routes = new Hono();
  routes.get('/', (context) =>
    context.html(
      screen({
        name: 'Inspector',
        script: 'client/inspector/main.js',
        styles: ['layout', 'panes', 'details'].map((name) => `client/inspector/${name}.css`),
      }),
    ),
  );
  routes.get('/api/setup', (context) =>
    context.json({ methods: methods.list(), corpora: corpora.list(), canCreate: corpora.canCreate } satisfies Setup),
  );
  routes.get('/api/corpora/:name', async (context) => {
    const pages = (await corpora.load(context.req.param('name')))?.corpus.pages ?? [];
    return context.json(pages.map(({ site, page, products }): ListedPage => ({ site, page, products })));
  });
  return routes.route('/', services.frames.routes).route('/', pageRoutes(services)).route('/', labelRoutes(services));
}
