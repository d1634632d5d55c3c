import type { Place } from '../../inspector/protocol.ts';
import { api } from '../api.ts';
import { attempt, fill, h } from '../dom.ts';
import { open, placeName } from './session.ts';
import { type QueuedFile, state, update, watch } from './state.ts';

function setPlace(file: unknown, place: Place | null): void {
  update({ queue: state.queue.map((entry) => (entry.file === file ? { ...entry, place } : entry)) });
}

/** The first file after the open one that is not saved, going round to the start. */
function nextFile(): File | undefined {
  const at = state.queue.findIndex(({ file }) => file === state.source);
  return [...state.queue.slice(at + 1), ...state.queue.slice(0, Math.max(at, 0))].find(({ place }) => !place)?.file;
}

export function openNext(): unknown {
  const file = nextFile();
  return file && open(file);
}

/** Opens a file. Several form a queue, of which the first that is not saved yet opens. */
export async function openFiles(files: File[]): Promise<unknown> {
  if (files.length < 2) return files[0] && open(files[0]);
  const isDroppedAgain = ({ file }: QueuedFile) =>
    files.some(({ name, size }) => name === file.name && size === file.size);
  update({
    queue: [...state.queue.filter((entry) => !isDroppedAgain(entry)), ...files.map((file) => ({ file, place: null }))],
  });
  let opening: Promise<void> | undefined;
  for (const file of files) {
    // Why a file is no page is told when it is opened.
    const place = await api<Place | null>('/api/find', file).catch(() => null);
    if (place) setPlace(file, place);
    else opening ??= attempt(() => open(file));
  }
  return opening ?? open(files[0] as File);
}

function fileButton({ file, place }: QueuedFile): HTMLElement {
  const title = place ? `Saved as ${placeName(place)}` : 'Not saved yet';
  const attributes = { type: 'button', title, 'aria-pressed': file === state.source, onclick: () => open(file) };
  return h('button', attributes, place && h('span', { class: 'good' }, '✓ '), file.name);
}

export function queueBar(): HTMLElement {
  const progress = h('b', { id: 'queue-progress', role: 'status' });
  const files = h('div', { class: 'files' });
  const next = h('button', { type: 'button', title: 'Key: N', 'aria-keyshortcuts': 'N', onclick: openNext }, 'Next');
  const close = h(
    'button',
    { type: 'button', 'aria-label': 'Close the queue', onclick: () => update({ queue: [] }) },
    '×',
  );
  const bar = h(
    'div',
    { class: 'bar queue-bar', role: 'group', 'aria-label': 'Queue', hidden: true },
    progress,
    files,
    next,
    close,
  );
  watch(['saved'], () => setPlace(state.source, state.saved?.place ?? null));
  watch(['queue', 'source'], () => {
    const { queue } = state;
    bar.hidden = queue.length === 0;
    progress.textContent = `${queue.filter(({ place }) => place).length} of ${queue.length} saved`;
    next.disabled = !nextFile();
    fill(files, ...queue.map(fileButton));
  });
  watch(['source'], () =>
    files.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest', inline: 'center' }),
  );
  return bar;
}
