import { getSystemErrorMap } from 'node:util';

/** A fault in what the user gave us. Its message names the cause and is all that the user is shown. */
export class InputError extends Error {
  override name = 'InputError';
}

/** One line for any thrown value. A system error loses its code and call name, since callers name the file. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  const isSystemError = errno !== undefined && 'syscall' in error;
  return (isSystemError ? getSystemErrorMap().get(errno)?.[1] : undefined) ?? error.message;
}

/** Runs `work`, and puts `place` (a file, a row, a parameter) in front of whatever it throws. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new InputError(`${place}: ${describeError(error)}`, { cause: error });
  }
}
