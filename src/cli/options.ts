import { type Command, InvalidArgumentError, Option } from 'commander';

export interface CorpusOptions {
  corpus: string;
  labels?: string;
}

export function withCorpusOptions(command: Command, { required = true } = {}): Command {
  return command
    .addOption(
      new Option('--corpus <dir>', 'a corpus folder, such as datasets/thesis-24').makeOptionMandatory(required),
    )
    .option('--labels <dir>', 'its labels, if not in labels/<corpus> beside datasets');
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

export const METHOD_HELP = 'such as simhash, simhash:n=5,traversal=deepest or ./my-method.ts; see `shelfscan methods`';
