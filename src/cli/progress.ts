import type { Observer } from '../evaluate/each-page.ts';
import { fail } from './output.ts';

const QUIET_MS = 500;
const REDRAW_MS = 100;

/** Reports each failed page once, and counts the pages in a terminal once the work has proved long. */
export function terminalObserver(label = 'pages'): Required<Observer> {
  const reported = new Set<string>();
  let nextDraw = performance.now() + QUIET_MS;
  let shown = '';
  const show = (line: string) => {
    if (line !== shown) process.stderr.write(`\r\x1b[K${line}`);
    shown = line;
  };
  return {
    onFailure(message) {
      if (reported.has(message)) return;
      reported.add(message);
      show('');
      fail(message);
    },
    onProgress(done, total) {
      if (done === total) return show('');
      if (!process.stderr.isTTY || performance.now() < nextDraw) return;
      nextDraw = performance.now() + REDRAW_MS;
      show(`${done}/${total} ${label}`);
    },
  };
}
