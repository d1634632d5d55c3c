import type { OpenedPage, Place, Run } from '../../inspector/protocol.ts';
import { ApiError, api, send } from '../api.ts';
import { notify } from '../dom.ts';
import { hasUnsavedLabels, NO_MARKS, type OpenedSource, state, update, watch } from './state.ts';

const GONE = 410;

function load(source: OpenedSource): Promise<OpenedPage> {
  if (source instanceof File) return api(`/api/open/file?name=${encodeURIComponent(source.name)}`, source);
  return api(`/api/open/${'id' in source ? 'again' : 'url' in source ? 'url' : 'corpus'}`, source);
}

export const placeName = ({ corpus, site, page }: Place) => `${corpus} / ${site} / ${page}`;

function sourceName(source: OpenedSource): string {
  if (source instanceof File) return source.name;
  if ('id' in source) return 'This address';
  return 'url' in source ? source.url.replace(/(?<=\/\/)[^/?#]*@/, '') : placeName(source);
}

let openings = 0;
/** The server's id for the open page, which may change when the page is opened there again. */
let pageId = '';

function show(source: OpenedSource | null, page: OpenedPage | null): void {
  const saved = page?.marks ? { place: page.place, marks: page.marks } : null;
  const fresh = { run: null, runError: '', selected: [], lookAlikes: [], picking: null, drafts: [] };
  pageId = page?.id ?? '';
  update({ ...fresh, source, page, saved, marks: page?.marks ?? NO_MARKS });
  const [fault, ...more] = page?.faults ?? [];
  if (fault) notify(`${fault}${more.length > 0 ? ` (and ${more.length} more; see corpus check)` : ''}`, 'error');
  else notify(saved && source && !('corpus' in source) ? `This page is saved as ${placeName(saved.place)}.` : '');
}

/** Opens a page, or with null goes back to the start, and says whether it did. Unsaved labels go only with the user's word. */
export async function open(source: OpenedSource | null): Promise<boolean> {
  const opening = ++openings;
  document.body.ariaBusy = 'true';
  try {
    const page = source && (await load(source));
    if (opening !== openings) return false;
    if (page && source instanceof File && page.digest === state.page?.digest && hasUnsavedLabels()) {
      pageId = page.id;
      update({ source });
      notify('This page is open already, and keeps its unsaved labels.');
      return true;
    }
    if (hasUnsavedLabels() && !window.confirm('This page has unsaved labels. Drop them?')) return false;
    show(source, page);
    return true;
  } catch (error) {
    if (source && opening === openings) throw new Error(`${sourceName(source)}: ${(error as Error).message}`);
    return false;
  } finally {
    if (opening === openings) document.body.ariaBusy = 'false';
  }
}

/** Asks about the open page. If the server has forgotten it, say after a restart, opens it there again first. */
export async function sendAboutPage(question: string, body: unknown): Promise<Response> {
  const { page, source, saved } = state;
  return send(`/api/pages/${pageId}/${question}`, body).catch(async (error: unknown) => {
    const origin = source instanceof File ? source : (saved?.place ?? page?.fetched ?? source);
    if (!(error instanceof ApiError && error.status === GONE && origin)) throw error;
    const { id, digest } = await load(origin);
    if (digest !== page?.digest) throw new Error('The page has changed since it was opened; open it again.');
    if (state.page === page) pageId = id;
    return send(`/api/pages/${id}/${question}`, body);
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
    const isLabelled = saved !== null || marks.main !== undefined || marks.products.length + marks.ignored.length > 0;
    const outcome = await ask<Run>('run', { ...choice, marks: isLabelled ? marks : null }).then(
      (run) => ({ run: run ? { ...run, choice } : null, runError: '' }),
      (error: Error) => ({ run: null, runError: error.message }),
    );
    if (state.page === page) update(outcome);
  };
  watch(['page', 'choice', 'marks', 'saved'], coalesced(runMethod));
}
