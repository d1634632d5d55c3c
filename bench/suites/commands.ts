import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { METHOD_NAMES } from '../../src/methods/registry.ts';
import { parsePage } from '../../src/page/parse.ts';
import { cardsPage, repeatedCorpus, typicalAndLargest } from '../inputs.ts';
import { bestTimes, columns, execute, profile, type Suite, shelfscan } from '../measure.ts';

const GRID = ['--grid', 'n=1..32', '--grid', 'h=0..10'];
const COST = columns('command', ['seconds', 2], ['MB', 0]);

export const startup: Suite = async ({ pages }) => {
  const [typical, largest] = typicalAndLargest(pages);
  const jobs = {
    'node -e 0': () => execute(process.execPath, ['-e', '0']),
    '--help': () => shelfscan('--help'),
    'extract, the median page': () => shelfscan('extract', typical),
    'extract --format jsonl, the median page': () => shelfscan('extract', typical, '--format', 'jsonl'),
    'extract --format jsonl, the largest page': () => shelfscan('extract', largest, '--format', 'jsonl'),
  };
  const times = [...(await bestTimes(jobs, 15))];
  return {
    title: 'One page on the command line, best of 15',
    columns: columns('command', ['ms', 0], ['over node', 0]),
    rows: times.map(([command, ms]) => ({ command, ms, 'over node': ms - (times[0]?.[1] as number) })),
  };
};

export const harness: Suite = async ({ corpora: [corpus], scratch }) => {
  const on =
    (command: string, ...args: string[]) =>
    () =>
      shelfscan(command, '--corpus', corpus, ...args);
  const deepest = ['--method', 'simhash:traversal=deepest'];
  const jobs = {
    'evaluate simhash': on('evaluate', '--method', 'simhash'),
    'sweep simhash, 352 settings': on('sweep', '--method', 'simhash', ...GRID),
    'sweep simhash, deepest, 352 settings': on('sweep', ...deepest, ...GRID),
    'evaluate shelf': on('evaluate', '--method', 'shelf'),
    'evaluate shelf, 5 folds': on('evaluate', '--method', 'shelf', '--folds', '5'),
    'train shelf': on('train', '--method', 'shelf'),
    'train, 5 folds': on('train', ...deepest, '--folds', '5'),
    'run, the reproduction': on('run', '--out', scratch),
  };
  const times = [...(await bestTimes(jobs, 3))];
  return {
    title: `The harness on ${basename(corpus)}, whole processes, best of 3`,
    columns: columns('command', ['seconds', 2], ['× evaluate', 2]),
    rows: times.map(([command, ms]) => ({ command, seconds: ms / 1000, '× evaluate': ms / (times[0]?.[1] as number) })),
  };
};

export const batch: Suite = async ({ pages: all, scratch }) => {
  // A damaged page makes `extract` end with 1, which would hide a real failure.
  const pages = all.filter((path) => parsePage(readFileSync(path)).warnings.length === 0);
  const list = join(scratch, 'pages.txt');
  const rows = [];
  for (const count of [300, 3000]) {
    writeFileSync(list, Array.from({ length: count }, (_, i) => `${pages[i % pages.length]}\n`).join(''));
    const args = ['extract', '--files-from', list, '--format', 'jsonl'];
    // V8 collects and compiles on other cores even for one thread, so one core is not the same as one job.
    if (process.platform === 'linux')
      rows.push({
        command: `${count} pages, one core`,
        ...(await profile(args, { launcher: ['taskset', '-c', '0'] })),
      });
    rows.push({ command: `${count} pages, --jobs 1`, ...(await profile([...args, '--jobs', '1'])) });
    rows.push({ command: `${count} pages, all cores`, ...(await profile(args)) });
  }
  return { title: 'extract on many pages', columns: COST, rows };
};

export const extremes: Suite = async ({ scratch }) => {
  const page = join(scratch, 'page.html');
  const rows = [];
  for (const count of [5000, 50_000]) {
    writeFileSync(page, cardsPage(count));
    for (const method of METHOD_NAMES)
      rows.push({
        command: `${method}, ${count} cards`,
        ...(await profile(['extract', page, '--method', method, '--format', 'jsonl'])),
      });
  }
  for (const count of [1000, 10_000]) {
    writeFileSync(page, `<p>${'$10 - $20, '.repeat(count)}`);
    rows.push({ command: `shelf, ${count} ranges in one text`, ...(await profile(['extract', page])) });
  }
  const pastLimits = {
    '40 MB': 'x'.repeat(40 * 2 ** 20),
    'a million elements': '<p class="a">some text</p>'.repeat(1e6),
    'a depth of a million': '<div>'.repeat(1e6),
    'unclosed tags that multiply': `<p>${Array.from({ length: 900 }, (_, i) => `<b id=${i}>`).join('')}${'<p>x'.repeat(20_000)}`,
  };
  for (const [name, html] of Object.entries(pastLimits)) {
    writeFileSync(page, html);
    rows.push({ command: `refusing ${name}`, ...(await profile(['extract', page], { status: 1 })) });
  }
  return { title: 'extract on extreme pages', columns: COST, rows };
};

export const largeCorpus: Suite = async ({ corpora: [source], scratch }) => {
  const rows = [];
  for (const size of [1000, 10_000]) {
    const args = ['--corpus', await repeatedCorpus(source, size, scratch), '--method', 'simhash', '--format', 'csv'];
    rows.push({ command: `evaluate, ${size} pages`, ...(await profile(['evaluate', ...args])) });
    rows.push({ command: `sweep of 352 settings, ${size} pages`, ...(await profile(['sweep', ...args, ...GRID])) });
  }
  return { title: `Large corpora made of ${basename(source)}, a site a page`, columns: COST, rows };
};
