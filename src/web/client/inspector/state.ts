import type { Field, Marks, MethodChoice, OpenedPage, Place, Run, Setup } from '../../inspector/protocol.ts';
import { attempt } from '../dom.ts';

export type Source = Place | File | { url: string; render: boolean };

export const NO_MARKS: Marks = { products: [], ignored: [] };

interface State {
  setup: Setup;
  source: Source | null;
  page: OpenedPage | null;
  choice: MethodChoice;
  run: Run | null;
  /** The selected region's elements. */
  selected: number[];
  isLabelling: boolean;
  /** The labels as they are in the editor. Never changed in place, so that undo can keep them. */
  marks: Marks;
  /** Where the labels were last read or saved, and what they were there. */
  saved: { place: Place; marks: Marks } | null;
  /** The look-alikes of the selected element, while labelling. */
  lookAlikes: number[];
  /** The field of the selected label that the next click names. */
  picking: Field | null;
}

const current: State = {
  setup: { methods: [], corpora: [], canCreate: false },
  source: null,
  page: null,
  choice: { method: '', settings: {} },
  run: null,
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
  return state.marks !== (state.saved?.marks ?? NO_MARKS);
}
