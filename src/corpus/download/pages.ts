import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkStatus, request } from '../../sources/http.ts';
import { describeError, InputError } from '../../support/errors.ts';
import { writeWhole } from '../../support/write.ts';
import { sha256 } from './checksums.ts';
import { scrub } from './scrub.ts';
import { fileUrl, parseSource } from './source.ts';
import type { PublishedPage } from './stand-off.ts';
import { isArchive, unpack } from './unpack.ts';

const PARALLEL_REQUESTS = 4;
/** After so many files in a row with no answer, the mirror is taken to be out of reach. */
const MAX_UNANSWERED = 8;
const ARCHIVE_TIMEOUT = 300_000;

export interface PageDownload {
  mirror: URL;
  /** Keeps archives, since corpora share them. */
  cache: string;
  /** Gets each page, scrubbed. */
  onPage(page: PublishedPage, bytes: Buffer): void;
  onFailure(page: PublishedPage, reason: string): void;
}

/** A page's original, or why it could not be had. */
type Outcome = Uint8Array | string;

/** Takes pages out of the file that holds them, and checks each. */
async function originalsIn(file: string, bytes: Uint8Array, pages: PublishedPage[]): Promise<Outcome[]> {
  const names = pages.map(({ source }) => parseSource(source).member);
  const packed = names.filter((name) => name !== undefined);
  try {
    const members = packed.length > 0 ? await unpack(file, bytes, packed) : undefined;
    return names.map((name, index) => {
      const original = name === undefined ? bytes : members?.get(name);
      if (!original) return 'the archive does not hold it';
      return sha256(original) === pages[index]?.sha256 ? original : 'it has changed: its SHA-256 differs';
    });
  } catch (error) {
    return pages.map(() => `it cannot be unpacked: ${describeError(error)}`);
  }
}

function byFile(pages: readonly PublishedPage[]): Map<string, PublishedPage[]> {
  const groups = new Map<string, PublishedPage[]>();
  for (const page of pages) {
    const { file } = parseSource(page.source);
    groups.set(file, [...(groups.get(file) ?? []), page]);
  }
  return groups;
}

/**
 * Gets pages from a mirror, each file once. If the mirror is out of reach, that is the one fault: it is returned, and
 * the pages that it cost are not reported one by one.
 */
export async function downloadPages(wanted: readonly PublishedPage[], job: PageDownload): Promise<string | undefined> {
  const queue = [...byFile(wanted)];
  const unanswered: [pages: PublishedPage[], reason: string][] = [];
  let unansweredInRow = 0;
  let hasAnswered = false;

  async function originalsOf(file: string, pages: PublishedPage[]): Promise<Outcome[]> {
    const kept = isArchive(file) ? join(job.cache, sha256(file)) : undefined;
    if (kept && existsSync(kept)) {
      const outcomes = await originalsIn(file, readFileSync(kept), pages);
      if (outcomes.every((outcome) => typeof outcome !== 'string')) return outcomes;
    }
    const options = { headers: { accept: '*/*' }, timeout: kept ? ARCHIVE_TIMEOUT : undefined };
    const response = await request(fileUrl(job.mirror, file), options).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      unanswered.push([pages, error.message]);
      unansweredInRow++;
    });
    if (!response) return [];
    [hasAnswered, unansweredInRow] = [true, 0];
    try {
      checkStatus(response.status);
    } catch (error) {
      return pages.map(() => describeError(error));
    }
    const outcomes = await originalsIn(file, response.bytes, pages);
    if (kept && outcomes.some((outcome) => typeof outcome !== 'string')) writeWhole(kept, response.bytes);
    return outcomes;
  }

  async function work() {
    while (queue.length > 0 && unansweredInRow < MAX_UNANSWERED) {
      const [file, pages] = queue.shift() as (typeof queue)[number];
      for (const [index, outcome] of (await originalsOf(file, pages)).entries()) {
        const page = pages[index] as PublishedPage;
        if (typeof outcome === 'string') job.onFailure(page, outcome);
        else job.onPage(page, scrub(outcome));
      }
    }
  }

  // A fault of ours, such as a full disk, stops every worker.
  await Promise.all(Array.from({ length: PARALLEL_REQUESTS }, work)).catch((error: unknown) => {
    queue.length = 0;
    throw error;
  });

  const last = unanswered.at(-1);
  if (last && (!hasAnswered || unansweredInRow >= MAX_UNANSWERED || queue.length > 0))
    return `cannot reach ${job.mirror.origin}: ${last[1]}`;
  for (const [pages, reason] of unanswered) for (const page of pages) job.onFailure(page, reason);
  return undefined;
}
