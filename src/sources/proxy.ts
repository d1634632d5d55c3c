import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { bareHost, guardedLookup } from './address.ts';

// SOCKS5 (RFC 1928) rather than HTTP, since HTTP, TLS and WebSockets then all come as one kind of request.
const NO_AUTHENTICATION = Buffer.from([5, 0]);
const CONNECT_BY_NAME = Buffer.from([5, 1, 0, 3]);
const CONNECTED = Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]);

/** Chromium sends each message whole, waits for the answer, and gives even an IP address as a name. */
async function readTarget(client: Socket): Promise<{ host: string; port: number }> {
  await once(client, 'data');
  client.write(NO_AUTHENTICATION);
  const [message] = (await once(client, 'data')) as [Buffer];
  if (!message.subarray(0, 4).equals(CONNECT_BY_NAME)) throw new Error('not a SOCKS5 CONNECT by name');
  const end = 5 + message.readUInt8(4);
  return { host: message.toString('latin1', 5, end), port: message.readUInt16BE(end) };
}

/** The browser's only way out. It connects to the hosts that `allow` was told of, each through `guardedLookup`. */
export class GuardProxy {
  /** Why the last connection to a host failed. The browser only learns that it did. */
  private readonly failures = new Map<string, unknown>();
  private readonly allowed = new Set<string>();
  private readonly clients = new Map<Socket, string | undefined>();
  private readonly server = createServer((client) => {
    this.clients.set(client, undefined);
    client.on('error', () => {}).on('close', () => this.clients.delete(client));
    this.tunnel(client).catch(() => client.destroy());
  });

  static async open(): Promise<GuardProxy> {
    const proxy = new GuardProxy();
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  get url(): string {
    return `socks5://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  allow({ hostname }: URL): void {
    this.allowed.add(bareHost(hostname));
  }

  /** Also cuts open connections, which the browser would go on using. */
  revoke(isRevoked: (host: string) => boolean): void {
    for (const host of this.allowed) if (isRevoked(host)) this.allowed.delete(host);
    for (const [client, host] of this.clients) if (host !== undefined && isRevoked(host)) client.destroy();
  }

  failureOf({ hostname }: URL): unknown {
    return this.failures.get(bareHost(hostname));
  }

  close(): void {
    this.server.close();
    for (const client of this.clients.keys()) client.destroy();
  }

  private async tunnel(client: Socket): Promise<void> {
    const { host, port } = await readTarget(client);
    if (!this.allowed.has(host)) throw new Error(`${host} is not allowed`);
    this.clients.set(client, host);
    const upstream = connect({ host, port, lookup: guardedLookup });
    upstream.on('error', (error) => this.failures.set(host, error instanceof AggregateError ? error.errors[0] : error));
    client.on('close', () => upstream.destroy());
    await once(upstream, 'connect');
    this.failures.delete(host);
    client.write(CONNECTED);
    pipeline(client, upstream, client, () => {});
  }
}
