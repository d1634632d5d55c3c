import type { Explanation, ShownFinding } from '../../inspector/protocol.ts';
import { type Child, fill, h } from '../dom.ts';
import { formatAmount, KINDS, selectedAmong } from './items.ts';
import { labelForm } from './label-form.ts';
import { ask, coalesced } from './session.ts';
import { state, update, watch } from './state.ts';
import { hex } from './tree-pane.ts';

function facts(name: string, pairs: [string, Child][]): HTMLElement {
  const known = pairs.filter(([, value]) => value !== undefined && value !== null && value !== '');
  return h('dl', { class: name }, ...known.map(([term, value]) => h('div', {}, h('dt', {}, term), h('dd', {}, value))));
}

function verdict(
  element: number,
  { elements, kept, reason }: Explanation['candidates'][number],
  isPart: boolean,
): HTMLElement {
  const tag = `<${state.page?.nodes[elements[0] ?? 0]?.tag}>`;
  const outer = h('button', { type: 'button', onclick: () => update({ selected: elements }) }, tag);
  const subject = elements.includes(element) ? [isPart && ' as a product of its own'] : [' as part of ', outer];
  return h('p', {}, h('b', { class: kept ? 'good' : 'bad' }, kept ? 'Kept' : 'Dropped'), ...subject, `: ${reason}`);
}

function verdicts(element: number, { candidates }: Explanation, finding: ShownFinding | undefined): Child[] {
  const own = candidates.filter(({ elements }) => elements.includes(element));
  if (finding?.status === 'missed') {
    // A miss has the cause that `evaluate` gives it. A verdict on one of its parts is shown only for that part.
    const parts = finding.elements.join() === state.selected.join() ? [] : own;
    const miss = h('p', {}, h('b', { class: 'warn' }, 'Missed'), `: ${finding.detail}`);
    return [miss, ...parts.map((candidate) => verdict(element, candidate, true))];
  }
  const keptOwn = own.filter(({ kept }) => kept);
  const lines = (keptOwn.length > 0 ? keptOwn : candidates).map((candidate) => verdict(element, candidate, false));
  const never = h('p', {}, h('b', {}, 'Never a candidate'), `: ${state.run?.name} did not propose this element.`);
  return own.length > 0 || candidates.some(({ kept }) => kept) ? lines : [never, ...lines];
}

function productFacts({ status, detail, fields }: ShownFinding): HTMLElement {
  return facts('fields', [
    [KINDS[status][1], status === 'missed' ? '' : detail || (status === 'main' ? 'yes' : '')],
    ['title', fields.title],
    ['price', `${formatAmount(fields.price)} ${fields.currency ?? ''}`.trim()],
    ['old price', formatAmount(fields.old_price)],
    ['availability', fields.availability?.replaceAll('_', ' ')],
    ['SKU', fields.sku],
    ['brand', fields.brand],
    ['GTIN', fields.gtin],
    ['link', fields.link],
    ['picture', fields.image],
    ['list', fields.list],
    ['confidence', fields.confidence?.toFixed(2)],
  ]);
}

function describe(element: number, explanation: Explanation): Child[] {
  const node = state.page?.nodes[element];
  const finding = state.isLabelling ? undefined : selectedAmong(state.run?.findings ?? []);
  const [reasons, product] = [verdicts(element, explanation, finding), finding && productFacts(finding)];
  return [
    // A method's reasons can be long, and would push a product's fields out of view.
    ...(finding?.status === 'missed' ? [...reasons, product] : [product, ...reasons]),
    facts('features', [
      ['depth', node?.depth],
      ['fingerprint', hex(node?.fingerprint)],
      ['bits to nearest sibling', explanation.nearestSibling],
      ...explanation.features,
    ]),
    h('code', { class: 'muted' }, explanation.xpath),
  ];
}

export function detailsPane(): HTMLElement {
  const name = h('code', { class: 'grow clip' });
  const parentOfSelected = () => state.page?.nodes[state.selected[0] ?? -1]?.parent ?? -1;
  const parent = h(
    'button',
    { type: 'button', 'data-repeats': true, onclick: () => update({ selected: [parentOfSelected()] }) },
    '↑ Parent',
  );
  const body = h('div', { id: 'details' });

  const draw = async () => {
    const { selected, run, page } = state;
    const [element] = selected;
    const node = page?.nodes[element ?? -1];
    name.textContent = node ? node.tag + node.names : '';
    parent.disabled = parentOfSelected() < 0;
    if (element === undefined)
      return fill(
        body,
        h('p', { class: 'muted' }, 'Select an element to see its features, and why it was kept or dropped.'),
      );
    if (!run) return fill(body);
    const explanation = await ask<Explanation>('explain', { ...run.choice, element });
    if (explanation && state.selected === selected) fill(body, ...describe(element, explanation));
  };
  watch(['selected', 'run', 'isLabelling'], coalesced(draw));
  const heading = h('header', {}, h('h2', {}, 'Element'), name, parent);
  return h('section', { class: 'pane details-pane' }, heading, h('div', { class: 'body' }, labelForm(), body));
}
