import { SingleBar } from 'cli-progress';
import type { Observer } from '../evaluate/walk.ts';
import { limitHeapGrowth } from './heap.ts';
import { fail } from './output.ts';

const QUIET_MS = 500;

/** Reports each failed page once, and draws a bar in a terminal once the work has proved long. */
export function terminalObserver(label = 'pages'): Required<Observer> {
  const started = performance.now();
  const reported = new Set<string>();
  let bar: SingleBar | undefined;
  const clear = () => {
    bar?.stop();
    bar = undefined;
  };
  return {
    onFailure(message) {
      if (reported.has(message)) return;
      reported.add(message);
      clear();
      fail(message);
    },
    onProgress(done, total) {
      if (done === 1) limitHeapGrowth(total);
      if (done === total) return clear();
      if (!process.stderr.isTTY || performance.now() - started < QUIET_MS) return;
      if (!bar) {
        // `linewrap` leaves the terminal's modes alone, so an interrupted run has nothing to restore.
        bar = new SingleBar({
          format: `{bar} {value}/{total} ${label}`,
          clearOnComplete: true,
          linewrap: true,
          gracefulExit: false,
        });
        bar.start(total, done);
      }
      bar.update(done);
    },
  };
}
