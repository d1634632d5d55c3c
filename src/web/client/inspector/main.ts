import type { Setup } from '../../inspector/protocol.ts';
import { api } from '../api.ts';
import { attempt, byId, fill, h } from '../dom.ts';
import { followAddress } from './address.ts';
import { detailsPane } from './details-pane.ts';
import { startEditor } from './editor.ts';
import { labelBar } from './label-bar.ts';
import { listPane } from './list-pane.ts';
import { methodBar } from './method-bar.ts';
import { openBar } from './open-bar.ts';
import { pagePane } from './page-pane.ts';
import { queueBar } from './queue.ts';
import { keepRunCurrent } from './session.ts';
import { startScreen } from './start-screen.ts';
import { state, update, watch } from './state.ts';
import { treePane } from './tree-pane.ts';

await attempt(async () => {
  update({ setup: await api<Setup>('/api/setup') });
  const start = h('div', { class: 'sheet' });
  const workbench = h('div', { class: 'workbench', hidden: true });
  const showStart = () => fill(start, ...startScreen());
  watch(['page'], () => {
    [start.hidden, workbench.hidden] = [state.page !== null, state.page === null];
    return state.page ?? showStart();
  });
  keepRunCurrent();
  startEditor();
  fill(
    workbench,
    methodBar(),
    labelBar(),
    h('div', { class: 'panes' }, pagePane(), treePane(), listPane(), detailsPane()),
  );
  fill(byId('main'), openBar(), queueBar(), start, workbench);
  showStart();
  await followAddress();
});
