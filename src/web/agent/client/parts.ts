import { attempt, byId, type Child, h } from '../../client/dom.ts';

export function onSubmit(id: string, handle: (fields: FormData, form: HTMLFormElement) => Promise<void>): void {
  const form = byId<HTMLFormElement>(id);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(() => handle(new FormData(form), form));
  });
}

/** Empties a form after its work, unless the user has typed on meanwhile. */
export function resetIfUnchanged(form: HTMLFormElement, submitted: FormData): void {
  if (JSON.stringify([...new FormData(form)]) === JSON.stringify([...submitted])) form.reset();
}

/** Calls `show` with the query in the address: now, after Back, and when the search form puts a new one there. */
export function followQuery(show: (query: string, isFirst: boolean) => unknown): void {
  const current = () => new URLSearchParams(location.search).get('q') ?? '';
  const follow = (isFirst: boolean) => {
    byId<HTMLInputElement>('query').value = current();
    return attempt(() => show(current(), isFirst));
  };
  onSubmit('ask', (fields) => {
    const q = String(fields.get('q')).trim();
    if (q !== current()) history.pushState(null, '', q ? `?${new URLSearchParams({ q })}` : location.pathname);
    return follow(false);
  });
  window.addEventListener('popstate', () => follow(false));
  follow(true);
}

export const badge = (text: string, kind = '') => h('span', { class: `badge ${kind}` }, text);

/** A link to a shop. Its address is the shop's word, so only http and https are followed. */
export function outsideLink(href: string | null, text: string): Child {
  return href && /^https?:\/\//.test(href)
    ? h('a', { href, target: '_blank', rel: 'noopener noreferrer' }, text)
    : text;
}

/** A heading that starts with `#` stands over numbers. On a narrow screen each cell shows its heading. */
export function table(headings: readonly string[], rows: readonly (readonly (Child | Child[])[])[], name = '') {
  const style = (column: number) => ({ class: headings[column]?.startsWith('#') ? 'number' : undefined });
  const head = headings.map((heading, column) => h('th', { scope: 'col', ...style(column) }, heading.replace('#', '')));
  const body = rows.map((cells) =>
    h(
      'tr',
      {},
      ...cells.map((cell, column) =>
        h('td', { ...style(column), 'data-heading': headings[column]?.replace('#', '') }, ...[cell].flat()),
      ),
    ),
  );
  return h('table', { class: name }, h('thead', {}, h('tr', {}, ...head)), h('tbody', {}, ...body));
}
