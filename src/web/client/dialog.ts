import { byId, type Child, h, notify } from './dom.ts';

export interface DialogOptions {
  title: string;
  fields: Child[];
  /** The caption of the button that submits it. */
  action: string;
  /** Further buttons that submit it. */
  alternatives?: HTMLButtonElement[];
  /** The dialog closes when this succeeds, and otherwise shows what it throws. */
  submit(submitter: HTMLElement | null): Promise<unknown>;
}

/** Shows a form over the screen, unless one is there already. */
export function showDialog({ title, fields, action, alternatives = [], submit }: DialogOptions): void {
  if (document.querySelector('dialog[open]')) return;
  const problem = h('p', { class: 'bad', role: 'alert' });
  let isBusy = false;
  const onsubmit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      await submit(event.submitter);
      dialog.close();
    } catch (error) {
      problem.textContent = (error as Error).message;
      if (!dialog.open) notify(problem.textContent, 'error');
    } finally {
      isBusy = false;
    }
  };
  const buttons = h(
    'div',
    { class: 'row' },
    h('button', { type: 'submit', class: 'primary' }, action),
    ...alternatives,
    h('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel'),
  );
  const dialog: HTMLDialogElement = h(
    'dialog',
    { 'aria-label': title, onclose: () => dialog.remove() },
    h('form', { onsubmit }, h('h2', {}, title), ...fields, problem, buttons),
  );
  byId('main').append(dialog);
  dialog.showModal();
}
