import { checkUrl, isPrivateHost } from '../sources/address.ts';
import { at, InputError } from '../support/errors.ts';
import { truncate } from '../support/text.ts';
import { QUERY_SLOT } from './search/template.ts';
import type { ShopSettings } from './store/shops.ts';

// Programs in plain JavaScript call the agent too, so it checks what the types promise.

export type ArgumentRule = readonly [wanted: string, fits: (value: unknown) => boolean];

const number = (wanted: string, fits: (value: number) => boolean): ArgumentRule => [
  wanted,
  (value) => typeof value === 'number' && fits(value),
];

export const TEXT: ArgumentRule = ['a string', (value) => typeof value === 'string'];
export const SWITCH: ArgumentRule = ['true or false', (value) => typeof value === 'boolean'];
export const CALLBACK: ArgumentRule = ['a function', (value) => typeof value === 'function'];
export const SIGNAL: ArgumentRule = ['an AbortSignal', (value) => value instanceof AbortSignal];
export const COUNT = number('a whole number from 1', (value) => Number.isSafeInteger(value) && value >= 1);
export const AMOUNT = number('a number above 0', (value) => value > 0 && Number.isFinite(value));
export const DELAY = number('from 0 to 3600 seconds', (value) => value >= 0 && value <= 3600);
export const TIMEOUT = number('above 0 and at most 3600 seconds', (value) => value > 0 && value <= 3600);

export const listOf = ([wanted, fits]: ArgumentRule): ArgumentRule => [
  `an array, each item ${wanted}`,
  (value) => Array.isArray(value) && value.every(fits),
];

export const SETTINGS = {
  render: SWITCH,
  ignoreRobots: SWITCH,
  charset: TEXT,
  vat: number('a percent from 0 to 100', (value) => value >= 0 && value <= 100),
  currency: TEXT,
} satisfies Record<keyof ShopSettings, ArgumentRule>;

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(truncate(value, 60));
  if (Array.isArray(value)) return `[${value.slice(0, 5).map(shown).join(', ')}]`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function checkArgument(method: string, name: string, value: unknown, [wanted, fits]: ArgumentRule): void {
  if (!fits(value)) throw new InputError(`${method}: ${name} must be ${wanted}, not ${shown(value)}`);
}

/** Refuses a misspelt option too, which would otherwise be passed over in silence. */
export function checkOptions(method: string, options: unknown, rules: Readonly<Record<string, ArgumentRule>>): void {
  const names = Object.keys(rules).join(', ');
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new InputError(`${method}: the options must be an object such as { ${names} }, not ${shown(options)}`);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name))
      throw new InputError(`${method}: there is no option "${name}"; there are ${names}`);
    if (value !== undefined) checkArgument(method, name, value, rules[name] as ArgumentRule);
  }
}

/** The settings among some options that were given, with the encoding and the currency checked. */
export async function settingsIn({
  render,
  ignoreRobots,
  charset,
  vat,
  currency,
}: ShopSettings): Promise<ShopSettings> {
  if (charset !== undefined && !(await import('../page/encoding.ts')).isEncodingLabel(charset))
    throw new InputError(`"${charset}" is not an encoding; name one such as windows-1252`);
  const code = currency?.trim().toUpperCase();
  // The toman has a customary code only.
  if (code !== undefined && code !== 'IRT' && !Intl.supportedValuesOf('currency').includes(code))
    throw new InputError(`"${currency}" is not a currency code; name one such as EUR`);
  const all = Object.entries({ render, ignoreRobots, charset, vat, currency: code });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

/** An address as people type it, with or without its scheme. */
export function typedUrl(text: string): string {
  const address = text.trim();
  const host = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(address) ? undefined : URL.parse(`http://${address}`)?.hostname;
  const full = host ? `${isPrivateHost(host) ? 'http' : 'https'}://${address}` : address;
  const { username, password } = at(address.replace(/\/\/.*@/, '//'), () => checkUrl(full));
  if (username || password)
    throw new InputError('an address with a user name or password is not stored; leave them out');
  return full;
}

export function searchUrlOf(text: string, shop: string): string {
  const address = text.trim().replace(/%7Bquery%7D/gi, QUERY_SLOT);
  const full = typedUrl(/^\/[^/]/.test(address) ? new URL(shop).origin + address : address);
  if (!/^\w+:\/\/[^{/?]+[/?].*\{query\}/.test(full))
    throw new InputError(
      `the search address needs ${QUERY_SLOT} where the words go, as in https://shop.example/search?q=${QUERY_SLOT}`,
    );
  return full;
}
