import type { OpenedPage, Run } from '../../inspector/protocol.ts';
import { ApiError, api, send } from '../api.ts';
import { notify } from '../dom.ts';
import { hasUnsavedLabels, NO_MARKS, type Source, state, update, watch } from './state.ts';

const GONE = 410;

function load(source: Source): Promise<OpenedPage> {
  if (source instanceof File) return api(`/api/open/file?name=${encodeURIComponent(source.name)}`, source);
  return api('url' in source ? '/api/open/url' : '/api/open/corpus', source);
}

export function sourceName(source: Source): string {
  if (source instanceof File) return source.name;
  return 'url' in source
    ? source.url.replace(/(?<=\/\/)[^/?#]*@/, '')
    : `${source.corpus} / ${source.site} / ${source.page}`;
}

let openings = 0;

/** Opens a page, or with null goes back to the start. Unsaved labels are dropped only with the user's word. */
export async function open(source: Source | null): Promise<void> {
  const opening = ++openings;
  document.body.ariaBusy = 'true';
  try {
    const page = source && (await load(source));
    if (opening !== openings) return;
    if (hasUnsavedLabels() && !window.confirm('This page has unsaved labels. Drop them?')) return;
    const saved = page?.marks ? { place: page.place, marks: page.marks } : null;
    const fresh = { run: null, selected: [], lookAlikes: [], picking: null };
    update({ ...fresh, source, page, saved, marks: page?.marks ?? NO_MARKS });
    const [fault, ...more] = page?.faults ?? [];
    notify(fault ? `${fault}${more.length > 0 ? ` (and ${more.length} more; see corpus check)` : ''}` : '', 'error');
  } catch (error) {
    if (source && opening === openings) throw new Error(`${sourceName(source)}: ${(error as Error).message}`);
  } finally {
    if (opening === openings) document.body.ariaBusy = 'false';
  }
}

/** Asks about the open page. If the server has forgotten it, say after a restart, opens it there again first. */
export async function sendAboutPage(question: string, body: unknown): Promise<Response> {
  const { page, source } = state;
  const path = `/api/pages/${page?.id}/${question}`;
  return send(path, body).catch(async (error: unknown) => {
    if (!(error instanceof ApiError && error.status === GONE && source)) throw error;
    if ((await load(source)).id !== page?.id)
      throw new Error('The page has changed since it was opened; open it again.');
    return send(path, body);
  });
}

/** The answer about the open page, or undefined if another page was opened meanwhile. */
export async function ask<Answer>(question: string, body: unknown): Promise<Answer | undefined> {
  const { page } = state;
  const answer = await (await sendAboutPage(question, body)).json();
  return state.page === page ? answer : undefined;
}

/** Runs `work` one call at a time. Calls that come meanwhile become one, so a dragged slider builds no queue. */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work().catch((error: unknown) => {
          if (!isWanted) throw error;
        });
      }
    } finally {
      isRunning = false;
    }
  };
}

export function keepRunCurrent(): void {
  const runMethod = async () => {
    const { page, choice, marks, saved } = state;
    if (!page) return;
    const isLabelled = saved !== null || marks.products.length + marks.ignored.length > 0;
    try {
      const run = await ask<Run>('run', { ...choice, marks: isLabelled ? marks : null });
      if (run) update({ run });
    } catch (error) {
      // The last result is not this setting's.
      update({ run: null });
      throw error;
    }
  };
  watch(['page', 'choice', 'marks', 'saved'], coalesced(runMethod));
}
