import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { describeError } from '../support/errors.ts';
import { printable } from '../support/text.ts';

function stopAtFailedWrite(error: NodeJS.ErrnoException): never {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code === 'EPIPE') process.exit();
  tell(`shelfscan: standard output: ${describeError(error)}`);
  process.exit(2);
}

/** Ends the command with status 2 if anything written to standard output, by whomever, does not arrive whole. */
export function checkOutput(): void {
  const output: Writable = process.stdout.on('error', stopAtFailedWrite);
  process.stderr.on('error', () => {});
  // Past a limit on file size the write should fail with its cause, and proper-lockfile would make this signal fatal.
  process.on('SIGXFSZ', () => {});
  if (output instanceof Socket) return;
  // Node's stream for a file ignores a short write, which is how a disk fills up.
  output._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(process.stdout.fd, chunk);
    } catch (error) {
      stopAtFailedWrite(error as Error);
    }
    done();
  };
}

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
