import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { readText } from '../../support/files.ts';
import { writeWhole } from '../../support/write.ts';
import { fileSha256, sha256 } from './checksums.ts';
import { formatMissing, MISSING_FILE, type MissingPage, missingPages } from './missing.ts';
import { DEFAULT_MIRROR, parseMirror } from './source.ts';
import { fillLabels, labelPath, type PublishedPage, pagePath, readStandOff, type StandOff } from './stand-off.ts';

export interface GetOptions {
  /** Where `datasets` and `labels` are; the current folder by default. */
  dir?: string | undefined;
  /** A source is read from `MIRROR/OWNER/NAME/COMMIT/PATH`. */
  mirror?: string | undefined;
  /** Counts the pages that are not here yet. It is first called with none done, and never if all are here. */
  onProgress?: ((done: number, total: number) => void) | undefined;
  onFailure?: ((message: string) => void) | undefined;
}

export interface GotCorpus {
  /** `DIR/datasets/NAME`. */
  directory: string;
  missing: MissingPage[];
  /** Label files that someone has edited. While there is one, no file of the corpus is overwritten. */
  changed: string[];
}

/** Under `dir`, and not in the corpus, whose folders hold the published files alone. */
const STATE_FOLDER = '.shelfscan';

/** Lists the checksum of each label file written here, which tells a partial or outdated one from a user's edit. */
function writtenLog(dir: string) {
  const path = join(dir, STATE_FOLDER, 'written-labels.txt');
  const checksums = new Set(existsSync(path) ? readText(path).split('\n') : []);
  return {
    has: (checksum: string) => checksums.has(checksum),
    add(checksum: string) {
      writeWhole(path, [...checksums.add(checksum)].join('\n'));
    },
  };
}

function editedLabels({ name, tables, checksums }: StandOff, dir: string): string[] {
  const written = writtenLog(dir);
  const isEdited = (path: string) => {
    const checksum = fileSha256(join(dir, path));
    return checksum !== undefined && checksum !== checksums.get(path) && !written.has(checksum);
  };
  const paths = [...tables.keys()].map((file) => labelPath(name, file));
  return paths.filter(isEdited).map((path) => join(dir, path));
}

function isAsPublished({ checksums }: StandOff, dir: string, path: string): boolean {
  return fileSha256(join(dir, path)) === checksums.get(path);
}

function checkMade({ checksums }: StandOff, path: string, content: string | Uint8Array): void {
  if (sha256(content) !== checksums.get(path))
    throw new Error(`${path} does not come out as published, though its source is right; reinstall shelfscan`);
}

/** Labels the pages that are here. The list of missing pages comes first and goes last, so a crash cannot hide them. */
function writeLabels(corpus: StandOff, dir: string, here: PublishedPage[], missing: MissingPage[]): void {
  const missingFile = join(dir, labelPath(corpus.name, MISSING_FILE));
  if (missing.length > 0) writeWhole(missingFile, formatMissing(missing));
  const isDone = (file: string) => isAsPublished(corpus, dir, labelPath(corpus.name, file));
  if (missing.length > 0 || ![...corpus.tables.keys()].every(isDone)) {
    const written = writtenLog(dir);
    for (const [file, text] of fillLabels({ ...corpus, pages: here }, dir)) {
      const path = labelPath(corpus.name, file);
      if (missing.length === 0) checkMade(corpus, path, text);
      written.add(sha256(text));
      writeWhole(join(dir, path), text);
    }
  }
  if (missing.length === 0) rmSync(missingFile, { force: true });
}

/** Gets `wanted` into `dir`, and says why each page that did not come did not. */
async function getPages(corpus: StandOff, dir: string, wanted: PublishedPage[], mirror: URL, options: GetOptions) {
  // Loaded late, since most calls find every page here.
  const { downloadPages } = await import('./pages.ts');
  const reasons = new Map<PublishedPage, string | undefined>(wanted.map((page) => [page, undefined]));
  let done = 0;
  options.onProgress?.(done, wanted.length);
  const unreachable = await downloadPages(wanted, {
    mirror,
    cache: join(dir, STATE_FOLDER, 'archives'),
    onPage(page, bytes) {
      const path = pagePath(corpus.name, page);
      checkMade(corpus, path, bytes);
      writeWhole(join(dir, path), bytes);
      reasons.delete(page);
      options.onProgress?.(++done, wanted.length);
    },
    onFailure(page, reason) {
      reasons.set(page, reason);
      options.onFailure?.(`${corpus.name}: ${page.site}/${page.page}: ${page.source}: ${reason}`);
      options.onProgress?.(++done, wanted.length);
    },
  });
  const advice = unreachable && `${unreachable}; check the network, or name another source with --mirror`;
  if (reasons.size === corpus.pages.length)
    throw new InputError(
      `${corpus.name} could not be downloaded: ${advice ?? `${mirror.origin} gave none of its pages`}`,
    );
  if (advice) options.onFailure?.(`${corpus.name}: ${advice}`);
  return new Map([...reasons].map(([page, reason]) => [page, reason ?? unreachable ?? '']));
}

/** Makes a corpus from the stand-off one in `folder`. It gets only the pages that are absent or damaged. */
export async function getStandOff(folder: string, options: GetOptions = {}): Promise<GotCorpus> {
  const { dir = '.' } = options;
  const mirror = parseMirror(options.mirror ?? DEFAULT_MIRROR);
  const corpus = readStandOff(folder);
  const changed = editedLabels(corpus, dir);
  const wanted = corpus.pages.filter((page) => {
    const path = pagePath(corpus.name, page);
    return changed.length > 0 ? !existsSync(join(dir, path)) : !isAsPublished(corpus, dir, path);
  });
  const reasons =
    wanted.length > 0 ? await getPages(corpus, dir, wanted, mirror, options) : new Map<PublishedPage, string>();
  if (changed.length === 0) {
    const here = corpus.pages.filter((page) => !reasons.has(page));
    const missing = [...reasons].map(([{ site, page, source }, reason]) => ({ site, page, source, reason }));
    writeLabels(corpus, dir, here, missing);
  }
  const missing = missingPages(join(dir, 'labels', corpus.name));
  return { directory: join(dir, 'datasets', corpus.name), missing, changed };
}

/** Whether a corpus is under `dir`, in words: `yes` only if it is the published one to the byte. */
export function standOffStatus(folder: string, dir: string): string {
  const corpus = readStandOff(folder);
  const intact = new Set([...corpus.checksums.keys()].filter((path) => isAsPublished(corpus, dir, path)));
  const pages = corpus.pages.filter((page) => intact.has(pagePath(corpus.name, page))).length;
  if (intact.size === corpus.checksums.size) return 'yes';
  if (pages === 0) return 'no';
  if (pages < corpus.pages.length) return `incomplete, ${pages} of ${corpus.pages.length} pages`;
  return editedLabels(corpus, dir).length > 0 ? 'with edited labels' : 'incomplete, labels to be written';
}
