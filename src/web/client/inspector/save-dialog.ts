import type { Marks, Place, Saved, Setup } from '../../inspector/protocol.ts';
import { ApiError, api } from '../api.ts';
import { showDialog } from '../dialog.ts';
import { byId, counted, h, notify } from '../dom.ts';
import { forgetSteps, queued, steps } from './edits.ts';
import { commitDrafts, fieldName } from './fields.ts';
import { labelOf } from './items.ts';
import { ask } from './session.ts';
import { type Draft, NO_MARKS, state, update } from './state.ts';

const CONFLICT = 409;

let lastPlace: Place | undefined;

function contentOf({ products, main }: Marks): string {
  const listed = counted(products.length, 'product');
  return main ? `a main product${products.length > 0 ? ` and ${listed}` : ''}` : listed;
}

async function store(place: Place, marks: Marks, options: { overrule?: boolean; addColumns?: boolean }): Promise<void> {
  const { saved } = state;
  const isSamePlace = (['corpus', 'site', 'page'] as const).every((key) => saved?.place[key] === place[key]);
  const answer = await ask<Saved>('save', {
    ...place,
    ...options,
    marks,
    base: (isSamePlace && saved?.marks) || NO_MARKS,
  });
  if (!answer) return;
  lastPlace = place;
  // An undo past this point would silently take another editor's labels out again.
  if (answer.isMerged) forgetSteps();
  // Labels that were left out stay, unsaved. Fields that were are a step back.
  const shown = contentOf(answer.whole) === contentOf(answer.marks) ? answer.marks : answer.whole;
  if (answer.note && shown !== answer.whole) steps.undo.push(answer.whole);
  update({ marks: shown, saved: { place, marks: answer.marks } });
  const done = `Saved ${contentOf(answer.marks)} in ${place.corpus}`;
  const run = queued(() => {
    if (state.marks !== shown) throw new Error('The labels have changed since; save again.');
    return store(place, answer.whole, { addColumns: true });
  });
  if (answer.note) notify(`${done}, but ${answer.note}.`, 'error', { label: 'Add, blank on other pages', run });
  else notify(`${done}${answer.isMerged ? ', with the changes that were saved from elsewhere' : ''}.`);
  update({ setup: await api<Setup>('/api/setup') });
}

const save = queued((place: Place, overrule: boolean) => store(place, state.marks, { overrule }));

function pointAt(draft: Draft): void {
  update({ selected: labelOf(draft)?.elements ?? [] });
  byId(`field-${draft.field}`).focus();
  notify(
    `Not saved: correct the ${fieldName(draft.field)} first${draft.problem ? `; ${draft.problem}` : ''}.`,
    'error',
  );
}

function corpusInput(preferred: (string | undefined)[]): [HTMLInputElement | HTMLSelectElement, HTMLElement] {
  const { corpora, canCreate } = state.setup;
  const writable = corpora.filter((corpus) => corpus.writable).map(({ name }) => name);
  const chosen = preferred.find((name) => name && writable.includes(name));
  const options = writable.map((value) => h('option', { value, selected: value === chosen }, value));
  if (!canCreate) {
    const select = h('select', { required: true }, ...options);
    return [select, h('label', {}, 'Corpus', select)];
  }
  const input = h('input', { list: 'corpora', required: true, value: chosen ?? 'my-shops', autocomplete: 'off' });
  return [
    input,
    h('div', {}, h('label', {}, 'Corpus, new or existing', input), h('datalist', { id: 'corpora' }, ...options)),
  ];
}

export async function showSaveDialog(): Promise<void> {
  await commitDrafts();
  const { saved, page, marks, drafts } = state;
  if (drafts[0]) return pointAt(drafts[0]);
  const start = saved?.place ?? (page?.place as Place);
  const [corpus, corpusField] = corpusInput([start.corpus, lastPlace?.corpus]);
  const site = h('input', {
    name: 'site',
    required: true,
    value: start.site,
    placeholder: 'shop.example',
    autofocus: start.site === '',
  });
  const name = h('input', { required: true, value: start.page });
  const overrule = h('button', { type: 'submit', hidden: true }, 'Keep my versions');
  for (const input of [corpus, site, name])
    input.addEventListener('input', () => overrule.toggleAttribute('hidden', true));

  const submit = (submitter: HTMLElement | null) =>
    save(
      { corpus: corpus.value.trim(), site: site.value.trim(), page: name.value.trim() },
      submitter === overrule,
    ).catch((error: Error) => {
      overrule.hidden = !(error instanceof ApiError && error.status === CONFLICT);
      throw new Error(`Not saved: ${error.message}. Your labels are still here.`);
    });
  showDialog({
    title:
      marks.main || marks.products.length > 0
        ? `Save the page with ${contentOf(marks)}`
        : 'Save as a page that sells nothing',
    fields: [corpusField, h('label', {}, 'Site', site), h('label', {}, 'Page', name)],
    action: 'Save',
    alternatives: [overrule],
    submit,
  });
}
