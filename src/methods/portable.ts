// Methods hold functions, which cannot pass between threads. These are the plain data from which a thread loads them again.

import { oncePer } from '../support/collections.ts';
import { Extractor } from './extractor.ts';
import type { AnyMethod, FileParameter } from './method.ts';
import { type Binding, bind, bindJson } from './parameters.ts';
import { loadMethod, type Origin, originOf } from './registry.ts';

export interface PortableMethod {
  origin: Origin;
  version: string | undefined;
}

type PortableBinding = Pick<Binding, 'setting' | 'json'>;

export interface PortableExtractor {
  method: PortableMethod;
  bindings: Record<string, PortableBinding>;
}

// Each is made once, and copying keeps shared objects shared, so the settings of a sweep still share their preparation.

/** Undefined for a method that was not loaded by its name or path. */
export const portableMethod = oncePer((method: AnyMethod): PortableMethod | undefined => {
  const origin = originOf(method);
  return origin && { origin, version: method.version };
});

const portableBinding = oncePer(({ setting, json }: Binding): PortableBinding => ({ setting, json }));

export function portableExtractor({ method, bindings }: Extractor): PortableExtractor | undefined {
  const portable = portableMethod(method);
  const entries = Object.entries(bindings).map(([name, binding]) => [name, portableBinding(binding)]);
  return portable && { method: portable, bindings: Object.fromEntries(entries) };
}

export const reviveMethod = oncePer(async ({ origin, version }: PortableMethod): Promise<AnyMethod> => {
  const method = await loadMethod(origin);
  if (method.version !== version) throw new Error(`${method.name} has changed since the run began`);
  return method;
});

const revived = new WeakMap<PortableBinding, Binding>();

export async function reviveExtractor(portable: PortableExtractor): Promise<Extractor> {
  const method = await reviveMethod(portable.method);
  const entries = Object.entries(portable.bindings).map(([name, given]) => {
    const { setting, json } = given;
    const binding =
      revived.get(given) ??
      (json === undefined
        ? bind(method, name, setting, null)
        : bindJson(method.parameters[name] as FileParameter, String(setting), json));
    revived.set(given, binding);
    return [name, binding];
  });
  return new Extractor(method, Object.fromEntries(entries));
}
