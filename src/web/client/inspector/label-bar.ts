import { attempt, h } from '../dom.ts';
import * as editor from './editor.ts';
import { redo, steps, undo } from './edits.ts';
import { togglePicking } from './fields.ts';
import { likeLabels, proposals, selectedIgnored, selectedLabel } from './items.ts';
import { openNext } from './queue.ts';
import { showSaveDialog } from './save-dialog.ts';
import { hasUnsavedLabels, state, update, watch } from './state.ts';

interface Action {
  /** As `aria-keyshortcuts` writes it. */
  key: string;
  run(): unknown;
  /** Its caption now, and whether it can be done. */
  describe(): [string, unknown];
}

const withCount = (verb: string, count: number, noun: string): [string, boolean] => [
  `${verb} ${count || ''} ${noun}${count === 1 ? '' : 's'}`,
  count > 0,
];

const ACTIONS: Action[] = [
  {
    key: 'S',
    run: editor.acceptSuggestions,
    describe: () => withCount('Accept', proposals().suggested.length, 'suggestion'),
  },
  {
    key: 'P',
    run: editor.toggleSelected,
    describe: () => [selectedLabel() ? 'Remove product' : 'Add product', state.selected.length],
  },
  { key: 'A', run: editor.addLookAlikes, describe: () => withCount('Add', proposals().alike.length, 'look-alike') },
  { key: 'R', run: editor.removeLookAlikes, describe: () => ['Remove all like it', likeLabels().length] },
  { key: 'J', run: () => togglePicking('join'), describe: () => ['Join…', state.selected.length] },
  { key: 'M', run: editor.makeMain, describe: () => ['Main product', state.selected.length] },
  {
    key: 'I',
    run: editor.toggleIgnored,
    describe: () => [selectedIgnored() ? 'Stop ignoring' : 'Ignore', state.selected.length],
  },
  { key: 'Control+Z', run: undo, describe: () => ['Undo', steps.undo.length] },
  { key: 'Control+Shift+Z', run: redo, describe: () => ['Redo', steps.redo.length] },
  { key: 'Control+S', run: showSaveDialog, describe: () => ['Save…', true] },
];

function onKey(event: KeyboardEvent): void {
  if (!state.page || event.altKey || document.querySelector('dialog[open]')) return;
  const modifiers = event.ctrlKey || event.metaKey ? `Control+${event.shiftKey ? 'Shift+' : ''}` : '';
  const key = modifiers + event.key.toUpperCase();
  const target = event.target as HTMLElement;
  if (key === 'ESCAPE') update({ picking: null });
  if (target.matches('input:not([type=range], [type=checkbox]), select') && key !== 'Control+S') return;
  if (key === 'L') update({ isLabelling: !state.isLabelling });
  if (key === 'N') attempt(openNext);
  const action = state.isLabelling && ACTIONS.find((candidate) => candidate.key === key);
  if (!action) return;
  event.preventDefault();
  if (action.describe()[1]) attempt(action.run);
}

export function labelBar(): HTMLElement {
  const buttons = ACTIONS.map(({ key, run }) =>
    h('button', {
      type: 'button',
      'aria-keyshortcuts': key,
      title: `Key: ${key}`,
      'data-repeats': key.endsWith('Z'),
      onclick: run,
    }),
  );
  const save = buttons.pop() as HTMLButtonElement;
  save.className = 'primary';
  const status = h('span', { id: 'save-status', class: 'clip muted number' });
  const bar = h(
    'div',
    { class: 'bar label-bar', role: 'group', 'aria-label': 'Labelling', hidden: true },
    ...buttons,
    status,
    save,
  );
  watch(['isLabelling', 'marks', 'drafts', 'saved', 'selected', 'lookAlikes', 'run'], () => {
    bar.hidden = !state.isLabelling;
    if (bar.hidden) return;
    [...buttons, save].forEach((button, i) => {
      const [caption, isPossible] = (ACTIONS[i] as Action).describe();
      button.textContent = caption;
      button.disabled = !isPossible;
    });
    status.textContent = hasUnsavedLabels()
      ? 'Unsaved changes'
      : state.saved
        ? `Saved in ${state.saved.place.corpus}`
        : '';
  });
  document.addEventListener('keydown', onKey);
  window.addEventListener('beforeunload', (event) => hasUnsavedLabels() && event.preventDefault());
  return bar;
}
