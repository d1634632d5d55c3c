import type { Field, Marks, MethodChoice, OpenedPage, Place, Run, Setup, UrlSource } from '../../inspector/protocol.ts';
import { attempt } from '../dom.ts';

/** An `id` names a page that the server has open. */
export type OpenedSource = Place | File | UrlSource | { id: string };

/** Text in a field that is not yet part of its label: it is being typed, or it was refused. */
export interface Draft {
  /** An element of the label. */
  anchor: number | 'main';
  field: Field;
  text: string;
  problem?: string;
}

export interface QueuedFile {
  file: File;
  /** Where it is saved. */
  place: Place | null;
}

export const NO_MARKS: Marks = { products: [], ignored: [] };

interface State {
  setup: Setup;
  source: OpenedSource | null;
  page: OpenedPage | null;
  choice: MethodChoice;
  /** With the choice that gave it, which lags behind the controls. */
  run: (Run & { choice: MethodChoice }) | null;
  /** Why there is no run, such as a parameter that is out of its range. */
  runError: string;
  /** The selected region's elements. */
  selected: number[];
  isLabelling: boolean;
  /** The labels as they are in the editor. Never changed in place, so that undo can keep them. */
  marks: Marks;
  drafts: Draft[];
  /** Where the labels were last read or saved, and what they were there. */
  saved: { place: Place; marks: Marks } | null;
  /** The look-alikes of the selected element, while labelling. */
  lookAlikes: number[];
  /** What the next click names: a field of the selected label, or a further part of it. */
  picking: Field | 'join' | null;
  /** The files that were dropped together. */
  queue: QueuedFile[];
}

const current: State = {
  setup: { methods: [], corpora: [], canCreate: false },
  source: null,
  page: null,
  choice: { method: '', settings: {} },
  run: null,
  runError: '',
  drafts: [],
  queue: [],
  selected: [],
  isLabelling: false,
  marks: NO_MARKS,
  saved: null,
  lookAlikes: [],
  picking: null,
};

/** All that the panes show. They never call each other: each one watches the parts that it draws. */
export const state: Readonly<State> = current;

const watchers: { keys: (keyof State)[]; react: () => unknown }[] = [];

export function watch(keys: (keyof State)[], react: () => unknown): void {
  watchers.push({ keys, react });
}

export function update(changes: Partial<State>): void {
  const changed = (Object.keys(changes) as (keyof State)[]).filter((key) => changes[key] !== current[key]);
  Object.assign(current, changes);
  for (const { keys, react } of watchers) if (keys.some((key) => changed.includes(key))) attempt(react);
}

export function hasUnsavedLabels(): boolean {
  return state.drafts.length > 0 || state.marks !== (state.saved?.marks ?? NO_MARKS);
}
