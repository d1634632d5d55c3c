import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { describeError, InputError } from '../support/errors.ts';
import { createApp } from './app.ts';
import { randomToken } from './token.ts';

const LOOPBACK = '127.0.0.1';

export interface RunningServer {
  origin: string;
  token: string;
  /** The address to open, with the token. */
  url: string;
  close(): void;
}

/** Serves the routes of `parts` on loopback, to whoever has a new token. Port 0 takes any free port. */
export async function startServer(parts: readonly Hono[], port: number): Promise<RunningServer> {
  const token = randomToken();
  const app = createApp(token, ...parts);
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw new InputError(`port ${port}: ${describeError(error)}; choose another with --port`);
  });
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    token,
    url: `${origin}/?token=${token}`,
    close: () => server.close().closeAllConnections(),
  };
}
