import type { Marks, Place, Saved, Setup } from '../../inspector/protocol.ts';
import { ApiError, api } from '../api.ts';
import { byId, h, notify } from '../dom.ts';
import { history, inTurn } from './editor.ts';
import { ask } from './session.ts';
import { NO_MARKS, state, update } from './state.ts';

const CONFLICT = 409;

let lastCorpus: string | undefined;

const productsIn = ({ products: { length } }: Marks) => `${length} product${length === 1 ? '' : 's'}`;

const save = inTurn(async (place: Place, overrule: boolean) => {
  const { marks, saved } = state;
  const isSamePlace = (['corpus', 'site', 'page'] as const).every((key) => saved?.place[key] === place[key]);
  const answer = await ask<Saved>('save', {
    ...place,
    marks,
    base: (isSamePlace && saved?.marks) || NO_MARKS,
    overrule,
  });
  if (!answer) return;
  lastCorpus = place.corpus;
  const ordered = (list: object[]) =>
    list
      .map((mark) => JSON.stringify(mark))
      .sort()
      .join();
  const isMerged =
    ordered(answer.whole.products) + ordered(answer.whole.ignored) !== ordered(marks.products) + ordered(marks.ignored);
  // An undo past this point would silently take another editor's labels out again.
  if (isMerged) Object.assign(history, { undo: [], redo: [] });
  if (answer.note) history.undo.push(answer.whole);
  update({ marks: answer.marks, saved: { place, marks: answer.marks } });
  const remark = answer.note
    ? `; ${answer.note}, then undo and save again`
    : isMerged
      ? ', with the changes that were saved from elsewhere'
      : '';
  notify(`Saved ${productsIn(answer.marks)} in ${place.corpus}${remark}.`, answer.note ? 'error' : 'info');
  update({ setup: await api<Setup>('/api/setup') });
});

export function showSaveDialog(): void {
  const { setup, saved, page } = state;
  const writable = setup.corpora.filter((corpus) => corpus.writable).map(({ name }) => name);
  const start = saved?.place ?? (page?.place as Place);
  const preferred = [start.corpus, lastCorpus].find((name) => name && writable.includes(name));
  const corpus = setup.canCreate
    ? h('input', {
        name: 'corpus',
        list: 'corpora',
        required: true,
        value: preferred ?? 'my-shops',
        autocomplete: 'off',
      })
    : h(
        'select',
        { name: 'corpus', required: true },
        ...writable.map((name) => h('option', { selected: name === preferred }, name)),
      );
  const site = h('input', {
    name: 'site',
    required: true,
    value: start.site,
    placeholder: 'shop.example',
    autofocus: start.site === '',
  });
  const name = h('input', { name: 'page', required: true, value: start.page });
  const problem = h('p', { class: 'bad', role: 'alert' });
  const overrule = h('button', { type: 'submit', hidden: true }, 'Keep my versions');
  const submit = h('button', { type: 'submit', class: 'primary' }, 'Save');

  const onsubmit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (submit.disabled) return;
    submit.disabled = true;
    try {
      await save(
        { corpus: corpus.value.trim(), site: site.value.trim(), page: name.value.trim() },
        event.submitter === overrule,
      );
      dialog.close();
    } catch (error) {
      overrule.hidden = !(error instanceof ApiError && error.status === CONFLICT);
      problem.textContent = `Not saved: ${(error as Error).message}. Your labels are still here.`;
      if (!dialog.open) notify(problem.textContent, 'error');
    } finally {
      submit.disabled = false;
    }
  };
  const oninput = () => {
    overrule.hidden = true;
  };
  const dialog: HTMLDialogElement = h(
    'dialog',
    { 'aria-label': 'Save the labels', onclose: () => dialog.remove() },
    h(
      'form',
      { onsubmit, oninput },
      h(
        'h2',
        {},
        state.marks.products.length > 0
          ? `Save the page with ${productsIn(state.marks)}`
          : 'Save as a page that sells nothing',
      ),
      h('label', {}, setup.canCreate ? 'Corpus, new or existing' : 'Corpus', corpus),
      h('datalist', { id: 'corpora' }, ...writable.map((value) => h('option', { value }))),
      h('label', {}, 'Site', site),
      h('label', {}, 'Page', name),
      problem,
      h(
        'div',
        { class: 'row' },
        submit,
        overrule,
        h('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel'),
      ),
    ),
  );
  byId('main').append(dialog);
  dialog.showModal();
}
