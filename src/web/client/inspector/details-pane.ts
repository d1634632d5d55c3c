import type { Explanation } from '../../inspector/protocol.ts';
import { type Child, fill, h } from '../dom.ts';
import { formatAmount, markAround } from './items.ts';
import { labelForm } from './label-form.ts';
import { ask, coalesced } from './session.ts';
import { state, update, watch } from './state.ts';
import { hex } from './tree-pane.ts';

function facts(name: string, pairs: [string, Child][]): HTMLElement {
  const known = pairs.filter(([, value]) => value !== undefined && value !== null && value !== '');
  return h('dl', { class: name }, ...known.map(([term, value]) => h('div', {}, h('dt', {}, term), h('dd', {}, value))));
}

function verdicts(element: number, { candidates }: Explanation): Child[] {
  const isOwn = ({ elements }: Explanation['candidates'][number]) => elements.includes(element);
  const lines = candidates.map((candidate) => {
    const { elements, kept, reason } = candidate;
    const tag = `<${state.page?.nodes[elements[0] ?? 0]?.tag}>`;
    const outer = h('button', { type: 'button', onclick: () => update({ selected: elements }) }, tag);
    const verdict = h('b', { class: kept ? 'good' : 'bad' }, kept ? 'Kept' : 'Dropped');
    return h('p', {}, verdict, ...(isOwn(candidate) ? [] : [' as part of ', outer]), `: ${reason}`);
  });
  const never = h(
    'p',
    {},
    h('b', {}, 'Never a candidate'),
    `: ${state.run?.name ?? 'the method'} did not propose this element.`,
  );
  return candidates.some((candidate) => candidate.kept || isOwn(candidate)) ? lines : [never, ...lines];
}

function describe(element: number, explanation: Explanation): Child[] {
  const node = state.page?.nodes[element];
  const finding = state.isLabelling ? undefined : markAround(state.run?.findings ?? [], element);
  const { title, price, old_price, currency, link, image } = finding?.fields ?? {};
  return [
    ...verdicts(element, explanation),
    facts('fields', [
      [finding?.status ?? '', finding?.detail],
      ['title', title],
      ['price', `${formatAmount(price)} ${currency ?? ''}`.trim()],
      ['old price', formatAmount(old_price)],
      ['link', link],
      ['image', image],
    ]),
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
  const parent = h('button', { type: 'button', onclick: () => update({ selected: [parentOfSelected()] }) }, '↑ Parent');
  const body = h('div', { id: 'details' });

  const draw = async () => {
    const { selected, choice, page } = state;
    const [element] = selected;
    const node = page?.nodes[element ?? -1];
    name.textContent = node ? node.tag + node.names : '';
    parent.disabled = parentOfSelected() < 0;
    if (element === undefined)
      return fill(
        body,
        h('p', { class: 'muted' }, 'Select an element to see its features, and why it was kept or dropped.'),
      );
    const explanation = await ask<Explanation>('explain', { ...choice, element });
    if (explanation && state.selected === selected) fill(body, ...describe(element, explanation));
  };
  watch(['selected', 'run', 'isLabelling'], coalesced(draw));
  const heading = h('header', {}, h('h2', {}, 'Element'), name, parent);
  return h('section', { class: 'pane details-pane' }, heading, h('div', { class: 'body' }, labelForm(), body));
}
