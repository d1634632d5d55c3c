import { once } from 'node:events';
import { type ClientRequest, type IncomingMessage, type OutgoingHttpHeaders, request } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { unescape as percentDecode } from 'node:querystring';
import { connect as connectTls } from 'node:tls';
import { describeError, InputError } from '../support/errors.ts';
import { bareHost, guardedLookup, requestTarget } from './address.ts';
import { proxyFor } from './user-proxy.ts';

/** Chromium's limit. Node's own, 16 KB, is less than some shops' Content-Security-Policy. */
export const MAX_HEADER_BYTES = 256 * 1024;

const portOf = ({ port, protocol }: URL) => Number(port) || (protocol === 'https:' ? 443 : 80);

/** The header's value for the user name and password in a URL, if it has them. */
export function basicCredentials({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}`;
}

function proxyHeaders(proxy: URL): OutgoingHttpHeaders {
  const credentials = basicCredentials(proxy);
  return credentials ? { 'proxy-authorization': credentials } : {};
}

/** Resolves once `event` has come. From then on, the request that uses the socket reports its errors. */
async function opened(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  socket.on('error', () => {});
  try {
    await once(socket, event, { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    // A host with several addresses fails once for each.
    throw error instanceof AggregateError ? error.errors[0] : error;
  }
}

async function secured(socket: Socket, url: URL, signal: AbortSignal): Promise<Socket> {
  if (url.protocol !== 'https:') return socket;
  const host = bareHost(url.hostname);
  const servername = isIP(host) ? undefined : host.replace(/\.$/, '');
  return opened(connectTls({ socket, host, servername, ALPNProtocols: ['http/1.1'] }), 'secureConnect', signal);
}

/** The user named the proxy, so it may have any address. */
async function connectToProxy(proxy: URL, signal: AbortSignal): Promise<Socket> {
  try {
    return await secured(
      await opened(connect(portOf(proxy), bareHost(proxy.hostname)), 'connect', signal),
      proxy,
      signal,
    );
  } catch (cause) {
    throw new InputError(`cannot reach the proxy ${proxy.host}: ${describeError(cause)}`, { cause });
  }
}

function proxyRefusal(proxy: URL, url: URL, status: number | undefined): InputError {
  return new InputError(
    status === 407
      ? `the proxy ${proxy.host} wants a user name and password that it knows; give them as http://NAME:PASSWORD@${proxy.host}`
      : `the proxy ${proxy.host} answered ${status} when asked for ${url.host}`,
  );
}

async function tunnel(url: URL, proxy: URL | undefined, signal: AbortSignal): Promise<Socket> {
  const port = portOf(url);
  if (!proxy) return opened(connect({ host: bareHost(url.hostname), port, lookup: guardedLookup }), 'connect', signal);
  const socket = await connectToProxy(proxy, signal);
  const path = `${url.hostname}:${port}`;
  const headers = { host: path, connection: 'keep-alive', ...proxyHeaders(proxy) };
  const asking = request({ method: 'CONNECT', path, headers, signal, createConnection: () => socket });
  asking.on('error', () => {}).end();
  const [{ statusCode = 0 }] = (await once(asking, 'connect')) as [IncomingMessage];
  if (statusCode >= 200 && statusCode < 300) return socket;
  socket.destroy();
  throw proxyRefusal(proxy, url, statusCode);
}

/** A bare connection to a URL's host and port, direct or through the user's proxy. */
export async function openTunnel(url: URL, signal: AbortSignal): Promise<Socket> {
  return tunnel(url, await proxyFor(url), signal);
}

export interface Exchange {
  method: string;
  headers: OutgoingHttpHeaders;
  /** Writes the body, if there is one, and ends the request. */
  write(outgoing: ClientRequest): void;
  signal: AbortSignal;
}

/** Sends one request on a connection of its own, and resolves when the answer's headers have come. */
export async function exchange(url: URL, { method, headers, write, signal }: Exchange): Promise<IncomingMessage> {
  const proxy = await proxyFor(url);
  signal.throwIfAborted();
  // Most proxies tunnel to port 443 only, and take plain HTTP as a request for the whole URL.
  const relay = url.protocol === 'http:' ? proxy : undefined;
  const socket = await (relay ? connectToProxy(relay, signal) : secured(await tunnel(url, proxy, signal), url, signal));
  try {
    const outgoing = request({
      method,
      path: (relay ? url.origin : '') + requestTarget(url),
      headers: { host: url.host, ...headers, ...(relay && proxyHeaders(relay)) },
      signal,
      createConnection: () => socket,
      maxHeaderSize: MAX_HEADER_BYTES,
      // As lenient as a browser. The risk of that, smuggling, needs a connection that serves a second request.
      insecureHTTPParser: true,
    });
    write(outgoing.on('error', () => {}));
    const [response] = (await once(outgoing, 'response', { signal })) as [IncomingMessage];
    if (relay && response.statusCode === 407) throw proxyRefusal(relay, url, 407);
    return response;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}
