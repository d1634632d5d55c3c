import type { Mark, Marks, ProductMark } from '../../inspector/protocol.ts';
import { counted, notify } from '../dom.ts';
import { change, forgetSteps, queued } from './edits.ts';
import { pickField } from './fields.ts';
import {
  encloses,
  labelOf,
  likeLabels,
  markAround,
  proposals,
  selectedIgnored,
  selectedLabel,
  touchTest,
} from './items.ts';
import { cellAround, partBeside } from './join.ts';
import { ask, coalesced } from './session.ts';
import { state, update, watch } from './state.ts';

/** The marks without those that `newcomers` touch. No element is marked twice: the later choice wins, and says what went. */
function clearedFor(newcomers: readonly Mark[], absorbed: readonly Mark[] = []): Marks {
  const isTouched = touchTest(newcomers);
  const { products, ignored, main } = state.marks;
  const gone = new Set(
    [...products, ...ignored, ...(main ? [main] : [])].filter(({ elements }) => isTouched(elements)),
  );
  const stays = (mark: Mark) => !gone.has(mark);
  const lost = (marks: Mark[], noun: string) => {
    const { length } = marks.filter((mark) => gone.has(mark) && !absorbed.includes(mark));
    return length > 0 ? [counted(length, noun)] : [];
  };
  const losses = [
    ...lost(products, 'label'),
    ...lost(ignored, 'ignored element'),
    ...lost(main ? [main] : [], 'main product'),
  ];
  if (losses.length > 0) notify(`This took the place of ${losses.join(' and ')}. Undo takes it back.`);
  return {
    products: products.filter(stays),
    ignored: ignored.filter(stays),
    main: main && stays(main) ? main : undefined,
  };
}

function add(labels: ProductMark[] | undefined, absorbed?: readonly Mark[]): void {
  if (!labels?.length) return;
  const rest = clearedFor(labels, absorbed);
  change({ ...rest, products: [...rest.products, ...labels] });
}

function remove(marks: readonly Mark[]): void {
  const gone = new Set(marks);
  const stays = (mark: Mark) => !gone.has(mark);
  const { products, ignored, main } = state.marks;
  change({
    products: products.filter(stays),
    ignored: ignored.filter(stays),
    main: main && stays(main) ? main : undefined,
  });
}

const addCards = async (cards: number[][]) => add(await ask<ProductMark[]>('label', { cards }));

export const acceptSuggestions = queued(async () => {
  const suggested = await ask<Marks>('suggest', state.choice);
  if (!suggested) return;
  const { products, ignored, main } = state.marks;
  const isMarked = touchTest([...products, ...ignored, ...(main ? [main] : [])]);
  const fresh = suggested.products.filter(({ elements }) => !isMarked(elements));
  change({ products: [...products, ...fresh], main: main ?? suggested.main });
});

/** A click on the page: removes the label under it, or labels the card around it. */
export const toggleCardAt = queued(async (element: number) => {
  const { products, ignored, main } = state.marks;
  const label = markAround(products, element);
  if (label) remove([label]);
  // The others are only selected, since a stray click must not bring a whole carousel back.
  const mark = label ?? markAround(main ? [main, ...ignored] : ignored, element);
  if (mark) return update({ selected: mark.elements });
  const card = await ask<number | null>('card-around', { element });
  if (card === undefined) return;
  if (card === null || touchTest(main ? [main, ...products] : products)([card])) {
    notify('That looks like no card. “Add product” labels the selected element as it is.');
    return update({ selected: [element] });
  }
  update({ selected: [card] });
  await addCards([[card]]);
});

export const toggleSelected = queued(() => {
  const label = selectedLabel();
  if (label) return remove([label]);
  return state.selected.length > 0 && addCards([state.selected]);
});

/** Labels the page's own product, of which the selection is the title. */
export const makeMain = queued(async () => {
  const [label, old] = [selectedLabel(), state.marks.main];
  if (label && label === old) return;
  const main = await ask<ProductMark>('main', { element: label?.title[0] ?? state.selected[0] });
  if (!main || (old && !window.confirm(`“${old.fields.title}” is the main product. Replace it?`))) return;
  change({ ...clearedFor([main], old ? [old] : []), main });
  update({ selected: main.elements });
});

/** Makes an element part of the selected product, for one that is spread over several rows or cells. */
export const joinToSelected = queued(async (element: number) => {
  const label = selectedLabel();
  const own = label?.elements ?? state.selected.map((start) => cellAround(start, element) ?? start);
  if (own.some((part) => encloses(part, element))) return update({ picking: null });
  const isListed = own.length > 0 && (!label || label !== state.marks.main);
  const part = isListed ? partBeside(own[0] as number, element) : undefined;
  if (part === undefined) throw new Error('Select a listed product, then Shift-click an element beside or below it.');
  const isTaken = touchTest([{ elements: [...own, part] }]);
  const taken = state.marks.products.filter((other) => other !== label && isTaken(other.elements));
  const which =
    taken.length === 1
      ? `another product, “${taken[0]?.fields.title ?? 'untitled'}”`
      : counted(taken.length, 'other product');
  if (taken.length > 0 && !window.confirm(`That is labelled as ${which}. Make it part of the selected one?`)) return;
  const all = [...new Set([...own, part, ...taken.flatMap(({ elements }) => elements)])].sort((a, b) => a - b);
  const elements = all.filter((inner) => !all.some((outer) => outer !== inner && encloses(outer, inner)));
  const labels = label ? [label, ...taken] : taken;
  const joined = await ask<ProductMark>('join', { elements, labels });
  if (!joined) return;
  add([joined], labels);
  update({ selected: elements });
});

export const addLookAlikes = queued(() => addCards(proposals().alike.map(({ elements }) => elements)));

export const removeLookAlikes = queued(() => {
  const labels = [...likeLabels(), selectedLabel()].filter((mark) => mark !== undefined);
  remove(labels);
  notify(`Removed ${counted(labels.length, 'label')}.`);
});

export const toggleIgnored = queued(() => {
  const [label, ignored] = [selectedLabel(), selectedIgnored()];
  if (ignored) return remove([ignored]);
  const elements = label?.elements ?? state.selected;
  if (elements.length === 0) return;
  const rest = clearedFor([{ elements }], label && [label]);
  change({ ...rest, ignored: [...rest.ignored, { elements }] });
});

/** What choosing an element in the page or the tree does: it answers a pick, or else it is selected. */
export function choose(element: number): unknown {
  const { picking } = state;
  if (!picking) return update({ selected: [element] });
  return picking === 'join' ? joinToSelected(element) : pickField(picking, element);
}

export function startEditor(): void {
  watch(['page'], forgetSteps);
  watch(['isLabelling', 'selected'], () => update({ picking: null, lookAlikes: [] }));
  watch(['marks'], () => state.drafts.every(labelOf) || update({ drafts: state.drafts.filter(labelOf) }));
  const findLookAlikes = async () => {
    const { selected, marks } = state;
    const label = selectedLabel();
    const [element, another] = label?.elements ?? selected;
    if (!state.isLabelling || element === undefined || another !== undefined || (label && label === marks.main)) return;
    const lookAlikes = await ask<number[]>('look-alikes', { element });
    if (lookAlikes && state.selected === selected) update({ lookAlikes });
  };
  watch(['isLabelling', 'selected'], coalesced(findLookAlikes));
}
