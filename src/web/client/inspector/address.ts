import { attempt, byId } from '../dom.ts';
import { coalesced, open } from './session.ts';
import { type OpenedSource, state, update, watch } from './state.ts';

/** Browsers refuse more than about ten changes of address a second. */
const PAUSE_MS = 110;
const SETTING = 'set.';

/** A page that is in no corpus goes by the server's id for it, so that no link can make the server fetch anything. */
function pageParts(): Record<string, string> {
  const { page, saved } = state;
  if (saved) return { ...saved.place };
  if (!page) return {};
  return {
    open: page.id,
    ...(page.fetched && { url: page.fetched.url }),
    ...(page.fetched?.render && { render: 'true' }),
  };
}

function addressParts(): Record<string, string> {
  const { page, choice, selected, isLabelling } = state;
  if (!page) return {};
  const settings = Object.entries(choice.settings).map(([name, setting]) => [SETTING + name, String(setting)]);
  return {
    ...pageParts(),
    method: choice.method,
    ...Object.fromEntries(settings),
    ...(selected.length > 0 && { select: selected.join('-') }),
    ...(isLabelling && { mode: 'label' }),
  };
}

/** Makes the page that an address names the open one. False if the user stays. */
async function openNamed({ corpus, site, page, open: id, url, render }: Record<string, string>): Promise<boolean> {
  const named: OpenedSource | null = corpus && site && page ? { corpus, site, page } : id ? { id } : null;
  const place = state.saved?.place;
  const isSamePlace = place !== undefined && place.corpus === corpus && place.site === site && place.page === page;
  if (named ? isSamePlace || (id !== undefined && id === state.page?.id) : !state.page) return true;
  if (url) byId<HTMLInputElement>('url').value = url;
  if (url) byId<HTMLInputElement>('render').checked = render === 'true';
  return open(named);
}

/** What the address last said. */
let written = { page: state.page, parts: {} as Record<string, string>, changed: '' };
let restorings = 0;

/** A run of changes to one thing, such as a dragged slider or a walk down the list, is one step back. */
function write(mode?: 'replaceState' | 'pushState'): void {
  const parts = addressParts();
  const names = Object.keys({ ...written.parts, ...parts });
  const changed = names.filter((name) => parts[name] !== written.parts[name]).join();
  if (!changed && !mode) return;
  const isNewPage = state.page !== written.page;
  const isRenamed = !isNewPage && /\b(corpus|site|page)\b/.test(changed.replace(/set\.\w+/g, ''));
  const isStep = isNewPage || (!isRenamed && (changed !== written.changed || changed === 'method'));
  history[mode ?? (isStep ? 'pushState' : 'replaceState')](
    null,
    '',
    state.page ? `#${new URLSearchParams(parts)}` : '/',
  );
  written = { page: state.page, parts, changed: mode ? '' : changed };
}

async function restore(): Promise<void> {
  const parts = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  restorings++;
  let isOpen = false;
  try {
    isOpen = await openNamed(parts);
    if (!isOpen || !state.page) return;
    const { nodes } = state.page;
    const settings = Object.entries(parts).flatMap(([name, setting]) =>
      name.startsWith(SETTING) ? [[name.slice(SETTING.length), setting]] : [],
    );
    update({
      choice: { method: parts.method ?? state.choice.method, settings: Object.fromEntries(settings) },
      selected: (parts.select?.match(/\d+/g) ?? []).map(Number).filter((element) => element < nodes.length),
      isLabelling: parts.mode === 'label',
    });
  } finally {
    if (--restorings === 0) write(isOpen || !state.page ? 'replaceState' : 'pushState');
  }
}

/** Keeps the page, the method, its parameters and the selection in the address, for reloads, Back and copied links. */
export function followAddress(): Promise<void> {
  const writeSoon = coalesced(async () => {
    if (restorings === 0) write();
    await new Promise((resume) => window.setTimeout(resume, PAUSE_MS));
  });
  update({ choice: { method: state.setup.methods[0]?.id ?? '', settings: {} } });
  watch(['page', 'saved', 'choice', 'selected', 'isLabelling'], writeSoon);
  window.addEventListener('popstate', () => attempt(restore));
  return restore();
}
