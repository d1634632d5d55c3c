import type { Field } from '../../inspector/protocol.ts';
import { fill, h } from '../dom.ts';
import {
  commitDrafts,
  discardDraft,
  draftOf,
  FIELD_TITLES,
  fieldName,
  setDraft,
  spreadField,
  togglePicking,
} from './fields.ts';
import { likeLabels, selectedLabel } from './items.ts';
import { state, watch } from './state.ts';

const LISTED_ONLY: readonly Field[] = ['link', 'image'];
const MAIN_ONLY: readonly Field[] = ['sku', 'brand', 'gtin'];
const AVAILABILITIES = { '': 'in stock', out_of_stock: 'out of stock', preorder: 'preorder' };

function inputFor(field: Field): HTMLInputElement | HTMLSelectElement {
  const common = {
    id: `field-${field}`,
    class: 'grow',
    'aria-describedby': `problem-${field}`,
    oninput: () => setDraft(field, input.value),
  };
  const onkeydown = ({ key, isComposing }: KeyboardEvent) =>
    !isComposing && (key === 'Enter' ? commitDrafts() : key === 'Escape' && discardDraft(field));
  const input: HTMLInputElement | HTMLSelectElement =
    field === 'availability'
      ? h(
          'select',
          { ...common, onchange: () => commitDrafts() },
          ...Object.entries(AVAILABILITIES).map(([value, name]) => h('option', { value }, name)),
        )
      : h('input', { ...common, autocomplete: 'off', onblur: () => commitDrafts(), onkeydown });
  return input;
}

function fieldRow(field: Field) {
  const input = inputFor(field);
  const name = fieldName(field);
  const pick = h(
    'button',
    { type: 'button', id: `pick-${field}`, 'aria-label': `Pick the ${name}`, onclick: () => togglePicking(field) },
    'Pick',
  );
  const hint = `Read the ${name} of every labelled look-alike from the same place`;
  const spread = h(
    'button',
    { type: 'button', title: hint, 'aria-label': hint, onclick: () => spreadField(field) },
    'To all',
  );
  const problem = h('p', { id: `problem-${field}`, class: 'bad', 'aria-live': 'polite' });
  const element = h(
    'div',
    { class: field === 'title' ? 'field wide' : 'field' },
    h('label', { for: input.id }, FIELD_TITLES[field]),
    input,
    pick,
    spread,
  );

  const draw = (isMain: boolean, hasLikeLabels: boolean) => {
    const draft = draftOf(field);
    const text = draft?.text ?? String(selectedLabel()?.fields[field] ?? '');
    if (input.value !== text) input.value = text;
    input.ariaInvalid = String(draft?.problem !== undefined);
    fill(problem, draft?.problem && `${FIELD_TITLES[field]}: ${draft.problem}. Esc brings the old value back.`);
    element.hidden = (isMain ? LISTED_ONLY : MAIN_ONLY).includes(field);
    pick.ariaPressed = String(state.picking === field);
    [spread.hidden, spread.disabled] = [isMain, !hasLikeLabels];
  };
  return { element, problem, draw };
}

/** The fields of the selected label. */
export function labelForm(): HTMLElement {
  const rows = (Object.keys(FIELD_TITLES) as Field[]).map(fieldRow);
  // A message comes as a field is left, and must not push the next one from under the pointer.
  const parts = [...rows.map(({ element }) => element), ...rows.map(({ problem }) => problem)];
  const form = h('div', { class: 'label-form', hidden: true }, ...parts);
  watch(['selected', 'marks', 'drafts', 'isLabelling', 'picking', 'lookAlikes'], () => {
    const label = selectedLabel();
    form.hidden = !state.isLabelling || !label;
    const hasLikeLabels = likeLabels().length > 0;
    for (const { draw } of rows) draw(label === state.marks.main, hasLikeLabels);
  });
  return form;
}
