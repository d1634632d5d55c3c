import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { bareHost } from './address.ts';
import { exchange, MAX_HEADER_BYTES, openTunnel } from './connection.ts';

/** What Node refuses to send in a header, and a browser would have read past. */
const CONTROL_CODES = /[^\t\x20-\x7e\x80-\xff]/g;

/** Plain HTTP comes as a request for a whole URL. */
async function relay(url: URL, signal: AbortSignal, incoming: IncomingMessage, reply: ServerResponse): Promise<void> {
  const { 'proxy-connection': _, ...headers } = incoming.headers;
  const response = await exchange(url, {
    method: incoming.method as string,
    headers,
    write: (outgoing) => incoming.pipe(outgoing),
    signal,
  });
  for (const [name, values = []] of Object.entries(response.headersDistinct))
    if (/^[\w-]+$/.test(name))
      reply.setHeader(
        name,
        values.map((value) => value.replace(CONTROL_CODES, ' ')),
      );
  // Chromium sends a request again, even a POST, if it fails on a connection that was used before.
  reply.writeHead(response.statusCode as number, { connection: 'close' });
  pipeline(response, reply, () => {});
}

/** TLS and WebSockets come as CONNECT. */
async function tunnel(url: URL, signal: AbortSignal, client: Duplex): Promise<void> {
  const upstream = await openTunnel(url, signal);
  client.write('HTTP/1.1 200 OK\r\n\r\n');
  pipeline(client, upstream, client, () => {});
}

/** The browser's only way out: an HTTP proxy that reaches the hosts that `allow` was told of, as our own client would. */
export class GuardProxy {
  /** Why the last connection to a host failed. The browser only learns that it did. */
  private readonly failures = new Map<string, unknown>();
  private readonly allowed = new Set<string>();
  private readonly clients = new Map<Duplex, string | undefined>();
  private readonly server = createServer({ maxHeaderSize: MAX_HEADER_BYTES })
    .on('connection', (client) => {
      this.clients.set(client, undefined);
      client.on('error', () => {}).on('close', () => this.clients.delete(client));
    })
    .on('request', (incoming, reply) =>
      this.serve(incoming.socket, incoming.url, (url, signal) => relay(url, signal, incoming, reply)),
    )
    .on('connect', (incoming, client) =>
      this.serve(client, `https://${incoming.url}`, (url, signal) => tunnel(url, signal, client)),
    );

  static async open(): Promise<GuardProxy> {
    const proxy = new GuardProxy();
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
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

  private async serve(client: Duplex, target = '', pass: (url: URL, signal: AbortSignal) => Promise<void>) {
    const url = URL.parse(target);
    const host = bareHost(url?.hostname ?? '');
    if (!url || !this.allowed.has(host)) return void client.destroy();
    this.clients.set(client, host);
    const gone = new AbortController();
    client.on('close', () => gone.abort());
    try {
      await pass(url, gone.signal);
      this.failures.delete(host);
    } catch (error) {
      if (!gone.signal.aborted) this.failures.set(host, error);
      client.destroy();
    }
  }
}
