import type { CorpusSummary, ListedPage } from '../../inspector/protocol.ts';
import { api } from '../api.ts';
import { attempt, fill, h } from '../dom.ts';
import { open } from './session.ts';
import { state } from './state.ts';

const MAX_LISTED = 200;

async function corpusCard({ name, writable }: CorpusSummary): Promise<HTMLElement> {
  const title = h('h2', {}, name);
  const pages = await api<ListedPage[]>(`/api/corpora/${encodeURIComponent(name)}`).catch((error: Error) => error);
  if (pages instanceof Error) return h('section', { class: 'card' }, title, h('p', { class: 'bad' }, pages.message));
  const list = h('div', { class: 'pages' });
  const oninput = () => {
    const matching = pages.filter(({ site, page }) =>
      `${site}/${page}`.toLowerCase().includes(filter.value.trim().toLowerCase()),
    );
    const buttons = matching
      .slice(0, MAX_LISTED)
      .map(({ site, page, products, hasMain }) =>
        h(
          'button',
          { type: 'button', onclick: () => open({ corpus: name, site, page }) },
          h('span', { class: 'grow clip' }, h('b', {}, site), ` / ${page}`),
          hasMain && h('span', { class: 'muted', title: 'has a main product' }, '★'),
          h('span', { class: 'muted', title: 'labelled products' }, products),
        ),
      );
    fill(list, ...buttons, matching.length > MAX_LISTED && h('span', { class: 'muted' }, 'Filter to see the rest.'));
  };
  const filter = h('input', {
    type: 'search',
    placeholder: 'Filter',
    'aria-label': `Filter the pages of ${name}`,
    oninput,
  });
  oninput();
  const products = pages.reduce((sum, page) => sum + page.products, 0);
  const size = h(
    'span',
    { class: 'grow muted' },
    `pages: ${pages.length} · products: ${products.toLocaleString('en')}`,
  );
  return h(
    'section',
    { class: 'card' },
    h('div', { class: 'row' }, title, !writable && h('span', { class: 'badge' }, 'read-only'), size, filter),
    list,
  );
}

export function startScreen(): HTMLElement[] {
  const introduction = h(
    'div',
    {},
    h('h1', {}, 'See what a method finds, and label a corpus'),
    h('span', { class: 'muted' }, 'Open a URL, drop saved pages anywhere, or choose a labelled page.'),
  );
  const cards = state.setup.corpora.map((corpus) => {
    const waiting = h('section', { class: 'card muted' }, `Reading ${corpus.name}…`);
    attempt(async () => waiting.replaceWith(await corpusCard(corpus)));
    return waiting;
  });
  return [introduction, ...cards];
}
