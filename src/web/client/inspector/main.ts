import type { Setup } from '../../inspector/protocol.ts';
import { api } from '../api.ts';
import { attempt, byId, fill, h } from '../dom.ts';
import { detailsPane } from './details-pane.ts';
import { startEditor } from './editor.ts';
import { labelBar } from './label-bar.ts';
import { listPane } from './list-pane.ts';
import { methodBar } from './method-bar.ts';
import { openBar, startScreen } from './opener.ts';
import { pagePane } from './page-pane.ts';
import { keepRunCurrent, open } from './session.ts';
import { state, update, watch } from './state.ts';
import { treePane } from './tree-pane.ts';

/** A corpus page has an address of its own, to reload or to pass on. A link can open nothing else. */
function placeInAddress() {
  const { corpus, site, page } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return corpus && site && page ? { corpus, site, page } : null;
}

await attempt(async () => {
  update({ setup: await api<Setup>('/api/setup') });
  const start = h('div', { class: 'sheet' });
  const workbench = h('div', { class: 'workbench', hidden: true });
  const showStart = () => fill(start, ...startScreen());
  watch(['page'], () => {
    [start.hidden, workbench.hidden] = [state.page !== null, state.page === null];
    return state.page ?? showStart();
  });
  watch(['page', 'saved'], () =>
    history.replaceState(null, '', state.saved ? `#${new URLSearchParams({ ...state.saved.place })}` : '/'),
  );
  keepRunCurrent();
  startEditor();
  fill(
    workbench,
    methodBar(),
    labelBar(),
    h('div', { class: 'panes' }, pagePane(), treePane(), listPane(), detailsPane()),
  );
  fill(byId('main'), openBar(), start, workbench);
  window.addEventListener('hashchange', () => attempt(() => open(placeInAddress())));
  showStart();
  if (placeInAddress()) await open(placeInAddress());
});
