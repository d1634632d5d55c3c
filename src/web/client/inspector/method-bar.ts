import type { Setting } from '../../../methods/parameters.ts';
import type { Control, MethodSummary } from '../../inspector/protocol.ts';
import { fill, h } from '../dom.ts';
import { state, update, watch } from './state.ts';

const SLIDER_SPAN = 40;

function set(name: string, setting: Setting): void {
  update({ choice: { ...state.choice, settings: { ...state.choice.settings, [name]: setting } } });
}

/** A parameter's inputs, and the way to make them show a setting. */
function inputs(name: string, control: Control): { elements: HTMLElement[]; show(setting: Setting): void } {
  const id = `parameter-${name}`;
  if (control.type === 'boolean') {
    const box: HTMLInputElement = h('input', { id, type: 'checkbox', onchange: () => set(name, box.checked) });
    return { elements: [box], show: (setting) => Object.assign(box, { checked: /^(true|on)$/.test(String(setting)) }) };
  }
  if (control.type === 'choice') {
    const options = control.choices.map((value) => h('option', { value }, value));
    const select: HTMLSelectElement = h('select', { id, onchange: () => set(name, select.value) }, ...options);
    return { elements: [select], show: (value) => Object.assign(select, { value }) };
  }
  const { min, max, type } = control;
  // A limit such as 1,024 would squeeze the useful values into a few pixels. The box takes the whole range.
  const end = max - min > SLIDER_SPAN ? Math.min(max, Math.max(min + SLIDER_SPAN / 2, control.default * 4)) : max;
  const step = type === 'integer' ? 1 : 10 ** Math.floor(Math.log10((end - min) / 50));
  // Whatever is typed is the setting. If it is out of range, the method says so in place of a result.
  const oninput = ({ target }: Event) => set(name, (target as HTMLInputElement).value);
  const slider = h('input', { id, type: 'range', min, max: end, step, oninput });
  const exact = { min, max, step: type === 'integer' ? 1 : 'any', required: true, 'aria-describedby': 'run-error' };
  const box = h('input', { type: 'number', ...exact, 'aria-label': `${name}, exactly`, oninput });
  const show = (setting: Setting) => {
    for (const input of [slider, box]) if (input.value !== String(setting)) input.value = String(setting);
  };
  return { elements: [slider, box], show };
}

function controlsOf({ controls, note }: MethodSummary) {
  const all = Object.entries(controls).map(([name, control]) => ({ name, control, ...inputs(name, control) }));
  const groups = all.map(({ name, control, elements }) =>
    h(
      'span',
      { class: 'control', title: control.description },
      h('label', { for: `parameter-${name}` }, name),
      ...elements,
    ),
  );
  return {
    elements: [...groups, note && h('span', { class: 'badge warn', title: note }, 'note')],
    show() {
      for (const { name, control, show } of all) show(state.choice.settings[name] ?? control.default);
    },
  };
}

/** The method, a control for each parameter that it declares, and the switch to labelling. */
export function methodBar(): HTMLElement {
  const { methods } = state.setup;
  const controls = h('span', { class: 'controls' });
  const controlsById = new Map(methods.map((method) => [method.id, controlsOf(method)]));
  const onchange = () => update({ choice: { method: select.value, settings: {} } });
  const select: HTMLSelectElement = h(
    'select',
    { id: 'method', onchange },
    ...methods.map(({ id }) => h('option', { value: id }, id)),
  );
  let shown = '';
  watch(['choice'], () => {
    const { method } = state.choice;
    select.value = method;
    select.title = methods.find(({ id }) => id === method)?.description ?? '';
    if (method !== shown) fill(controls, ...(controlsById.get(method)?.elements ?? []));
    shown = method;
    controlsById.get(method)?.show();
  });
  const problem = h('span', { id: 'run-error', class: 'bad', role: 'status' });
  watch(['runError'], () => fill(problem, state.runError));

  const modes = [false, true].map((isLabelling) =>
    h(
      'button',
      { type: 'button', title: 'Key: L', onclick: () => update({ isLabelling }) },
      isLabelling ? 'Label' : 'Inspect',
    ),
  );
  watch(['isLabelling', 'page'], () => {
    for (const [i, button] of modes.entries()) button.ariaPressed = String(state.isLabelling === (i === 1));
  });
  const method = h('span', { class: 'control' }, h('label', { for: 'method' }, 'Method'), select);
  return h('div', { class: 'bar' }, h('span', { class: 'segments' }, ...modes), method, controls, problem);
}
