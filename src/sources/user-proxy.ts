import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getProxyForUrl } from 'proxy-from-env';
import { InputError } from '../support/errors.ts';
import { addressesOfItsKind, bareHost, isLoopback, network } from './address.ts';

/** Milliseconds. Where a proxy is the only way out, DNS may never answer for outside names. */
const LOOKUP_WAIT = 1000;

function configuredProxy({ protocol, hostname, port }: URL): URL | undefined {
  // To curl, Python and Go, a domain in NO_PROXY covers its subdomains. The library wants a leading dot for that.
  const labels = isIP(bareHost(hostname)) ? [hostname] : hostname.replace(/\.$/, '').split('.');
  const domains = labels.map((_, place) => labels.slice(place).join('.'));
  const settings = domains
    .flatMap((domain) => URL.parse(`${protocol}//${domain}:${port}`) ?? [])
    .map(({ href }) => getProxyForUrl(href));
  const [setting] = settings;
  if (!setting || settings.includes('')) return undefined;
  // They also take a bare `host:port` for an http proxy, where the library puts the target's scheme before it.
  const isAsWritten = Object.values(process.env).includes(setting);
  const proxy = URL.parse(isAsWritten ? setting : setting.replace(/^https:/, 'http:'));
  if (proxy?.protocol === 'http:' || proxy?.protocol === 'https:') return proxy;
  // The setting is not quoted, since it may hold a password.
  throw new InputError(
    `the proxy in ${protocol.slice(0, -1).toUpperCase()}_PROXY or ALL_PROXY must be written http://HOST:PORT or https://HOST:PORT`,
  );
}

/**
 * The proxy that HTTPS_PROXY, HTTP_PROXY and NO_PROXY give for a URL; never one for loopback. The proxy looks the host up
 * for itself, so the rule on private addresses is held to this machine's answer, where it has one.
 */
export async function proxyFor(url: URL): Promise<URL | undefined> {
  const proxy = isLoopback(url.hostname) ? undefined : configuredProxy(url);
  if (!proxy) return undefined;
  const host = bareHost(url.hostname);
  const found = await Promise.race([network.resolve(host).catch(() => []), sleep(LOOKUP_WAIT, [], { ref: false })]);
  if (found.length === 0) return proxy;
  const fitting = addressesOfItsKind(host, found);
  return fitting.every(({ address }) => isLoopback(address) && !network.isPublicAddress(address)) ? undefined : proxy;
}
