import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { describeWhere } from '../corpus/pool.ts';
import { shortHash } from '../methods/parameters.ts';
import { at, describeError, InputError } from '../support/errors.ts';
import { writeWhole } from '../support/write.ts';
import type { Experiment } from './experiment.ts';

/** Lists what a run wrote, so that the next can tell those files from the user's own. */
const MANIFEST = '.report-files';
/** A report's own files in a folder that has no such list. A numbered one could be the user's copy, unless it is rewritten. */
const FIXED_NAME =
  /^(report\.(html|md)|tables\.tex|table-10\.(csv|json)|errors\.csv|timings\.json|(sites|precision-recall|thesis-tree)\.svg)$/;
const NUMBERED_NAME = /^(sweep|model)-\d+-/;
const MAX_FOLDER_NAME = 200;

/** `<out>/<corpus>/<experiment>`. Pools, and parts of a corpus, each have a folder of their own. */
export function reportFolder(out: string, { name, corpus: { folders, where } }: Experiment): string {
  const conditions = describeWhere(where).map((condition) =>
    condition.replace(/[^\p{L}\p{N}=_.-]/gu, (character) => `%${character.codePointAt(0)?.toString(16)}`),
  );
  const pool = [folders.map((folder) => folder.name).join('+'), ...conditions].join(',');
  return join(out, Buffer.byteLength(pool) > MAX_FOLDER_NAME ? `${pool.slice(0, 48)}-${shortHash(pool)}` : pool, name);
}

function listedIn(folder: string): string[] | undefined {
  const manifest = join(folder, MANIFEST);
  return existsSync(manifest) ? readFileSync(manifest, 'utf8').split(/\r?\n/) : undefined;
}

/** What is in a folder, parted into a report's files and all else. `incoming` names those of the next report. */
function survey(folder: string, incoming: readonly string[]): { own: string[]; foreign: string[] } {
  const listed = listedIn(folder);
  const isWritten = (name: string) =>
    listed?.includes(name) ?? (FIXED_NAME.test(name) || (NUMBERED_NAME.test(name) && incoming.includes(name)));
  const isOwn = (name: string) =>
    (name === MANIFEST || isWritten(name)) && !lstatSync(join(folder, name)).isDirectory();
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return { own: names.filter(isOwn), foreign: names.filter((name) => !isOwn(name)) };
}

/** Finishes or undoes a swap, this run's or a killed one's. Nothing of the user's is ever deleted, only moved. */
function settle(folder: string, staged: string, previous: string): void {
  rmSync(staged, { recursive: true, force: true });
  if (existsSync(previous) && !existsSync(folder)) renameSync(previous, folder);
  if (!existsSync(previous)) return;
  const { own, foreign } = survey(previous, listedIn(folder) ?? []);
  for (const name of foreign) {
    if (lstatSync(join(folder, name), { throwIfNoEntry: false }))
      throw new InputError(`${join(previous, name)} is yours; move it elsewhere`);
    renameSync(join(previous, name), join(folder, name));
  }
  // The list goes last, so that a kill here leaves the rest known.
  for (const name of [...own.filter((name) => name !== MANIFEST), MANIFEST])
    rmSync(join(previous, name), { force: true });
  rmdirSync(previous);
}

/** Replaces the report in a folder whole or not at all, and keeps whatever else the user has put there. */
export async function replaceReport(given: string, files: ReadonlyMap<string, string>): Promise<void> {
  at(given, () => mkdirSync(dirname(given), { recursive: true }));
  const folder = existsSync(given) ? realpathSync(given) : given;
  const beside = (purpose: string) => join(dirname(folder), `.${basename(folder)}.${purpose}`);
  const [staged, previous] = [beside('staged'), beside('previous')];
  const retries = { retries: 100, minTimeout: 20, maxTimeout: 200 };
  const release = await lock(folder, { realpath: false, lockfilePath: beside('lock'), retries }).catch((error) => {
    throw new InputError(
      `${given}: ${error.code === 'ELOCKED' ? 'another run is writing here' : describeError(error)}`,
    );
  });
  const replace = () => {
    settle(folder, staged, previous);
    const blocker = survey(folder, [...files.keys()]).foreign.find((name) => files.has(name));
    if (blocker) throw new InputError(`${blocker} is in the way, and is no file of a report; move it`);
    try {
      for (const [name, content] of files) writeWhole(join(staged, name), content);
      writeWhole(join(staged, MANIFEST), [...files.keys()].map((name) => `${name}\n`).join(''));
      if (existsSync(folder)) renameSync(folder, previous);
      renameSync(staged, folder);
    } finally {
      settle(folder, staged, previous);
    }
  };
  try {
    at(given, replace);
  } finally {
    await release();
  }
}
