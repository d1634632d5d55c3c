import { configure, type Extractor } from '../../methods/extractor.ts';
import type { Parameter } from '../../methods/method.ts';
import { type Binding, bind } from '../../methods/parameters.ts';
import { builtInMethod, METHOD_NAMES } from '../../methods/registry.ts';
import { InputError } from '../../support/errors.ts';
import type { Control, MethodChoice, MethodSummary } from './protocol.ts';

function controlOf(parameter: Parameter, { setting }: Binding): Control {
  if (parameter.type !== 'file') return { ...parameter, default: setting } as Control;
  const choices = [...new Set([String(setting), ...Object.keys(parameter.presets)])];
  return { type: 'choice', default: String(setting), description: parameter.description, choices };
}

/** The methods on offer: those of the command line, whose files were read at the start, then the built-in ones. */
export class Methods {
  private readonly byId = new Map<string, Extractor>();

  static async load(named: readonly Extractor[] = []): Promise<Methods> {
    const methods = new Methods();
    const builtIn = await Promise.all(METHOD_NAMES.map(async (name) => configure(await builtInMethod(name))));
    for (const extractor of [...named, ...builtIn]) {
      const taken = methods.byId.get(extractor.name);
      if (taken && taken.method !== extractor.method) throw new InputError(`two methods are named ${extractor.name}`);
      methods.byId.set(extractor.name, extractor);
    }
    return methods;
  }

  list(): MethodSummary[] {
    return [...this.byId].map(([id, { method, bindings }]) => ({
      id,
      description: method.description,
      note: method.note,
      controls: Object.fromEntries(
        Object.entries(method.parameters).map(([name, parameter]) => [
          name,
          controlOf(parameter, bindings[name] as Binding),
        ]),
      ),
    }));
  }

  /** Opens no file, whatever the request says. */
  choose({ method, settings }: MethodChoice): Extractor {
    const offered = this.byId.get(method);
    if (!offered) throw new InputError(`no method "${method}" is on offer; name your own with serve --method`);
    const changed = Object.entries(settings).filter(([name, setting]) => setting !== offered.bindings[name]?.setting);
    return offered.with(
      Object.fromEntries(changed.map(([name, setting]) => [name, bind(offered.method, name, setting, null)])),
    );
  }
}
