import type { Extractor } from '../methods/extractor.ts';
import type { AnyMethod } from '../methods/method.ts';
import { type Binding, bind, parameterOf, type Setting } from '../methods/parameters.ts';
import { InputError } from '../support/errors.ts';

export const MAX_SETTINGS = 20_000;

export interface Axis {
  name: string;
  values: Binding[];
}

/** Values by parameter: `1..32`, `0.5..1:0.05`, `printed,deepest`, or a list. */
export type GridSpec = Readonly<Record<string, string | readonly Setting[]>>;

const RANGE = /^(-?\d*\.?\d+)\s*\.\.\s*(-?\d*\.?\d+)(?:\s*:\s*(\d*\.?\d+))?$/;

function checkSize(count: number): void {
  if (count > MAX_SETTINGS) throw new InputError(`the grid has ${count} settings; the limit is ${MAX_SETTINGS}`);
}

/** Without a step, a range moves in its last written decimal: `0.80..0.95` by 0.01. */
function expand(name: string, text: string): Setting[] {
  const [, ...parts] = RANGE.exec(text) ?? [];
  if (parts.length === 0) return [text];
  const scale = 10 ** Math.max(...parts.map((part) => part?.split('.')[1]?.length ?? 0));
  const [from = 0, to = 0, step = 1] = parts.map((part) =>
    part === undefined ? undefined : Math.round(Number(part) * scale),
  );
  if (to < from || step === 0) throw new InputError(`the range ${name}=${text} must run upward, by a step above 0`);
  const length = Math.floor((to - from) / step) + 1;
  checkSize(length);
  return Array.from({ length }, (_, i) => (from + i * step) / scale);
}

export function parseGrid(method: AnyMethod, spec: GridSpec, directory = '.'): Axis[] {
  const axes = Object.entries(spec).map(([name, values]) => {
    parameterOf(method, name);
    const settings =
      typeof values === 'string' ? values.split(',').flatMap((part) => expand(name, part.trim())) : values;
    const bindings = settings.map((setting) => bind(method, name, setting, directory));
    return { name, values: [...new Map(bindings.map((binding) => [binding.setting, binding])).values()] };
  });
  checkSize(gridSize(axes));
  return axes;
}

export function gridSize(axes: readonly Axis[]): number {
  return axes.reduce((size, { values }) => size * values.length, 1);
}

/** Every combination, with the last axis changing fastest. */
export function gridSettings(base: Extractor, axes: readonly Axis[]): Extractor[] {
  return axes.reduce(
    (partial, { name, values }) =>
      partial.flatMap((extractor) => values.map((value) => extractor.with({ [name]: value }))),
    [base],
  );
}

/** An extractor's place in a grid, such as `n=5,h=2`. */
export function describeSetting({ bindings }: Extractor, axes: readonly Axis[]): string {
  return axes.map(({ name }) => `${name}=${bindings[name]?.setting}`).join(',');
}
