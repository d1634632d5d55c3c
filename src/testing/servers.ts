import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { network } from '../sources/address.ts';

/** The loopback address that `stubNetwork` counts as public. */
export const PUBLIC_ADDRESS = '127.0.0.2';

/** A loopback server for one test. `seen` lists its requests as `GET /path`. */
export async function listen(handler: RequestListener, host = '127.0.0.1') {
  const seen: string[] = [];
  let connections = 0;
  const server = createServer((request, response) => {
    seen.push(`${request.method} ${request.url}`);
    handler(request, response);
  });
  server.on('connection', () => connections++);
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const { port } = server.address() as AddressInfo;
  return { server, port, url: `http://${host}:${port}`, seen, connections: () => connections };
}

/** Replaces DNS with `hosts` and counts only `PUBLIC_ADDRESS` as public, so that even a broken guard stays on loopback. */
export function stubNetwork(hosts: Record<string, string> = {}): void {
  const spies = [
    vi.spyOn(network, 'isPublicAddress').mockImplementation((address) => address === PUBLIC_ADDRESS),
    vi.spyOn(network, 'resolve').mockImplementation(async (name) => {
      const address = hosts[name];
      if (!address) throw new Error(`${name} is not stubbed`);
      return [{ address, family: 4 }];
    }),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
}
