import { download, fill, h } from '../dom.ts';
import { formatAmount, KINDS, type Kind, type ListItem, listedItems, selectedAmong } from './items.ts';
import { open, sendAboutPage } from './session.ts';
import { state, update, watch } from './state.ts';
import { VirtualList } from './virtual-list.ts';

function itemRow({ status, fields, text, detail }: ListItem): HTMLElement {
  const [sign, word] = KINDS[status];
  const title = fields.title ?? text;
  const remark =
    [
      fields.availability !== 'in_stock' && fields.availability?.replaceAll('_', ' '),
      status !== 'found' && status !== 'label' && word,
      detail,
    ]
      .filter(Boolean)
      .join(' · ') || fields.link;
  return h(
    'div',
    { role: 'option' },
    h('span', { class: `sign ${status}`, 'aria-hidden': true }, sign),
    h(
      'span',
      { class: 'grow' },
      h('span', { class: 'clip', title }, title || '(no text)'),
      h(
        'span',
        { class: 'clip small', title: remark },
        fields.price != null && h('b', {}, `${formatAmount(fields.price)} ${fields.currency ?? ''} `),
        fields.old_price != null && h('s', {}, formatAmount(fields.old_price)),
        ` ${remark ?? ''}`,
      ),
    ),
  );
}

function emptyNote(): HTMLElement | null {
  const { isLabelling, page, run } = state;
  if (isLabelling)
    return h(
      'p',
      {},
      'Click a card on the page, or accept the suggestions. A page that sells nothing is saved with no labels.',
    );
  if (!run) return h('p', {}, state.runError ? 'No result.' : 'Running…');
  const url = page?.fetched;
  if (!page?.scriptBuilt || url?.render)
    return h('p', {}, `${run.name} finds no product here. Select an element to see why.`);
  return h(
    'p',
    {},
    'No products, and the page looks script-built. ',
    url
      ? h('button', { type: 'button', onclick: () => open({ ...url, render: true }) }, 'Run its scripts')
      : 'Open its URL with “Run scripts”.',
  );
}

function scoreLine(): HTMLElement | false {
  const scores = !state.isLabelling && state.run?.scores;
  if (!scores) return false;
  const percent = (fraction: number) => `\u00a0${(fraction * 100).toFixed(1)}%`;
  return h(
    'p',
    { id: 'scores' },
    `precision${percent(scores.precision)} · recall${percent(scores.recall)} · F1${percent(scores.f1)}`,
  );
}

export function listPane(): HTMLElement {
  let items: ListItem[] = [];
  const list = new VirtualList({
    id: 'products',
    role: 'listbox',
    label: 'Products',
    rowHeight: 48,
    row: (position) => itemRow(items[position] as ListItem),
    onMove: (position) => update({ selected: [...(items[position]?.elements ?? [])] }),
  });
  const title = h('h2');
  const setting = h('code', { id: 'setting', class: 'grow clip muted' });
  const counts = h('div', { id: 'counts', class: 'row', role: 'status' });
  const saveCsv = async () =>
    download(`${state.page?.place.page}.csv`, await (await sendAboutPage('csv', state.choice)).blob());
  const csv = h('button', { type: 'button', 'aria-label': 'Download CSV', onclick: saveCsv }, '↓ CSV');

  const draw = (reveal: boolean) => {
    const active = selectedAmong(items);
    list.show(items.length, active ? items.indexOf(active) : -1, reveal);
  };
  const count = (kind: Kind) => {
    const total = items.filter(({ status }) => status === kind).length;
    return (
      total > 0 &&
      h(
        'span',
        { class: 'count' },
        h('span', { class: `sign ${kind}`, 'aria-hidden': true }, KINDS[kind][0]),
        `${total} ${KINDS[kind][1]}`,
      )
    );
  };
  watch(['run', 'runError', 'marks', 'drafts', 'isLabelling'], () => {
    const { isLabelling, run, page } = state;
    items = listedItems();
    list.element.ariaBusy = 'false';
    title.textContent = isLabelling ? 'Labels' : 'Products';
    setting.textContent = isLabelling ? '' : (run?.name ?? '');
    setting.title = `--method ${run?.name}`;
    csv.hidden = isLabelling || !run;
    const caveat =
      !isLabelling &&
      run?.isTrainedHere &&
      h('p', {}, `${run.name} was trained or developed on this site, which flatters it.`);
    const warnings = page?.warnings.map((warning) => h('p', {}, `Warning: ${warning}.`)) ?? [];
    fill(
      counts,
      ...(Object.keys(KINDS) as Kind[]).map(count),
      scoreLine(),
      ...warnings,
      items.length === 0 && emptyNote(),
      caveat,
    );
    draw(false);
  });
  watch(['selected'], () => draw(true));
  // Until the method has run again, the rows are the last setting's.
  watch(['choice'], () => list.element.setAttribute('aria-busy', String(!state.isLabelling)));
  return h('section', { class: 'pane list-pane' }, h('header', {}, title, setting, csv), counts, list.element);
}
