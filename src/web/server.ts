import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { describeError, InputError } from '../support/errors.ts';

const LOOPBACK = '127.0.0.1';

export interface RunningServer {
  url: string;
  close(): void;
}

/** Serves `app` on loopback. Port 0 takes any free port. */
export async function startServer(app: Hono, port: number): Promise<RunningServer> {
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw new InputError(`port ${port}: ${describeError(error)}; choose another with --port`);
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
