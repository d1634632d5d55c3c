import { byId, fill, h } from '../../client/dom.ts';

const running = new Map<string, AbortController>();

/** Runs slow work with a line that says so and can cancel it, and leaves its outcome there. Each task runs once at a time. */
export async function runTask(doing: string, work: (signal: AbortSignal) => Promise<string>): Promise<void> {
  if (running.has(doing)) return;
  const cancelling = new AbortController();
  const cancel = h('button', { type: 'button', onclick: () => cancelling.abort() }, 'Cancel');
  const line = h('p', { class: 'row' }, h('span', { class: 'muted busy' }, doing), cancel);
  const status = byId('status');
  for (const old of [...status.children]) if (!old.querySelector('.busy')) old.remove();
  status.append(line);
  running.set(doing, cancelling);
  try {
    fill(line, await work(cancelling.signal));
  } catch (error) {
    fill(line, cancelling.signal.aborted ? 'Cancelled.' : h('span', { class: 'bad' }, (error as Error).message));
  } finally {
    if (running.get(doing) === cancelling) running.delete(doing);
  }
}

/** Stops every task, and leaves no word of them. */
export function dropTasks(): void {
  for (const cancelling of running.values()) cancelling.abort();
  running.clear();
  fill(byId('status'));
}
