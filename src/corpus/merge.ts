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

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Merges two versions of an object that began as `base`, key by key. Where both changed a value, this editor's wins. */
function mergeValues<Value>({ base, edited, saved }: Versions<Value>, onConflict: () => void): Value {
  if (isDeepStrictEqual(edited, base) || isDeepStrictEqual(edited, saved)) return saved;
  if (isDeepStrictEqual(saved, base)) return edited;
  if (isRecord(base) && isRecord(edited) && isRecord(saved)) {
    const merge = (key: string) => mergeValues({ base: base[key], edited: edited[key], saved: saved[key] }, onConflict);
    return Object.fromEntries(Object.keys(edited).map((key) => [key, merge(key)])) as Value;
  }
  onConflict();
  return edited;
}

function mergeList<Kind extends Mark>(versions: Versions<Kind[]>, conflicts: Set<Mark>, key = keyOf) {
  const byKey = (marks: Kind[]) => new Map(marks.map((mark) => [key(mark), mark]));
  const [base, edited, merged] = [byKey(versions.base), byKey(versions.edited), byKey(versions.saved)];
  const changed: Kind[] = [];
  for (const key of new Set([...base.keys(), ...edited.keys()])) {
    const [mine, theirs] = [edited.get(key), merged.get(key)];
    const onConflict = () => conflicts.add((theirs ?? mine) as Kind);
    const mark = mergeValues({ base: base.get(key), edited: mine, saved: theirs }, onConflict);
    if (mark && mark !== theirs) changed.push(mark);
    if (mark) merged.set(key, mark);
    else merged.delete(key);
  }
  const unseen = [...merged].filter(([key]) => !edited.has(key)).map(([, mark]) => mark);
  return { merged: [...merged.values()], changed, unseen };
}

/**
 * Applies an editor's changes to what is saved, field by field, so that two editors lose nothing of each other's
 * work. Where they disagree it throws a `ConflictError`, unless `overrule` lets this editor win.
 */
export function mergeMarks(page: Page, { base, edited, saved }: Versions<Marks>, overrule = false): Marks {
  const conflicts = new Set<Mark>();
  const each = <Kind>(of: (marks: Marks) => Kind[]) => ({ base: of(base), edited: of(edited), saved: of(saved) });
  const products = mergeList(
    each(({ products }) => products),
    conflicts,
  );
  const ignored = mergeList(
    each(({ ignored }) => ignored),
    conflicts,
  );
  const main = mergeList(
    each(({ main }) => (main ? [main] : [])),
    conflicts,
    () => 'main',
  );

  // One card can be marked through different elements, which must not make it two products, or a product and ignored.
  const touching = (marks: Mark[], others: Mark[]) => {
    const touched = touchIndex(page, [others.flatMap(({ elements }) => elementsAt(page, elements))]);
    return marks.filter(({ elements }) => touched(elementsAt(page, elements)) !== NONE);
  };
  const overlapped = new Set([
    ...touching(products.unseen, [...products.changed, ...ignored.changed]),
    ...touching(ignored.unseen, products.changed),
  ]);
  const [first, ...more] = [...conflicts, ...overlapped];
  if (first && !overrule) {
    const text = truncate(elementsAt(page, first.elements).map(textOf).join(' '), 60);
    throw new ConflictError(`the corpus has another version of ${plural(more.length + 1, 'label')}, such as "${text}"`);
  }
  const stays = (mark: Mark) => !overlapped.has(mark);
  return { products: products.merged.filter(stays), ignored: ignored.merged.filter(stays), main: main.merged[0] };
}

export function isSameMarks(first: Marks, second: Marks): boolean {
  const byKey = (marks: Mark[]) => new Map(marks.map((mark) => [keyOf(mark), mark]));
  const unordered = ({ products, ignored, main }: Marks) => [byKey(products), byKey(ignored), main];
  return isDeepStrictEqual(unordered(first), unordered(second));
}
