import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { at, InputError } from '../support/errors.ts';
import { readJson } from '../support/files.ts';
import type { AnyMethod, FileParameter, Parameter, Provenance } from './method.ts';

/** A parameter's value as a user writes it. */
export type Setting = string | number | boolean;
export type Settings = Readonly<Record<string, Setting>>;

/** One parameter, checked and loaded. */
export interface Binding {
  setting: Setting;
  /** What `select` is given. */
  value: unknown;
  /** Of a file's content, so that a signature does not rest on its name. */
  hash?: string;
  /** What `value` was loaded from, unless it is a preset. */
  json?: unknown;
  learntFrom?: Provenance;
}

const SWITCH_WORDS: Readonly<Record<string, boolean>> = { true: true, on: true, false: false, off: false };

export function parameterOf(method: AnyMethod, name: string): Parameter {
  if (Object.hasOwn(method.parameters, name)) return method.parameters[name] as Parameter;
  const names = Object.keys(method.parameters);
  throw new InputError(`${method.name} has no parameter "${name}"; it has ${names.join(', ') || 'none'}`);
}

/** The values that a parameter takes, in words. */
export function describeRange(parameter: Parameter): string {
  switch (parameter.type) {
    case 'boolean':
      return 'true or false';
    case 'choice':
      return parameter.choices.join(' or ');
    case 'file':
      return `${Object.keys(parameter.presets).join(', ')} or a JSON file`;
    default:
      return `${parameter.type === 'integer' ? 'a whole number' : 'a number'} from ${parameter.min} to ${parameter.max}`;
  }
}

export function shortHash(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

function provenanceOf(model: unknown): Provenance {
  const { trainingSites, trainingPages } = Object(model);
  return {
    trainingSites: Array.isArray(trainingSites) ? trainingSites : undefined,
    trainingPages: Array.isArray(trainingPages) ? trainingPages : undefined,
  };
}

/** Binds a file parameter to JSON that is already in memory, such as a model just learnt. */
export function bindJson(parameter: FileParameter, name: string, json: unknown): Binding {
  return {
    setting: name,
    value: parameter.load(json),
    json,
    hash: shortHash(JSON.stringify(json)),
    learntFrom: provenanceOf(json),
  };
}

function plainValue(parameter: Exclude<Parameter, FileParameter>, text: string): Setting | undefined {
  if (parameter.type === 'choice') return parameter.choices.find((choice) => choice === text);
  if (parameter.type === 'boolean') return Object.hasOwn(SWITCH_WORDS, text) ? SWITCH_WORDS[text] : undefined;
  const number = text === '' ? Number.NaN : Number(text);
  const fits = number >= parameter.min && number <= parameter.max;
  return fits && (parameter.type === 'number' || Number.isInteger(number)) ? number : undefined;
}

/** Checks one setting. A file is read from `directory`; with null there, only presets are allowed. */
export function bind(method: AnyMethod, name: string, setting: Setting, directory: string | null): Binding {
  const parameter = parameterOf(method, name);
  const text = String(setting).trim();
  if (parameter.type !== 'file') {
    const value = plainValue(parameter, text);
    if (value !== undefined) return { setting: value, value };
  } else if (Object.hasOwn(parameter.presets, text)) {
    const value = parameter.presets[text];
    return { setting: text, value, learntFrom: provenanceOf(value) };
  } else if (directory !== null && text !== '') {
    return at(`${method.name}: ${name} (${describeRange(parameter)})`, () => {
      const json = readJson(directory === '.' ? text : resolve(directory, text));
      return at(text, () => bindJson(parameter, text, json));
    });
  }
  throw new InputError(`${method.name}: ${name} must be ${describeRange(parameter)}, not "${text}"`);
}
