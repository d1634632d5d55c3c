import type { Marks, ProductMark } from '../../inspector/protocol.ts';
import { state, update } from './state.ts';

export const steps = { undo: [] as Marks[], redo: [] as Marks[] };

export function forgetSteps(): void {
  Object.assign(steps, { undo: [], redo: [] });
}

let queue: Promise<unknown> = Promise.resolve();

/** Edits ask the server, so quick clicks wait their turn, and each sees the result of the one before. */
export function queued<Args extends unknown[]>(edit: (...args: Args) => unknown): (...args: Args) => Promise<unknown> {
  return (...args) => {
    const { page } = state;
    const turn = queue.then(() => page && state.page === page && edit(...args));
    queue = turn.catch(() => {});
    return turn;
  };
}

/** One step that can be undone. */
export function change(changes: Partial<Marks>): void {
  steps.undo.push(state.marks);
  steps.redo = [];
  update({ marks: { ...state.marks, ...changes } });
}

/** Puts each of `labels` in the place of the listed product with its elements. */
export function replaceProducts(labels: readonly ProductMark[]): void {
  const byElements = new Map(labels.map((label) => [label.elements.join(), label]));
  if (labels.length > 0)
    change({ products: state.marks.products.map((label) => byElements.get(label.elements.join()) ?? label) });
}

export function replaceLabel(old: ProductMark, label: ProductMark): void {
  if (JSON.stringify(old) === JSON.stringify(label)) return;
  if (old === state.marks.main) change({ main: label });
  else replaceProducts([label]);
}

function step(from: Marks[], to: Marks[]): void {
  const marks = from.pop();
  if (!marks) return;
  to.push(state.marks);
  update({ marks });
}

export const undo = queued(() => step(steps.undo, steps.redo));
export const redo = queued(() => step(steps.redo, steps.undo));
