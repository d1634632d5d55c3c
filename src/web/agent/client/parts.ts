import { attempt, byId, type Child, h } from '../../client/dom.ts';

export function onSubmit(id: string, handle: (fields: FormData, form: HTMLFormElement) => Promise<void>): void {
  const form = byId<HTMLFormElement>(id);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(() => handle(new FormData(form), form));
  });
}

/** Runs slow work with a line that says so, and leaves its outcome or its failure there. */
export async function withStatus(doing: string, work: () => Promise<string>): Promise<void> {
  const status = byId('status');
  const buttons = document.querySelectorAll<HTMLButtonElement>('main button');
  const show = (text: string, kind: string) => Object.assign(status, { textContent: text, className: kind });
  for (const button of buttons) button.disabled = true;
  show(doing, 'muted busy');
  try {
    show(await work(), '');
  } catch (error) {
    show((error as Error).message, 'bad');
  } finally {
    for (const button of buttons) button.disabled = false;
  }
}

/** A link to a shop. Its address is the shop's word, so only http and https are followed. */
export function outsideLink(href: string | null, text: string): Child {
  return href && /^https?:\/\//.test(href)
    ? h('a', { href, target: '_blank', rel: 'noopener noreferrer' }, text)
    : text;
}

/** A heading that starts with `#` stands over numbers. */
export function table(headings: readonly string[], rows: readonly (readonly (Child | Child[])[])[], name = '') {
  const style = (column: number) => ({ class: headings[column]?.startsWith('#') ? 'number' : undefined });
  const head = headings.map((heading, column) => h('th', { scope: 'col', ...style(column) }, heading.replace('#', '')));
  const body = rows.map((cells) =>
    h('tr', {}, ...cells.map((cell, column) => h('td', style(column), ...[cell].flat()))),
  );
  return h('table', { class: name }, h('thead', {}, h('tr', {}, ...head)), h('tbody', {}, ...body));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
