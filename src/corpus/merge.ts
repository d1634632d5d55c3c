import { isDeepStrictEqual } from 'node:util';
import { type Page, textOf } from '../page/tree.ts';
import { InputError } from '../support/errors.ts';
import { plural, truncate } from '../support/text.ts';
import { elementsAt, keyOf, type Mark, type Marks } from './marks.ts';
import { NONE, touchIndex } from './touch.ts';

/** Two editors changed one label in different ways. */
export class ConflictError extends InputError {}

export interface Versions<Value> {
  /** As the editor opened it. */
  base: Value;
  edited: Value;
  /** As it is on disk now. */
  saved: Value;
}

function mergeList<Kind extends Mark>(versions: Versions<Kind[]>, conflicts: Mark[]) {
  const byKey = (marks: Kind[]) => new Map(marks.map((mark) => [keyOf(mark), mark]));
  const [base, edited, merged] = [byKey(versions.base), byKey(versions.edited), byKey(versions.saved)];
  const changed = new Set<Kind>();
  for (const key of new Set([...base.keys(), ...edited.keys()])) {
    const [was, mine, theirs] = [base.get(key), edited.get(key), merged.get(key)];
    if (isDeepStrictEqual(mine, was) || isDeepStrictEqual(mine, theirs)) continue;
    if (!isDeepStrictEqual(theirs, was)) conflicts.push((theirs ?? mine) as Kind);
    if (mine) changed.add(mine);
    if (mine) merged.set(key, mine);
    else merged.delete(key);
  }
  const unseen = [...merged.values()].filter((mark) => !changed.has(mark) && !edited.has(keyOf(mark)));
  return { merged: [...merged.values()], changed: [...changed], unseen };
}

/**
 * Applies an editor's changes to what is saved, so that two editors lose nothing of each other's work. Where they
 * disagree it throws a `ConflictError`, unless `overrule` lets this editor win.
 */
export function mergeMarks(page: Page, { base, edited, saved }: Versions<Marks>, overrule = false): Marks {
  const conflicts: Mark[] = [];
  const products = mergeList({ base: base.products, edited: edited.products, saved: saved.products }, conflicts);
  const ignored = mergeList({ base: base.ignored, edited: edited.ignored, saved: saved.ignored }, conflicts);

  // One card can be labelled through different elements, which must not make it two products.
  const touched = touchIndex(page, [products.changed.flatMap(({ elements }) => elementsAt(page, elements))]);
  const overlapped = new Set(products.unseen.filter(({ elements }) => touched(elementsAt(page, elements)) !== NONE));
  const [first, ...more] = [...conflicts, ...overlapped];
  if (first && !overrule) {
    const text = truncate(elementsAt(page, first.elements).map(textOf).join(' '), 60);
    throw new ConflictError(`the corpus has another version of ${plural(more.length + 1, 'label')}, such as "${text}"`);
  }
  return { products: products.merged.filter((mark) => !overlapped.has(mark)), ignored: ignored.merged };
}
