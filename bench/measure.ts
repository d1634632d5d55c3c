import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Column, Table } from '../src/report/table.ts';
import { PACKAGE_ROOT } from '../src/support/version.ts';

export const CLI = `${PACKAGE_ROOT}dist/cli/main.js`;

export interface Setup {
  /** The first is the one that single-corpus suites use. */
  corpora: [string, ...string[]];
  /** The paths of all their pages. */
  pages: string[];
  scratch: string;
}

export type Suite = (setup: Setup) => Promise<Table>;

/** A module as users get it: tsx's own transform would add costs that they never pay. */
export function built<Module>(path: string): Promise<Module> {
  return import(new URL(`../dist/${path}.js`, import.meta.url).href);
}

export function columns(first: string, ...figures: [key: string, decimals: number][]): Column[] {
  return [{ key: first }, ...figures.map(([key, decimals]) => ({ key, decimals }))];
}

/** Each job's best time in ms. Jobs take turns, so that a slow spell of the machine falls on all of them. */
export async function bestTimes(jobs: Record<string, () => unknown>, rounds: number): Promise<Map<string, number>> {
  const best = new Map<string, number>();
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const started = performance.now();
      await job();
      best.set(name, Math.min(best.get(name) ?? Infinity, performance.now() - started));
    }
  }
  return best;
}

/** Runs a whole process. Gives what it wrote to descriptor 3. */
export async function execute(command: string, args: string[], expectedStatus = 0): Promise<string> {
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
  const [errors, report, [status]] = await Promise.all([
    text(child.stdio[2] as Readable),
    text(child.stdio[3] as Readable),
    once(child, 'close'),
  ]);
  if (status !== expectedStatus)
    throw new Error(`${args.slice(0, 8).join(' ')} ended with ${status}: ${errors.slice(0, 500)}`);
  return report;
}

export const shelfscan = (...args: string[]) => execute(process.execPath, [CLI, ...args]);

/** One run of a command, with its peak resident memory. `launcher` is a command to start Node through. */
export async function profile(
  args: string[],
  { status = 0, launcher = [] as string[] } = {},
): Promise<{ seconds: number; MB: number }> {
  const [command = '', ...rest] = [
    ...launcher,
    process.execPath,
    '--require',
    `${PACKAGE_ROOT}bench/peak-memory.cjs`,
    CLI,
    ...args,
  ];
  const started = performance.now();
  const kilobytes = await execute(command, rest, status);
  return { seconds: (performance.now() - started) / 1000, MB: Number(kilobytes) / 1024 };
}
