import { api } from '../../client/api.ts';
import { attempt, byId, fill, h, notify } from '../../client/dom.ts';
import type { TermsView } from '../views.ts';
import { onSubmit, table } from './parts.ts';

const PATH = '/api/agent/terms';
const SHOWN = 12;

function addedChip(kind: string, term: string) {
  const remove = async () => {
    await api(PATH, { kind, term }, 'DELETE');
    await showTerms();
  };
  return h(
    'span',
    { class: 'chip' },
    term,
    h('button', { type: 'button', 'aria-label': `Remove ${term}`, onclick: remove }, '×'),
  );
}

function rowOf({ kind, terms }: TermsView[number]) {
  const builtIn = terms.filter((entry) => entry.builtIn).map(({ term }) => term);
  const added = terms.filter((entry) => !entry.builtIn).map(({ term }) => addedChip(kind, term));
  const rest = builtIn.slice(SHOWN);
  const more =
    rest.length > 0 && h('details', { class: 'muted' }, h('summary', {}, `${rest.length} more`), rest.join(', '));
  return [h('strong', {}, kind), [builtIn.slice(0, SHOWN).join(', '), more], h('div', { class: 'row' }, ...added)];
}

async function showTerms(): Promise<void> {
  const kinds = await api<TermsView>(PATH);
  const list = byId<HTMLSelectElement>('kind');
  const chosen = list.value || 'maker';
  fill(list, ...kinds.map(({ kind }) => h('option', { selected: kind === chosen }, kind)));
  fill(byId('list'), table(['Kind', 'Built in', 'Added'], kinds.map(rowOf), 'terms'));
}

onSubmit('add', async (fields, form) => {
  const { kind, term } = Object.fromEntries(fields);
  const { added } = await api<{ added: number }>(PATH, { kind, term });
  notify(added > 0 ? `Added "${term}" to ${kind}.` : `"${term}" is known already.`);
  (form.elements.namedItem('term') as HTMLInputElement).value = '';
  await showTerms();
});
attempt(showTerms);
