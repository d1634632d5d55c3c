import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { getMimeType } from 'hono/utils/mime';
import { MAX_PAGE_BYTES } from '../page/limits.ts';
import { describeError, InputError } from '../support/errors.ts';
import { PACKAGE_ROOT } from '../support/version.ts';
import { guards } from './guards.ts';
import { requireToken } from './token.ts';

const CLIENT_FILE = /^\/static\/((?:agent\/)?client\/[\w/-]+\.(?:js|css|svg))$/;

/** The guards, the client's files and error handling, around the routes of each part. */
export function createApp(token: string, ...parts: Hono[]): Hono {
  const app = new Hono();
  app.use(guards, requireToken(token));
  app.use(
    bodyLimit({
      maxSize: MAX_PAGE_BYTES,
      onError: (context) => context.json({ error: 'larger than the limit of 32 MB' }, 413),
    }),
  );
  app.get('/static/*', async (context) => {
    const [, path] = CLIENT_FILE.exec(context.req.path) ?? [];
    const text = path && (await readFile(join(PACKAGE_ROOT, 'dist/web', path), 'utf8').catch(() => undefined));
    return text ? context.body(text, 200, { 'content-type': getMimeType(path) as string }) : context.notFound();
  });
  for (const part of parts) app.route('/', part);
  app.notFound((context) => context.json({ error: 'not found' }, 404));
  app.onError((error, context) => {
    if (process.env.SHELFSCAN_DEBUG) console.error(error);
    const status = error instanceof HTTPException ? error.status : error instanceof InputError ? 400 : 500;
    return context.json({ error: describeError(error) }, status);
  });
  return app;
}
