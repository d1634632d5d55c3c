import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { onTestFinished, vi } from 'vitest';
import { scratch } from './cli.ts';
import { listen } from './servers.ts';

/** Sets environment variables for one test. */
export function setEnvironment(variables: Record<string, string>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A self-signed certificate for a host. */
export function certificateFor(host: string) {
  const folder = scratch();
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout key.pem -out cert.pem`;
  const names = ['-subj', `/CN=${host}`, '-addext', `subjectAltName=DNS:${host}`];
  execFileSync('openssl', [...request.split(' '), ...names], { cwd: folder, stdio: 'ignore' });
  const path = join(folder, 'cert.pem');
  return { path, cert: readFileSync(path), key: readFileSync(join(folder, 'key.pem')) };
}

/**
 * A proxy on loopback that connects nowhere: `site` answers for every host. Like most, it tunnels to port 443 only, and
 * here only with a `certificate`.
 */
export async function officeProxy(site: RequestListener, { password = '', certificate = undefined } = {}) {
  const isKnown = ({ headers }) => !password || headers['proxy-authorization'] === `Basic ${btoa(`me:${password}`)}`;
  const proxy = await listen((request, response) =>
    isKnown(request) ? site(request, response) : response.writeHead(407).end(),
  );
  const inner = createServer(site);
  proxy.server.on('connect', (request, socket) => {
    proxy.seen.push(`CONNECT ${request.url}`);
    const status = !isKnown(request) ? 407 : certificate && request.url.endsWith(':443') ? 200 : 403;
    socket.on('error', () => {}).write(`HTTP/1.1 ${status} -\r\n\r\n`);
    if (status === 200) inner.emit('connection', new TLSSocket(socket, { isServer: true, ...certificate }));
    else socket.end();
  });
  return proxy;
}
