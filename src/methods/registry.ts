import { InputError } from '../support/errors.ts';
import { configure, type Extractor } from './extractor.ts';
import type { AnyMethod } from './method.ts';
import type { Settings } from './parameters.ts';

export const DEFAULT_METHOD = 'shelf';

// Loaded on demand, so that a command pays only for the methods that it runs.
const BUILT_IN: Readonly<Record<string, () => Promise<AnyMethod>>> = {
  shelf: async () => (await import('./shelf/index.ts')).shelf,
  simhash: async () => (await import('./simhash/index.ts')).simhash,
  peweb: async () => (await import('./peweb/index.ts')).peweb,
  pdu: async () => (await import('./pdu/index.ts')).pdu,
  mdr: async () => (await import('./mdr/index.ts')).mdr,
  plain: async () => (await import('./plain/index.ts')).plain,
  structured: async () => (await import('./structured/index.ts')).structured,
};

export const METHOD_NAMES = Object.keys(BUILT_IN);

const MODULE_SPEC = /^(.+?\.[cm]?[jt]s)(?::(.*))?$/s;
const NAMED_SPEC = /^([^:]*)(?::(.*))?$/s;

/** A built-in method. Never opens a path, so the name may come from a request. */
export async function builtInMethod(name: string): Promise<AnyMethod> {
  const load = Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : undefined;
  if (load) return load();
  throw new InputError(`unknown method "${name}"; use ${METHOD_NAMES.join(', ')} or the path of a .ts or .js module`);
}

/** A built-in method's name, or a module's path from a folder. */
export type Origin = { name: string } | { path: string; directory: string };

const origins = new WeakMap<AnyMethod, Origin>();

export const originOf = (method: AnyMethod) => origins.get(method);

export async function loadMethod(origin: Origin): Promise<AnyMethod> {
  const method =
    'name' in origin
      ? await builtInMethod(origin.name)
      : await (await import('./user-method.ts')).importMethod(origin.path, origin.directory);
  origins.set(method, origin);
  return method;
}

function parseSettings(spec: string, list: string): Settings {
  const settings = new Map<string, string>();
  for (const pair of list === '' ? [] : list.split(',')) {
    const [, name, value] = /^\s*([^=]+?)\s*=(.*)$/s.exec(pair) ?? [];
    if (name === undefined || value === undefined) throw new InputError(`${spec}: write "${pair}" as name=value`);
    if (settings.has(name)) throw new InputError(`${spec}: ${name} is set twice`);
    settings.set(name, value);
  }
  return Object.fromEntries(settings);
}

/** Reads `simhash`, `simhash:n=5,traversal=deepest` or `./my-method.ts:k=2`. `extra` settings win over the text's. */
export async function loadExtractor(spec: string, directory = '.', extra: Settings = {}): Promise<Extractor> {
  const [, head = '', tail = ''] = NAMED_SPEC.exec(spec) ?? [];
  const module = METHOD_NAMES.includes(head) ? null : MODULE_SPEC.exec(spec);
  const method = await loadMethod(module?.[1] ? { path: module[1], directory } : { name: head.trim() });
  return configure(method, { ...parseSettings(spec, module ? (module[2] ?? '') : tail), ...extra }, directory);
}

/** What tables call a method: as it was written, but a module by its own name and not by its path. */
export function displayName(spec: string, extractor: Extractor): string {
  return spec.split(':')[0] === extractor.method.name ? spec : extractor.name;
}
