import { setTimeout as sleep } from 'node:timers/promises';
import { LONGEST_WAIT } from '../../sources/retry-after.ts';
import { InputError } from '../../support/errors.ts';

const LONGEST_HOLD = 3_600_000;

export function tooLongToWait(who: string, milliseconds: number): InputError {
  return new InputError(
    `${who} asks for a pause of ${Math.ceil(milliseconds / 1000)} s, and the agent waits ${LONGEST_WAIT / 1000} s at most`,
  );
}

/** Keeps the requests to each host apart, whichever search they belong to. */
export class RateLimiter {
  private readonly lastContact = new Map<string, number>();
  private readonly heldUntil = new Map<string, number>();

  /** Resolves once `host` has rested for `delay` milliseconds, and takes its turn. */
  async turn(host: string, delay: number, signal?: AbortSignal): Promise<void> {
    for (;;) {
      signal?.throwIfAborted();
      const now = performance.now();
      const held = (this.heldUntil.get(host) ?? 0) - now;
      if (held > LONGEST_WAIT) throw tooLongToWait(`${host} (Retry-After)`, held);
      const wait = Math.max(held, (this.lastContact.get(host) ?? -Infinity) + delay - now);
      if (wait <= 0) return this.touch(host);
      await sleep(Math.ceil(wait), undefined, { signal }).catch(() => {});
    }
  }

  /** Starts a host's rest anew, as when its answer has come. */
  touch(host: string): void {
    this.lastContact.set(host, performance.now());
  }

  hold(host: string, milliseconds: number): void {
    this.heldUntil.set(host, performance.now() + Math.min(milliseconds, LONGEST_HOLD));
  }
}
