import { once } from 'node:events';
import { printable } from '../support/text.ts';

/** Writes a result to standard output. Await it in a loop, so that a slow reader holds the work back. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** One line on standard error. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Reports an input that failed while the rest goes on. */
export function fail(message: string): void {
  tell(`shelfscan: ${message}`);
  process.exitCode = 1;
}
