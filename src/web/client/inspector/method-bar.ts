import type { Control } from '../../inspector/protocol.ts';
import { fill, h } from '../dom.ts';
import { state, update, watch } from './state.ts';

const SLIDER_SPAN = 40;

function set(name: string, setting: string | number | boolean): void {
  update({ choice: { ...state.choice, settings: { ...state.choice.settings, [name]: setting } } });
}

function inputs(name: string, control: Control): HTMLElement[] {
  const id = `parameter-${name}`;
  if (control.type === 'boolean') {
    const box: HTMLInputElement = h('input', {
      id,
      type: 'checkbox',
      checked: control.default,
      onchange: () => set(name, box.checked),
    });
    return [box];
  }
  if (control.type === 'choice') {
    const options = control.choices.map((value) => h('option', { value, selected: value === control.default }, value));
    const select: HTMLSelectElement = h('select', { id, onchange: () => set(name, select.value) }, ...options);
    return [select];
  }
  const { min, max, default: value, type } = control;
  // A limit such as 1,024 would squeeze the useful values into a few pixels. The box takes the whole range.
  const end = max - min > SLIDER_SPAN ? Math.min(max, Math.max(min + SLIDER_SPAN / 2, value * 4)) : max;
  const step = type === 'integer' ? 1 : 10 ** Math.floor(Math.log10((end - min) / 50));
  const oninput = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (!input.validity.valid) return;
    (input === slider ? box : slider).value = input.value;
    set(name, input.valueAsNumber);
  };
  const slider = h('input', { id, type: 'range', min, max: end, step, value, oninput });
  const exact = { min, max, step: type === 'integer' ? 1 : 'any', value, required: true };
  const box = h('input', { type: 'number', ...exact, 'aria-label': `${name}, exactly`, oninput });
  return [slider, box];
}

/** The method, a control for each parameter that it declares, and the switch to labelling. */
export function methodBar(): HTMLElement {
  const { methods } = state.setup;
  const controls = h('span', { class: 'controls' });
  const onchange = () => {
    const offer = methods[select.selectedIndex];
    if (!offer) return;
    select.title = offer.description;
    fill(
      controls,
      ...Object.entries(offer.controls).map(([name, control]) =>
        h(
          'span',
          { class: 'control', title: control.description },
          h('label', { for: `parameter-${name}` }, name),
          ...inputs(name, control),
        ),
      ),
      offer.note && h('span', { class: 'badge warn', title: offer.note }, 'note'),
    );
    update({ choice: { method: offer.id, settings: {} } });
  };
  const select = h('select', { id: 'method', onchange }, ...methods.map(({ id }) => h('option', {}, id)));
  onchange();

  const modes = [false, true].map((isLabelling) =>
    h(
      'button',
      { type: 'button', title: 'Key: L', onclick: () => update({ isLabelling }) },
      isLabelling ? 'Label' : 'Inspect',
    ),
  );
  watch(['isLabelling', 'run'], () => {
    for (const [i, button] of modes.entries()) button.ariaPressed = String(state.isLabelling === (i === 1));
  });
  const method = h('span', { class: 'control' }, h('label', { for: 'method' }, 'Method'), select);
  return h('div', { class: 'bar' }, h('span', { class: 'segments' }, ...modes), method, controls);
}
