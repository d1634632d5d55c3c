import { Hono } from 'hono';
import { screen } from '../screen.ts';
import type { Corpora } from './corpora.ts';
import { corpusRoutes } from './corpus-routes.ts';
import { Frames } from './frame.ts';
import { labelRoutes } from './label-routes.ts';
import type { Methods } from './methods.ts';
import { OpenPages } from './open-pages.ts';
import { openRoutes } from './open-routes.ts';
import { pageRoutes } from './page-routes.ts';
import type { Setup } from './protocol.ts';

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
  routes.route('/', services.frames.routes);
  for (const part of [openRoutes, pageRoutes, labelRoutes, corpusRoutes]) routes.route('/', part(services));
  return routes;
}
