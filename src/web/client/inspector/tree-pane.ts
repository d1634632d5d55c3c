import type { OutlineNode } from '../../inspector/protocol.ts';
import { attempt, h } from '../dom.ts';
import { choose } from './editor.ts';
import { KINDS, type Kind, listedItems } from './items.ts';
import { state, update, watch } from './state.ts';
import { VirtualList } from './virtual-list.ts';

const MAX_INDENT = 110;

export const hex = (fingerprint: number | undefined) => fingerprint?.toString(16).padStart(8, '0');

export function treePane(): HTMLElement {
  const expanded = new Set<number>();
  let rows: { index: number; level: number }[] = [];
  let flags = new Map<number, Kind>();
  let indent = 0;
  // Apart from the selection only while a field is being picked.
  let cursor = -1;
  const nodeAt = (index: number) => state.page?.nodes[index] as OutlineNode;

  const row = (position: number) => {
    const { index, level } = rows[position] as (typeof rows)[number];
    const { tag, names, text, end, depth, fingerprint } = nodeAt(index);
    const isOpen = end > index ? expanded.has(index) : undefined;
    const flag = flags.get(index);
    const onclick = (event: Event) => {
      event.stopPropagation();
      expand(index, !isOpen);
    };
    const twisty = h(
      'span',
      { class: 'twisty', 'aria-hidden': true, onclick },
      isOpen !== undefined && (isOpen ? '▾' : '▸'),
    );
    twisty.style.marginLeft = `${level * indent}px`;
    return h(
      'div',
      { role: 'treeitem', 'aria-level': level + 1, 'aria-expanded': isOpen },
      twisty,
      flag && h('span', { class: `sign ${flag}`, title: KINDS[flag][1] }, KINDS[flag][0]),
      h('span', { class: 'grow clip' }, h('b', {}, tag), names, h('i', {}, ` ${text}`)),
      h('span', { class: 'depth' }, depth),
      h('span', { class: 'print' }, hex(fingerprint)),
    );
  };
  const moveTo = (index: number) => {
    cursor = index;
    if (state.picking) draw(true);
    else update({ selected: [index] });
  };
  const onMove = (position: number) => moveTo(rows[position]?.index ?? 0);
  const list = new VirtualList({ id: 'tree', role: 'tree', label: 'DOM tree', rowHeight: 22, row, onMove });

  function draw(reveal: boolean): void {
    const nodes = state.page?.nodes ?? [];
    const levels = new Map([[-1, -1]]);
    let deepest = 1;
    rows = [];
    for (let index = 0; index < nodes.length; index = expanded.has(index) ? index + 1 : nodeAt(index).end + 1) {
      const level = (levels.get(nodeAt(index).parent) ?? 0) + 1;
      levels.set(index, level);
      deepest = Math.max(deepest, level);
      rows.push({ index, level });
    }
    indent = Math.min(12, MAX_INDENT / deepest);
    list.show(
      rows.length,
      rows.findIndex(({ index }) => index === cursor),
      reveal,
    );
  }

  function expand(index: number, isOpen: boolean): void {
    if (isOpen) expanded.add(index);
    else expanded.delete(index);
    draw(false);
  }

  const expandAround = (index: number) => {
    for (let above = nodeAt(index)?.parent ?? -1; above >= 0; above = nodeAt(above).parent) expanded.add(above);
  };

  list.element.addEventListener('keydown', ({ key }) => {
    const node = nodeAt(cursor);
    if (!node) return;
    const isOpen = expanded.has(cursor);
    if (key === 'ArrowRight' && node.end > cursor && isOpen) moveTo(cursor + 1);
    else if (key === 'ArrowRight' && node.end > cursor) expand(cursor, true);
    if (key === 'ArrowLeft' && isOpen) expand(cursor, false);
    if (key === 'ArrowLeft' && !isOpen && node.parent >= 0) moveTo(node.parent);
    if (key === 'Enter') attempt(() => choose(cursor));
  });
  list.element.addEventListener('click', () => attempt(() => state.picking && choose(cursor)));

  watch(['page'], () => {
    expanded.clear();
    expanded.add(0).add(state.page?.nodes.findIndex(({ tag }) => tag === 'body') ?? 0);
  });
  watch(['page', 'selected'], () => {
    cursor = state.selected[0] ?? -1;
    expandAround(cursor);
    draw(true);
  });
  watch(['run', 'marks', 'isLabelling'], () => {
    const items = listedItems();
    if (flags.size === 0 && items[0]) expandAround(items[0].elements[0] ?? 0);
    flags = new Map(items.flatMap(({ elements, status }) => elements.map((element) => [element, status])));
    draw(false);
  });
  const heading = h(
    'header',
    {},
    h('h2', { class: 'grow' }, 'DOM tree'),
    h('span', { class: 'muted' }, 'depth · fingerprint'),
  );
  return h('section', { class: 'pane tree-pane' }, heading, list.element);
}
