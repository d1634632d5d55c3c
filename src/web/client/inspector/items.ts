import type { Mark, ProductMark, ShownFinding, Status } from '../../inspector/protocol.ts';
import { type Draft, state } from './state.ts';

export type Kind = Status | 'label' | 'suggested' | 'alike';

/** A region that the page outlines, the tree flags and the list shows. */
export interface ListItem extends Omit<ShownFinding, 'status'> {
  status: Kind;
}

/** Each kind has a sign and a word, and in the stylesheet a line style, so that none rests on colour. */
export const KINDS: Record<Kind, [sign: string, word: string]> = {
  main: ['★', 'main product'],
  found: ['●', 'found'],
  correct: ['✓', 'correct'],
  false: ['✕', 'false'],
  missed: ['!', 'missed'],
  ignored: ['–', 'ignored'],
  label: ['✓', 'labelled'],
  suggested: ['?', 'suggested'],
  alike: ['≈', 'look-alike'],
};

export function encloses(outer: number, inner: number): boolean {
  return outer <= inner && inner <= (state.page?.nodes[outer]?.end ?? -1);
}

/** The innermost of `marks` that is or holds an element. */
export function markAround<Found extends Mark>(
  marks: readonly Found[],
  element: number | undefined,
): Found | undefined {
  const depth = ({ elements }: Mark) => elements.find((outer) => encloses(outer, element ?? -1)) ?? -1;
  return marks.filter((mark) => depth(mark) >= 0).sort((a, b) => depth(b) - depth(a))[0];
}

/** A test of whether a region is one of `marks`, lies in one or holds one. */
export function touchTest(marks: readonly Mark[]): (elements: readonly number[]) => boolean {
  const nodes = state.page?.nodes ?? [];
  const end = (element: number) => (nodes[element]?.end ?? element) + 1;
  const covered = new Uint8Array(nodes.length);
  for (const { elements } of marks) for (const element of elements) covered.fill(1, element, end(element));
  return (elements) => elements.some((element) => covered.subarray(element, end(element)).includes(1));
}

/** The one of `marks` that is selected, or else the innermost around the selection. */
export function selectedAmong<Found extends Mark>(marks: readonly Found[]): Found | undefined {
  const selected = state.selected.join();
  return marks.find(({ elements }) => elements.join() === selected) ?? markAround(marks, state.selected[0]);
}

export const selectedLabel = () => {
  const { products, main } = state.marks;
  return markAround(main ? [main, ...products] : products, state.selected[0]);
};

export const selectedIgnored = () => (selectedLabel() ? undefined : markAround(state.marks.ignored, state.selected[0]));

/** The labels of the selection's look-alikes. */
export function likeLabels(): ProductMark[] {
  const isAlike = touchTest([{ elements: state.lookAlikes }]);
  const own = selectedLabel();
  return state.marks.products.filter((label) => label !== own && isAlike(label.elements));
}

export const labelOf = ({ anchor }: Draft) =>
  anchor === 'main' ? state.marks.main : markAround(state.marks.products, anchor);

function textIn([first = 0]: number[]): string {
  const nodes = state.page?.nodes ?? [];
  return nodes
    .slice(first, Math.min(first + 50, nodes[first]?.end ?? 0) + 1)
    .map(({ text }) => text)
    .join(' ')
    .trim();
}

const bare = (status: Kind, elements: number[]): ListItem => ({
  status,
  elements,
  detail: '',
  fields: {},
  text: textIn(elements),
});

/** The method's findings or, while labelling, the labels. */
export function listedItems(): ListItem[] {
  if (!state.isLabelling) return state.run?.findings ?? [];
  const refused = new Set(state.drafts.filter(({ problem }) => problem).map(labelOf));
  const itemOf = (status: Kind, label: ProductMark) => ({
    ...bare(status, label.elements),
    fields: label.fields,
    detail: refused.has(label) ? 'has a refused value' : label.suggestedBy ? `from ${label.suggestedBy}` : '',
  });
  const main = state.marks.main ? [itemOf('main', state.marks.main)] : [];
  const labels = state.marks.products.map((label) => itemOf('label', label));
  const ignored = state.marks.ignored.map(({ elements }) => bare('ignored', elements));
  return [...main, ...[...labels, ...ignored].sort((a, b) => (a.elements[0] ?? 0) - (b.elements[0] ?? 0))];
}

/** What the editor could add next: the method's finds and the selection's look-alikes that touch no mark. */
export function proposals(): { suggested: ListItem[]; alike: ListItem[] } {
  const isMarked = touchTest([...state.marks.products, ...state.marks.ignored]);
  const isNew = ({ status, elements, fields }: ShownFinding) =>
    status === 'main' || fields.main ? !state.marks.main : status !== 'missed' && !isMarked(elements);
  const found = state.run?.findings.filter(isNew) ?? [];
  return {
    suggested: found.map((finding) => ({ ...finding, status: 'suggested' })),
    alike: state.lookAlikes.filter((element) => !isMarked([element])).map((element) => bare('alike', [element])),
  };
}

export function formatAmount(amount: number | null | undefined): string {
  return amount?.toLocaleString('en', { maximumFractionDigits: 3 }) ?? '';
}
