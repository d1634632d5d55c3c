import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Piscina } from 'piscina';

/** About the milliseconds of CPU in which a worker starts and compiles its hot code. A shorter run is faster without. */
const WORKER_COST = 2500;
/** The milliseconds of work from which the length of a run is estimated. Before that, it is mostly compiling. */
const SAMPLE = 1000;
/** Outcomes that may wait for an earlier, slower one. This is what bounds memory. */
const WAITING_PER_THREAD = 64;

/** Four times the default, so that most pages are done with before a collection would copy them. */
const YOUNG_GENERATION_MB = 192;

export const QUEUED_PAGES = 8;

/** What other threads need to do a job's work. Settings, tasks and outcomes are copied, so they are plain data. */
export interface Workers<Input, Outcome> {
  /** Its default export takes a task. */
  module: URL;
  /** The module's `workerData`. */
  settings: object;
  /** Undefined for an input that is not worth sending. */
  task(input: Input): unknown;
  /** Tasks sent ahead to each worker, so that it has work while this thread is busy. */
  queued: number;
  onError(input: Input, error: unknown): Outcome | Promise<Outcome>;
}

export interface Job<Input, Outcome> {
  runHere(input: Input): Outcome | Promise<Outcome>;
  emit(outcome: Outcome, input: Input): void | Promise<void>;
  workers: Workers<Input, Outcome> | undefined;
  /** Threads to use from the start, this one included. By default, every core once the run has proved long. */
  jobs?: number | undefined;
}

async function startWorkers<Outcome>(
  workers: Workers<never, Outcome>,
  count: number,
): Promise<Piscina<unknown, Outcome>> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina<unknown, Outcome>({
    filename: workers.module.href,
    workerData: workers.settings,
    minThreads: 0,
    maxThreads: count,
    concurrentTasksPerWorker: workers.queued,
    idleTimeout: 60_000,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
  // A worker that fails also fails its tasks, which go to `onError`.
  return pool.on('error', () => {});
}

/**
 * Runs every input here or in a worker, and emits each outcome as soon as all before it are out, so the result does not
 * depend on the threads. The first error in that order ends the run.
 */
export async function runInOrder<Input, Outcome>(
  inputs: readonly Input[] | AsyncIterable<Input>,
  { runHere, emit, workers, jobs }: Job<Input, Outcome>,
): Promise<void> {
  const threads = jobs ?? availableParallelism();
  const waiting: Promise<void>[] = [];
  let pool: Piscina<unknown, Outcome> | undefined;
  let failure: { error: unknown } | undefined;
  let [worked, done, sent] = [0, 0, 0];

  const isLong = () =>
    'length' in inputs
      ? worked > SAMPLE && (worked / done) * (inputs.length - done) > WORKER_COST
      : worked > WORKER_COST;
  const hasRoom = ({ queued }: Workers<Input, Outcome>) =>
    sent < (threads - 1) * queued && (pool !== undefined || (jobs === undefined ? isLong() : done > 0));

  try {
    for await (const input of inputs) {
      if (failure) break;
      const task = workers && hasRoom(workers) ? workers.task(input) : undefined;
      let outcome: Outcome | Promise<Outcome>;
      if (workers && task !== undefined) {
        pool ??= await startWorkers(workers, threads - 1);
        sent++;
        outcome = pool
          .run(task)
          .catch((error: unknown) => workers.onError(input, error))
          .finally(() => sent--);
      } else {
        const start = performance.now();
        outcome = await runHere(input);
        worked += performance.now() - start;
        done++;
        // Lets the workers' answers, and a closed pipe, be noticed.
        await setImmediate();
      }
      const emitted = Promise.allSettled([outcome, waiting.at(-1)])
        .then(async () => (failure ? undefined : emit(await outcome, input)))
        .catch((error: unknown) => {
          failure ??= { error };
        });
      waiting.push(emitted);
      if (waiting.length > threads * WAITING_PER_THREAD) await waiting.shift();
    }
  } catch (error) {
    await waiting.at(-1);
    failure ??= { error };
  }
  await waiting.at(-1);
  await pool?.destroy();
  if (failure) throw failure.error;
}
