import type { Field, LabelFields, ProductMark, Spread } from '../../inspector/protocol.ts';
import { api } from '../api.ts';
import { byId, counted, notify } from '../dom.ts';
import { queued, replaceLabel, replaceProducts } from './edits.ts';
import { labelOf, likeLabels, selectedLabel } from './items.ts';
import { ask } from './session.ts';
import { type Draft, state, update } from './state.ts';

export const FIELD_TITLES: Record<Field, string> = {
  title: 'Title',
  price: 'Price',
  old_price: 'Old price',
  currency: 'Currency',
  availability: 'Availability',
  link: 'Link',
  image: 'Picture',
  sku: 'SKU',
  brand: 'Brand',
  gtin: 'GTIN',
};

/** A field's name inside a sentence. */
export const fieldName = (field: Field) =>
  FIELD_TITLES[field].replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());

/** The draft for a field of the selected label. */
export function draftOf(field: Field): Draft | undefined {
  return state.drafts.find((draft) => draft.field === field && labelOf(draft) === selectedLabel());
}

function swapDraft(old: Draft | undefined, draft?: Draft): void {
  update({ drafts: [...state.drafts.filter((other) => other !== old), ...(draft ? [draft] : [])] });
}

export function setDraft(field: Field, text: string): void {
  const label = selectedLabel();
  if (label)
    swapDraft(draftOf(field), {
      anchor: label === state.marks.main ? 'main' : (label.elements[0] as number),
      field,
      text,
    });
}

export const discardDraft = (field: Field) => swapDraft(draftOf(field));

async function commitDraft(draft: Draft): Promise<void> {
  const { field, text } = draft;
  const values = await api<Partial<LabelFields>>('/api/typed', { field, text }).catch((error: Error) => error);
  const label = labelOf(draft);
  // The user has typed on, or has left the page.
  if (!label || !state.drafts.includes(draft)) return;
  if (values instanceof Error) {
    if (label !== selectedLabel() && !draft.problem)
      notify(`The ${fieldName(field)} was not taken: ${values.message}.`, 'error');
    return swapDraft(draft, { ...draft, problem: values.message });
  }
  // An amount's mark, such as "$", says less than a currency that the label has already.
  const currency = field === 'currency' ? values.currency : (label.fields.currency ?? values.currency);
  replaceLabel(label, { ...label, fields: { ...label.fields, ...values, currency: currency ?? null } });
  swapDraft(draft);
}

/** Makes what was typed part of its labels. Text that is refused stays a draft, with the reason. */
export const commitDrafts = queued(async () => {
  for (const draft of state.drafts) await commitDraft(draft);
});

export function togglePicking(what: Field | 'join'): void {
  update({ picking: state.picking === what ? null : what });
  const target = what === 'join' ? 'the part to join' : `the ${fieldName(what)}`;
  notify(state.picking ? `Click ${target} in the page, or go to it in the tree and press Enter. Esc cancels.` : '');
  if (state.picking) byId('tree').focus({ preventScroll: true });
}

export const pickField = queued(async (field: Field, element: number) => {
  const label = selectedLabel();
  const isMain = label === state.marks.main;
  const picked = label && (await ask<ProductMark>('pick', { field, element, label, isMain }));
  if (!picked) return;
  discardDraft(field);
  replaceLabel(label, picked);
  notify('');
  update({ picking: null, ...(isMain && { selected: picked.elements }) });
  byId(`pick-${field}`).focus({ preventScroll: true });
});

/** Reads a field of each labelled look-alike from the same place as in the selected label, and spares what was typed. */
export const spreadField = queued(async (field: Field) => {
  const spread = await ask<Spread>('spread', { field, model: selectedLabel(), labels: likeLabels() });
  if (!spread) return;
  const { changed, typed } = spread;
  replaceProducts(changed);
  const { marks } = state;
  const changedText = (count: number) => `Changed the ${fieldName(field)} of ${counted(count, 'label')}.`;
  const run = queued(() => {
    if (state.marks !== marks) throw new Error('The labels have changed since; press “To all” again.');
    replaceProducts(typed);
    notify(changedText(typed.length));
  });
  if (typed.length === 0) notify(changedText(changed.length));
  else
    notify(`${changedText(changed.length)} Kept ${counted(typed.length, 'typed value')}.`, 'info', {
      label: 'Change those too',
      run,
    });
});
