import type { Field, Mark, Marks, ProductMark } from '../../inspector/protocol.ts';
import { api } from '../api.ts';
import { notify } from '../dom.ts';
import { encloses, markAround, offers, touchTest } from './items.ts';
import { ask, coalesced } from './session.ts';
import { state, update, watch } from './state.ts';

export const history = { undo: [] as Marks[], redo: [] as Marks[] };

let queue: Promise<unknown> = Promise.resolve();

/** Edits ask the server, so quick clicks wait their turn, and each sees the result of the one before. */
export function inTurn<Args extends unknown[]>(edit: (...args: Args) => unknown): (...args: Args) => Promise<unknown> {
  return (...args) => {
    const { page } = state;
    const turn = queue.then(() => page && state.page === page && edit(...args));
    queue = turn.catch(() => {});
    return turn;
  };
}

function change(changes: Partial<Marks>): void {
  history.undo.push(state.marks);
  history.redo = [];
  update({ marks: { ...state.marks, ...changes } });
}

function step(from: Marks[], to: Marks[]): void {
  const marks = from.pop();
  if (!marks) return;
  to.push(state.marks);
  update({ marks });
}

export const undo = inTurn(() => step(history.undo, history.redo));
export const redo = inTurn(() => step(history.redo, history.undo));

export const selectedLabel = () => markAround(state.marks.products, state.selected[0]);
export const selectedIgnored = () => (selectedLabel() ? undefined : markAround(state.marks.ignored, state.selected[0]));

/** The labels of the selection's look-alikes. */
export function likeLabels(): ProductMark[] {
  const isAlike = touchTest([{ elements: state.lookAlikes }]);
  const own = selectedLabel();
  return state.marks.products.filter((label) => label !== own && isAlike(label.elements));
}

/** Products never overlap: a new label takes the place of those that it touches. */
function add(labels: ProductMark[] | undefined): void {
  if (!labels?.length) return;
  const isReplaced = touchTest(labels);
  const rest = state.marks.products.filter(({ elements }) => !isReplaced(elements));
  const replaced = state.marks.products.length - rest.length;
  if (replaced > 1) notify(`This took the place of ${replaced} labels inside it. Undo brings them back.`);
  change({ products: [...rest, ...labels] });
}

function remove(marks: readonly Mark[]): void {
  const gone = new Set(marks);
  const stays = (mark: Mark) => !gone.has(mark);
  if (gone.size > 0)
    change({ products: state.marks.products.filter(stays), ignored: state.marks.ignored.filter(stays) });
}

const addCards = async (cards: number[][]) => add(await ask<ProductMark[]>('label', { cards }));

export const acceptSuggestions = inTurn(async () => {
  const labels = await ask<ProductMark[]>('suggest', state.choice);
  const isMarked = touchTest([...state.marks.products, ...state.marks.ignored]);
  add(labels?.filter(({ elements }) => !isMarked(elements)));
});

/** A click on the page: removes the mark under it, or labels the card around it. */
export const toggleCardAt = inTurn(async (element: number) => {
  const mark = markAround(state.marks.products, element);
  const ignored = markAround(state.marks.ignored, element);
  if (mark) remove([mark]);
  // An ignored element is only selected, since a stray click must not bring a whole carousel back.
  if (mark || ignored) return update({ selected: (mark ?? ignored)?.elements ?? [] });
  const card = await ask<number | null>('card-around', { element });
  if (card === undefined) return;
  if (card === null || touchTest(state.marks.products)([card])) {
    notify('That looks like no card. “Add product” labels the selected element as it is.');
    return update({ selected: [element] });
  }
  update({ selected: [card] });
  await addCards([[card]]);
});

export const toggleSelected = inTurn(() => {
  const label = selectedLabel();
  if (label) return remove([label]);
  return state.selected.length > 0 && addCards([state.selected]);
});

/** Makes an element part of the selected product, for one that is spread over several rows. */
export const joinToSelected = inTurn(async (element: number) => {
  const own = selectedLabel()?.elements;
  const parent = state.page?.nodes[own?.[0] ?? -1]?.parent ?? -1;
  const sibling = state.page?.nodes.findIndex((node, i) => node.parent === parent && encloses(i, element)) ?? -1;
  if (!own || sibling < 0) throw new Error('Select a product, then Shift-click an element beside it.');
  const selected = [...new Set([...own, sibling])].sort((a, b) => a - b);
  update({ selected });
  await addCards([selected]);
});

export const addLookAlikes = inTurn(() => addCards(offers().alike.map(({ elements }) => elements)));

export const removeLookAlikes = inTurn(() =>
  remove([...likeLabels(), selectedLabel()].filter((mark) => mark !== undefined)),
);

export const toggleIgnored = inTurn(() => {
  const ignored = selectedIgnored();
  if (ignored) return remove([ignored]);
  const elements = selectedLabel()?.elements ?? state.selected;
  if (elements.length === 0) return;
  const isInside = touchTest([{ elements }]);
  const outside = (mark: Mark) => !isInside(mark.elements);
  change({
    products: state.marks.products.filter(outside),
    ignored: [...state.marks.ignored.filter(outside), { elements }],
  });
});

/** Puts each of `labels` in the place of the one with its elements. */
function replace(labels: ProductMark[] = []): void {
  const byElements = new Map(labels.map((label) => [label.elements.join(), label]));
  const products = state.marks.products.map((label) => byElements.get(label.elements.join()) ?? label);
  if (JSON.stringify(products) !== JSON.stringify(state.marks.products)) change({ products });
}

export type TypedField = Field | 'old_price' | 'currency';

export const typeField = inTurn(async (elements: number[], field: TypedField, typed: string) => {
  const label = markAround(state.marks.products, elements[0]);
  const text = typed.trim();
  if (!label) return;
  const fields = { ...label.fields };
  if (field === 'title') fields.title = text || null;
  else if (field === 'currency') {
    if (!/^([a-z]{3})?$/i.test(text)) throw new Error('A currency is three letters, such as VND or USD.');
    fields.currency = text.toUpperCase() || null;
  } else {
    const { price, currency } = await api<{ price: number | null; currency: string | null }>('/api/amount', { text });
    fields[field] = price;
    fields.currency ??= currency;
  }
  replace([{ ...label, fields }]);
});

export const pickField = inTurn(async (field: Field, element: number) => {
  const label = selectedLabel();
  if (label) replace(await ask('field', { field, element, model: label.elements, labels: [label] }));
  update({ picking: null });
});

/** Reads a field of each labelled look-alike from the same place as in the selected label. */
export const spreadField = inTurn(async (field: Field) => {
  const label = selectedLabel();
  if (label)
    replace(await ask('field', { field, element: label[field][0], model: label.elements, labels: likeLabels() }));
});

/** What choosing an element in the page or the tree does: it answers a pick, or else it is selected. */
export function choose(element: number): unknown {
  return state.picking ? pickField(state.picking, element) : update({ selected: [element] });
}

export function startEditor(): void {
  watch(['page'], () => Object.assign(history, { undo: [], redo: [] }));
  watch(['isLabelling', 'selected'], () => update({ picking: null, lookAlikes: [] }));
  const findLookAlikes = async () => {
    const { selected } = state;
    const [element, another] = selectedLabel()?.elements ?? selected;
    if (!state.isLabelling || element === undefined || another !== undefined) return;
    const lookAlikes = await ask<number[]>('look-alikes', { element });
    if (lookAlikes && state.selected === selected) update({ lookAlikes });
  };
  watch(['isLabelling', 'selected'], coalesced(findLookAlikes));
}
