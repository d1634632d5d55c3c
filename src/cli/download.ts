import { join } from 'node:path';
import { Option } from 'commander';
import { type GetOptions, getCorpus, requirePublished } from '../corpus/download/index.ts';
import { plural } from '../support/text.ts';
import { tell } from './output.ts';
import { terminalObserver } from './progress.ts';

/** How often a log, which has no bar, is told how far a download is. */
const LOG_INTERVAL = 2000;

export function mirrorOption(): Option {
  return new Option('--mirror <url>', "download corpora from URL/OWNER/NAME/COMMIT/PATH, not from GitHub's raw files");
}

/** Gets what is not here of a published corpus, with progress and faults on standard error. Gives its folder. */
export async function download(name: string, { dir, mirror }: Pick<GetOptions, 'dir' | 'mirror'> = {}) {
  const { pages } = requirePublished(name);
  const observer = terminalObserver(`pages of ${name}`);
  let toldAt = 0;
  const onProgress = (done: number, total: number) => {
    const isDue = !process.stderr.isTTY && (done === total || performance.now() - toldAt > LOG_INTERVAL);
    if (done === 0 || isDue) {
      tell(`${name}: ${done === 0 ? `downloading ${plural(total, 'page')}` : `${done}/${total}`}`);
      toldAt = performance.now();
    }
    observer.onProgress(done, total);
  };
  const { directory, missing, changed } = await getCorpus(name, {
    dir,
    mirror,
    onProgress,
    onFailure: observer.onFailure,
  }).finally(() => observer.onProgress(0, 0));
  const labels = join(dir ?? '.', 'labels', name);
  for (const path of changed)
    tell(`note: ${path} is not the published file, and is kept; delete ${labels} to get the published labels`);
  if (missing.length > 0) {
    process.exitCode = 1;
    tell(
      `${name} is incomplete: it lacks ${missing.length} of ${pages} pages, listed in ${join(labels, 'missing.csv')}`,
    );
  }
  return directory;
}
