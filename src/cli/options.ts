import { type Command, InvalidArgumentError, Option } from 'commander';
import type { FoldCount } from '../evaluate/folds.ts';
import type { GridSpec } from '../evaluate/grid.ts';

export function labelsOption(): Option {
  return new Option('--labels <dir>', 'its labels, if not in labels/<corpus> beside datasets');
}

export function formatOption(formats: readonly string[]): Option {
  return new Option('--format <format>', 'how to print the result').choices(formats).default(formats[0]);
}

/** For an option that may be given many times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(
      `It must be a whole number, ${max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`}.`,
    );
  };
}

const MAX_JOBS = 256;

export function jobsOption(): Option {
  return new Option('--jobs <n>', 'threads to use (default: every core, once there are enough pages)').argParser(
    wholeNumber(1, MAX_JOBS),
  );
}

export const METHOD_HELP = 'such as simhash, simhash:n=5,traversal=deepest or ./my-method.ts; see `shelfscan methods`';

/** Splits `name=value` at its first `=`. */
export function assignment(text: string, example: string): [name: string, value: string] {
  const [, name, value] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError(`Write it as ${example}.`);
  return [name, value];
}

export function gridOption(): Option {
  const help = 'values of a parameter: n=1..32, ERTh=0.5..1:0.05 or traversal=printed,deepest (repeatable)';
  return new Option('--grid <name=values>', help).argParser((text: string, earlier: GridSpec = {}) => {
    const [name, values] = assignment(text, 'name=values, such as n=1..32');
    if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`${name} is already in the grid.`);
    return { ...earlier, [name]: values };
  });
}

export interface FoldOptions {
  folds?: FoldCount;
  seed: number;
}

export function withFoldOptions(command: Command, purpose: string): Command {
  return command
    .option(
      '--folds <k|loo>',
      `${purpose} by cross-validation over k folds of sites, or leaving one site out`,
      (text) => (text === 'loo' ? text : wholeNumber(2)(text)),
    )
    .option('--seed <n>', 'for folds and resampling', wholeNumber(1, 2 ** 31), 1);
}
