import { attempt, h } from '../dom.ts';
import { removePage, showRenameDialog } from './move-page.ts';
import { openFiles } from './queue.ts';
import { open } from './session.ts';
import { state, watch } from './state.ts';

/** `shop.example/list` is how people type an address; one on this machine rarely has a certificate. */
function withScheme(typed: string): string {
  if (/^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed)) return typed;
  return `${/^(localhost|127\.|\[::1\])/.test(typed) ? 'http' : 'https'}://${typed}`;
}

export function openBar(): HTMLElement {
  const url = h('input', {
    id: 'url',
    class: 'grow',
    required: true,
    inputmode: 'url',
    'aria-label': 'URL',
    placeholder: 'https://shop.example/phones',
  });
  const render = h('input', { id: 'render', type: 'checkbox' });
  const onchange = () => {
    const chosen = [...(file.files ?? [])];
    file.value = '';
    return openFiles(chosen);
  };
  const file: HTMLInputElement = h('input', { type: 'file', multiple: true, hidden: true, onchange });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    return open({ url: withScheme(url.value.trim()), render: render.checked });
  };
  const back = h('button', { type: 'button', hidden: true, onclick: () => open(null) }, '← Corpora');
  const rename = h('button', { type: 'button', hidden: true, onclick: showRenameDialog }, 'Rename page…');
  const remove = h('button', { type: 'button', hidden: true, onclick: removePage }, 'Delete page…');
  watch(['page', 'saved', 'setup'], () => {
    back.hidden = !state.page;
    rename.hidden = remove.hidden = !state.setup.corpora.some(
      ({ name, writable }) => writable && name === state.saved?.place.corpus,
    );
  });
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    const dropped = [...(event.dataTransfer?.files ?? [])];
    if (dropped.length === 0) return;
    event.preventDefault();
    attempt(() => openFiles(dropped));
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
    h('button', { type: 'button', onclick: () => file.click() }, 'Open files…'),
    file,
    rename,
    remove,
  );
}
