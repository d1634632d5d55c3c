import dns from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { InputError } from '../support/errors.ts';

// Whether a host is private is read from its name alone, and `guardedLookup` holds each connection to that reading.
// So a URL says all that the guards need of where a page came from, and no later DNS answer can change it.

/** The two questions that the guards ask of the outside. Tests replace them. */
export const network = {
  resolve: (hostname: string): Promise<dns.LookupAddress[]> => dns.promises.lookup(hostname, { all: true }),
  isPublicAddress(text: string): boolean {
    const address = ipaddr.process(text);
    if (address instanceof ipaddr.IPv4) return address.range() === 'unicast';
    // NAT64 leads to the IPv4 address in the last four bytes.
    if (address.match(NAT64)) return ipaddr.fromByteArray(address.toByteArray().slice(12)).range() === 'unicast';
    return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
  },
};

const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
const PRIVATE_NAME = /^[^.]+$|\.(localhost|localdomain|local|internal|lan|test|home\.arpa)$/;

/** A host as sockets want it: no brackets around an IPv6 address. */
export function bareHost(hostname: string): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}

export function isPrivateHost(hostname: string): boolean {
  const host = bareHost(hostname).toLowerCase().replace(/\.$/, '');
  if (ipaddr.isValid(host)) return !network.isPublicAddress(host);
  const declared = process.env.SHELFSCAN_PRIVATE_HOSTS?.toLowerCase().split(/[\s,]+/);
  return PRIVATE_NAME.test(host) || (declared?.includes(host) ?? false);
}

/** Where a URL was found: the address of the page that holds it, or `'file'` for a saved page, which counts as public. */
export type Referrer = URL | string;

/** Parses a URL that we may request. Without `from`, the user named it. */
export function checkUrl(reference: URL | string, from?: Referrer): URL {
  const url = URL.parse(String(reference));
  if (!url) throw new InputError('not a valid URL; write it in full, from http:// or https://');
  if (url.protocol !== 'http:' && url.protocol !== 'https:')
    throw new InputError(`only http and https are fetched, not ${url.protocol.slice(0, -1)}`);
  if (from !== undefined && isPrivateHost(url.hostname)) {
    const source = URL.parse(String(from))?.hostname;
    if (!source || !isPrivateHost(source))
      throw new InputError(`refused to go from ${source || 'a saved page'} to the private address ${url.host}`);
  }
  return url;
}

/** Whether a host or address is this machine, by its spelling alone. */
export function isLoopback(hostname: string): boolean {
  const host = bareHost(hostname);
  if (!ipaddr.isValid(host)) return /(^|\.)localhost\.?$/.test(host);
  return ['loopback', 'unspecified'].includes(ipaddr.process(host).range());
}

async function resolveHost(hostname: string): Promise<dns.LookupAddress[]> {
  const found = await network.resolve(hostname).catch((cause: unknown) => {
    throw new InputError(`cannot find the host ${hostname}`, { cause });
  });
  return addressesOfItsKind(hostname, found);
}

/** Those of a host's addresses that are of the kind its name claims. Throws if none is. */
export function addressesOfItsKind(hostname: string, found: readonly dns.LookupAddress[]): dns.LookupAddress[] {
  const isPrivate = isPrivateHost(hostname);
  const fitting = found.filter(({ address }) => network.isPublicAddress(address) !== isPrivate);
  if (fitting.length > 0) return fitting;
  throw new InputError(
    isPrivate
      ? `refused: ${hostname} is a private name for a public address; use the host's full public name`
      : `refused: ${hostname} is a public name for a private address; if the host is yours, list it in SHELFSCAN_PRIVATE_HOSTS`,
  );
}

/** For a socket's `lookup` option, so that the address checked is the address connected to. */
export const guardedLookup: LookupFunction = (hostname, { all }, callback) => {
  resolveHost(hostname).then(
    (addresses) => {
      const { address, family } = addresses[0] as dns.LookupAddress;
      callback(null, all ? addresses : address, family);
    },
    (error: Error) => callback(error, []),
  );
};

/** A URL without its user name and password, which must not end up in links, messages or corpora. */
export function withoutCredentials(url: URL | string): string {
  const copy = new URL(url);
  copy.username = '';
  copy.password = '';
  return copy.href;
}

/** The path and query as they are sent. `URL.search` drops the `?` of an empty query. */
export function requestTarget({ pathname, search, href }: URL): string {
  return pathname + (search || (/^[^#]*\?/.test(href) ? '?' : ''));
}
