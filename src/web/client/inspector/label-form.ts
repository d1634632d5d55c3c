import type { Field } from '../../inspector/protocol.ts';
import { byId, h, notify } from '../dom.ts';
import { likeLabels, selectedLabel, spreadField, type TypedField, typeField } from './editor.ts';
import { state, update, watch } from './state.ts';

const NAMES: Record<TypedField, string> = {
  title: 'Title',
  price: 'Price',
  old_price: 'Old price',
  currency: 'Currency',
};

function pickButtons(field: Field): HTMLElement[] {
  const startPicking = () => {
    update({ picking: state.picking === field ? null : field });
    notify(state.picking ? `Click the ${field} in the page, or go to it in the tree and press Enter.` : '');
    if (state.picking) byId('tree').focus();
  };
  const pick = h('button', { type: 'button', 'aria-label': `Pick the ${field}`, onclick: startPicking }, 'Pick');
  const hint = `Read the ${field} of every labelled look-alike from the same place`;
  const spread = h(
    'button',
    { type: 'button', title: hint, 'aria-label': hint, onclick: () => spreadField(field) },
    'To all',
  );
  watch(['picking', 'lookAlikes', 'marks'], () => {
    pick.ariaPressed = String(state.picking === field);
    spread.disabled = likeLabels().length === 0;
  });
  return [pick, spread];
}

function fieldRow(field: TypedField): HTMLElement {
  // The label that was shown when the typing began, since a click elsewhere both ends it and selects another.
  let elements: number[] = [];
  let shown = '';
  const onchange = () =>
    typeField(elements, field, input.value).catch((error: unknown) => {
      input.value = shown;
      throw error;
    });
  const input: HTMLInputElement = h('input', { id: `field-${field}`, class: 'grow', autocomplete: 'off', onchange });
  watch(['selected', 'marks'], () => {
    const label = selectedLabel();
    const value = String(label?.fields[field] ?? '');
    if (value !== shown || label?.elements.join() !== elements.join()) input.value = value;
    [elements, shown] = [label?.elements ?? [], value];
  });
  const buttons = field === 'title' || field === 'price' ? pickButtons(field) : [];
  return h('div', { class: `field ${field}` }, h('label', { for: input.id }, NAMES[field]), input, ...buttons);
}

/** The fields of the selected label. */
export function labelForm(): HTMLElement {
  const form = h('div', { class: 'label-form', hidden: true }, ...(Object.keys(NAMES) as TypedField[]).map(fieldRow));
  watch(['selected', 'marks', 'isLabelling'], () => {
    form.hidden = !state.isLabelling || !selectedLabel();
  });
  return form;
}
