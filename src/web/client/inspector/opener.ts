import type { CorpusOffer, ListedPage } from '../../inspector/protocol.ts';
import { api } from '../api.ts';
import { attempt, fill, h } from '../dom.ts';
import { open } from './session.ts';
import { state, watch } from './state.ts';

const MAX_LISTED = 200;

/** `shop.example/list` is how people type an address; one on this machine rarely has a certificate. */
function withScheme(typed: string): string {
  if (/^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed)) return typed;
  return `${/^(localhost|127\.|\[::1\])/.test(typed) ? 'http' : 'https'}://${typed}`;
}

export function openBar(): HTMLElement {
  const url = h('input', {
    class: 'grow',
    required: true,
    inputmode: 'url',
    'aria-label': 'URL',
    placeholder: 'https://shop.example/phones',
  });
  const render = h('input', { type: 'checkbox' });
  const onchange = () => {
    const [chosen] = file.files ?? [];
    file.value = '';
    return chosen && open(chosen);
  };
  const file = h('input', { type: 'file', hidden: true, onchange });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    return open({ url: withScheme(url.value.trim()), render: render.checked });
  };
  const back = h('button', { type: 'button', hidden: true, onclick: () => open(null) }, '← Corpora');
  watch(['page'], () => {
    back.hidden = !state.page;
  });
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    const [dropped] = event.dataTransfer?.files ?? [];
    if (!dropped) return;
    event.preventDefault();
    attempt(() => open(dropped));
  });
  return h(
    'form',
    { class: 'bar open-bar', onsubmit },
    back,
    url,
    h(
      'label',
      { title: 'Render the page in Chromium first, for a shop that builds its list by script' },
      render,
      'Run scripts',
    ),
    h('button', { type: 'submit', class: 'primary' }, 'Open'),
    h('button', { type: 'button', onclick: () => file.click() }, 'Open a file…'),
    file,
  );
}

async function corpusCard({ name, writable }: CorpusOffer): Promise<HTMLElement> {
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
      .map(({ site, page, products }) =>
        h(
          'button',
          { type: 'button', onclick: () => open({ corpus: name, site, page }) },
          h('span', { class: 'grow clip' }, h('b', {}, site), ` / ${page}`),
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
    h('span', { class: 'muted' }, 'Open a URL, drop a saved page anywhere, or choose a labelled page.'),
  );
  const cards = state.setup.corpora.map((corpus) => {
    const waiting = h('section', { class: 'card muted' }, `Reading ${corpus.name}…`);
    attempt(async () => waiting.replaceWith(await corpusCard(corpus)));
    return waiting;
  });
  return [introduction, ...cards];
}
