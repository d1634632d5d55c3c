import { api } from '../../client/api.ts';
import { attempt, byId, fill, h, notify } from '../../client/dom.ts';
import type { TermsView } from '../views.ts';
import { onSubmit, table } from './parts.ts';

type Kind = TermsView[number]['kinds'][number];

const PATH = '/api/agent/terms';
const SHOWN = 12;

const chooser = byId<HTMLSelectElement>('kind');
let kinds: Kind[] = [];

/** Keeps a right-to-left term from reordering the list around it. */
const isolated = (term: string) => `\u2068${term}\u2069`;

function addedChip(kind: string, term: string) {
  const remove = async () => {
    await api(PATH, { kind, term }, { method: 'DELETE' });
    notify(`Removed "${term}".`);
    await showTerms();
  };
  return h(
    'span',
    { class: 'chip' },
    term,
    h('button', { type: 'button', 'aria-label': `Remove ${term}`, onclick: remove }, '×'),
  );
}

function rowOf({ kind, name, meaning, terms }: Kind) {
  const builtIn = terms.filter((entry) => entry.builtIn).map(({ term }) => isolated(term));
  const added = terms.filter((entry) => !entry.builtIn).map(({ term }) => addedChip(kind, term));
  const rest = builtIn.slice(SHOWN);
  const more =
    rest.length > 0 && h('details', { class: 'muted' }, h('summary', {}, `${rest.length} more`), rest.join(', '));
  return [
    [h('strong', {}, name), h('div', { class: 'muted' }, meaning)],
    [builtIn.slice(0, SHOWN).join(', '), more],
    added.length > 0 && h('div', { class: 'row' }, ...added),
  ];
}

function showMeaning(): void {
  fill(byId('meaning'), `${kinds.find(({ kind }) => kind === chooser.value)?.meaning}.`);
}

async function showTerms(): Promise<void> {
  const groups = await api<TermsView>(PATH);
  if (kinds.length === 0) {
    kinds = groups.flatMap((group) => group.kinds);
    const option = ({ kind, name }: Kind) => h('option', { value: kind, selected: kind === 'maker' }, name);
    fill(chooser, ...groups.map(({ group, kinds }) => h('optgroup', { label: group }, ...kinds.map(option))));
    showMeaning();
  }
  const cardOf = ({ group, kinds }: TermsView[number]) =>
    h(
      'section',
      { class: 'card' },
      h('h2', {}, group),
      table(['Kind', 'Built in', 'Added'], kinds.map(rowOf), 'terms'),
    );
  fill(byId('list'), ...groups.map(cardOf));
}

onSubmit('add', async (fields, form) => {
  const { kind, term } = Object.fromEntries(fields);
  const { added } = await api<{ added: number }>(PATH, { kind, term });
  notify(
    added > 0
      ? `Added "${term}" to ${kinds.find((known) => known.kind === kind)?.name}.`
      : `"${term}" is known already.`,
  );
  const input = form.elements.namedItem('term') as HTMLInputElement;
  if (input.value === term) input.value = '';
  await showTerms();
});
chooser.addEventListener('change', showMeaning);
attempt(showTerms);
