import { api } from '../../client/api.ts';
import { attempt, byId, counted, fill, h, notify } from '../../client/dom.ts';
import type { CheckView, WatchesView } from '../views.ts';
import { badge, onSubmit, outsideLink, resetIfUnchanged, table } from './parts.ts';
import { badges } from './products.ts';
import { runTask } from './tasks.ts';

const PATH = '/api/agent/watches';

function watchCard({ id, url, name, below, checked, offers }: WatchesView[number]): HTMLElement {
  const remove = async () => {
    await api(PATH, { id }, { method: 'DELETE' });
    notify(`No longer watching ${name}.`);
    await showWatches();
  };
  const heading = h(
    'div',
    { class: 'row' },
    h('h2', {}, outsideLink(url, name)),
    below && badge(`below ${below}`),
    h('span', { class: 'muted checked' }, `checked ${checked}`),
    h('button', { type: 'button', 'aria-label': `Stop watching ${name}`, onclick: remove }, 'Stop watching'),
  );
  const rows = offers.map(({ price, notes, shop, title }) => [h('strong', {}, price), badges(notes), shop, title]);
  const content =
    rows.length > 0
      ? table(['#Price', '', 'Shop', 'Title'], rows, 'offers')
      : h('span', { class: 'muted' }, 'No offers yet.');
  return h('section', { class: 'card stack' }, heading, content);
}

async function showWatches(): Promise<void> {
  const watches = await api<WatchesView>(PATH);
  fill(
    byId('list'),
    ...watches.map(watchCard),
    watches.length === 0 && h('div', { class: 'card muted' }, 'Nothing is watched yet.'),
  );
  byId('check').hidden = watches.length === 0;
}

/** A change is told only once, so those of earlier checks stay on the screen. */
function showFindings({ changes, errors }: CheckView): void {
  if (changes.length + errors.length === 0) return;
  const rows = changes.map(({ shop, title, link, before, now }) => [
    outsideLink(link, title),
    shop,
    before,
    h('strong', {}, now),
  ]);
  const failures = errors.map(({ source, error }) => h('li', { class: 'bad' }, `${source}: ${error}`));
  byId('changes').prepend(
    h(
      'section',
      { class: 'card stack' },
      h('h2', {}, `${rows.length > 0 ? 'Changes' : 'Failures'} at ${new Date().toLocaleTimeString()}`),
      rows.length > 0 && table(['Title', 'Shop', '#Before', '#Now'], rows),
      failures.length > 0 && h('ul', { class: 'remarks' }, ...failures),
    ),
  );
}

const check = () =>
  runTask('Checking all that is watched…', async (signal) => {
    const found = await api<CheckView>('/api/agent/check', {}, { signal });
    showFindings(found);
    await showWatches();
    return `${counted(found.changes.length, 'change')}${found.errors.length > 0 ? `, and ${counted(found.errors.length, 'failure')}` : ''}.`;
  });

onSubmit('add', (fields, form) => {
  const target = String(fields.get('target')).trim();
  return runTask(`Reading ${target}…`, async (signal) => {
    showFindings(await api<CheckView>(PATH, { target, below: fields.get('below') }, { signal }));
    resetIfUnchanged(form, fields);
    await showWatches();
    return `Watching ${target}.`;
  });
});
byId('check').addEventListener('click', check);
byId<HTMLInputElement>('target').value = new URLSearchParams(location.search).get('q') ?? '';
attempt(showWatches);
