import { setImmediate } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import type { Input } from '../../sources/inputs.ts';
import { describeError } from '../../support/errors.ts';
import type { JobSettings, Outcome } from './job.ts';

/** Pages sent ahead to each worker, so that it has work while this thread is busy with a page of its own. */
const QUEUED_PER_WORKER = 8;
/** Outcomes that may wait for an earlier, slower one. This is what bounds memory. */
const WAITING_PER_THREAD = 64;

export interface Threads {
  settings: JobSettings;
  /** This thread counts as one. */
  jobs: number;
  /** Milliseconds of work after which the workers are started. */
  startAfter: number;
}

async function startWorkers({ settings, jobs }: Threads): Promise<Piscina<Input, Outcome>> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Input, Outcome>({
    filename: new URL('./worker.js', import.meta.url).href,
    workerData: settings,
    minThreads: 0,
    maxThreads: jobs - 1,
    concurrentTasksPerWorker: QUEUED_PER_WORKER,
    idleTimeout: 60_000,
    recordTiming: false,
  });
  // A worker that fails also fails its pages, and they are reported.
  return pool.on('error', () => {});
}

/** Runs every input here or in a worker, and emits each outcome as soon as all before it are out. */
export async function runInOrder(
  inputs: AsyncIterable<Input>,
  runHere: (input: Input) => Promise<Outcome>,
  emit: (outcome: Outcome) => Promise<void>,
  threads: Threads,
): Promise<void> {
  const waiting: Promise<void>[] = [];
  let pool: Piscina<Input, Outcome> | undefined;
  let worked = 0;
  let sent = 0;
  try {
    for await (const input of inputs) {
      // A download takes so much longer than its extraction that workers would sit idle.
      const isWorthSending = input.kind !== 'url' && input.kind !== 'failed';
      if (isWorthSending && threads.jobs > 1 && worked > threads.startAfter) pool ??= await startWorkers(threads);
      let outcome: Outcome | Promise<Outcome>;
      if (pool && isWorthSending && sent < (threads.jobs - 1) * QUEUED_PER_WORKER) {
        sent++;
        outcome = pool
          .run(input)
          .catch((error: unknown) => ({ source: input.source, text: '', error: describeError(error) }))
          .finally(() => sent--);
      } else {
        const start = performance.now();
        outcome = await runHere(input);
        worked += performance.now() - start;
        // Lets the workers' answers, and a closed pipe, be noticed.
        await setImmediate();
      }
      waiting.push(Promise.all([outcome, waiting.at(-1)]).then(([ready]) => emit(ready)));
      if (waiting.length > threads.jobs * WAITING_PER_THREAD) await waiting.shift();
    }
  } finally {
    await waiting.at(-1);
    await pool?.destroy();
  }
}
